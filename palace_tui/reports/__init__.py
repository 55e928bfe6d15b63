"""Figures and sentences drawn from progress. Each module answers one question, and none writes."""
