import shutil
from pathlib import Path

import pytest

TASKS = Path(__file__).with_name("tasks")


@pytest.fixture
def tasks(tmp_path):
    """A checkout that a test may edit or delete."""
    return Path(shutil.copytree(TASKS, tmp_path / "tasks"))


@pytest.fixture
def flour(tasks):
    return tasks / "bakery" / "task1"


@pytest.fixture
def edit(flour):
    def replace(old, new):
        code = (flour / "task.py").read_text(encoding="utf-8")
        assert old in code
        (flour / "task.py").write_text(code.replace(old, new, 1), encoding="utf-8")

    return replace
