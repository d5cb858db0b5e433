"""The office services that Claw-Eval and Claw-Anything share, with Claw-Eval's requests."""

from worldsim.adapters.dialects.office import calendar, mail, personal

ROUTES = mail.ROUTES | calendar.ROUTES | personal.ROUTES
