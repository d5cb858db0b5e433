"""Where an evaluation's trials run: local processes, or Ray."""
