"""SMTP, by aiosmtpd. Each message is one `mail.send`."""

import asyncio
import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakSet

from aiosmtpd.smtp import SMTP

from worldsim import limits
from worldsim.adapters.background import in_background
from worldsim.adapters.vendors import Entrance
from worldsim.adapters.vendors.smtp.submission import Submission

_IDLE_SECONDS = 3600  # A model can think for minutes between two calls.

_log = logging.getLogger("mail.log")
_log.addHandler(logging.NullHandler())  # Or Python would print a client's mistakes.
# aiosmtpd warns of its own use of this at each login, which a program that logs would show.
_log.addFilter(lambda record: "Session.login_data is deprecated" not in str(record.msg))


class _Connection(SMTP):
    # smtplib sends bytes as they are, and a message with bare line feeds is then one long line.
    line_length_limit = limits.FILE_BYTES


@contextmanager
def serving(entrance: Entrance, listener: socket.socket) -> Iterator[str]:
    submission, connections = Submission(entrance), WeakSet[_Connection]()

    def connect() -> _Connection:
        connection = _Connection(
            submission,
            data_size_limit=limits.FILE_BYTES,
            enable_SMTPUTF8=True,
            hostname="localhost",
            ident="ESMTP worldsim",
            timeout=_IDLE_SECONDS,
            auth_require_tls=False,
            authenticator=submission.log_in,
            loop=asyncio.get_running_loop(),
        )
        connections.add(connection)
        return connection

    async def serve(stop: asyncio.Event) -> None:
        server = await asyncio.get_running_loop().create_server(connect, sock=listener.dup())
        await stop.wait()
        server.close()
        for connection in connections:
            if connection.transport is not None:
                connection.transport.close()

    with in_background(serve):
        yield "{}:{}".format(*listener.getsockname())
