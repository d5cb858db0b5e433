"""The actions that read the screen."""

from typing import Any

from worldsim import Context, Refusal
from worldsim.actions.files import file_answer
from worldsim.errors import BadInput
from worldsim.services.phone import access
from worldsim.services.phone.display import Display
from worldsim.services.phone.elements import summary_of
from worldsim.services.phone.records import service


@service.read(who="owner")
def look(ctx: Context) -> dict[str, Any]:
    """Read the phone's screen: each element, after its (x,y). `more` says where a list goes on."""
    display = Display(ctx)
    display.note_shown()
    return summary_of(display)


@service.read(who="owner", recorded=True)
def screenshot(ctx: Context) -> dict[str, Any]:
    """Take a picture of the phone's screen: a PNG of 1080x2400."""
    try:
        content = access.png(ctx)
    except BadInput as error:
        raise Refusal("unavailable", str(error)) from None
    return file_answer(ctx, ctx.store_file("screenshot.png", content))
