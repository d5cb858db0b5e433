"""The mail that the tests of IMAP read, and ways to look at it."""

import base64
from email import policy
from email.message import EmailMessage

from helpers import IVO, ME

PHOTO = bytes(range(256))
INNER = (
    "From: Ada <ada@far.example>\r\nSubject: Inner\r\n"
    "Content-Type: multipart/mixed; boundary=b\r\n\r\n"
    "--b\r\n\r\nfirst\r\n--b\r\nContent-Type: text/html\r\n\r\n<p>second</p>\r\n--b--\r\n"
)
MAIL = [
    {"id": "rota", "sender": "ivo", "subject": "Rota", "body": "Who works on Friday?"}
    | {"date": "2026-02-27 00:30", "labels": ["inbox"]},
    {"id": "menu", "sender": "lena", "sender_name": "Léna 李", "subject": "Café 菜单"}
    | {"body": "Crème brûlée 很好吃", "html": "<b>Crème</b>", "cc": ["ivo"], "to": ["me"]}
    | {"date": "2026-03-01 10:00"}
    | {"attachments": [{"name": "照片.png", "base64": base64.b64encode(PHOTO).decode()}]},
    {"id": "bill", "sender": "bills@power.example", "subject": 'Bill "March"\r\n* BYE'}
    | {"body": "Pay", "date": "2026-03-02 07:00", "headers": ["X-Account: 4711"]}
    | {"attachments": [{"name": "old.eml", "text": INNER}]},
]


def address_of(run):
    host, port = run.doors["imap"].split(":")
    return host, int(port)


def labels(run, id):
    return run.call("mail.get", id=id)["labels"]


def kinds(run):
    return [event.kind for event in run.events()]


def found(imap, *criteria):
    status, [numbers] = imap.search("UTF-8", *criteria)
    assert status == "OK"
    return [int(number) for number in numbers.split()]


def letter(**headers):
    message = EmailMessage(policy=policy.SMTP)
    for name, value in ({"From": ME, "To": IVO, "Subject": "Grüße"} | headers).items():
        message[name.replace("_", "-")] = value
    message.set_content("你好, Ivo")
    return message.as_bytes()
