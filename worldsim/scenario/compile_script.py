"""Reading a script: a solution, or the steps of a scripted agent."""

from collections.abc import Sequence
from dataclasses import replace

from worldsim.scenario import model
from worldsim.scenario.compile_history import with_past_steps
from worldsim.scenario.compile_steps import (
    declare_name,
    read_call,
    read_schedule_time,
    read_speech,
)
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.names import Names
from worldsim.scenario.plan import PlannedCall, Script
from worldsim.scenario.problems import Mistake, Problems, at, parse
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import Location


def load_script(source: Source, names: Names) -> Script:
    steps = parse(model.Script, source, list_key="solution").solution
    names, problems = with_past_steps(names, source), Problems(source)
    script = read_script(ValueReader(names, source), steps, ("solution",), problems)
    problems.raise_any()
    return script


def read_script(
    reader: ValueReader, steps: Sequence[model.ScriptStep], location: Location, problems: Problems
) -> Script:
    # A script's own names are not the timeline's, nor another script's.
    reader = replace(reader, names=replace(reader.names, steps=dict(reader.names.steps)))
    frame = reader.names.setting.frame
    calls = []
    latest, latest_name = frame.start, "the start"
    for number, step in enumerate(steps):
        place = (*location, number)
        with problems:
            if step.id is not None:
                declare_name(reader.names, step.id, step.do or "assistant.say", place)
            with at(*place, "at"):
                moment = None if step.at is None else read_schedule_time(reader, step.at)
                if moment is not None and moment.known is not None:
                    if moment.known < latest:
                        raise ValueError(f"{step.at} is before {latest_name}")
                    latest, latest_name = moment.known, f"an earlier step, at {step.at}"
            keys = step.given("do", "say", "ask")
            if keys == ["do"]:
                action, args = read_call(reader, step, place)
            elif len(keys) == 1 and step.with_ is None:
                text = step.say or step.ask
                action, args = read_speech(reader, f"assistant.{keys[0]}", text, (*place, keys[0]))
            else:
                raise Mistake(place, "a script's step has `do` and `with`, or `say`, or `ask`")
            calls.append(PlannedCall(step.id, moment, action, args, step.retries, step.optional))
    return Script(calls, reader.source)
