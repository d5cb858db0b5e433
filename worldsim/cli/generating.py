"""generate and audit."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Exit, Option

import worldsim
from worldsim.cli import FAILED, INTERNAL_ERROR
from worldsim.cli.options import Branch, Json, WorldFile
from worldsim.cli.output import (
    command,
    complain,
    counted,
    print_json,
    print_table,
    reporting,
    say,
    write,
)
from worldsim.errors import HarnessFault

if TYPE_CHECKING:
    from worldsim.api.generation.generating import Generation

_MOST_LISTED = 20


def generate(
    out: Annotated[
        Path, Option(metavar="DIR", help="A new folder, or an interrupted generation's.")
    ] = Path("generated"),
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same worlds.")] = 0,
    days: Annotated[int, Option(metavar="N", help="How long each life is.")] = 90,
    tasks: Annotated[int, Option(metavar="N", help="How many evaluation tasks to derive.")] = 0,
    training: Annotated[
        int, Option(metavar="N", help="How many training tasks, on other personas.")
    ] = 0,
    persona: Annotated[
        Path | None, Option(metavar="FILE", help="Who it is; the rest comes from the seed.")
    ] = None,
    language: Annotated[str | None, Option(metavar="CODE", help="en or zh.")] = None,
    occupation: Annotated[str | None, Option(metavar="NAME", help="Such as nurse.")] = None,
    start: Annotated[
        datetime | None, Option(metavar="DATE", formats=["%Y-%m-%d"], help="The first day.")
    ] = None,
    services: Annotated[
        str | None, Option(metavar="A,B", help="Only these services and devices.")
    ] = None,
    noise: Annotated[float, Option(metavar="X", help="How much everyday traffic, 0 to 5.")] = 1,
    conflicts: Annotated[
        float, Option(metavar="SHARE", help="The share of possible conflicts to plant.")
    ] = 0.6,
    add: Annotated[
        list[Path] | None,
        Option(metavar="PATH", help="Your own storylines and routines. Can be repeated."),
    ] = None,
    only: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Tell only this storyline or routine. Can be repeated."),
    ] = None,
    model: Annotated[
        str | None, Option(metavar="PROVIDER/NAME", help="The model that rewrites or drafts.")
    ] = None,
    rewrite: Annotated[
        bool, Option("--rewrite", help="Have the model reword the storylines' prose.")
    ] = False,
    draft: Annotated[
        int, Option(metavar="N", help="Have the model draft so many new storylines.")
    ] = 0,
    workers: Annotated[
        int | None, Option(metavar="N", help="Worlds at a time; by default, one for each core.")
    ] = None,
    ray: Annotated[
        str | None, Option(metavar="ADDRESS", help="Grow the worlds on this Ray cluster.")
    ] = None,
    json: Json = False,
) -> None:
    """Generate months of someone's life from a seed, and tasks that prove themselves.

    Example: worldsim generate --seed 7 --days 30 --tasks 10 --out month
    """
    dates: dict[str, Any] = {} if start is None else {"start": start.date()}
    with _resumable(), reporting() as report:
        generation = worldsim.generate(
            out,
            seed=seed,
            days=days,
            tasks=tasks,
            training=training,
            persona=persona,
            language=language,
            occupation=occupation,
            services=None if services is None else services.replace(",", " ").split(),
            noise=noise,
            conflicts=conflicts,
            add=add or (),
            only=only or (),
            model=model,
            rewrite=rewrite,
            draft=draft,
            workers=workers,
            ray=ray,
            progress=report,
            **dates,
        )
    if json:
        print_json(generation.to_json())
    else:
        _print_generation(generation, out, days)


@contextmanager
def _resumable() -> Iterator[None]:
    """A model or a worker that gives way is no fault of the input's, nor of worldsim's."""
    try:
        yield
    except HarnessFault as fault:
        complain(f"{str(fault).rstrip('.')}. The same command goes on from here")
        raise Exit(INTERNAL_ERROR) from None


def _print_generation(generation: "Generation", out: Path, days: int) -> None:
    who = generation.persona
    say((f"{counted(days, 'day')} of {who['name']}", "bold"), f", {who['title']} in {who['city']}")
    figures = ", ".join(
        counted(getattr(generation, name + "s"), name) for name in ("event", "word", "service")
    )
    rows = [("world", generation.world), ("", figures), ("hash", generation.hash)]
    if len(generation.worlds) > 1:
        rows.append(("worlds", f"{len(generation.worlds):,} in {out / 'worlds'}"))
    if any(generation.rewrites.values()):
        rows.append(("rewrites", ", ".join(f"{n} {to}" for to, n in generation.rewrites.items())))
    for folder, files, noun in (
        ("evaluation", generation.scenarios, "task"),
        ("training", generation.training, "task"),
        ("drafts", generation.drafts, "storyline"),
        ("set-aside", generation.set_aside, "file"),
    ):
        if files:
            rows.append((folder, f"{counted(len(files), noun)} in {out / folder}"))
    print_table(None, rows, indent=2)
    say()
    for refusal in generation.refused[:_MOST_LISTED]:
        write(("Warning: ", "yellow"), refusal, hang=2)
    say(("Look at it: ", "dim"), (command("view", generation.world), "cyan"))
    if generation.scenarios:
        evaluating = command("eval", out / "evaluation", "--agent", "solution")
        say(("Play its tasks: ", "dim"), (evaluating, "cyan"))


def audit(file: WorldFile, branch: Branch = None, json: Json = False) -> None:
    """Look for what does not add up in a world, and count the messages that repeat.

    Example: worldsim audit month/worlds/evaluation-001.db
    """
    with worldsim.open(file, branch) as world:
        found = world.audit()
    if json:
        print_json(found.to_json())
    else:
        for finding in found.findings[:_MOST_LISTED]:
            write((f"{finding.rule}  ", "yellow"), f"event {finding.seq}: {finding.text}", hang=2)
        verdict = counted(len(found.findings), "finding") if found.findings else "Nothing is amiss"
        say((verdict, "bold"), f" in {counted(found.events, 'event')}.")
        share = f"{found.repeats / max(found.messages, 1):.1%}"
        say(f"Of {counted(found.messages, 'message')} by people, {share} repeat another.")
        print_table(None, [(f"{n}×", text) for text, n in found.most_repeated], indent=2)
    if found.findings:
        raise Exit(FAILED)
