"""The doors through which agents reach a world."""
