"""One run as a single page, which holds the inspector and needs no server."""

from pathlib import Path

from worldsim.api.worlds import World
from worldsim.errors import BadInput
from worldsim.kernel.copying import Progress
from worldsim.replay.exporting import new_file
from worldsim.replay.inspector import standalone
from worldsim.replay.inspector.overview import verdict_of
from worldsim.replay.inspector.run import Run
from worldsim.views.positions import Position


def export_page(world: World, out: Path, at: Position | None, progress: Progress | None) -> None:
    """Write the branch up to `at` as one HTML file."""
    run = Run(world._branch, world._upto(at), world._layout)
    if run.log.seq == 0:
        raise BadInput("there is nothing to export before the first event")
    standalone.check_size(run)
    with new_file(out) as draft:
        why = world.why(progress=progress) if verdict_of(run.branch, run.log) else []
        page = standalone.page(run, [each.to_json() for each in why], progress)
        draft.write_text(page, encoding="utf-8")
