"""The phrases that explanations are made of."""

import re
from typing import Any

from worldsim.checkers.explaining import describe_record
from worldsim.errors import shorten
from worldsim.kernel.events import AGENT, PERSONA, WORLD, StoredEvent
from worldsim.kernel.naming import name_of
from worldsim.replay.causes.story import Story
from worldsim.replay.knowledge import Key
from worldsim.scenario.matchers import show

_MOST_FIELDS_TOLD = 3
_QUOTED_ID = re.compile(r'"([0-9a-f]{20})"')


def when(story: Story, event: StoredEvent) -> str:
    return f"{story.frame.describe(event.time)} (event {event.seq})"


def call(story: Story, event: StoredEvent) -> str:
    return f"{event.kind} at {when(story, event)}"


def who(story: Story, actor: str) -> str:
    if actor in (AGENT, WORLD):
        return f"the {actor}"
    profile = story.plan.setting.people.get(actor)
    return actor if profile is None else profile.name


def persona(story: Story) -> str:
    return who(story, PERSONA)


def record(story: Story, key: Key, upto: int) -> str:
    """As it then was, or as it was before its deletion."""
    values = story.record(key, upto) or story.record(key, upto - 1) or {"id": key[1]}
    return f"{describe_record(values)} in {key[0]}"


def refusal(story: Story, event: StoredEvent) -> str:
    assert event.error is not None
    message = story.log.aside(event.seq).get("message", event.error.code)
    return f"`{event.error.field}`: {message}" if event.error.field else str(message)


def words(text: str) -> str:
    return f'"{shorten(" ".join(text.split()))}"'


def difference(story: Story, collection: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """As in "`start` from day 3 14:00 to day 3 10:00"."""
    told = []
    for name, field in story.plan.catalog[collection].columns.items():
        if name in old and old[name] != new.get(name):
            before, after = (show(each.get(name), field.kind, story.scope) for each in (old, new))
            # A file keeps its name, and a long text may differ only after what is shown of it.
            told.append(f"`{name}`" if before == after else f"`{name}` from {before} to {after}")
    return ", ".join(told[:_MOST_FIELDS_TOLD])


def with_names_for_ids(story: Story, text: str) -> str:
    state = story.state(story.log.seq)

    def named(id: re.Match[str]) -> str:
        for collection in story.plan.services.collections:
            version = state.last_living(collection, id[1])
            if version and (name := name_of(story.record((collection, id[1]), version.seq))):
                return f"that of {words(name)}"
        return id[0]

    return _QUOTED_ID.sub(named, text)
