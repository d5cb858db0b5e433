"""Notifications are not stored. Each app derives its own, and the phone notes which are gone."""

from collections.abc import Iterator

from worldsim import Context
from worldsim.services.phone.navigation import change_screen, screen_of
from worldsim.services.phone.records import Screen
from worldsim.services.phone.registry import App, Notification, apps_of

MOST_PER_APP = 10
_MOST_REMEMBERED = 100


def _key(notification: Notification) -> str:
    return f"{notification.record.id} {int(notification.time.timestamp())}"


def _pending_in(ctx: Context, app: App, screen: Screen) -> Iterator[Notification]:
    for notification in app.notifier(ctx) if app.notifier else ():
        is_cleared = screen.cleared is not None and notification.time <= screen.cleared
        if not is_cleared and _key(notification) not in screen.dismissed:
            yield notification


def pending(ctx: Context) -> list[tuple[App, Notification]]:
    """Newest first."""
    screen = screen_of(ctx)
    found = [(app, each) for app in apps_of(ctx) for each in _pending_in(ctx, app, screen)]
    return sorted(found, key=lambda pair: pair[1].time, reverse=True)


def apps_with_news(ctx: Context) -> list[App]:
    screen = screen_of(ctx)
    return [app for app in apps_of(ctx) if any(_pending_in(ctx, app, screen))]


def dismiss(ctx: Context, notification: Notification) -> None:
    keys = (*screen_of(ctx).dismissed, _key(notification))
    change_screen(ctx, dismissed=keys[-_MOST_REMEMBERED:])


def clear_all(ctx: Context) -> None:
    change_screen(ctx, cleared=ctx.now, dismissed=(), shade=False)
