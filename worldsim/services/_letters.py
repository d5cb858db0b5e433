"""How a company reaches a person: by mail or by text, if the world has that service."""

import re

from worldsim import Context


def address_of(company: str) -> str:
    """Where a company's mail comes from, as in no-reply@harbour-bank.example."""
    domain = "-".join(re.findall(r"[^\W_]+", company.casefold()))[:60].strip("-")
    return f"no-reply@{domain or 'company'}.example"


def mail_from(ctx: Context, company: str, to: str, subject: str, body: str) -> None:
    with ctx.acting_for(address_of(company)):
        ctx.announce("mail.send", to=[to], subject=subject, body=body, sender_name=company)


def text_from(ctx: Context, company: str, to: str, text: str) -> None:
    """Only the scenario's people have a number. Networks allow a sender 11 plain characters."""
    if to in ctx.setting.by_address:
        name = re.sub(r"^[^A-Za-z]+|[^A-Za-z0-9]", "", company)[:11]
        sender = name[0].upper() + name[1:] if len(name) > 1 else "Info"
        with ctx.acting_for(to):
            ctx.announce("sms.receive", sender=sender, text=text)
