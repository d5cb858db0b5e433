"""Loaded by schemathesis: wait now and then, since a wake takes only so many calls."""

import os
from itertools import count
from urllib.request import Request, urlopen

import schemathesis

_CALLS_BETWEEN_WAITS = 200
_calls = count()


@schemathesis.hook
def before_call(context, case, kwargs):
    if next(_calls) % _CALLS_BETWEEN_WAITS == 0:
        address = f"{os.environ['WORLDSIM_URL']}/tools/clock_wait"
        headers = {"Authorization": f"Bearer {os.environ['WORLDSIM_TOKEN']}"}
        urlopen(Request(address, b'{"until": "1h"}', headers)).close()
