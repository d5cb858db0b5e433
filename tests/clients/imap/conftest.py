"""imaplib and IMAPClient, logged in to a served mailbox."""

import imaplib
from contextlib import ExitStack

import pytest
from helpers import ME
from imapclient import IMAPClient
from mailboxes import MAIL, address_of


@pytest.fixture
def run(served):
    return served(records={"mail.messages": MAIL})


@pytest.fixture
def connect(served):
    with ExitStack() as clients:

        def logged_in(run, user=ME, folder="INBOX"):
            client = imaplib.IMAP4(*address_of(run), timeout=60)
            clients.callback(client.shutdown)
            client.login(user, run.token)
            assert folder is None or client.select(folder)[0] == "OK"
            return client

        yield logged_in


@pytest.fixture
def imap(run, connect):
    return connect(run)


@pytest.fixture
def client(run):
    with IMAPClient(*address_of(run), ssl=False, timeout=60) as client:
        client.normalise_times = False
        client.plain_login(ME, run.token)
        client.select_folder("INBOX")
        yield client
