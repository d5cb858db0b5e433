"""Claw-Anything's command-line services, as dialects over the catalogue."""

from worldsim.adapters.clawanything.services import notion, slack, workbooks

SERVED = (notion.served, slack.served, workbooks.served)
