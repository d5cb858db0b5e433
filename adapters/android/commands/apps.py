"""`am`, `pm` and `monkey`."""

import base64

from worldsim.adapters.android.commands.dumpsys import tasks
from worldsim.adapters.android.commands.intents import Intent, read_intent, start
from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.adapters.android.commands.touch import press, type_text
from worldsim.adapters.android.handset import Failed
from worldsim.services.phone.access import HEIGHT, WIDTH

# They have no icon. Agents look for the last two before they send those apps' broadcasts.
_SYSTEM_PACKAGES = (
    "android",
    "com.android.launcher3",
    "com.android.systemui",
    "com.android.adbkeyboard",
    "ca.zgrs.clipper",
)


def am(call: Invocation) -> None:
    verb, *words = call.words or [""]
    if verb in ("start", "start-activity"):
        _start(call, read_intent(words))
    elif verb == "broadcast":
        intent = read_intent(words)
        call.say(f"Broadcasting: {intent}")
        call.say(f"Broadcast completed: {_receive(call, intent)}")
    elif verb in ("force-stop", "kill") and words:
        _stop(call, words[-1])
    elif call.words == ["stack", "list"]:
        bounds = f"bounds=[0,0][{WIDTH},{HEIGHT}]"
        for place, task in enumerate(tasks(call)):
            top = f"visible={str(place == 0).lower()} topActivity=ComponentInfo{{{task.component}}}"
            call.say(f"RootTask id={task.id} {bounds} displayId=0 userId=0")
            call.say(f"  taskId={task.id}: {task.component} {bounds} userId=0 {top}", "")
    elif call.words[:2] == ["stack", "remove"]:
        for task in tasks(call):
            if [str(task.id)] == words[1:]:
                _stop(call, task.package)
    else:
        raise Failed(f"Unknown command: {verb}", 255)


def _start(call: Invocation, intent: Intent) -> None:
    if "-S" in intent.flags:
        _stop(call, intent.package)
    call.say(f"Starting: {intent}")
    start(call, intent)
    if "-W" in intent.flags:
        front = call.phone.peek("android.list_activities")["front"]
        call.say("Status: ok", f"Activity: {front['package']}/{front['activity']}", "Complete")


def _stop(call: Invocation, package: str) -> bool:
    is_app = package in call.phone.peek("android.list_packages")
    if is_app:
        call.phone.call("phone.stop_app", app=package)
    return is_app


def _receive(call: Invocation, intent: Intent) -> str:
    """As the ADBKeyBoard and Clipper apps do. No one listens for any other broadcast."""
    extras = intent.extras
    try:
        match intent.action:
            case "ADB_INPUT_TEXT":
                type_text(call, extras.get("msg", ""))
            case "ADB_INPUT_B64":
                type_text(call, base64.b64decode(extras.get("msg", "")).decode())
            case "ADB_INPUT_CHARS":
                codes = map(int, extras.get("chars", "").split(","))
                # Callers may give an emoji as Java holds it, in two halves.
                halves = "".join(map(chr, codes)).encode("utf-16", "surrogatepass")
                type_text(call, halves.decode("utf-16"))
            case "ADB_INPUT_CODE":
                press(call, [extras.get("code", "")])
            case "ADB_EDITOR_CODE":
                press(call, ["ENTER"])
            case "ADB_CLEAR_TEXT":
                press(call, ["CLEAR"])
            case "clipper.set":
                call.phone.call("phone.set_clipboard", text=extras.get("text", ""))
                return 'result=-1, data="Text is copied into clipboard."'
            case "clipper.get":
                return f'result=-1, data="{call.phone.call("phone.get_clipboard")["text"]}"'
    except (ValueError, OverflowError):
        raise Failed(f"Error: {intent.action} was given no text that it can decode") from None
    return "result=0"


def pm(call: Invocation) -> None:
    verb, *words = [word for word in call.words if not word.startswith("-")] or [""]
    if verb == "list" and words[:1] == ["packages"]:
        packages = sorted([*call.phone.call("android.list_packages"), *_SYSTEM_PACKAGES])
        wanted = words[-1] if words[1:] and "--user" not in call.words else ""
        for package in (package for package in packages if wanted in package):
            place = f"{_apk(package)}=" if "-f" in call.words else ""
            call.say(f"package:{place}{package}")
    elif verb.startswith("install"):
        raise Failed("Failure [INSTALL_FAILED_USER_RESTRICTED: this phone takes no other apps]")
    elif verb == "uninstall":
        raise Failed("Failure [DELETE_FAILED_INTERNAL_ERROR]")
    elif verb == "clear" and words:
        # An app's data belongs to a service, as if it were on a server: only its screen goes.
        if not _stop(call, words[-1]):
            raise Failed("Failed")
        call.say("Success")
    elif verb in ("path", "grant", "revoke", "resolve-activity") and words:
        _about_package(call, verb, words)
    else:
        raise Failed(f"Unknown command: {verb}", 255)


def _about_package(call: Invocation, verb: str, words: list[str]) -> None:
    apps = call.phone.peek("android.list_packages")
    package = next((word for word in words if word in apps or word in _SYSTEM_PACKAGES), None)
    if verb == "resolve-activity":
        pages = apps.get(package, {})
        main = [f"{package}/{activity}" for activity, page in pages.items() if page == "main"]
        call.say(*main or ["No activity found"])
    elif package is None:
        call.status = 1
    elif verb == "path":
        call.say(f"package:{_apk(package)}")


def _apk(package: str) -> str:
    return f"/system/app/{package}/base.apk"


def monkey(call: Invocation) -> None:
    """It opens the app, and makes none of the random gestures."""
    words = call.words
    package = words[words.index("-p") + 1] if "-p" in words[:-1] else ""
    if package not in call.phone.peek("android.list_packages"):
        call.say("** No activities found to run, monkey aborted.")
        call.status = 252
        return
    call.phone.call("phone.open_app", app=package)
    call.say("Events injected: 1")
