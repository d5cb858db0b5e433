"""Contacts as tables: a row for each contact, and a row of `data` for each kind of detail."""

from collections.abc import Iterator
from dataclasses import replace

from worldsim import Context, Refusal
from worldsim.services.android.tables import Row, Table, Values, integer, numbered, required
from worldsim.services.contacts import Contact

NAMELESS = "(No name)"
PHONE, EMAIL = "vnd.android.cursor.item/phone_v2", "vnd.android.cursor.item/email_v2"
# The contact's field that each column of each kind of `data` row holds.
DETAILS = {
    "vnd.android.cursor.item/name": {"data1": "name"},
    PHONE: {"data1": "phone"},
    EMAIL: {"data1": "email"},
    "vnd.android.cursor.item/organization": {"data1": "company", "data4": "title"},
    "vnd.android.cursor.item/note": {"data1": "notes"},
}
# The same for the older table, `people`, which has all of a contact in one row.
PEOPLE = {
    "name": "name",
    "number": "phone",
    "email": "email",
    "company": "company",
    "title": "title",
    "notes": "notes",
}
_IDS_PER_CONTACT = 10


def _contacts(ctx: Context) -> Iterator[Row]:
    for number, contact in numbered(ctx, Contact):
        columns = {
            "_id": number,
            "contact_id": number,
            "display_name": contact.name,
            "has_phone_number": int(bool(contact.phone)),
            "deleted": 0,
        }
        yield Row(contact, columns | _shown(contact, PEOPLE))


def _phones(ctx: Context) -> Iterator[Row]:
    return (row for row in _contacts(ctx) if row.record.phone)


def _details(ctx: Context) -> Iterator[Row]:
    for number, contact in numbered(ctx, Contact):
        for place, (mimetype, fields) in enumerate(DETAILS.items()):
            shown = _shown(contact, fields)
            columns = {
                "_id": number * _IDS_PER_CONTACT + place,
                "raw_contact_id": number,
                "contact_id": number,
                "display_name": contact.name,
                "mimetype": mimetype,
            }
            if any(shown.values()):
                yield Row(contact, columns | shown)


def _shown(contact: Contact, fields: dict[str, str]) -> dict[str, str | None]:
    return {column: getattr(contact, name) or None for column, name in fields.items()}


def _given(values: Values, fields: dict[str, str]) -> dict[str, str]:
    return {name: values[column] or "" for column, name in fields.items() if column in values}


def _insert_contact(ctx: Context, values: Values) -> None:
    given = {name: value for name, value in _given(values, PEOPLE).items() if value}
    ctx.relay("contacts.create_contact", **{"name": values.get("display_name") or NAMELESS} | given)


def _change(ctx: Context, contact: Contact, given: dict[str, str]) -> None:
    args: dict[str, object] = dict(given)
    if given.get("name") == "":
        args["name"] = NAMELESS
    if given.get("email") == "":
        args |= {"email": None, "clear_email": True}
    ctx.relay("contacts.update_contact", id=contact.id, **args)


def _insert_detail(ctx: Context, values: Values) -> None:
    mimetype = required(values, "mimetype")
    contact = dict(numbered(ctx, Contact)).get(integer(values, "raw_contact_id"))
    if contact is None:
        raise Refusal("not_found", "there is no such raw contact", "values")
    if mimetype not in DETAILS:
        raise Refusal("invalid", f"mimetype is one of {', '.join(DETAILS)}", "values")
    if set(_shown(contact, DETAILS[mimetype]).values()) - {None, NAMELESS}:
        raise Refusal("conflict", f"a contact has one {mimetype}; update that row", "values")
    given = _given(values, DETAILS[mimetype])
    if DETAILS[mimetype]["data1"] == "name" and not given.get("name"):
        given["name"] = " ".join(filter(None, (values.get("data2"), values.get("data3"))))
    _change(ctx, contact, given)


def _fields_of(row: Row) -> dict[str, str]:
    return DETAILS[str(row.columns["mimetype"])]


_CONTACTS = Table(
    "contacts",
    ("_id", "contact_id", "display_name", "has_phone_number", "deleted"),
    _contacts,
    insert=_insert_contact,
    delete=lambda ctx, row: ctx.relay("contacts.delete_contact", id=row.record.id),
)
_PEOPLE = replace(
    _CONTACTS,
    columns=("_id", "display_name", *PEOPLE),
    telling=tuple(PEOPLE),
    update=lambda ctx, row, values: _change(ctx, row.record, _given(values, PEOPLE)),
)
_DATA = Table(
    "contacts",
    ("_id", "raw_contact_id", "contact_id", "display_name", "mimetype", "data1", "data4"),
    _details,
    telling=("data1",),
    insert=_insert_detail,
    update=lambda ctx, row, values: _change(ctx, row.record, _given(values, _fields_of(row))),
    delete=lambda ctx, row: _change(ctx, row.record, dict.fromkeys(_fields_of(row).values(), "")),
)
TABLES = {
    "contacts/people": _PEOPLE,
    "contacts/phones": Table(
        "contacts", ("_id", "display_name", "name", "number"), _phones, telling=("number",)
    ),
    "com.android.contacts/contacts": _CONTACTS,
    "com.android.contacts/raw_contacts": _CONTACTS,
    "com.android.contacts/data": _DATA,
    "com.android.contacts/data/phones": replace(_DATA, only={"mimetype": PHONE}),
    "com.android.contacts/data/emails": replace(_DATA, only={"mimetype": EMAIL}),
}
