"""Scenarios: reading them, checking them, and turning them into a plan that can run."""
