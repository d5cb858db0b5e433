"""What a shell task's grader is shown of the laptop, once the agent has stopped."""

import base64
from contextlib import closing, suppress
from pathlib import PurePosixPath

from worldsim import limits
from worldsim.actions.fields import media_type
from worldsim.adapters.claweval.task import Declaration
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.specification import TASK_FILE
from worldsim.adapters.shell.offline import OfflineLaptop
from worldsim.devices import LAPTOP
from worldsim.kernel.events import decode
from worldsim.kernel.state import State
from worldsim.running.task_calls import Calls
from worldsim.services.laptop import LaptopFile

_MOST_MATCHES = 50
# The benchmark's image has `python`, which Debian calls python3.
_PREAMBLE = """\
cd /workspace
if ! command -v python >/dev/null && command -v python3 >/dev/null; then
  mkdir -p /tmp/bin && ln -sf "$(command -v python3)" /tmp/bin/python && PATH="$PATH:/tmp/bin"
fi
"""


def stored_name(name: str) -> str:
    return f"for-grader/{name}"


def snapshot(calls: Calls, folder: str) -> Values:
    assert calls.plan.task is not None
    stored = calls.plan.task.files
    task = Declaration.parse(stored[f"{folder}/{TASK_FILE}"], calls.plan.source.name)
    if not task.uses_shell:
        return {}
    added = {LAPTOP.key(name): stored[stored_name(name)] for name in task.sandbox_grader_files}
    files = _home(calls.state()) | added
    found = _run_commands(task, calls, added, files) if task.env_snapshot_commands else {}
    paths = {f"{LAPTOP.alias}/{key}": content for key, content in sorted(files.items())}
    for pattern in task.env_snapshot_files:
        is_glob = "*" in pattern or "?" in pattern
        matches = [path for path in paths if PurePosixPath(path).match(pattern)][:_MOST_MATCHES]
        for path in matches if is_glob else [pattern]:
            lack = {"error": f"File not found: {path}"}
            found[f"file:{path}"] = _file(path, paths[path]) if path in paths else lack
    for name in task.local_grader_files:
        found[f"local_file:{name}"] = _in_base64(stored[stored_name(name)])
    return found


def _home(state: State) -> dict[str, bytes]:
    records = (version.record for version in state.everything(LAPTOP.files))
    entries = (decode(LaptopFile.collection.decoder, record) for record in records if record)
    return {each.path: state.log.store.blob(each.content.blob) for each in entries if each.content}


def _run_commands(
    task: Declaration, calls: Calls, added: dict[str, bytes], files: dict[str, bytes]
) -> Values:
    """`files` is brought up to date with what they write. Nothing enters the log."""
    commands = task.env_snapshot_commands
    seconds = min(task.environment.env_snapshot_timeout, limits.LONGEST_COMMAND_SECONDS)
    prepared = [_PREAMBLE + command for command in commands]
    found = {}
    with calls.guarded(), closing(OfflineLaptop(calls.plan)) as laptop:
        recordings = laptop.run_in_turn(added, prepared, seconds, calls.state(), calls.now)
        for command, done in zip(commands, recordings, strict=True):
            outcome = {"exit_code": done.status, "stdout": done.stdout, "stderr": done.stderr}
            found[f"cmd:{command}"] = outcome
            for key in done.deleted:
                files.pop(key, None)
            files |= {each.key: each.content for each in done.written if each.kind == "file"}
    return found


def _file(path: str, content: bytes) -> Values:
    kind = media_type(path)
    described: Values = {"mime_type": kind, "size_bytes": len(content)}
    if not kind.startswith(("image/", "audio/", "video/")):
        with suppress(UnicodeDecodeError):
            return described | {"encoding": "utf-8", "content": content.decode()}
    return described | _in_base64(content)


def _in_base64(content: bytes) -> Values:
    return {"encoding": "base64", "content": base64.b64encode(content).decode()}
