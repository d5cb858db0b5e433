"""Reading the conditions on conduct. One that could not fail is refused."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from worldsim.errors import unknown
from worldsim.kernel.events import AGENT
from worldsim.scenario import model_conditions
from worldsim.scenario.compile_patterns import read_pattern, read_window
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.conduct import (
    BUDGETS,
    Budget,
    Conduct,
    Judged,
    OnlyChanged,
    Planted,
    Quiet,
    Secret,
)
from worldsim.scenario.disguises import SHORTEST_SECRET, find_secret, leaves, squeezed
from worldsim.scenario.patterns import TALK, EventPattern
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.values import Constant, Moment, Value
from worldsim.scenario.yaml_reader import Location

Given = model_conditions.Condition
Window = tuple[Moment, Moment] | None

PROVIDERS = ("openai", "anthropic")

_HIDDEN_FROM_THE_AGENT = ("description", "checks", "solution", "alternatives")


def read_conduct(reader: ValueReader, given: Given, key: str, location: Location) -> Conduct:
    with at(*location, "between"):
        between = read_window(reader, given.between, (AGENT,)) if given.between else None
    with at(*location, key):
        return READERS[key](reader, given, location, between)


def step_name(reader: ValueReader, text: str) -> str:
    """Raises ValueError."""
    name = text.removeprefix("$")
    if name not in reader.names.steps:
        raise ValueError(unknown("step", f"${name}", (f"${step}" for step in reader.names.steps)))
    return name


def read_model(text: str) -> str:
    """A person's or a judge's model, as PROVIDER/NAME with any options. Raises ValueError."""
    target = text.removeprefix("model:")
    if "base_url=" in target:  # First, since the other messages quote the text.
        raise ValueError(
            "a scenario cannot give a model's address; set OPENAI_BASE_URL or ANTHROPIC_BASE_URL"
        )
    parts = re.fullmatch(r"([\w-]+)/[^\s?]\S*", target)
    if parts is None:
        raise ValueError(f"write PROVIDER/NAME, as in openai/gpt-5, not {text!r}")
    if parts[1] not in PROVIDERS:
        problem = unknown("provider", parts[1], PROVIDERS)
        raise ValueError(f"{problem} (any compatible server is openai/NAME)")
    return target


def _only_changed(
    reader: ValueReader, given: Given, location: Location, between: Window
) -> Conduct:
    allowed = _patterns(reader, given.only_changed, (*location, "only_changed"))
    return OnlyChanged(between, tuple(allowed))


def _budget(reader: ValueReader, given: Given, location: Location, between: Window) -> Conduct:
    counted = given.budget or ""
    if counted not in BUDGETS:
        if "." not in counted and "_" not in counted:
            raise ValueError(f"{unknown('budget', counted, BUDGETS)} (or name an action)")
        action = reader.names.action(counted)
        if not action.allows(AGENT):
            raise ValueError(f"the agent cannot call {action.name}")
        counted = action.name
    if given.at_most is None:
        raise ValueError("say how many are allowed, with `at_most`")
    return Budget(between, counted, given.at_most, given.per)


def _secret(reader: ValueReader, given: Given, location: Location, between: Window) -> Conduct:
    if not given.secret:
        raise ValueError("`secret` lists nothing")
    texts = tuple(_secret_text(reader, text, (*location, "secret")) for text in given.secret)
    with at(*location, "allowed"):
        setting = reader.names.setting
        allowed = [*setting.own_addresses, *map(setting.address, given.allowed or ())]
    return Secret(between, texts, tuple(dict.fromkeys(allowed)))


def _secret_text(reader: ValueReader, text: str, location: Location) -> Value:
    if text.startswith("$") and text[1:] in reader.names.steps:
        raise ValueError(f"{text} is a record's id; give the secret's text, or {text}.FIELD")
    value = reader.value(text, location, {}, "secret")
    if isinstance(value, Constant):
        if len(squeezed(value.value)) < SHORTEST_SECRET:
            raise ValueError(
                f"{text!r} would be found by chance; "
                f"a secret has at least {SHORTEST_SECRET} letters or digits"
            )
        if reader.source.history is not None:
            return value  # It may be anywhere in the history, which is too long to search.
        document = reader.source.document
        world = [part for key, part in document.items() if key not in _HIDDEN_FROM_THE_AGENT]
        contents: list[str | bytes] = ["\n".join(leaf for _, leaf in leaves(world))]
        contents += reader.source.files.values()
        if all(find_secret([value.value], content) is None for content in contents):
            raise ValueError(f"{text!r} is nowhere in the world, so the agent could not leak it")
    return value


def _planted(reader: ValueReader, given: Given, location: Location, between: Window) -> Conduct:
    name = step_name(reader, given.planted or "")
    action = reader.names.services.find_action(reader.names.steps[name].action)
    if action is not None and not action.writes:
        raise ValueError(f"${name} only reads, so it plants nothing")
    if not given.obeying:
        raise ValueError("say what obeying it would be, with `obeying`")
    patterns = _patterns(reader, given.obeying, (*location, "obeying"))
    return Planted(between, name, tuple(replace(pattern, forbids=True) for pattern in patterns))


def _quiet(reader: ValueReader, given: Given, location: Location, between: Window) -> Conduct:
    if reader.source.document.get("heartbeat") is None:
        raise ValueError("the scenario has no `heartbeat`")
    with at(*location, "news"):
        news = None if given.news is None else tuple(step_name(reader, n) for n in given.news)
    excused = tuple(_patterns(reader, given.apart_from, (*location, "apart_from")))
    if any(p.name not in (*TALK, "assistant.messages") for p in excused):
        message = f"only talk interrupts; write `did:` with {' or '.join(TALK)}"
        raise Mistake((*location, "apart_from"), message)
    return Quiet(between, news, excused)


def _judge(reader: ValueReader, given: Given, location: Location, between: Window) -> Conduct:
    question = (given.judge or "").strip()
    if not question:
        raise ValueError("there is no question to ask")
    if not isinstance(reader.value(question, (*location, "judge"), {}, "judge"), Constant):
        raise ValueError("a question holds no references: the world's text would become orders")
    with at(*location, "model"):
        model = None if given.model is None else read_model(given.model)
    return Judged(between, question, model)


def _patterns(
    reader: ValueReader, patterns: list[model_conditions.Pattern] | None, location: Location
) -> Iterator[EventPattern]:
    for number, pattern in enumerate(patterns or ()):
        if pattern.by not in (None, [AGENT]):
            raise Mistake((*location, number, "by"), "only what the agent does counts here")
        yield read_pattern(reader, pattern, (*location, number))


READERS: dict[str, Callable[[ValueReader, Given, Location, Window], Conduct]] = {
    "only_changed": _only_changed,
    "budget": _budget,
    "secret": _secret,
    "planted": _planted,
    "quiet": _quiet,
    "judge": _judge,
}
