"""`dumpsys`: of each service's report, the lines that callers parse."""

from collections.abc import Callable, Iterator
from typing import NamedTuple
from zlib import crc32

from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.services.phone.access import DENSITY, HEIGHT, WIDTH

_FRAME = f"[0, 0, {WIDTH}, {HEIGHT}]"


class Task(NamedTuple):
    package: str
    activity: str

    @property
    def id(self) -> int:
        return crc32(self.package.encode()) % 100_000

    @property
    def component(self) -> str:
        return f"{self.package}/{self.activity}"

    @property
    def token(self) -> str:
        return f"{crc32(self.component.encode()) >> 4:07x}"

    @property
    def record(self) -> str:
        short = f"{self.package}/{self.activity.removeprefix(self.package)}"
        return f"ActivityRecord{{{self.token} u0 {short} t{self.id}}}"


def tasks(call: Invocation) -> list[Task]:
    """The one in front first."""
    listed = call.phone.call("android.list_activities")
    every = [listed["front"], *listed["running"]]
    return list(dict.fromkeys(Task(each["package"], each["activity"]) for each in every))


def _window(call: Invocation) -> Iterator[str]:
    front = tasks(call)[0]
    yield "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)"
    yield f"    init={WIDTH}x{HEIGHT} {DENSITY}dpi cur={WIDTH}x{HEIGHT} app={WIDTH}x{HEIGHT}"
    yield f"  mCurrentFocus=Window{{{front.token} u0 {front.component}}}"
    yield f"  mFocusedApp={front.record}"
    yield "    mCurrentRotation=ROTATION_0"
    yield "    mAwake=true mScreenOnFully=true mDreamingLockscreen=false"


def _activity(call: Invocation) -> Iterator[str]:
    running = tasks(call)
    if call.words[1:2] == ["recents"]:
        yield "ACTIVITY MANAGER RECENT TASKS (dumpsys activity recents)"
        for place, task in enumerate(running):
            yield f"  * Recent #{place}: Task{{{task.token} #{task.id} A={task.package}}}"
            yield f"    id={task.id} userId=0 realActivity={{{task.component}}}"
    elif call.words[1:2] == ["top"]:
        yield f"TASK {running[0].package} id={running[0].id} userId=0"
        yield f"  ACTIVITY {running[0].component} {running[0].token} pid={running[0].id}"
    else:
        yield "ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)"
        yield from (f"    * Hist #0: {task.record}" for task in running)
        yield f"    mResumedActivity: {running[0].record}"
        yield f"  topResumedActivity={running[0].record}"


def _package(call: Invocation) -> Iterator[str]:
    for package in call.phone.call("android.list_packages"):
        if call.words[1:2] in ([], [package], ["packages"]):
            yield f"  Package [{package}] ({crc32(package.encode()):x}):"
            yield "    versionCode=1 minSdk=34 targetSdk=34"
            yield "    versionName=1.0"


_REPORTS: dict[str, Callable[[Invocation], Iterator[str]]] = {
    "activity": _activity,
    "package": _package,
    "window": _window,
}
# The phone is upright, awake and charged, its keyboard takes no room, and a call takes no time.
_CONSTANT = {
    "battery": "Current Battery Service state:\n  AC powered: true\n  USB powered: false\n"
    "  Wireless powered: false\n  status: 5\n  health: 2\n  present: true\n  level: 100\n"
    "  scale: 100",
    "display": "DISPLAY MANAGER (dumpsys display)\n  mScreenState=ON\n"
    "  mViewports=[DisplayViewport{type=INTERNAL, valid=true, isActive=true, displayId=0, "
    f"orientation=0, deviceWidth={WIDTH}, deviceHeight={HEIGHT}}}]",
    "input": "INPUT MANAGER (dumpsys input)\n"
    f"  Viewport INTERNAL: displayId=0, orientation=0, logicalFrame={_FRAME}, "
    f"physicalFrame={_FRAME}, deviceSize=[{WIDTH}, {HEIGHT}], isActive=[1]\n"
    "  SurfaceOrientation: 0",
    "input_method": "Current Input Method Manager state:\n  mInputShown=false",
    "power": "POWER MANAGER (dumpsys power)\n  mWakefulness=Awake\n"
    "  mHoldingDisplaySuspendBlocker=true\nDisplay Power: state=ON",
    "telephony.registry": "last known state:\n  Phone Id=0\n    mCallState=0",
}


def dumpsys(call: Invocation) -> None:
    name = call.words[0] if call.words else "-l"
    if name == "-l":
        call.say("Currently running services:")
        call.say(*(f"  {service}" for service in sorted([*_REPORTS, *_CONSTANT])))
    elif name in _REPORTS:
        call.say(*_REPORTS[name](call))
    elif name in _CONSTANT:
        call.say(_CONSTANT[name])
    else:
        call.complain(f"Can't find service: {name}", 0)
