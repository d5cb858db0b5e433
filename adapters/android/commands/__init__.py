"""Android's own commands. Each does its work by calling actions."""

from worldsim.adapters.android.commands import apps, content, dumpsys, files, screen, system, touch
from worldsim.adapters.android.commands.invocation import Command, Invocation, not_found


def _cmd(call: Invocation) -> None:
    service, *call.words = call.words or [""]
    if service in _SERVICES:
        _SERVICES[service](call)
    else:
        call.complain(f"cmd: Can't find service: {service}", 20)


def _which(call: Invocation) -> None:
    names = (name for name in call.words if COMMANDS.get(name, not_found) is not not_found)
    found = [f"/system/bin/{name}" for name in names]
    call.say(*found)
    call.status = int(not found)


_SERVICES: dict[str, Command] = {
    "activity": apps.am,
    "input": touch.input_,
    "input_method": system.ime,
    "package": apps.pm,
    "settings": system.settings,
    "statusbar": touch.statusbar,
    "window": system.wm,
}
_FILE_COMMANDS: dict[str, Command] = {
    "cp": files.cp,
    "mkdir": files.mkdir,
    "mv": files.mv,
    "rm": files.rm,
    "screencap": screen.screencap,
    "touch": files.touch,
    "uiautomator": screen.uiautomator,
}
# They are no part of this phone, or would describe bashkit instead of it.
_ONLY_IN_BASHKIT = "busybox curl df http jq make man ps rg sudo uptime wget yq"
CHANGE_FILES = frozenset(_FILE_COMMANDS.values())
COMMANDS: dict[str, Command] = _FILE_COMMANDS | {
    "am": apps.am,
    "cmd": _cmd,
    "content": content.content,
    "date": system.date,
    "dumpsys": dumpsys.dumpsys,
    "getprop": system.getprop,
    "id": system.id_,
    "ime": system.ime,
    "input": touch.input_,
    "logcat": lambda call: call.say("--------- beginning of main"),
    "ls": files.ls,
    "monkey": apps.monkey,
    "pm": apps.pm,
    "settings": system.settings,
    "sleep": lambda call: None,  # The screen is never in motion, and only clock_wait passes time.
    "stat": files.stat_,
    "svc": system.svc,
    "which": _which,
    "wm": system.wm,
    **dict.fromkeys(_ONLY_IN_BASHKIT.split(), not_found),
}
