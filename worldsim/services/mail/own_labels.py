"""Making, renaming and deleting one's own labels, as a mail program does."""

from typing import Any, Literal

from worldsim import Context, Person, Refusal
from worldsim.actions.fields import Title
from worldsim.actions.service import given
from worldsim.services.mail.access import delegable
from worldsim.services.mail.labels import known_label, label_id, label_name, new_label
from worldsim.services.mail.records import BUILT_IN_LABELS, Copy, Label, service

Listed = Literal["always", "if_unread", "never"]


@service.seed(Label)
def seed_label(ctx: Context, name: Title, owner: Person | None = None) -> None:
    label = new_label(ctx, owner or ctx.persona, name, "name")
    if ctx.find(Label, label.id, anyones=True) is None:
        ctx.create(label)


@service.write(offer="unlisted")
@delegable
def create_label(
    ctx: Context,
    name: Title,
    colors: tuple[str, ...] = (),
    listed: Listed = "always",
    on_messages: bool = True,
) -> Label:
    """Make a label. `colors` are its text's and its background's."""
    label = ctx.create(_unused(ctx, name, "name"))
    return ctx.update(label, colors=colors, listed=listed, on_messages=on_messages)


@service.write(offer="unlisted")
@delegable
def update_label(
    ctx: Context,
    name: str,
    new_name: Title | None = None,
    colors: tuple[str, ...] | None = None,
    listed: Listed | None = None,
    on_messages: bool | None = None,
) -> Label:
    """Rename a label, on all its mail too, or change how it looks."""
    label = _own_label(ctx, name)
    kept = {field: getattr(label, field) for field in ("key", "colors", "listed", "on_messages")}
    if new_name is not None and label_name(new_name) != label.name:
        renamed = ctx.create(_unused(ctx, new_name, "new_name"))
        _replace(ctx, label, {renamed.name})
        label = renamed
    title = new_name and " ".join(new_name.split())
    changed = given(title=title, colors=colors, listed=listed, on_messages=on_messages)
    return ctx.update(label, **kept | changed)


@service.write(offer="unlisted", marks=("destroys",))
@delegable
def delete_label(ctx: Context, name: str) -> dict[str, str]:
    """Delete a label. Its mail stays."""
    label = _own_label(ctx, name)
    _replace(ctx, label, set())
    return {"deleted": label.name}


@service.read(offer="unlisted")
@delegable
def describe_labels(ctx: Context) -> dict[str, Any]:
    """All of one's own labels, in full."""
    return {"items": list(ctx.scan(Label, "owner", ctx.person))}


def _unused(ctx: Context, name: str, field: str) -> Label:
    label = new_label(ctx, ctx.person, name, field)
    if ctx.find(Label, label.id) is not None:
        raise Refusal("conflict", f"there is a label {label.name!r} already", field)
    return label


def _own_label(ctx: Context, text: str) -> Label:
    name = known_label(ctx, text, "name")
    if name in BUILT_IN_LABELS:
        raise Refusal("invalid", f"the label {name!r} is built in", "name")
    return ctx.get(Label, label_id(ctx.person, name))


def _replace(ctx: Context, label: Label, successors: set[str]) -> None:
    for copy in list(ctx.scan(Copy, "label", (ctx.person, label.name))):
        ctx.update(copy, labels=tuple(sorted(set(copy.labels) - {label.name} | successors)))
    ctx.delete(label)
