"""Reading references, templates, times and files in a scenario's values."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Any

from worldsim.actions.action import Action
from worldsim.actions.context import Context, Stage
from worldsim.actions.fields import media_type
from worldsim.errors import shorten, unknown
from worldsim.kernel.events import WORLD
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Shape
from worldsim.kernel.state import State
from worldsim.kernel.store import Store, blob_hash
from worldsim.kernel.times import split_shift, within_years
from worldsim.scenario.names import Names
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.scope import TRIGGER, Scope
from worldsim.scenario.source import Source
from worldsim.scenario.values import (
    FORMATS,
    NOW,
    OCCURRENCE,
    Constant,
    Formatted,
    Moment,
    Occurrence,
    Reference,
    Template,
    Value,
    list_of,
    map_of,
)
from worldsim.scenario.yaml_reader import Location

NAME = r"[^\W\d][\w-]*"
RESERVED_NAMES = (TRIGGER, NOW, OCCURRENCE)

_PATH = rf"(?P<name>{NAME})(?:\.(?P<path>\w+(?:\.\w+)*))?"
_REFERENCE = re.compile(rf"\${_PATH}")
_HOLE = re.compile(rf"\$\$|\{{{{4}}|\{{\{{\s*\$?{_PATH}\s*(?:\|\s*(?P<format>\w+)\s*)?\}}\}}")
_STRAY_REFERENCE = re.compile(rf"\$\{{?{_PATH}")
_ID_FIELDS = ("id", "thread", "reply_to")
_ESCAPES = {"$$": "$", "{{{{": "{{"}


def _no_state() -> State:
    return State(Log(Store(None), []))


@dataclass(frozen=True)
class ValueReader:
    names: Names
    source: Source
    trigger: str | None = None  # Inside a `when` step, the action or collection that it watches.
    counts_occurrences: bool = False  # Only a step of the timeline does.
    own_address: str | None = None  # What `me` stands for in a matcher, if not the usual address.

    def matching(self, target: str) -> "ValueReader":
        """For the matchers on an action or a collection, which may be a mount's."""
        mount = self.names.services.mounts.get(target.partition(".")[0])
        return replace(self, own_address=mount.address) if mount else self

    def for_trigger(self, watched: str | None) -> "ValueReader":
        return replace(self, trigger=watched)

    @property
    def blank_scope(self) -> Scope:
        return Scope(self.names.setting, _no_state, self.names.setting.frame.start)

    def blank_context(self, action: Action) -> Context:
        """For reading an action's arguments at the start of a world that has no records."""
        setting = self.names.setting
        stage = Stage(setting, self.names.services, _no_state)
        context = Context(stage, WORLD, setting.frame.start, "")
        context.enter(action.name)
        return context

    def arguments(self, action: Action, given: dict[str, Any], location: Location) -> Value:
        """Check an action's arguments now, as far as they do not depend on the run."""
        shape = action.arguments.shape
        values = {key: self.value(raw, (*location, key), shape, key) for key, raw in given.items()}
        context = self.blank_context(action)
        sample = dict(given)
        for key, value in values.items():
            with at(*location, key):
                self.check_is_no_bare_name(given[key], key)
            sample[key] = value.value if isinstance(value, Constant) else given[key]
            for name in _files_in(given[key]):
                if name in self.source.files:
                    context.store_file(name, self.source.files[name])
        for place, message in action.arguments.problems(sample, context):
            known = isinstance(values.get(str(place[0]), Constant(None)), Constant)
            if known or place[0] not in shape or _is_plain(_descend(given, place)):
                where = f"{place[0]}: " if place[0] in shape and place[0] in given else ""
                raise Mistake((*location, *place), f"{action.name}: {where}{message}")
        return map_of(values)

    def check_is_no_bare_name(self, raw: Any, path: str) -> None:
        """A step's name without its `$` is no record's id. Raises ValueError."""
        is_step = path in _ID_FIELDS and isinstance(raw, str) and raw in self.names.steps
        if is_step and raw not in self.names.row_ids:
            raise ValueError(f"{raw!r} is a step; for the record that it made, write ${raw}")

    def value(self, raw: Any, location: Location, shape: Shape, path: str) -> Value:
        if isinstance(raw, list):
            return list_of(
                [self.value(item, (*location, n), shape, path) for n, item in enumerate(raw)]
            )
        if isinstance(raw, dict):
            if "file" in raw and f"{path}.blob" in shape:
                with at(*location):
                    return Constant(self._file(raw))
            return map_of(
                {k: self.value(v, (*location, k), shape, f"{path}.{k}") for k, v in raw.items()}
            )
        if isinstance(raw, str) and f"{path}.blob" in shape and not raw.startswith("$"):
            raise Mistake(location, f"to give a file, write {{file: {shorten(raw)}}}")
        if not isinstance(raw, str) or _is_plain(raw):
            return Constant(raw)
        with at(*location):
            if path in shape and shape[path].kind == "time" and _REFERENCE.match(raw):
                return self.moment(raw)
            return self._text(raw)

    def _file(self, raw: dict[str, Any]) -> dict[str, Any]:
        for key in raw.keys() - {"file", "name", "type"}:
            raise ValueError(unknown("key", key, ["file", "name", "type"]))
        path = str(raw["file"])
        name = str(raw.get("name") or PurePosixPath(path).name)
        blob = blob_hash(self.source.file(path))
        return {"name": name, "type": str(raw.get("type") or media_type(name)), "blob": blob}

    def _text(self, raw: str) -> Value:
        if match := _REFERENCE.fullmatch(raw):
            return self._reference(match["name"], match["path"] or "id")
        texts, holes = [""], []
        position = 0
        for match in _HOLE.finditer(raw):
            texts[-1] += self._literal(raw[position : match.start()]) + _ESCAPES.get(match[0], "")
            position = match.end()
            if match[0] not in _ESCAPES:
                holes.append(self._hole(match["name"], match["path"], match["format"]))
                texts.append("")
        texts[-1] += self._literal(raw[position:])
        if not holes:
            return Constant(texts[0])
        return Template(texts[0], tuple(zip(holes, texts[1:], strict=True)))

    def _literal(self, text: str) -> str:
        """Text between holes, in which a mistyped reference would go out as it stands."""
        if "{{" in text:
            found = shorten(text[text.index("{{") :], 40)
            raise ValueError(
                f"cannot read {found!r}; write {{{{step.field}}}} or {{{{step.field | time}}}}, "
                "and {{{{ for two plain braces"
            )
        for match in _STRAY_REFERENCE.finditer(text):
            if match["name"] in self.names.steps or match["name"] in (TRIGGER, NOW):
                hole = match[0].lstrip("${")
                raise ValueError(f"inside text, write {{{{{hole}}}}}; for a dollar sign, write $$")
        return text

    def _hole(self, name: str, path: str | None, format: str | None) -> Value:
        if name == OCCURRENCE and not (path or format):
            if not self.counts_occurrences:
                raise ValueError("{{occurrence}} only has a meaning in what a timeline's step does")
            return Occurrence()
        if name == NOW and not path:
            moment = Moment(name=NOW)
        elif format:
            moment = self._step_time(name, path, 0)
        else:
            return self._reference(name, path or "id")
        if format and format not in FORMATS:
            raise ValueError(unknown("format", format, FORMATS))
        return Formatted(moment, format) if format else moment

    def _reference(self, name: str, path: str | None) -> Reference:
        if name == TRIGGER:
            if self.trigger is None:
                raise ValueError("$trigger only has a meaning in a step with `when`")
            origin = self.trigger
        elif name in self.names.steps:
            origin = self.names.steps[name].action
        elif name in (NOW, OCCURRENCE):
            raise ValueError(f"${name} is not a step; write {{{{{name}}}}}")
        elif name in self.names.row_ids:
            raise ValueError(f"{name!r} is a row's id, not a step; write it without $")
        else:
            known = [f"${step}" for step in self.names.steps]
            problem = unknown("step", f"${name}", known + ["$trigger"] * bool(self.trigger))
            hint = "" if "did you mean" in problem else ". For plain text, write $$ or {{{{"
            raise ValueError(problem + hint)
        field = (path or "id").partition(".")[0]
        fields = None if field == "id" else self.names.fields_from(origin)
        if fields is not None and name in self.names.steps:
            others = map(self.names.fields_from, self.names.steps[name].other_actions)
            fields += [each for more in others for each in more or ()]
        if fields is not None and field not in fields:
            raise ValueError(f"${name}: {unknown('field', field, fields)}")
        return Reference(name, path or "id")

    def moment(self, raw: str) -> Moment:
        """Any form of a time. Raises ValueError."""
        text = raw.strip()
        if match := _REFERENCE.match(text):
            if match["name"] not in self.names.steps and not match["path"]:
                match = _REFERENCE.match(re.sub(r"-(?=\d)", " -", text)) or match
            rest, shift = split_shift("$" + text[match.end() :])
            if rest != "$":
                raise ValueError(f"{raw!r} is not a time; write $step, or $step + 2h")
            return self._step_time(match["name"], match["path"], shift)
        base, shift = split_shift(text)
        if base == NOW:
            within_years(self.names.setting.frame.start + shift)
            return Moment(name=NOW, shift=shift)
        try:
            return Moment(fixed=self.names.setting.frame.parse(text))
        except ValueError:
            if base in self.names.steps:
                raise ValueError(f"{base!r} is a step; for its time, write ${base}") from None
            raise

    def _step_time(self, name: str, path: str | None, shift: int) -> Moment:
        self._reference(name, path)
        fixed = None if path or name == TRIGGER else self.names.steps[name].time
        within_years((self.names.setting.frame.start if fixed is None else fixed) + shift)
        return Moment(fixed, name, path, shift)


def _is_plain(raw: Any) -> bool:
    """Whether a value can hold no reference."""
    if isinstance(raw, str):
        return "$" not in raw and "{{" not in raw
    return not isinstance(raw, (dict, list))


def _descend(raw: Any, place: Location) -> Any:
    for part in place:
        with suppress(LookupError, TypeError):
            raw = raw if isinstance(raw, str) else raw[part]
    return raw


def _files_in(raw: Any) -> Iterator[str]:
    if isinstance(raw, dict) and "file" in raw:
        yield str(raw["file"])
    elif isinstance(raw, (dict, list)):
        for item in raw.values() if isinstance(raw, dict) else raw:
            yield from _files_in(item)
