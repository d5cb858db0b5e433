"""The two things that only a service's own code can work out."""

from base64 import b64encode

import msgspec

from worldsim.errors import BadInput
from worldsim.kernel.times import instant_of, within_years
from worldsim.replay.inspector.records import contents
from worldsim.replay.inspector.run import Json, Milliseconds, Run, Seq, instant, milliseconds
from worldsim.views.view import Layout, View, context_of

CALENDAR = "calendar.events"


def phone(run: Run, seq: Seq) -> Json:
    from worldsim.services.phone import access

    view = View(run.layout, run.state(seq), run.log.time_of(seq))
    front = access.focus(view)
    picture = b64encode(access.png(view)).decode()
    return {"seq": seq, "png": picture, "app": front.app, "page": front.page}


def occurrences(
    run: Run, seq: Seq, id: str, start: Milliseconds, end: Milliseconds
) -> list[tuple[float, float]]:
    """When a series of the calendar takes place in a window, by its rule at that position."""
    from worldsim.services.calendar import records, recurrence

    state, frame = run.state(seq), run.layout.frame
    record = contents(state.latest(CALENDAR, id))
    if record is None or not record["recurrence"]:
        raise BadInput(f"{id} is no series at event {seq}")
    try:
        window = [frame.local(within_years(instant(edge))) for edge in (start, end)]
    except ValueError as error:
        raise BadInput(str(error)) from None
    layout = Layout(run.layout.setting, run.layout.catalog, ["calendar"])
    with context_of(View(layout, state, run.log.time_of(seq))) as context:
        series = msgspec.convert(record, records.Event)
        return [
            (milliseconds(instant_of(each.start)), milliseconds(instant_of(each.end)))
            for each in recurrence.occurrences(context, series, window[0], window[1])
        ]
