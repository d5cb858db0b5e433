"""A pytest plugin: the `run_scenario` fixture."""
