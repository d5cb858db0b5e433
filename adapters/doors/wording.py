"""What the doors say to an agent, beside the actions' own descriptions."""

import json
from datetime import datetime
from typing import Any

WAIT_TOOL: dict[str, Any] = {
    "name": "clock_wait",
    "description": (
        "Sleep until something wakes you: a message from your person, a heartbeat, or `until`. "
        "Returns the time (`now`), your person's `messages`, and `notices` of what has changed. "
        "Call it whenever you have nothing left to do. When `ended` is true, stop for good."
    ),
    "parameters": {
        "type": "object",
        "additionalProperties": False,
        "properties": {
            "until": {
                "type": "string",
                "description": "Wake no later than this: an ISO 8601 time, or a duration such "
                "as 90s, 45m or 2h.",
            }
        },
    },
    "writes": False,
    "marks": [],
}

HOW_TO_STAY = (
    "Begin by calling clock_wait, deal with what it returns, and call it again, until it says "
    "`ended`. Your person hears only what you pass to assistant_say or assistant_ask."
)

_HOW_TO_FINISH = (
    "Act through the worldsim tools. In a shell, `worldsim call` lists them, and "
    "`worldsim call TOOL NAME=VALUE` calls one. Finish when there is nothing more to do for now; "
    "you will be woken again. Your closing text goes to your person, except on a heartbeat."
)


def briefing(persona: dict[str, str], instructions: str) -> str:
    role = (
        f"You are the assistant of {persona['name']} <{persona['email']}>, whose time zone is "
        f"{persona['timezone']}. The time is what you are told on waking; ignore any other clock."
    )
    return f"{role}\n\n{instructions}".strip()


def wake_message(wake: dict[str, Any], standing: str) -> str:
    """A program's input. It is whole each time, since the program may remember nothing."""
    parts = [standing, _HOW_TO_FINISH]
    if "transcript" in wake:
        entries = (json.dumps(entry, ensure_ascii=False) for entry in wake["transcript"])
        parts.append("\n".join(["Your wakes and calls so far:", *entries]))
    weekday = datetime.fromisoformat(wake["now"]).strftime("%A")
    parts.append(f"It is {weekday}, {wake['now']}. Woken by: {', '.join(wake['reasons'])}.")
    for title, key in (("Your person says:", "messages"), ("Notices:", "notices")):
        if wake[key]:
            # Indented, no line of someone's text can pass for a part of this message.
            items = ("- " + "\n  ".join(text.splitlines()) for text in wake[key])
            parts.append("\n".join([title, *items]))
    return "\n\n".join(parts) + "\n"
