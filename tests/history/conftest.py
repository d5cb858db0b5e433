import pytest
from pasts import LIFE

import worldsim


@pytest.fixture(autouse=True)
def life(in_a_scratch_folder):
    """The history, in life.db."""
    return worldsim.run(LIFE, "solution", "life.db")
