"""`PROVIDER/NAME?option=value&...`, which is all there is to know about a model."""

import re
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from worldsim.errors import BadInput, unknown
from worldsim.scenario.compile_conduct import PROVIDERS

EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
LEAST_THINKING = 1024

_Positive = Annotated[int, Meta(ge=1)]
_COUNT = "a whole number above 0"
_EXPECTED = {
    "tools": "all or on-demand",
    "images": "on or off",
    "temperature": "a number from 0 to 2",
    "retries": "a whole number",
}


class Options(msgspec.Struct, frozen=True):
    context: _Positive = 100_000
    tools: Literal["all", "on-demand"] = "all"
    images: Literal["on", "off"] = "on"
    thinking: str | None = None
    temperature: Annotated[float, Meta(ge=0, le=2)] | None = None
    max_turns: _Positive = 40
    max_tokens: _Positive | None = None
    total_tokens: _Positive | None = None
    retries: Annotated[int, Meta(ge=0)] = 5
    base_url: str | None = None

    @property
    def thinking_tokens(self) -> int | None:
        """None unless `thinking` is a number."""
        number = re.fullmatch(r"[0-9]{1,9}", self.thinking or "")
        return int(number[0]) if number else None


class Model(msgspec.Struct, frozen=True):
    provider: str
    name: str
    options: Options

    @property
    def label(self) -> str:
        return f"{self.provider}/{self.name}"


def without_address(target: str) -> str:
    """What may be shown and stored of a model's or an agent's name. An address can hold a key."""
    head, _, query = target.partition("?")
    shown = set(Options.__struct_fields__) - {"base_url"}
    kept = [pair for pair in query.split("&") if pair.partition("=")[0] in shown]
    return f"{head}?{'&'.join(kept)}" if kept else head


def parse_model(target: str) -> Model:
    head, _, query = target.partition("?")
    provider, _, name = head.partition("/")
    if "=" in head or "://" in head:
        raise BadInput(
            "a model's options follow a '?', as in openai/NAME?base_url=URL&context=8000"
        )
    if provider not in PROVIDERS:
        problem = unknown("provider", provider, PROVIDERS)
        raise BadInput(f"{problem} (any compatible server is openai/NAME)")
    if not name:
        raise BadInput(f"name the model, as in {provider}/NAME")
    model = Model(provider, name, _parse_options(query))
    _check_thinking(model)
    if provider == "anthropic" and model.options.temperature is not None:
        raise BadInput("the option temperature is for openai/ models only")
    return model


def _parse_options(query: str) -> Options:
    given: dict[str, str] = {}
    for pair in filter(None, query.split("&")):
        name, has_value, value = pair.partition("=")
        # What is not a plain name may be a piece of a password, so it is not quoted.
        if not has_value or not re.fullmatch(r"[a-z_-]{1,20}", name):
            raise BadInput("a model's options are name=value, joined by '&'; in a URL, write %26")
        if name not in Options.__struct_fields__:
            raise BadInput(unknown("model option", name, Options.__struct_fields__))
        if name in given:
            raise BadInput(f"the model option {name} is given twice")
        given[name] = value
    for name, value in given.items():
        try:
            msgspec.convert({name: value}, Options, strict=False)
        except msgspec.ValidationError:
            raise BadInput(f"the model option {name} takes {_EXPECTED.get(name, _COUNT)}") from None
    return msgspec.convert(given, Options, strict=False)


def _check_thinking(model: Model) -> None:
    options = model.options
    tokens = options.thinking_tokens
    if options.thinking not in (None, *EFFORTS) and (tokens or 0) < LEAST_THINKING:
        raise BadInput(
            f"the model option thinking takes {LEAST_THINKING} tokens or more, "
            f"or one of {', '.join(EFFORTS)}"
        )
    if tokens and options.max_tokens and options.max_tokens <= tokens:
        raise BadInput("max_tokens includes the thinking, so it has to be larger than thinking")
