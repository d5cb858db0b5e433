"""A world file of each released format opens, whole."""

import json
import lzma
import runpy
from pathlib import Path

import pytest

import worldsim
from worldsim.actions.registry import Services
from worldsim.kernel.format import FORMAT_VERSION

HERE = Path(__file__).parent
contents = runpy.run_path(str(HERE / "keep_world.py"))["contents"]


@pytest.fixture(scope="module", params=range(1, FORMAT_VERSION + 1))
def kept(request, tmp_path_factory):
    """The open world, and what it held when it was written."""
    name = HERE / "worlds" / f"format-{request.param}"
    path = tmp_path_factory.mktemp("kept") / "kept.db"
    path.write_bytes(lzma.decompress(name.with_suffix(".db.xz").read_bytes()))
    with worldsim.open(path) as world:
        yield world, json.loads(name.with_suffix(".json").read_bytes())


def test_it_is_intact_and_holds_the_same_records(kept):
    world, held = kept
    assert world.verify(deep=True).problems == []
    assert {name: found for name, found in contents(world).items() if name in held} == held


def test_it_has_records_of_every_collection_and_todays_services_read_them(kept):
    world, held = kept
    declared, filled = set(), set()
    for name, branch in held.items():
        view = world.branch(name).at()
        declared.update(view.collections)
        for collection in branch["records"]:
            today = Services([collection.partition(".")[0]]).collections[collection]
            assert all(today.convert(each.to_json()).id == each.id for each in view[collection])
            filled.add(collection)
    assert {name for name in declared - filled if not name.startswith("club.")} == set()


def test_its_runs_replay_and_go_on(kept):
    world, _ = kept
    for name in ("faults", "mended", "sequel"):
        assert world.branch(name).replay().identical
    assert world.branch("failed").why()[0].cause == "stale-read"
    assert world.branch("failed").fork("day 2 11:30", agent="solution").run().passed
