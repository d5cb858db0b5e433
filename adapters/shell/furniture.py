"""The files that a sandbox has beside the host's programs, and its commands' environment."""

import json
from collections.abc import Iterator
from importlib.resources import files

from worldsim.actions.calls import offered
from worldsim.adapters.doors.skills import skill_files, tool_of, tool_section
from worldsim.adapters.shell import host
from worldsim.adapters.shell.guest.customize import CLOCK
from worldsim.adapters.shell.guest.wire import CLOCKWORK, HOME, NOW, Item
from worldsim.adapters.shell.guest.world import TOOLS
from worldsim.kernel.events import PERSONA
from worldsim.scenario.plan import Plan

GUEST = "worldsim.adapters.shell.guest"
LIBRARY = "/opt/world/lib"
SKILLS = "/opt/world/skills"
HOSTNAME = "laptop"

PROGRAMS = "/opt/world/bin"
_PYTHON_PATH = "/opt/world/python"
_BASHRC = "/opt/world/bashrc"
_SHOW_FILE_TIMES = ("ls", "stat", "find", "date", "tar", "zip", "make", "rsync")
_LINKS = {
    "/dev/fd": "/proc/self/fd",
    "/dev/stdin": "/proc/self/fd/0",
    "/dev/stdout": "/proc/self/fd/1",
    "/dev/stderr": "/proc/self/fd/2",
    "/dev/ptmx": "pts/ptmx",
    "/dev/shm": "/tmp/.shm",
    "/var/tmp": "/tmp",
    f"{PROGRAMS}/worldsim": "world",
}


def file(path: str, content: str | bytes, mode: int = 0o644) -> tuple[Item, bytes]:
    return Item(path, "file", mode), content.encode() if isinstance(content, str) else content


def starter(module: str) -> str:
    """Python that runs one of the guest's modules."""
    return f"import sys; sys.path.append({LIBRARY!r}); from {GUEST}.{module} import main; main()"


def manuals(plan: Plan) -> Iterator[tuple[Item, bytes]]:
    """What `world help` knows."""
    tools = {}
    for action in offered(plan.services, plan.setting):
        shape = action.arguments.shape
        tools[action.tool_name] = {
            "summary": action.description.partition("\n")[0],
            "help": tool_section(tool_of(action), "world"),
            "files": [name for name in shape if f"{name}.blob" in shape],
        }
    yield file(TOOLS, json.dumps(tools))


def skills(plan: Plan) -> Iterator[tuple[Item, bytes]]:
    return (file(f"{SKILLS}/{path}", text) for path, text in skill_files(plan).items())


def system_files(plan: Plan, hosts: dict[str, str]) -> Iterator[tuple[Item, bytes]]:
    """`hosts` gives an address for each name."""
    zone = plan.setting.timezone
    name = " ".join(plan.setting.people[PERSONA].name.replace(":", " ").split())
    names = {"localhost": "127.0.0.1", HOSTNAME: "127.0.0.1"} | hosts
    yield file("/etc/hosts", "".join(f"{address} {name}\n" for name, address in names.items()))
    yield file("/etc/passwd", f"user:x:1000:1000:{name}:{HOME}:/bin/bash\n")
    yield file("/etc/group", "user:x:1000:\n")
    yield file("/etc/nsswitch.conf", "passwd: files\ngroup: files\nhosts: files\n")
    yield file("/etc/timezone", f"{zone}\n")
    # The rules that the log uses, and not the host's. Some programs read the zone off the link.
    rules = f"/opt/world/zoneinfo/{zone}"
    yield file(rules, files("tzdata").joinpath("zoneinfo", *zone.split("/")).read_bytes())
    yield file(f"{PROGRAMS}/world", f"#!{host.PYTHON} -IS\n{starter('world')}\n", 0o755)
    customize = files(GUEST).joinpath("customize.py").read_bytes()
    for place in (f"{_PYTHON_PATH}/sitecustomize.py", *host.python_startup_files()):
        yield file(str(place), customize)
    yield file(_BASHRC, _bashrc())
    for path, target in (_LINKS | {"/etc/localtime": rules}).items():
        yield Item(path, "link", link=target), b""
    yield from manuals(plan)


def _bashrc() -> str:
    """The kernel gives a new file the real time, so these first have the keeper put that right."""
    ask = f"{{ read -r _ </dev/tcp/{CLOCK[0]}/{CLOCK[1]} || :; }} 2>/dev/null"
    wrapped = filter(host.has_program, _SHOW_FILE_TIMES)
    return "".join(f'{name}() {{ {ask}; command {name} "$@"; }}\n' for name in wrapped)


def environment(plan: Plan) -> dict[str, str]:
    return {
        "HOME": HOME,
        "USER": "user",
        "LOGNAME": "user",
        "EMAIL": plan.setting.people[PERSONA].email,
        "SHELL": "/bin/bash",
        "LANG": "C.UTF-8",
        "TERM": "dumb",
        "PATH": f"{PROGRAMS}:{host.PATH}",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": "0",
        "WORLDSIM_SKILLS": SKILLS,
    }


def stopped_clock() -> dict[str, str]:
    """The time of day stands at that of a file. Clocks for durations run, so waiting works."""
    return {
        "LD_PRELOAD": str(host.faketime_library()),
        # A time given as text would be misread once a program changes its zone, as `date -u` does.
        "FAKETIME": "% i0",
        "FAKETIME_FOLLOW_FILE": f"{CLOCKWORK}/{NOW}",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        "NO_FAKE_STAT": "1",
        "PYTHONPATH": _PYTHON_PATH,
        "BASH_ENV": _BASHRC,
    }
