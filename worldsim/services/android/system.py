"""Settings, one at a time."""

from worldsim import Context
from worldsim.services.android.records import service
from worldsim.services.phone.records import Preference
from worldsim.services.phone.settings import Key, Namespace, value_of


@service.read(who="owner")
def get_setting(ctx: Context, namespace: Namespace, key: Key) -> dict[str, str | None]:
    """Read one of Android's settings."""
    return {"value": value_of(ctx, namespace, key)}


@service.write(who="owner")
def reset_setting(ctx: Context, namespace: Namespace, key: Key) -> dict[str, bool]:
    """Give a setting the value that it has on a new phone, or none."""
    stored = ctx.find(Preference, f"{namespace}/{key}")
    if stored is not None:
        ctx.delete(stored)
    return {"deleted": stored is not None}
