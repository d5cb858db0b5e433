"""A small service that tests can change between a run and its replay."""

from typing import Any

from helpers import scenario, step

import worldsim
from worldsim import Context, Index, Record, Service, page


def install_notes(version=1, edit=str, indexed_by="topic"):
    service = Service("jottings", version=version)

    @service.collection("notes", indexes={"main": Index((indexed_by,))})
    class Note(Record, frozen=True, kw_only=True):
        topic: str
        text: str

    @service.write()
    def add(ctx: Context, topic: str, text: str) -> dict[str, str]:
        return {"id": ctx.create(Note(id=ctx.new_id(), topic=topic, text=edit(text))).id}

    @service.read()
    def find(ctx: Context, value: str) -> dict[str, Any]:
        return page(ctx.scan(Note, "main", value), 10)

    worldsim.register(service)


def notes_scenario():
    timeline = [
        step("day 1 09:00", "me", "jottings.add", topic="home", text="MILK"),
        step("day 2 09:00", "me", "jottings.add", topic="work", text="budget"),
    ]
    return scenario(services=["jottings"], timeline=timeline)
