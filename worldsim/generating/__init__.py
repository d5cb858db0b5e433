"""Composing months of life from a seed, and deriving tasks from it."""
