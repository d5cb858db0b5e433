"""The one way in which a device changes, what it refuses, and what follows in the house."""

from datetime import datetime, timedelta

from worldsim import Context, Refusal
from worldsim.services._clocks import DAYS
from worldsim.services._letters import text_from
from worldsim.services.home.records import (
    RINGING,
    SENSORS,
    STATES,
    TRIPPED,
    Automation,
    Device,
    Entry,
    Setting,
)

_SENDER = "Home"
_ENTRY_DELAY = timedelta(seconds=60)
_MINUTES_PER_DEGREE = 30
_WATCHED = {"armed_home": ("contact",), "armed_away": ("contact", "motion")}
_IMPORTANT_STATES = ("unlocked", TRIPPED)


def note(ctx: Context, device: Device, what: str, by: str = "", important: bool = False) -> None:
    text = f"{device.name} {what}"
    ctx.create(
        Entry(
            id=ctx.new_id(), device=device.id, text=text, by=by, important=important, time=ctx.now
        )
    )


def raise_alarm(ctx: Context, device: Device, what: str) -> None:
    note(ctx, device, what, important=True)
    for person in dict.fromkeys((device.owner, *device.members)):
        text_from(ctx, _SENDER, person, f"{device.name} {what}.")


def check_state(device: Device, state: str, further: tuple[str, ...] = ()) -> None:
    allowed = (*STATES[device.kind], *further)
    if state not in allowed:
        raise Refusal("invalid", f"{device.name} can be {' or '.join(allowed)}", "state")


def check_setting(device: Device, setting: Setting) -> None:
    """What the device could never do, whatever state the house is in."""
    if device.kind in SENSORS:
        raise Refusal("invalid", f"{device.name} is a sensor, and cannot be set", "id")
    if len(setting) == 1:
        raise Refusal("invalid", "give a state, a brightness or a target", "state")
    if "state" in setting:
        check_state(device, setting["state"])
    if "brightness" in setting and device.kind != "light":
        raise Refusal("invalid", "only a light has a brightness", "brightness")
    if "target" in setting:
        check_target(device, setting["target"])


def check_target(device: Device, target: float) -> None:
    if device.lowest is None or device.highest is None:
        raise Refusal("invalid", "only a thermostat has a target", "target")
    if not device.lowest <= target <= device.highest:
        message = f"{device.name} takes {device.lowest:g} to {device.highest:g} °C"
        raise Refusal("invalid", message, "target")


def _check_is_able(ctx: Context, device: Device, state: str | None) -> None:
    if not device.online:
        raise Refusal("unavailable", f"{device.name} is offline", "id")
    if state == "locked" != device.state and is_ajar(ctx, device):
        raise Refusal("conflict", f"{device.name} cannot lock while its door is open", "state")
    if state in _WATCHED and state != device.state:
        if device.state in (TRIPPED, RINGING):
            raise Refusal("conflict", f"{device.name} is {device.state}; disarm it first", "state")
        for contact in _of_kind(ctx, device, "contact"):
            if contact.online and contact.state == "open":
                raise Refusal("conflict", f"{contact.name} is open", "state")


def is_ajar(ctx: Context, lock: Device) -> bool:
    door = ctx.find(Device, lock.door, anyones=True) if lock.door else None
    return door is not None and door.state == "open"


def _of_kind(ctx: Context, neighbour: Device, kind: str) -> list[Device]:
    return list(ctx.scan(Device, "kind", (neighbour.owner, kind), anyones=True))


def apply(ctx: Context, setting: Setting, by: str, automated: bool = False) -> Device:
    """A refusal comes before any change, so that a scene can go on to its next device."""
    device = ctx.get(Device, setting["device"])
    check_setting(device, setting)
    state = setting.get("state")
    _check_is_able(ctx, device, state)
    if "brightness" in setting:
        brightness = setting["brightness"]
        state = state or ("on" if brightness else "off")
        if brightness not in (0, device.brightness):
            device = ctx.update(device, brightness=brightness)
            note(ctx, device, f"is set to {brightness}%", by)
    if "target" in setting and setting["target"] != device.target:
        device = reschedule(ctx, ctx.update(device, target=setting["target"]))
        note(ctx, device, f"is set to {device.target:g} °C", by)
    return enter(ctx, device, state or device.state, by, automated)


def enter(
    ctx: Context, device: Device, state: str, by: str = "", automated: bool = False
) -> Device:
    """What an automation changes starts no other, so that two can never feed each other."""
    if state == device.state:
        return device
    device = reschedule(ctx, ctx.update(device, state=state))
    if state == "detected" and device.kind != "motion":
        raise_alarm(ctx, device, "has detected smoke" if device.kind == "smoke" else "is wet")
    elif state == RINGING:
        raise_alarm(ctx, device, "is ringing")
    else:
        note(ctx, device, f"is {state.replace('_', ' ')}", by, state in _IMPORTANT_STATES)
    if device.kind in ("contact", "motion"):
        _sensed(ctx, device)
    if not automated:
        _start_automations(ctx, device)
    return device


def _sensed(ctx: Context, sensor: Device) -> None:
    for lock in _of_kind(ctx, sensor, "lock"):
        if lock.door == sensor.id:
            reschedule(ctx, lock)
    for alarm in _of_kind(ctx, sensor, "alarm") if sensor.state in ("open", "detected") else ():
        if alarm.online and sensor.kind in _WATCHED.get(alarm.state, ()):
            enter(ctx, alarm, TRIPPED, sensor.name)


def _start_automations(ctx: Context, device: Device) -> None:
    today = DAYS[ctx.now.weekday()]
    for each in list(ctx.scan(Automation, "device", device.id, anyones=True)):
        if each.enabled and each.state == device.state and today in (each.days or DAYS):
            ctx.update(each, next=ctx.local(ctx.now + timedelta(minutes=each.delay_minutes)))


def reschedule(ctx: Context, device: Device) -> Device:
    return ctx.update(device, due=_due(ctx, device))


def _due(ctx: Context, device: Device) -> datetime | None:
    if device.state == TRIPPED:
        return device.due or ctx.local(ctx.now + _ENTRY_DELAY)
    if device.state == "unlocked" and device.relock_minutes and not is_ajar(ctx, device):
        return ctx.local(ctx.now + timedelta(minutes=device.relock_minutes))
    if device.state == "heat" and device.target is not None and device.temperature is not None:
        minutes = round(abs(device.target - device.temperature) * _MINUTES_PER_DEGREE)
        if device.target != device.temperature:
            return ctx.local(ctx.now + timedelta(minutes=minutes))
    return None
