"""The progress file: an append-only journal of events, and a table of progress derived from it."""
