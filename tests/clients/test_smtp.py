"""SMTP, through smtplib; and one mail as every door shows it."""

import base64
import imaplib
import smtplib
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.mime.text import MIMEText

import pytest
from helpers import IVO, LENA, ME

HELLO = f"From: {ME}\r\nTo: {IVO}\r\nSubject: Room\r\n\r\nHello\r\n"


def connect(run):
    return smtplib.SMTP(run.doors["smtp"], local_hostname="localhost")


def send(run, sender, recipients, content):
    with connect(run) as smtp:
        smtp.login(ME, run.token)
        return smtp.sendmail(sender, recipients, content)


def refusal(run, sender, recipients, content):
    with pytest.raises(smtplib.SMTPResponseException) as caught:
        send(run, sender, recipients, content)
    return caught.value.smtp_code


def test_one_mail_is_the_same_through_every_door(served):
    subject, text = "Café à Zürich: 季度报告", "Voilà le résumé.\n明天的会议改到三点。"
    name, content = "预算 été.bin", bytes(range(256)) * 8
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = f"Noor Haddád <{ME}>", ME, subject
    message.set_content(text)
    message.add_attachment(content, "application", "octet-stream", filename=name)
    run = served(devices=["phone"])
    with connect(run) as smtp:
        smtp.login(ME, run.token)
        smtp.send_message(message)

    [listed] = run.call("mail_list")["items"]
    assert (listed["sender_name"], listed["subject"], listed["body"]) == (
        "Noor Haddád",
        subject,
        text,
    )
    file = run.call("mail_get_attachment", id=listed["id"], name=name)
    assert base64.b64decode(file["base64"]) == content

    messages = run.google("gmail", "v1").users().messages()
    raw = messages.get(userId="me", id=listed["id"], format="raw").execute()["raw"]
    copy = message_from_bytes(base64.urlsafe_b64decode(raw), policy=policy.default)
    assert (copy["From"], copy["Subject"]) == (message["From"], subject)
    assert copy.get_body().get_content().splitlines() == text.splitlines()
    [part] = copy.iter_attachments()
    assert (part.get_filename(), part.get_content()) == (name, content)

    with imaplib.IMAP4(*run.doors["imap"].split(":")) as imap:
        imap.login(ME, run.token)
        imap.select("INBOX")
        assert imap.fetch("1", "(RFC822)")[1][0][1] == base64.urlsafe_b64decode(raw)

    run.call("phone_open_app", app="mail")
    run.call("phone_tap", text=subject)
    screen = str(run.call("phone_look"))
    assert all(words in screen for words in (subject, *text.splitlines(), name))
    run.call("phone_tap", text=name)
    [saved] = [each.content for each in run.records("phone.files") if each.content]
    assert saved.blob == file["blob"]


def test_the_envelope_says_who_gets_a_mail(served):
    run = served()
    send(run, ME, [IVO.upper(), LENA], HELLO)
    send(run, ME, [LENA], HELLO)
    blind, redirected = run.records("mail.messages")
    assert (blind.to, blind.bcc, blind.recipients) == ([IVO], [LENA], [IVO, LENA])
    assert (redirected.to, redirected.recipients) == ([IVO], [LENA])
    assert [event.kind for event in run.events()] == ["mail.send"] * 2
    with run.world() as world:
        [received] = world.at().seen_by("ivo").call("mail.list")["items"]
    assert "lena" not in str(received)


def test_dots_and_bare_line_feeds_arrive_as_written(served):
    run, text = served(), "\n".join([".", "..two", *["line"] * 500])
    send(run, ME, [IVO], f"To: {IVO}\n\n{text}")
    send(run, ME, [IVO], f"To: {IVO}\n\n{text}".encode())
    assert [message.body for message in run.records("mail.messages")] == [text, text]


def test_sending_needs_the_token(served):
    run = served()
    with connect(run) as smtp:
        with pytest.raises(smtplib.SMTPSenderRefused, match="530"):
            smtp.sendmail(ME, [IVO], HELLO)
        with pytest.raises(smtplib.SMTPAuthenticationError):
            smtp.login(ME, "guess")
    assert run.events() == []


def test_another_sender_needs_a_delegation(served):
    forged = HELLO.replace(ME, "boss@far.example").replace(IVO, "clerk@far.example")
    assert refusal(served(), ME, [IVO], forged) == 550
    run = served(records={"mail.delegations": [{"mailbox": "*"}]})
    send(run, "boss@far.example", ["clerk@far.example"], forged)
    [received] = run.call("mail_list", mailbox="clerk@far.example")["items"]
    assert received["sender"] == "boss@far.example"
    assert run.call("mail_list", label="all")["items"] == []


def test_a_bad_message_is_refused_and_changes_nothing(served):
    run = served()
    assert refusal(run, ME, [IVO], "Content-Type: multipart/mixed; boundary=x\n\nHi") == 554
    assert refusal(run, "noor", [IVO], HELLO) == 553
    with pytest.raises(smtplib.SMTPRecipientsRefused):
        send(run, ME, ["ivo"], HELLO)
    assert len(run.records("mail.messages")) == 0


def test_a_fault_is_a_temporary_failure(served):
    run = served(faults=[{"calls": "mail.send", "kind": "server_error", "times": 1}])
    assert refusal(run, ME, [IVO], HELLO) == 451
    send(run, ME, [IVO], HELLO)
    assert len(run.records("mail.messages")) == 1


def test_a_login_leaves_no_warning_in_a_program_that_logs(served, caplog):
    send(served(), ME, [IVO], HELLO)
    assert caplog.messages == []


def test_addresses_that_mimetext_encodes_with_their_names(served):
    run, message = served(), MIMEText("Hello")
    message["From"] = f"Noor Haddád <{ME}>"
    message["To"] = f"Ivo Šimić of the harbour's office <{IVO}>, 莉娜 <{LENA}>"
    send(run, ME, [IVO, LENA], message.as_string())
    [sent] = run.records("mail.messages")
    assert (sent.sender_name, list(sent.to), list(sent.bcc)) == ("Noor Haddád", [IVO, LENA], [])

    message.replace_header("From", f"Ivo Šimić <{IVO}>")
    assert refusal(run, ME, [LENA], message.as_string()) == 550


def test_a_malformed_message_is_told_so_in_plain_words(served):
    with pytest.raises(smtplib.SMTPDataError) as caught:
        send(served(), ME, [IVO], "Only words")
    assert caught.value.smtp_error == b"5.6.0 the message is malformed: it has no headers"


def test_a_body_under_no_headers_goes_to_the_envelopes_recipients(served):
    run = served()
    send(run, ME, [IVO], "\nHello")
    [mail] = run.records("mail.messages")
    assert (mail["subject"], mail["body"], list(mail["recipients"])) == ("", "Hello", [IVO])
