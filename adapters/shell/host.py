"""What of the host a sandbox sees: its programs, read-only, and nothing of worldsim's."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

import worldsim

PYTHON = "/usr/bin/python3"
PATH = "/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin"

# Not all of /usr: container images keep their application in /usr/src or /usr/app.
_PARTS = ("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share")
_SETTINGS = (
    *("alternatives", "ld.so.cache", "fonts", "magic", "mime.types", "os-release", "protocols"),
    *("services", "terminfo", "ssl/certs", "ssl/cert.pem", "pki/tls/certs", "pki/ca-trust"),
    *("ca-certificates", "ImageMagick-*", "java-*", "libreoffice", "perl"),
)
_DEVICES = ("null", "zero", "full", "random", "urandom", "tty")
_OUTER_PACKAGES = ("adapters", "checkers", "replay", "scenarios")


@cache
def _system() -> list[Path]:
    bases = (Path("/"), Path("/usr"), Path("/usr/local"))
    places = [base / part for base in bases for part in _PARTS]
    places += [place for pattern in _SETTINGS for place in Path("/etc").glob(pattern)]
    return [place for place in places if place.exists()]


@cache
def faketime_library() -> Path | None:
    patterns = ("*/faketime/libfaketime.so.1", "faketime/libfaketime.so.1", "libfaketime.so.1")
    folders = (Path("/usr/lib"), Path("/usr/lib64"), Path("/usr/local/lib"))
    found = (path for folder in folders for each in patterns for path in sorted(folder.glob(each)))
    return next(found, None)


@cache
def python_startup_files() -> list[Path]:
    """Debian's Pythons read these from /etc, whatever a command does to PYTHONPATH."""
    places = (link.resolve() for link in Path("/usr/lib").glob("python3*/sitecustomize.py"))
    return [place for place in places if not is_shown(place)]


def has_program(name: str) -> bool:
    """Whether a command would find it: a link that leads out of the system's folders is dead."""
    found = shutil.which(name, path=PATH)
    return found is not None and is_shown(Path(found).resolve())


def is_shown(path: Path, shared: Sequence[Path] = ()) -> bool:
    return any(path.is_relative_to(place) for place in (*_system(), *shared))


def mounts(secrets: Iterable[Path], shared: Sequence[Path]) -> tuple[list[str], list[str]]:
    """bubblewrap's arguments, and the mounts among them that are still to be made read-only."""
    arguments = ["--proc", "/proc"]
    for place in _system():
        if place.is_symlink() and place.is_dir():
            arguments += ["--symlink", str(place.readlink()), str(place)]
        else:
            arguments += ["--ro-bind", str(place), str(place)]
    for place in shared:
        arguments += ["--ro-bind", str(place), str(place)]
    # With --dev, bubblewrap nests a second namespace, in which ports under 1024 cannot be had.
    for name in _DEVICES:
        arguments += ["--dev-bind", f"/dev/{name}", f"/dev/{name}"]
    covered: list[str] = []
    for secret in sorted({*_installations(shared), *_with_neighbours(secrets, shared)}):
        if is_shown(secret, shared) and not any(map(secret.is_relative_to, covered)):
            if secret.is_dir():
                covered.append(str(secret))
                arguments += ["--tmpfs", str(secret)]
            elif secret.exists():
                arguments += ["--ro-bind", "/dev/null", str(secret)]
    return arguments, [*covered, *(f"/dev/{name}" for name in _DEVICES)]


def _installations(shared: Sequence[Path]) -> Iterator[Path]:
    """This worldsim, and any other that a visible Python has: each holds bundled solutions."""
    package = Path(worldsim.__file__).resolve().parent
    yield package
    yield from (Path(str(files(f"worldsim.{name}"))).resolve() for name in _OUTER_PACKAGES)
    if (package.parent / "pyproject.toml").exists():  # A clone: its history has them too.
        yield from (package.parent / name for name in (".git", "build", "docs", "tests"))
    for prefix in (Path("/usr"), Path("/usr/local"), *shared):
        yield from (each.resolve() for each in prefix.glob("lib*/python*/*-packages/worldsim"))


def _with_neighbours(secrets: Iterable[Path], shared: Sequence[Path]) -> Iterator[Path]:
    """A scenario's checkers and files lie beside it, as a world file's journal does."""
    for secret in secrets:
        path = secret.resolve()
        if any(place.is_relative_to(path.parent) for place in (*_system(), *shared)):
            yield from (path.with_name(path.name + end) for end in ("", "-wal", "-shm"))
        elif path.exists():
            yield path.parent
