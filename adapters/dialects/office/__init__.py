"""The office services that Claw-Eval and Claw-Anything share, with Claw-Eval's requests."""

from worldsim.adapters.dialects.office import business, calendar, finance, mail, personal, systems

ROUTES = {
    path: route
    for part in (mail, calendar, personal, finance, business, systems)
    for path, route in part.ROUTES.items()
}
