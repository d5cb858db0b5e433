"""The door for Inspect AI: a run as one sample, with its tools and a solver that wakes."""
