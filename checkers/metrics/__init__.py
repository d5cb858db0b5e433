"""Figures over many trials, and tests between evaluations."""
