"""IMAP4rev1 on loopback, without TLS: a thread for each connection."""

import selectors
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from worldsim import limits
from worldsim.adapters.vendors import Entrance
from worldsim.adapters.vendors.imap.connection import Connection


@contextmanager
def serving(entrance: Entrance, listener: socket.socket) -> Iterator[str]:
    """Gives `host:port`. On leaving, it cuts the connections that are still open."""
    ours, theirs = socket.socketpair()
    thread = threading.Thread(target=_accept, args=(entrance, listener, theirs), daemon=True)
    with ours, theirs:
        thread.start()
        try:
            yield "{}:{}".format(*listener.getsockname())
        finally:
            ours.send(b".")
            thread.join()


def _accept(entrance: Entrance, listener: socket.socket, stop: socket.socket) -> None:
    clients: dict[socket.socket, threading.Thread] = {}
    with selectors.DefaultSelector() as selector:
        for each in (listener, stop):
            selector.register(each, selectors.EVENT_READ)
        while all(key.fileobj is listener for key, _ in selector.select()):
            clients = {each: thread for each, thread in clients.items() if thread.is_alive()}
            with suppress(ConnectionError):
                client, _ = listener.accept()
                if len(clients) >= limits.IMAP_CONNECTIONS:
                    with client:
                        client.sendall(b"* BYE [LIMIT] too many connections\r\n")
                    continue
                thread = threading.Thread(target=_converse, args=(entrance, client), daemon=True)
                clients[client] = thread
                thread.start()
    for client, thread in clients.items():
        with suppress(OSError):
            client.shutdown(socket.SHUT_RDWR)
        thread.join()


def _converse(entrance: Entrance, client: socket.socket) -> None:
    with suppress(OSError, EOFError), client, client.makefile("rwb") as stream:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        Connection(entrance, stream).serve()
