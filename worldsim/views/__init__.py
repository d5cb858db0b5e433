"""Looking at a world: read-only views of its state and its events."""
