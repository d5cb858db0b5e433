"""Which model judges, when a check names none."""

import os

MODEL_VARIABLE = "WORLDSIM_JUDGE"


def default_judge() -> str:
    """The model for a check that names none; empty if there is none."""
    return os.environ.get(MODEL_VARIABLE, "").removeprefix("model:")
