"""Work out what the learner said: an answer with its verdict, or a request. docs/voice.md gives the rules.

listener   joins the speech models to the rest. It alone needs the `voice` extra
turn       when the learner has finished
weighing   which reading of the speech to believe
expecting  what is likely to be said at a question
meaning    what a transcript means
requests   the words that ask for something
language   whether a palace can be heard at all
"""
