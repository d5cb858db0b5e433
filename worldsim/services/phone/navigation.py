"""Which app is in front, and each app's stack of pages."""

from datetime import timedelta
from typing import Any

from msgspec.structs import replace

from worldsim import Context, limits
from worldsim.services.phone.records import LAUNCHER, MAIN, SHADE, Page, RunningApp, Screen
from worldsim.services.phone.registry import apps_of

_SCREEN = "screen"
_TOAST_LASTS = timedelta(seconds=10)


def screen_of(ctx: Context) -> Screen:
    screen = ctx.find(Screen, _SCREEN) or Screen(id=_SCREEN, owner=ctx.persona)
    if not ctx.setting.without:
        return screen
    # The persona may have left open an app that is withheld from the agent.
    usable = {app.name for app in apps_of(ctx)}
    recent = tuple(filter(usable.__contains__, screen.recent))
    return replace(screen, app=screen.app if screen.app in usable else LAUNCHER, recent=recent)


def change_screen(ctx: Context, **fields: Any) -> None:
    ctx.update(ctx.find(Screen, _SCREEN) or ctx.create(screen_of(ctx)), **fields)


def front(ctx: Context) -> str:
    screen = screen_of(ctx)
    return SHADE if screen.shade else screen.app


def pages_of(ctx: Context, app: str) -> tuple[Page, ...]:
    running = ctx.find(RunningApp, app)
    return (Page(MAIN),) if running is None else running.pages


def set_pages(ctx: Context, app: str, pages: tuple[Page, ...]) -> None:
    if len(pages) > limits.PAGES_PER_APP:
        pages = (pages[0], *pages[1 - limits.PAGES_PER_APP :])
    running = ctx.find(RunningApp, app)
    if running is not None:
        ctx.update(running, pages=pages)
    elif pages != (Page(MAIN),):
        ctx.create(RunningApp(id=app, owner=ctx.persona, pages=pages))


def push(ctx: Context, app: str, page: Page) -> None:
    set_pages(ctx, app, (*pages_of(ctx, app), page))


def change_page(ctx: Context, app: str, **fields: Any) -> None:
    *below, top = pages_of(ctx, app)
    set_pages(ctx, app, (*below, replace(top, **fields)))


def bring_forward(ctx: Context, app: str, page: Page | None = None) -> None:
    """Show the app as it was left, or else at `page`, with its main page below that."""
    if page is not None:
        set_pages(ctx, app, (page,) if page.name == MAIN else (Page(MAIN), page))
    if app == SHADE:
        change_screen(ctx, shade=True)
        return
    recent = screen_of(ctx).recent
    if app != LAUNCHER:
        recent = (app, *(other for other in recent if other != app))
    change_screen(ctx, app=app, shade=False, recent=recent)


def go_home(ctx: Context) -> None:
    bring_forward(ctx, LAUNCHER, Page(MAIN))


def show_recents(ctx: Context) -> None:
    bring_forward(ctx, LAUNCHER, Page("recents"))


def show_shade(ctx: Context) -> None:
    bring_forward(ctx, SHADE, Page(MAIN))


def leave_page(ctx: Context, app: str) -> None:
    pages = pages_of(ctx, app)
    if app == SHADE:
        change_screen(ctx, shade=False)
    elif len(pages) > 1:
        set_pages(ctx, app, pages[:-1])
        if pages[-1].caller:
            bring_forward(ctx, pages[-1].caller)
    else:
        set_pages(ctx, app, (Page(MAIN),))
        go_home(ctx)


def go_back(ctx: Context) -> None:
    app = front(ctx)
    if pages_of(ctx, app)[-1].dialog:
        change_page(ctx, app, dialog="")
    else:
        leave_page(ctx, app)


def stop(ctx: Context, app: str) -> None:
    set_pages(ctx, app, (Page(MAIN),))
    screen = screen_of(ctx)
    change_screen(ctx, recent=tuple(other for other in screen.recent if other != app))
    if screen.app == app:
        go_home(ctx)


def show_toast(ctx: Context, text: str) -> None:
    """It stays until the next gesture, or for ten seconds."""
    change_screen(ctx, toast=text, toast_until=ctx.local(ctx.now + _TOAST_LASTS) if text else None)


def toast_of(ctx: Context) -> str:
    screen = screen_of(ctx)
    return screen.toast if screen.toast_until and ctx.now < screen.toast_until else ""
