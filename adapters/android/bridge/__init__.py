"""Copying a moment of a world to a real device, and bringing back what was done there."""
