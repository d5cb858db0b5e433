"""Grading a run, and proving that a scenario can be passed."""
