"""Replaying, comparing and verifying what a world file holds."""
