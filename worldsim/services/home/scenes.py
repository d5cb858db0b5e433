"""Scenes, and the automations that run them at a time of day or when a device changes."""

from typing import Any

from worldsim import Context, Operations, Refusal
from worldsim.services._clocks import next_time_of_day
from worldsim.services.home import changes
from worldsim.services.home.records import RINGING, TRIPPED, Automation, Device, Scene, service

_TRIGGER = ("time", "days", "device", "state", "delay_minutes", "enabled")


def _check_settings(ctx: Context, scene: Scene) -> None:
    with ctx.acting_for(scene.owner):
        for setting in scene.settings:
            changes.check_setting(ctx.get(Device, setting["device"], "settings"), setting)


def _check_is_unused(ctx: Context, scene: Scene) -> None:
    for automation in ctx.scan(Automation, "listed", ctx.person):
        if automation.scene == scene.id:
            raise Refusal("conflict", f"{scene.name} is used by {automation.name}", "id")


scenes = Operations(service, Scene, "scene")
scenes.list("List your scenes.")
scenes.create(
    "Save a scene: settings for several devices, each as `set_device` takes them.",
    *("name", "settings"),
    caller=("owner",),
    then=_check_settings,
)
scenes.delete(then=_check_is_unused)
scenes.seed(caller=("owner",), then=_check_settings)


def _run(ctx: Context, scene: Scene, by: str, automated: bool) -> list[dict[str, str]]:
    failed = []
    for setting in scene.settings:
        try:
            changes.apply(ctx, setting, by, automated)
        except Refusal as refusal:
            failed.append({"device": setting["device"], "reason": refusal.message})
    return failed


@service.write()
def run_scene(ctx: Context, id: str) -> dict[str, Any]:
    """Set a scene's devices. Those that refuse are listed as `failed`, and the others are set."""
    return {"scene": id, "failed": _run(ctx, ctx.get(Scene, id), ctx.person, automated=False)}


def _schedule(ctx: Context, automation: Automation) -> None:
    if (automation.time is None) == (automation.device is None):
        raise Refusal("invalid", "give either a time or a device", "time")
    if (automation.device is None) != (automation.state is None):
        raise Refusal("invalid", "a device and a state go together", "state")
    if automation.time is not None and automation.delay_minutes:
        raise Refusal("invalid", "only a device's change can have a delay", "delay_minutes")
    if automation.enabled and automation.time is not None:
        ctx.update(automation, next=next_time_of_day(ctx, [automation.time], automation.days))
    else:
        ctx.update(automation, next=None)


def _check_parts(ctx: Context, automation: Automation) -> None:
    ctx.get(Scene, automation.scene, "scene")
    if automation.device is not None and automation.state is not None:
        device = ctx.get(Device, automation.device, "device")
        further = (TRIPPED, RINGING) if device.kind == "alarm" else ()
        changes.check_state(device, automation.state, further)


def _created(ctx: Context, automation: Automation) -> None:
    _schedule(ctx, automation)
    with ctx.acting_for(automation.owner):
        _check_parts(ctx, automation)


def _updated(ctx: Context, before: Automation, automation: Automation) -> None:
    if any(getattr(before, name) != getattr(automation, name) for name in _TRIGGER):
        _schedule(ctx, automation)
    if automation.enabled:
        _check_parts(ctx, automation)
    ctx.update(automation, problem="")


automations = Operations(service, Automation, "automation")
automations.list("List your automations, each with its `next` run and its last run's `problem`.")
automations.create(
    "Run a scene at a `time` such as 07:30, or `delay_minutes` after a `device` enters a `state`.",
    *("name", "scene", *_TRIGGER),
    caller=("owner",),
    then=_created,
)
automations.patch(
    "Change an automation, or switch it off.", "name", "scene", *_TRIGGER, then=_updated
)
automations.delete()
automations.seed(caller=("owner",), then=_created, last=True)


@service.timer(Automation, when=lambda automation: automation.next)
def fire(ctx: Context, automation: Automation) -> None:
    """An automation runs its scene, and keeps what failed as its `problem`."""
    try:
        _check_parts(ctx, automation)
    except Refusal as refusal:
        reasons = [refusal.message]
    else:
        failed = _run(ctx, ctx.get(Scene, automation.scene), automation.name, automated=True)
        reasons = [each["reason"] for each in failed]
    _schedule(ctx, ctx.update(automation, last_run=ctx.now, problem="; ".join(reasons)))
