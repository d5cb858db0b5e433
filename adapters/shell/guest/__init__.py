"""What runs inside the sandbox, on the system's Python: 3.9 or newer, standard library only."""
