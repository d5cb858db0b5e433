"""Scenarios times trials: running them, resuming, and merging their logs."""
