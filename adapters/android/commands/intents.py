"""Intents: reading one from a command line, and finding the page that it opens."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, unquote

from worldsim.adapters.android.commands.invocation import Invocation
from worldsim.adapters.android.handset import Failed
from worldsim.services.android.storage import whole_path
from worldsim.services.android.tables import moment_at

_FIELDS = {"-a": "action", "-c": "category", "-d": "data", "-n": "component", "-t": "type"}
_EXTRAS = ("-e", "--es", "--ei", "--el", "--ef", "--ez", "--eu", "--esa", "--eia", "--ela")
_IGNORED = ("-f", "--user", "--display", "--windowingMode", "--receiver-permission", "--esn")
_LAUNCHER = "com.android.launcher3"
# Agents know by heart how Android's own apps of these packages are launched.
_STOCK_ACTIVITIES = (
    "com.android.calendar.AllInOneActivity",
    "com.android.contacts.activities.PeopleActivity",
    "com.android.deskclock.DeskClock",
    "com.android.dialer.main.impl.MainActivity",
    "com.android.documentsui.files.FilesActivity",
    "com.android.email.activity.Welcome",
    "com.android.messaging.ui.conversationlist.ConversationListActivity",
    "com.android.settings.Settings",
)


class _Page(NamedTuple):
    app: str
    page: str
    values: dict[str, str]


@dataclass
class Intent:
    action: str = ""
    category: str = ""
    data: str = ""
    type: str = ""
    component: str = ""
    package: str = ""
    extras: dict[str, str] = field(default_factory=dict)
    flags: set[str] = field(default_factory=set)

    def __str__(self) -> str:
        parts = {
            "act": self.action,
            "cat": self.category and f"[{self.category}]",
            "dat": self.data,
            "typ": self.type,
            "pkg": "" if self.component else self.package,
            "cmp": self.component,
        }
        shown = [f"{name}={value}" for name, value in parts.items() if value]
        return " ".join(["Intent {", *shown, *["(has extras)"] * bool(self.extras), "}"])


def read_intent(words: list[str]) -> Intent:
    intent, rest = Intent(), iter(words)
    try:
        for word in rest:
            if word in _FIELDS:
                setattr(intent, _FIELDS[word], next(rest))
            elif word in _EXTRAS:
                name = next(rest)
                intent.extras[name] = next(rest)
            elif word == "-p":
                intent.package = next(rest)
            elif word in _IGNORED:
                next(rest)
            elif word.startswith("-"):
                intent.flags.add(word)
            elif ":" in word:
                intent.data = word
            elif "/" in word:
                intent.component = word
            else:
                intent.package = word
    except StopIteration:
        raise Failed(f'Error: Argument expected after "{word}"', 255) from None
    intent.package = intent.component.partition("/")[0] or intent.package
    if not (intent.action or intent.data or intent.package):
        raise Failed("Error: No intent supplied", 255)
    return intent


def start(call: Invocation, intent: Intent) -> None:
    verb, (scheme, _, target) = intent.action.rpartition(".")[2], intent.data.partition(":")
    if intent.category.endswith(".HOME") or intent.package == _LAUNCHER:
        call.phone.call("phone.key", name="home")
    elif (verb, scheme) == ("CALL", "tel") and _has_signal(call):
        call.phone.call(
            "android.insert",
            uri="content://call_log/calls",
            values={"number": unquote(target), "type": "2"},
        )
    else:
        try:
            call.phone.call("phone.open_app", **_destination(call, intent))
        except Failed as failure:
            raise Failed(f"Error: Activity not started, {failure}") from None


def _has_signal(call: Invocation) -> bool:
    setting = call.phone.peek("android.get_setting", namespace="global", key="airplane_mode_on")
    return setting["value"] in ("", "0")


def _destination(call: Invocation, intent: Intent) -> dict[str, Any]:
    if found := _implied(call, intent):
        given = {name: value for name, value in found.values.items() if value}
        return {"app": found.app, "page": found.page, "values": given or None}
    pages = call.phone.peek("android.list_packages").get(intent.package)
    activity = intent.component.partition("/")[2]
    if activity.startswith("."):
        activity = intent.package + activity
    page = "main" if activity in _STOCK_ACTIVITIES else (pages or {}).get(activity)
    if intent.component and page is None:
        raise Failed(f"Activity class {{{intent.component}}} does not exist.")
    if pages is None:
        raise Failed(f"unable to resolve {intent}")
    is_launch = page in (None, "main") and not intent.extras
    return {"app": intent.package} | ({} if is_launch else {"page": page, "values": intent.extras})


def _implied(call: Invocation, intent: Intent) -> _Page | None:
    """For an intent that says what to do, and leaves the choice of an app to the phone."""
    verb, (scheme, _, rest) = intent.action.rpartition(".")[2], intent.data.partition(":")
    target, _, query = rest.partition("?")
    # `android.intent.extra.SUBJECT` and a link's `subject` are one thing.
    pairs = [*parse_qsl(query.replace("+", "%2B")), *intent.extras.items()]
    given = defaultdict(str, {name.rpartition(".")[2].lower(): value for name, value in pairs})
    target, kind = unquote(target), f"{intent.type} {intent.data}"
    body = given["sms_body"] or given["body"] or given["text"]
    if scheme in ("sms", "smsto"):
        return _Page("messages", "compose", {"to": target, "text": body})
    if scheme == "tel" or verb == "DIAL":
        return _Page("phone", "dialpad", {"number": target})
    if scheme == "mailto":
        fields = {name: given[name] for name in ("cc", "bcc", "subject")}
        return _Page("mail", "compose", fields | {"to": target or given["email"], "body": body})
    if scheme == "file":
        return _Page("files", "file", {"path": whole_path(target)})
    if verb == "INSERT" and "contact" in kind:
        fields = {name: given[name] for name in ("name", "phone", "email", "company", "notes")}
        return _Page("contacts", "edit", fields | {"title": given["job_title"]})
    if verb == "INSERT" and "event" in kind:
        fields = {name: given[name] for name in ("title", "description")}
        fields["date"], fields["time"] = _day_and_clock(call, given["begintime"])
        fields["end_date"], fields["end_time"] = _day_and_clock(call, given["endtime"])
        return _Page("calendar", "edit", fields | {"location": given["eventlocation"]})
    if verb == "SET_ALARM":
        time = given["hour"] and f"{given['hour']:0>2}:{given['minutes']:0>2}"
        return _Page("clock", "edit", {"time": time, "label": given["message"]})
    if verb == "SHOW_ALARMS":
        return _Page("clock", "main", {})
    return _Page("settings", "main", {}) if intent.action.startswith("android.settings.") else None


def _day_and_clock(call: Invocation, milliseconds: str) -> tuple[str, str]:
    if not re.fullmatch(r"[0-9]{1,13}", milliseconds):
        return "", ""
    moment = moment_at(int(milliseconds)).astimezone(call.phone.zone)
    return f"{moment:%Y-%m-%d}", f"{moment:%H:%M}"
