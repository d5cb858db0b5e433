"""Run schemathesis against `worldsim serve`, in a world with every service that needs no sandbox.

`make fuzz` starts this in a network that has only loopback. The first argument is the
schemathesis program, and any others are passed on to it.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from helpers import scenario

from worldsim.actions.registry import service_names
from worldsim.devices import device_of

HERE = Path(__file__).resolve().parent
WORLDSIM = [sys.executable, "-m", "worldsim"]
# A call that fits its schema may still name no record, and one value may stand for a list.
CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance,ignored_auth"


def every_service():
    records = {}
    for file in sorted((HERE.parent / "services" / "rows").glob("*.yaml")):
        records |= yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
    del records["arguments"]
    names = [name for name in service_names() if device_of(name) != "laptop"]
    tools = [f"{name}.*" for name in names]
    return scenario(end="day 3000", services=names, devices=["phone"], tools=tools, records=records)


def fuzz(program, options, folder):
    (folder / "all.json").write_text(json.dumps(every_service()), encoding="utf-8")
    serve = [*WORLDSIM, "serve", "all.json"]
    with subprocess.Popen(serve, cwd=folder, stdout=subprocess.PIPE) as server:
        try:
            doors = json.loads(server.stdout.readline())
            words = [program, "run", doors["openapi"], f"--checks={CHECKS}", *options]
            words += [f"--header=Authorization: Bearer {doors['token']}"]
            words += ["--exclude-operation-id=clock_wait"]  # It would end the run.
            hooks = {"SCHEMATHESIS_HOOKS": str(HERE / "served_api_hooks.py")}
            hooks |= {"WORLDSIM_URL": doors["url"], "WORLDSIM_TOKEN": doors["token"]}
            status = subprocess.run(words, cwd=folder, env=os.environ | hooks).returncode
            is_serving = server.poll() is None
        finally:
            server.terminate()
    if not is_serving:
        sys.exit("A call has ended the run.")
    return status or subprocess.run([*WORLDSIM, "replay", "world.db"], cwd=folder).returncode


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        sys.exit(fuzz(Path(sys.argv[1]).absolute(), sys.argv[2:], Path(name)))
