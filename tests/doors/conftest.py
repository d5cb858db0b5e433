import json
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import httpx2
import pytest
from helpers import scenario
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


class Served:
    """`worldsim serve` in a process of its own."""

    def __init__(self, process):
        self.process = process
        line = process.stdout.readline()
        assert line, process.stderr.read()
        self.ready = json.loads(line)
        self.headers = {"Authorization": f"Bearer {self.ready['token']}"}
        self.http = httpx2.Client(
            base_url=self.ready["url"], headers=self.headers, trust_env=False, timeout=60
        )

    def post(self, tool, /, **args):
        return self.http.post(f"/tools/{tool}", json=args)

    def call(self, tool, /, **args):
        return self.post(tool, **args).raise_for_status().json()

    @asynccontextmanager
    async def mcp(self, **options):
        async with httpx2.AsyncClient(headers=self.headers, trust_env=False, timeout=60) as http:
            transport = streamable_http_client(self.ready["mcp"], http_client=http)
            async with Client(transport, **options) as client:
                yield client

    def result(self):
        return json.loads(self.process.communicate(timeout=60)[0])


@pytest.fixture
def serve():
    processes = []

    def start(*words):
        command = [sys.executable, "-m", "worldsim", "serve", "--world", "run.db", "--json", *words]
        pipe = subprocess.PIPE
        processes.append(subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8"))
        return Served(processes[-1])

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.fixture
def written():
    """Write `helpers.scenario(**keys)` to a file, and return its name."""

    def write(**keys):
        Path("harbour.json").write_text(json.dumps(scenario(**keys)))
        return "harbour.json"

    return write
