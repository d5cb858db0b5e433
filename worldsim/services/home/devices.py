"""Adding, setting and reading devices, and what they report and do by themselves."""

from typing import cast

from worldsim import Context, Operations, Refusal
from worldsim.actions.service import given
from worldsim.services.home import changes
from worldsim.services.home.records import (
    RINGING,
    STATES,
    TRIPPED,
    Automation,
    Celsius,
    Device,
    Entry,
    Percent,
    Scene,
    Setting,
    service,
)

_LOW_BATTERY = 15
_LOWEST, _USUAL_TARGET, _HIGHEST = 7.0, 20.0, 28.0


def _check_fittings(ctx: Context, device: Device) -> None:
    for name in ("lowest", "highest", "target"):
        if device.kind != "thermostat" and getattr(device, name) is not None:
            raise Refusal("invalid", f"only a thermostat has `{name}`", name)
    for name in ("door", "relock_minutes"):
        if device.kind != "lock" and getattr(device, name):
            raise Refusal("invalid", f"only a lock has `{name}`", name)
    if device.door is not None:
        door = ctx.get(Device, device.door, "door")
        if (door.kind, door.owner) != ("contact", device.owner):
            raise Refusal("invalid", "a lock's door is a contact sensor of its owner's", "door")


def _limited(ctx: Context, thermostat: Device) -> Device:
    """With both its limits, and its target brought within them."""
    lowest = _LOWEST if thermostat.lowest is None else thermostat.lowest
    highest = _HIGHEST if thermostat.highest is None else thermostat.highest
    if lowest > highest:
        raise Refusal("invalid", f"the lowest is above the highest of {highest:g}", "lowest")
    target = _USUAL_TARGET if thermostat.target is None else thermostat.target
    target = min(max(target, lowest), highest)
    return ctx.update(thermostat, lowest=lowest, highest=highest, target=target)


def _added(ctx: Context, device: Device) -> None:
    with ctx.acting_for(device.owner):
        _check_fittings(ctx, device)
    device = ctx.update(device, state=device.state or STATES[device.kind][0])
    changes.check_state(device, device.state)
    if device.kind == "light" and device.brightness is None:
        device = ctx.update(device, brightness=100)
    if device.kind == "thermostat":
        wanted, device = device.target, _limited(ctx, device)
        if wanted is not None:
            changes.check_target(device, wanted)
        if device.temperature is None:
            device = ctx.update(device, temperature=device.target)
    changes.reschedule(ctx, device)


def _updated(ctx: Context, before: Device, device: Device) -> None:
    _check_fittings(ctx, device)
    if device.kind == "thermostat":
        device = _limited(ctx, device)
    timing = ("target", "door", "relock_minutes")
    if any(getattr(before, name) != getattr(device, name) for name in timing):
        changes.reschedule(ctx, device)


def _check_is_unused(ctx: Context, device: Device) -> None:
    scenes = ctx.scan(Scene, "listed", ctx.person)
    locks = ctx.scan(Device, "kind", (ctx.person, "lock"))
    users = [
        *(it.name for it in scenes if any(each["device"] == device.id for each in it.settings)),
        *(it.name for it in ctx.scan(Automation, "device", device.id)),
        *(it.name for it in locks if it.door == device.id),
    ]
    if users:
        raise Refusal("conflict", f"{device.name} is used by {', '.join(users)}", "id")


_DETAILS = ("name", "room", "members", "lowest", "highest", "door", "relock_minutes")

devices = Operations(service, Device, "device", writers=("owner",))
devices.get()
devices.list("List the devices that you may work, with their states.", "kind", "room", "state")
devices.create("Add a device.", "kind", *_DETAILS, verb="add", caller=("owner",), then=_added)
devices.patch(
    "Change a device of your own: who else may work it, a thermostat's limits, or a lock's door.",
    *_DETAILS,
    then=_updated,
)
devices.delete("Remove a device of your own, with its history.", then=_check_is_unused)
devices.seed(caller=("owner",), then=_added)


@service.write()
def set_device(
    ctx: Context,
    id: str,
    state: str | None = None,
    brightness: Percent | None = None,
    target: Celsius | None = None,
) -> Device:
    """Work a device, or set a light's `brightness` or a thermostat's `target` in °C.

    A light or plug is on or off, a blind open or closed, a thermostat heat or off, a lock locked
    or unlocked, and an alarm disarmed, armed_home or armed_away.
    """
    setting = given(device=id, state=state, brightness=brightness, target=target)
    return changes.apply(ctx, cast(Setting, setting), ctx.person)


@service.write(who="people")
def report(
    ctx: Context,
    id: str,
    state: str | None = None,
    online: bool | None = None,
    battery: Percent | None = None,
    temperature: Celsius | None = None,
) -> Device:
    """Anyone's device reports what happened to it: a door opens, a battery drains, a link drops."""
    before = devices.anyones(ctx, id)
    if state is not None:
        changes.check_state(before, state)
    if battery is not None and online is None and 0 in (battery, before.battery):
        online = battery > 0
    device = ctx.update(before, **given(online=online, battery=battery, temperature=temperature))
    if not device.online and (state, temperature) != (None, None):
        raise Refusal("unavailable", f"{device.name} is offline, and reports nothing", "id")
    if device.online != before.online:
        changes.note(ctx, device, "is online" if device.online else "is offline", important=True)
    if _is_low(device) and not _is_low(before):
        changes.raise_alarm(ctx, device, f"has {device.battery}% of its battery left")
    if temperature is not None or (device.online and not before.online):
        device = changes.reschedule(ctx, device)
    return changes.enter(ctx, device, state or device.state)


def _is_low(device: Device) -> bool:
    return device.battery is not None and device.battery <= _LOW_BATTERY


@service.timer(Device, when=lambda it: it.due if it.online or it.state == TRIPPED else None)
def settle(ctx: Context, device: Device) -> None:
    """A tripped alarm rings, a lock relocks, or a room reaches its thermostat's target."""
    if device.kind == "thermostat":
        ctx.update(device, temperature=device.target, due=None)
    else:
        changes.enter(ctx, device, RINGING if device.kind == "alarm" else "locked")


history = Operations(service, Entry, "entry")
history.list("List what happened to a device, newest first.", order="time", newest_first=True)
history.seed(stamp=("time",))
