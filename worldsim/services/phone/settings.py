"""Android's three tables of settings, and the clipboard."""

from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim import Context, limits
from worldsim.services.phone.records import Clipboard, Preference, service

Namespace = Literal["system", "secure", "global"]
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.:-]{1,128}$")]
Typed = Annotated[str, Field(max_length=limits.TYPED_CHARACTERS)]

DEFAULTS: dict[Namespace, dict[str, str]] = {
    "system": {
        "accelerometer_rotation": "0",
        "screen_brightness": "128",
        "screen_brightness_mode": "0",
        "screen_off_timeout": "1800000",
        "time_12_24": "24",
        "user_rotation": "0",
        "volume_alarm": "6",
        "volume_music": "5",
        "volume_ring": "5",
    },
    "secure": {"location_mode": "3", "zen_duration": "0"},
    "global": {
        "adb_enabled": "1",
        "airplane_mode_on": "0",
        "auto_time": "1",
        "auto_time_zone": "1",
        "bluetooth_on": "0",
        "low_power": "0",
        "mobile_data": "1",
        "wifi_on": "1",
        "zen_duration": "0",
        "zen_mode": "0",
    },
}
_CLIPBOARD = "clipboard"


def preference(ctx: Context, namespace: Namespace, key: str) -> Preference | None:
    return ctx.find(Preference, f"{namespace}/{key}")


def current(ctx: Context, namespace: Namespace, key: str) -> str | None:
    stored = preference(ctx, namespace, key)
    return DEFAULTS[namespace].get(key) if stored is None else stored.value


def value_of(ctx: Context, namespace: Namespace, key: str) -> str | None:
    """As `current`, for an action that answers with it."""
    if stored := preference(ctx, namespace, key):
        ctx.saw(stored)
    return current(ctx, namespace, key)


def is_on(ctx: Context, namespace: Namespace, key: str) -> bool:
    return current(ctx, namespace, key) not in (None, "", "0")


@service.seed(Preference)
@service.write(who="owner")
def set_setting(ctx: Context, namespace: Namespace, key: Key, value: Typed) -> Preference:
    """Change one of Android's settings, such as global wifi_on to 1."""
    id = f"{namespace}/{key}"
    stored = ctx.find(Preference, id)
    if stored is not None:
        return ctx.update(stored, value=value)
    return ctx.create(
        Preference(id=id, owner=ctx.persona, namespace=namespace, key=key, value=value)
    )


@service.read(who="owner")
def get_settings(ctx: Context, namespace: Namespace) -> dict[str, Any]:
    """Read all the settings of a namespace."""
    values = dict(DEFAULTS[namespace])
    for stored in ctx.everything(Preference):
        if stored.namespace == namespace:
            ctx.saw(stored)
            values[stored.key] = stored.value
    return {"settings": dict(sorted(values.items()))}


@service.seed(Clipboard)
@service.write(who="owner")
def set_clipboard(ctx: Context, text: Typed) -> Clipboard:
    """Put text on the clipboard."""
    stored = ctx.find(Clipboard, _CLIPBOARD)
    if stored is not None:
        return ctx.update(stored, text=text)
    return ctx.create(Clipboard(id=_CLIPBOARD, owner=ctx.persona, text=text))


@service.read(who="owner")
def get_clipboard(ctx: Context) -> Clipboard:
    """Read the clipboard."""
    return ctx.find(Clipboard, _CLIPBOARD) or Clipboard(id=_CLIPBOARD, owner=ctx.persona, text="")
