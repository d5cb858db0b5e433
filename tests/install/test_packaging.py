"""What is in the checkout is in the wheel."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"][
    "setuptools"
]
FOLDERS = {folder: name.replace(".", "/") for name, folder in SETTINGS["package-dir"].items()}
SCRIPTS = {"worldsim/scenarios/files/make.py"}  # Installed as data.


def sources():
    """Each file of the product, by the path that it has once installed."""
    return {
        f"{package}/{file.relative_to(ROOT / folder).as_posix()}"
        for folder, package in FOLDERS.items()
        for file in (ROOT / folder).rglob("[!.]*")
        if file.is_file() and file.suffix != ".pyc"
    }


def test_every_folder_of_code_is_a_listed_package():
    modules = (path for path in sources() - SCRIPTS if path.endswith(".py"))
    packages = {path.rpartition("/")[0].replace("/", ".") for path in modules}
    assert sorted(SETTINGS["packages"]) == sorted(packages)


def test_the_wheel_holds_every_file_and_nothing_else():
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, file)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], check=True, capture_output=True)
    [wheel] = Path("dist").iterdir()
    with ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert held == sources()
