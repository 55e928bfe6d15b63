"""The library of a learner's palaces, the study of one of them, and the learner's notes and choices."""
