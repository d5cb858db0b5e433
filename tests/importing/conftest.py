"""Importing one file, from the samples or from a test's own text."""

from pathlib import Path

import pytest

from worldsim import BadInput

FILES = Path(__file__).parent / "files"


@pytest.fixture
def sample():
    return lambda name: (FILES / name).read_text(encoding="utf-8")


@pytest.fixture
def start_from(play):
    """The view at the start. Without `content`, the file is one of the samples."""

    def start(collection, name, content=None, **options):
        path = FILES / name if content is None else Path(name)
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        records = {collection: [{"file": str(path), **options}]}
        result, world = play(services=[collection.partition(".")[0]], records=records)
        assert result.problem is None
        return world.at("start")

    return start


@pytest.fixture
def imported(start_from):
    def records(collection, *file, **options):
        return [each.to_json() for each in start_from(collection, *file, **options)[collection]]

    return records


@pytest.fixture
def refused(start_from):
    def message(*file, **options):
        with pytest.raises(BadInput) as caught:
            start_from(*file, **options)
        return str(caught.value)

    return message
