"""log, show, history, diff, sql and branches. None of them writes, or runs a service's code."""

import math
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from worldsim.cli.opening import opened
from worldsim.cli.options import At, Branch, From, Json, To, WorldFile
from worldsim.cli.output import counted, print_json, print_table, say, styled, write
from worldsim.errors import BadInput

Collection = Annotated[str, Argument(metavar="COLLECTION", help="As in calendar.events.")]

_MOST_ROWS_SHOWN = 200


def log(
    file: WorldFile,
    start: From = None,
    end: To = None,
    day: Annotated[int | None, Option(metavar="N", help="Only this day.")] = None,
    full: Annotated[
        bool, Option("--full", help="Print each call's arguments and answer whole.")
    ] = False,
    kind: Annotated[
        list[str] | None, Option(metavar="K", help="An action or a service. Can be repeated.")
    ] = None,
    actor: Annotated[
        list[str] | None, Option(metavar="A", help="agent, me, world or a person. Can be repeated.")
    ] = None,
    branch: Branch = None,
    json: Json = False,
) -> None:
    """List what happened.

    Example: worldsim log run.db --from 'day 2' --actor agent
    """
    from worldsim.cli.event_layout import print_events
    from worldsim.cli.wording import Wording

    if day is not None:
        if start or end:
            raise BadInput("give --day, or --from and --to, but not both")
        start, end = f"day {day}", f"day {day + 1} - 0.000001s"
    with opened(file, branch) as world:
        events = world.events(start, end, kind=kind or (), actor=actor or ())
        if json:
            for event in events:
                print_json(event.to_json(), indent=None)
        elif not print_events(events, Wording(world), full):
            say("No events.")


def show(
    file: WorldFile,
    collection: Annotated[
        str | None,
        Argument(metavar="COLLECTION", help="As in calendar.events. Leave it out to list them."),
    ] = None,
    at: At = None,
    id: Annotated[
        str | None, Option("--id", metavar="ID", help="One record in full, by its id or '$step'.")
    ] = None,
    branch: Branch = None,
    json: Json = False,
) -> None:
    """Show a collection's records at any moment.

    Example: worldsim show run.db calendar.events --at 'day 2 11:29'
    """
    from worldsim.cli.record_layout import print_records
    from worldsim.cli.wording import Wording

    if collection is None:
        if id is not None:
            raise BadInput("--id needs a collection, as in: show FILE calendar.events --id ID")
        _show_collections(file, at, branch, json)
        return
    with opened(file, branch) as world:
        view = world.at(at)
        wording = Wording(world)
        if id is None:
            found = view[collection] if json else view.newest(collection, _MOST_ROWS_SHOWN + 1)
        elif record := view.get(collection, world._record_id(collection, id)):
            found = [record]
        else:
            raise BadInput(f"{collection} has no record {id!r} at {wording.time(view.now)}")
        records = [record.to_json() for record in found]
    if json:
        print_json(records)
        return
    is_cut = len(records) > _MOST_ROWS_SHOWN
    amount = f"the newest {_MOST_ROWS_SHOWN}" if is_cut else counted(len(records), "record")
    where = f"at {wording.time(view.now)} (event {view.seq}, branch {world.name})"
    write((collection, "bold"), f"  {amount} {where}", hang=2)
    if records:
        print_records(records[-_MOST_ROWS_SHOWN:], wording)
    if is_cut:
        write(("There are older ones; --json and sql give them all.", "dim"))


def _show_collections(file: Path, at: str | None, branch: str | None, json: bool) -> None:
    from worldsim.cli.wording import Wording

    with opened(file, branch) as world:
        view = world.at(at)
        counts = {name: len(view[name]) for name in sorted(view.collections)}
        where = f"at {Wording(world).time(view.now)} (event {view.seq}, branch {world.name})"
    if json:
        print_json([{"collection": name, "records": count} for name, count in counts.items()])
        return
    rows = [[name, f"{count:,}"] for name, count in counts.items() if count]
    write(f"{len(rows)} of {len(counts)} collections have records {where}", hang=2)
    if rows:
        print_table(["collection", "records"], rows)


def history(
    file: WorldFile,
    collection: Collection,
    id: Annotated[str, Argument(metavar="ID", help="A record's id, or '$step' for a step's.")],
    branch: Branch = None,
    json: Json = False,
) -> None:
    """Show every version of one record, and who wrote it.

    Example: worldsim history run.db calendar.events '$review'
    """
    from worldsim.cli.record_layout import print_history
    from worldsim.cli.wording import Wording

    with opened(file, branch) as world:
        revisions = world.history(collection, id)
        if json:
            print_json([revision.to_json() for revision in revisions])
        else:
            print_history(revisions, Wording(world))


def diff(
    file: WorldFile,
    start: From = None,
    end: To = None,
    branch: Branch = None,
    against: Annotated[
        str | None, Option(metavar="NAME", help="Another branch, to take as `after`.")
    ] = None,
    parting: Annotated[
        bool, Option("--parting", help="Only the first call at which the two branches part.")
    ] = False,
    json: Json = False,
) -> None:
    """Show the records that differ between two moments, or between two branches.

    Example: worldsim diff run.db --from 'day 2 11:00' --to 'day 2 12:00'
    """
    from worldsim.cli.parting_layout import print_parting
    from worldsim.cli.record_layout import print_differences
    from worldsim.cli.wording import Wording

    if parting and (against is None or start is not None):
        raise BadInput("--parting compares two branches; give --against NAME, and no --from")
    with opened(file, branch) as world:
        differences = [] if parting else world.diff(start, end, against=against)
        if json and not parting:
            print_json([difference.to_json() for difference in differences])
            return
        if against is not None:
            first = world.parting(against, end)
            if json:
                print_json(first and first.to_json())
            else:
                print_parting(first, world, world.branch(against))
            if parting:
                return
            say()
        sides = (world.name, against) if against else (start or "start", end or "the last event")
        say((f"{counted(len(differences), 'difference')} from {sides[0]} to {sides[1]}", "bold"))
        print_differences(differences, Wording(world))


def sql(
    file: WorldFile,
    query: Annotated[str, Argument(metavar="QUERY", help="One SELECT statement.")],
    at: At = None,
    branch: Branch = None,
    json: Json = False,
) -> None:
    """Query any moment. mail.messages is the table mail_messages, and the log is events.

    Example: worldsim sql run.db 'select sender, count(*) from mail_messages group by 1'
    """
    from worldsim.cli.record_layout import print_rows

    with opened(file, branch) as world:
        rows = world.at(at).sql(query)
    if json:
        print_json([{name: _within_json(cell) for name, cell in row.items()} for row in rows])
        return
    if rows:
        print_rows(rows)
    say((counted(len(rows), "row"), "dim"))


def _within_json(cell: Any) -> Any:
    return None if isinstance(cell, float) and math.isinf(cell) else cell


def branches(file: WorldFile, json: Json = False) -> None:
    """List a file's runs and forks.

    Example: worldsim branches run.db
    """
    from worldsim.cli.result_layout import STATUS_COLORS, score_text

    with opened(file) as world:
        every = world.branches()
    if json:
        print_json(every)
        return
    rows = (
        (
            branch["name"] + (" *" if branch["name"] == world.name else ""),
            f"{branch['parent']}, event {branch['forked_at']['seq']}"
            if branch["parent"]
            else branch["scenario"],
            branch["agent"] or "",
            f"{branch['events']:,}",
            styled((branch["status"] or "not graded", STATUS_COLORS.get(branch["status"], "dim"))),
            score_text(branch["score"]) if branch["status"] else "",
        )
        for branch in every
    )
    print_table(("branch", "from", "agent", "events", "status", "score"), rows)
    say(("* is read when no --branch is given.", "dim"))
