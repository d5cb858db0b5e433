"""Generating worlds and pools of tasks, in a folder that can be resumed."""
