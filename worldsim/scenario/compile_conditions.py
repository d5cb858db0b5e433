"""Reading conditions."""

from worldsim.scenario import model_conditions
from worldsim.scenario.channels import however_spelt
from worldsim.scenario.code import StoredFunction
from worldsim.scenario.compile_conduct import READERS, read_conduct
from worldsim.scenario.compile_matchers import read_count, read_fields
from worldsim.scenario.compile_patterns import MODIFIERS, main_key, pattern_of, read_pattern
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.conditions import Code, Condition, Exists, Group, Happened
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.tasks import GivenVerdict
from worldsim.scenario.yaml_reader import Location

__all__ = ["read_condition", "read_pattern"]

_ALL_MODIFIERS = tuple(
    dict.fromkeys("with_" if key == "with" else key for keys in MODIFIERS.values() for key in keys)
)


def read_condition(
    reader: ValueReader, given: model_conditions.Condition, location: Location
) -> Condition:
    key = main_key(given, location, tuple(MODIFIERS), _ALL_MODIFIERS)
    if key == "verdict" and not (location[0] == "checks" and reader.names.has_task):
        raise Mistake((*location, key), "`verdict` is for the checks of a scenario with a `task`")
    if key in READERS:
        if location[0] != "checks":
            raise Mistake((*location, key), f"`{key}` grades a whole run, so only a check takes it")
        return read_conduct(reader, given, key, location)
    if key in ("any", "all"):
        parts = getattr(given, key)
        if not parts:
            raise Mistake((*location, key), f"`{key}` lists no conditions")
        read = (read_condition(reader, part, (*location, key, n)) for n, part in enumerate(parts))
        return Group(key == "all", tuple(read))
    with at(*location, "at"):
        moment = None if given.at is None else reader.moment(given.at)
        if moment and (moment.known or 0) > reader.names.setting.frame.end:
            raise ValueError(f"{given.at} is after the end")
    if given.verdict is not None:
        return Code(GivenVerdict(given.verdict), moment)
    if given.python is not None:
        with at(*location, "python"):
            return Code(_function(reader, given.python), moment)
    count = None if given.count is None else read_count(reader, given.count, (*location, "count"))
    if given.exists is not None:
        with at(*location, "exists"):
            shape = reader.names.collection(given.exists).schema.fields
        reader = reader.matching(given.exists)
        fields = tuple(read_fields(reader, given.where or {}, (*location, "where"), shape))
        fields = however_spelt(given.exists, fields, reader.names.setting)
        return Exists(given.exists, fields, moment, count)
    return Happened(pattern_of(reader, given, key, location), count)


def _function(reader: ValueReader, text: str) -> StoredFunction:
    path, _, name = text.rpartition(":")
    if not path:
        raise ValueError(f"write FILE:FUNCTION, as in checks.py:is_tidy, not {text!r}")
    function = StoredFunction(path, name, reader.source.file(path))
    function.check_syntax()
    return function
