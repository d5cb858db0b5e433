"""Whatever an agent sends, a tool answers or refuses, and the run goes on."""

import random
from contextlib import suppress
from functools import cache

from pydantic import TypeAdapter, ValidationError

import worldsim
from worldsim.adapters.clawanything.routes import DIALECT, SERVED

VALUES = ["", " ", "1", "1", "1", "A1", "2026-04-03", -1, 0, 1, 1.5, True, None]
VALUES += [[], ["1"], [{}], [{"elements": 1, "cells": [1], "type": []}], [[{}]], {}, {"": [1]}]
START = "2026-04-03T09:00:00Z"


@cache
def fitting(kind):
    adapter, values = TypeAdapter(kind), []
    for value in VALUES:
        with suppress(ValidationError):
            values.append(adapter.validate_python(value, strict=True))
    return values


def test_no_call_breaks_the_run(make_task):
    keys = {table.key for table in DIALECT.tables.values()}
    row = dict.fromkeys(keys, "1") | {"start_time": START, "time": "07:00", "price": 1}
    nested = dict.fromkeys(["messages", "answers", "slides", "sheets"], (row | {"name": "1"},))
    services = {each.table.name for each in SERVED if not each.name.endswith("_gui")}
    apps = {each.name.removesuffix("_gui") for each in SERVED if each.name.endswith("_gui")}
    task = make_task(
        {name: [row | nested] for name in sorted(services)}, {name: [row] for name in sorted(apps)}
    )
    chance, answered = random.Random(7), set()

    def agent(turn):
        routes = [(path, route) for each in SERVED for path, route in each.routes.items()]
        for number, (path, route) in enumerate(routes * 3, 1):
            args = {}
            for name, kind in route.takes.items():
                values = fitting(kind[0] if isinstance(kind, tuple) else kind)
                args[name] = "1" if name.endswith("_id") else chance.choice(values)
            with suppress(worldsim.Refusal):
                turn.call(path.strip("/").replace("/", "_"), **args)
                answered.add(path)
            if number % 400 == 0:
                turn.wait("1m")

    assert worldsim.run(task, agent).problem is None
    assert len(answered) > 150
