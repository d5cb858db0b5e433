from pathlib import Path
from runpy import run_path


def get_grader(name, tasks):
    return run_path(str(Path(tasks, name, "grader.py")))["Grader"]()


def peer_grader(name):
    return type(get_grader(name, Path(__file__).parents[3] / "tasks"))
