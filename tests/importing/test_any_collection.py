"""Each service's starting rows give the same records from CSV and JSON as when they are written."""

import csv
import json
from pathlib import Path

import pytest
from months import ROWS, starting_rows

from worldsim.actions.registry import Services
from worldsim.devices import DEVICES, device_of


def write_json(path, rows):
    path.write_text(json.dumps(rows), encoding="utf-8")


def write_jsonl(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), encoding="utf-8")


def write_csv(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list({name: None for row in rows for name in row}))
        writer.writeheader()
        for row in rows:
            writer.writerow({name: as_cell(value) for name, value in row.items()})


def as_cell(value):
    return value if isinstance(value, str) else json.dumps(value)


@pytest.mark.parametrize("service", sorted(file.stem for file in ROWS.glob("*.yaml")))
def test_a_file_gives_what_written_rows_give(play, service):
    written = starting_rows(Services([service]).by_name)
    device = device_of(service)
    keys = {"services": [service], "devices": [device] if device in DEVICES else []}

    def held(records):
        result, world = play(records=records, **keys)
        assert result.problem is None
        view = world.at("start")
        return {name: [each.to_json() for each in view[name]] for name in view.collections}

    expected = held(written)
    for suffix, write in ("json", write_json), ("jsonl", write_jsonl), ("csv", write_csv):
        for name, rows in written.items():
            write(Path(f"{name}.{suffix}"), rows)
        assert held({name: [{"file": f"{name}.{suffix}"}] for name in written}) == expected, suffix
