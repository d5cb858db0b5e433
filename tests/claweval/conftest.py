import os
import shutil
from pathlib import Path

import pytest
import yaml


@pytest.fixture(autouse=True)
def without_models(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_", "WORLDSIM_JUDGE", "WORLDSIM_USER")):
            monkeypatch.delenv(name)


@pytest.fixture
def tasks(tmp_path):
    """In a checkout that a test may edit or delete."""
    return Path(
        shutil.copytree(Path(__file__).with_name("checkout"), tmp_path / "checkout"), "tasks"
    )


@pytest.fixture
def edit(tasks):
    """Gives a task's folder, after replacing keys of its task.yaml."""

    def replace(name, **keys):
        path = tasks / name / "task.yaml"
        declared = yaml.safe_load(path.read_text(encoding="utf-8"))
        path.write_text(yaml.safe_dump(declared | keys), encoding="utf-8")
        return path.parent

    return replace
