"""A small mailbox, and short ways to call Google's client for Gmail."""

import base64
from email.message import EmailMessage

import pytest
from googleapiclient.errors import HttpError
from helpers import IVO

SCAN = bytes(range(256)) * 3
MAIL = [
    {"id": "old", "subject": "Budget", "body": "It's <ready> & done", "date": "2026-02-20 09:00"},
    {"id": "answer", "sender": "lena", "subject": "Re: Budget", "reply_to": "old"},
    {
        "id": "scan",
        "subject": "报告",
        "html": "<style>p {}</style><p>Voilà le <b>scan</b></p>",
        "attachments": [{"name": "报告.pdf", "base64": base64.b64encode(SCAN).decode()}],
    },
    {"id": "secret", "to": "lena", "subject": "Surprise party"},
]


def mailbox(*rows):
    return {"mail.messages": [{"sender": "ivo", **row} for row in rows]}


def written(text="Hello", **headers):
    message = EmailMessage()
    for name, value in ({"To": IVO, "Subject": "Room"} | headers).items():
        message[name.replace("_", "-")] = value
    message.set_content(text, cte="quoted-printable")  # The client cannot upload 8-bit text.
    return message


def raw(message):
    return {"raw": base64.urlsafe_b64encode(bytes(message)).decode()}


def decoded(data):
    return base64.urlsafe_b64decode(data)


def do(method, **args):
    return method(**{"userId": "me"} | args).execute()


def failure(method, **args):
    with pytest.raises(HttpError) as caught:
        do(method, **args)
    return caught.value


def ids(resource, **args):
    found = do(resource.list, **args)
    return [
        each["id"] for name in ("messages", "threads", "drafts") for each in found.get(name, [])
    ]


def every_page(resource, name, **args):
    request, found = resource.list(userId="me", maxResults=2, **args), []
    while request is not None:
        page = request.execute()
        found += [each["id"] for each in page.get(name, [])]
        request = resource.list_next(request, page)
    return found
