"""Seeded arguments for any action, from its schema and from what a world holds."""

from helpers import IVO, LENA, ME

_PLAIN_TEXTS = ["Tea", "harbour", "Invoice 12", "Café 会议", "open", "A1", "0 9 * * *", "07:30"]
_ODD_TEXTS = ["", " ", "-1", "'\"; --", "%*\\", "a\nb", "<b>&", "x" * 300, "../..", "\u202e\x00"]
_PLAIN = {
    "person": [ME, IVO, LENA, "stranger@elsewhere.example"],
    "phone": ["+491701234567", "+15550100"],
    "time": ["start - 3d", "now", "now + 1h", "now + 5h", "now + 2d", "now + 3d", "now + 9d"],
    "money": ["1", "4.50", "19.99", "120"],
    "integer": [1, 1, 2, 3, 5, 30],
    "number": [0.5, 1, 21.5, 70],
    "boolean": [True, False],
}
_ODD = {
    "time": ["1900-01-02 00:00", "2199-12-30 23:59", "2026-03-29T02:30+01:00", "start - 400d"],
    "money": ["0", "-5", "0.001", "999999999999.999"],
    "integer": [0, -1, 10**6, 2**63, 10**30],
    "number": [0, -1.5, 1e308],
}
_BY_NAME = {"currency": ["EUR", "EUR", "EUR", "USD", "JPY"], "timezone": ["Asia/Tokyo"]}
_ODD_SHARE = 0.08


class Caller:
    """Most of its values fit, so that calls get past validation and reach the service's rules."""

    def __init__(self, random, records, examples):
        """`records`, by collection, may be named or repeated. `examples` go by argument name."""
        self._examples = examples
        self._random = random
        self._records = {name: rows for name, rows in records.items() if rows}

    def arguments(self, action, odd=True):
        self._odd_share = _ODD_SHARE if odd else 0
        self._action = action
        self._schema = schema = action.arguments.json_schema()
        self._model = self._like(action.name)
        return self._object(schema, "")

    def _like(self, *names):
        """A record, most likely of the collection whose name is nearest to one of these."""
        nouns = [name.rpartition(".")[2].rpartition("_")[2].rstrip("sy") for name in names]
        near = [c for c in self._records if any(c.partition(".")[2].startswith(n) for n in nouns)]
        own = [c for c in self._records if c.partition(".")[0] == self._action.name.split(".")[0]]
        choices = (self._random.random() < 0.9 and near) or own or list(self._records)
        return self._random.choice(self._records[self._random.choice(choices)]) if choices else {}

    def _object(self, schema, prefix):
        required = schema.get("required", ())
        return {
            name: self._value(inner, prefix + name)
            for name, inner in schema.get("properties", {}).items()
            if name in required or (name != "cursor" and self._random.random() < 0.25)
        }

    def _value(self, schema, path):
        choose, shape = self._random.choice, self._action.arguments.shape
        if "$ref" in schema:
            return self._value(self._schema["$defs"][schema["$ref"].rpartition("/")[2]], path)
        if options := schema.get("anyOf") or schema.get("oneOf"):
            return self._value(choose([o for o in options if o.get("type") != "null"]), path)
        if "enum" in schema or "const" in schema:
            return choose(schema.get("enum") or [schema["const"]])
        if schema.get("type") == "array":
            return [self._value(schema.get("items", {}), path) for _ in range(choose([0, 1, 1, 2]))]
        if f"{path}.blob" in shape:
            return {"name": choose(["a.txt", "b.png"]), "text": choose(_PLAIN_TEXTS)}
        if schema.get("type") == "object":
            return self._object(schema, f"{path}.") or {choose(_PLAIN_TEXTS): choose(_PLAIN_TEXTS)}
        kind = shape[path].kind if path in shape else "any"
        return self._scalar(schema.get("type") if kind == "any" else kind, path.rpartition(".")[2])

    def _scalar(self, kind, name):
        choose, chance = self._random.choice, self._random.random
        if chance() < self._odd_share:
            return choose(_ODD.get(kind) or _PLAIN.get(kind) or _ODD_TEXTS)
        if name in self._examples and chance() < 0.8:
            return choose(self._examples[name])
        held = self._model.get(name)
        held = choose(held) if isinstance(held, list) and held else held
        if isinstance(held, (str, int, float)) and chance() < (0.9 if name == "id" else 0.6):
            return held
        if choices := _PLAIN.get(kind) or _BY_NAME.get(name):
            return choose(choices)
        record = self._like(name)
        words = [value for value in record.values() if isinstance(value, str) and value]
        if not words or chance() < 0.25:
            return choose(_PLAIN_TEXTS)
        return record["id"] if chance() < 0.7 else choose(words)
