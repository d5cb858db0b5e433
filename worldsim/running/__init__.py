"""Running a plan: the world's steps, and the agent's calls, waits and wakes."""
