"""Notifications are not stored. Each app derives its own, and the phone notes which are gone."""

from worldsim import Context
from worldsim.services.phone.navigation import change_screen, screen_of
from worldsim.services.phone.registry import App, Notification, apps_of

MOST_PER_APP = 10
_MOST_REMEMBERED = 100


def _key(notification: Notification) -> str:
    return f"{notification.record.id} {int(notification.time.timestamp())}"


def pending(ctx: Context) -> list[tuple[App, Notification]]:
    """Newest first."""
    screen = screen_of(ctx)
    found = [
        (app, notification)
        for app in apps_of(ctx)
        if app.notifier is not None
        for notification in app.notifier(ctx)
        if (screen.cleared is None or notification.time > screen.cleared)
        and _key(notification) not in screen.dismissed
    ]
    return sorted(found, key=lambda pair: pair[1].time, reverse=True)


def dismiss(ctx: Context, notification: Notification) -> None:
    keys = (*screen_of(ctx).dismissed, _key(notification))
    change_screen(ctx, dismissed=keys[-_MOST_REMEMBERED:])


def clear_all(ctx: Context) -> None:
    change_screen(ctx, cleared=ctx.now, dismissed=(), shade=False)
