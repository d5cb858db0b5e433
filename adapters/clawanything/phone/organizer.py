"""The phone's calendar, contacts and alarms."""

from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import Numbered, Served, first_of, paged, within_days
from worldsim.adapters.dialects.columns import Column
from worldsim.adapters.dialects.filters import all_words, equal
from worldsim.adapters.dialects.office.calendar import CALENDAR
from worldsim.adapters.dialects.operations import Changing, Creating, Deleting
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import FLAG, NUMBER, TEXT, TEXTS
from worldsim.adapters.dialects.tables import Table, alike

EVENTS = Numbered(
    "fossify_calendar_gui",
    CALENDAR.collection,
    "Event",
    "event_id",
    CALENDAR.columns,
    CALENDAR.stand_ins,
    "FCAL-{}",
)


class _Contacts(Numbered):
    def arguments(self, ctx: Context, values: Values) -> Values:
        args = super().arguments(ctx, values)
        company = first_of(values, "company", "org", "department")
        return args if company is None else args | {"company": company}


CONTACTS = _Contacts(
    "contacts_gui",
    "contacts.contacts",
    "Contact",
    "contact_id",
    alike("name", "email", "phone", "company", "title") | {"note": "notes"},
    {"name": "Unnamed"},
    "GCON-{}",
)
ALARMS = Numbered(
    "clock_gui",
    "alarms.alarms",
    "Alarm",
    "alarm_id",
    alike("time", "label", "enabled")
    | {
        "repeat_days": Column(
            "days",
            lambda days: [day[:3].lower() for day in days],
            lambda days: [day.capitalize() for day in days],
        )
    },
    new_id="ALRM-{}",
)


def editable(table: Table, noun: str, needs: Values, allows: Values, **new: Any) -> Served:
    """An app whose tools create, update and delete, as the catalogue's actions do."""
    served, prefix = Served(table.name, table), table.collection.partition(".")[0]
    shared: Values = {"table": table, "noun": noun}
    served.add(
        f"create create_{noun} add_{noun}",
        Creating(
            action=f"{prefix}.create_{noun}",
            takes=needs | allows,
            filled=lambda ctx, request: {x: new[x] for x in new if request.get(x) is None},
            **shared,
        ),
    )
    served.add(
        f"update update_{noun}",
        Changing(
            action=f"{prefix}.update_{noun}", takes=dict.fromkeys(needs, TEXT) | allows, **shared
        ),
    )
    served.add(f"delete delete_{noun}", Deleting(action=f"{prefix}.delete_{noun}", **shared))
    return served


calendar = editable(
    EVENTS,
    "event",
    {"title": str, "start_time": str, "end_time": str},
    dict.fromkeys(["location", "description", "recurring", "color"], TEXT)
    | {"attendees": TEXTS, "reminder_minutes": NUMBER},
)
calendar.lists(
    "list_events",
    "calendar.list_events",
    "events",
    {"start_date": TEXT, "end_date": TEXT, "query": TEXT, **paged(50)},
    filters=[*within_days("start_time"), all_words("query", "title", "description", "location")],
    order=lambda row: str(row.get("start_time")),
)
calendar.gets("get_event", "calendar.get_event")

_DETAILS = ("phone", "email", "company", "title", "address", "group", "note")
contacts = editable(
    CONTACTS, "contact", {"name": str}, dict.fromkeys(_DETAILS, TEXT) | {"starred": FLAG}
)
contacts.lists(
    "list search list_contacts",
    "contacts.list_contacts",
    "contacts",
    {"query": TEXT, "group": TEXT, **paged(50)},
    filters=[all_words("query", "name", *_DETAILS), equal("group")],
)
contacts.gets("get get_contact", "contacts.get_contact")

clock = editable(
    ALARMS,
    "alarm",
    {"time": str},
    {"label": TEXT, "repeat_days": TEXTS, "vibrate": FLAG, "enabled": FLAG},
    enabled=True,
)
clock.lists(
    "list_alarms",
    "alarms.list_alarms",
    "alarms",
    {"query": TEXT},
    filters=[all_words("query", "label", "time")],
)
