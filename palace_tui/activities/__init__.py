"""A walk, a lesson, a calibration, today's work: each gives typed views to a front end and takes commands."""
