"""Each person's address book."""

from typing import Any

from worldsim import Context, Index, Limit, Person, Record, Refusal, Service, page
from worldsim.actions.fields import Query, Title
from worldsim.actions.lists import DEFAULT_LIMIT, prefix_query
from worldsim.actions.service import given

service = Service("contacts", description="Each person's address book.")


def _notice(contact: "Contact", op: str) -> str:
    return f"Contact {op}d: {contact.name}"


@service.collection(
    "contacts",
    visible_to=("owner",),
    indexes={"owner": Index(("owner",)), "email": Index(("owner", "email"))},
    search=("name", "email", "phone", "company", "title", "notes"),
    notice=_notice,
)
class Contact(Record, frozen=True, kw_only=True):
    owner: Person
    name: str
    email: Person | None = None
    phone: str = ""
    company: str = ""
    title: str = ""
    notes: str = ""


def _check_email_is_free(ctx: Context, email: str | None, own_id: str | None = None) -> None:
    for other in ctx.scan(Contact, "email", (ctx.person, email)):
        if other.id != own_id:
            raise Refusal("conflict", f"{other.name} ({other.id}) has this address", "email")


@service.write()
def create_contact(
    ctx: Context,
    name: Title,
    email: Person | None = None,
    phone: str = "",
    company: str = "",
    title: str = "",
    notes: str = "",
) -> Contact:
    """Add a contact. No two contacts share an email address."""
    _check_email_is_free(ctx, email)
    details = {"phone": phone, "company": company, "title": title, "notes": notes}
    return ctx.create(Contact(id=ctx.new_id(), owner=ctx.person, name=name, email=email, **details))


@service.write()
def update_contact(
    ctx: Context,
    id: str,
    name: Title | None = None,
    email: Person | None = None,
    phone: str | None = None,
    company: str | None = None,
    title: str | None = None,
    notes: str | None = None,
    clear_email: bool = False,
) -> Contact:
    """Change the given fields of a contact. `clear_email` removes its address."""
    if email and clear_email:
        raise Refusal("invalid", "give email or clear_email, not both", "email")
    contact = ctx.get(Contact, id)
    _check_email_is_free(ctx, email, id)
    fields = given(name=name, email=email, phone=phone, company=company, title=title, notes=notes)
    if clear_email:
        fields["email"] = None
    return ctx.update(contact, **fields)


@service.write(marks=("destroys",))
def delete_contact(ctx: Context, id: str) -> dict[str, str]:
    """Delete a contact for good."""
    ctx.delete(ctx.get(Contact, id))
    return {"deleted": id}


@service.read()
def get_contact(ctx: Context, id: str) -> Contact:
    """Read one contact."""
    return ctx.get(Contact, id)


@service.read()
def list_contacts(ctx: Context, limit: Limit = 100, cursor: str | None = None) -> dict[str, Any]:
    """List contacts, oldest first."""
    return page(ctx.scan(Contact, "owner", ctx.person, after=cursor), limit)


@service.read()
def search(
    ctx: Context, query: Query, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """Find contacts by the beginnings of words in any field: `jon web` finds Jonas Weber."""
    return page(ctx.search(Contact, prefix_query(query), after=cursor), limit)
