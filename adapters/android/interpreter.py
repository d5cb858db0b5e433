"""A line with pipes, variables or patterns. bashkit runs it, with Android's commands added."""

import re
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from bashkit import Bash, BashError, CommandContext, CommandStatus, ExecutionProfile, ScriptAnalysis

from worldsim import limits
from worldsim.adapters.android.commands import CHANGE_FILES, COMMANDS
from worldsim.adapters.android.commands.invocation import SHELL, Command, Invocation, not_found
from worldsim.adapters.android.handset import Failed
from worldsim.adapters.android.mirror import Mirror
from worldsim.adapters.android.storage import Storage

if TYPE_CHECKING:
    from worldsim.adapters.android.shell import Shell

# bashkit can fetch a file on demand only as text, so these fetch what they are about to read.
_BYTE_TOOLS = (
    "base64 cksum cmp file gunzip gzip head md5sum od sha1sum sha256sum sha512sum split "
    "strings tail tar unzip wc xxd zip"
)
_FUNCTIONS = {
    **{tool: f'_fetch {tool} "$@" && /bin/{tool} "$@"' for tool in _BYTE_TOOLS.split()},
    # A file that has not been fetched looks empty.
    **{
        name: f'case $* in *"-s "*) _fetch test "$@";; esac; /bin/{name} "$@"'
        for name in ("test", "[")
    },
}
_READS_ITS_INPUT = ("base64", "cat", "md5sum", "sha256sum", "sh", "tee", "wc")
_BASH_NOT_FOUND = re.compile(rb"(?:ba)?sh: line \d+: (.*): command not found.*")
_BASH_PREFIX = re.compile(rb"^(?:ba)?sh: (line \d+: )?", re.MULTILINE)


class Interpreter:
    def __init__(self, shell: "Shell") -> None:
        self._shell = shell
        self._mirror = Mirror(Storage(shell.phone))
        self._bash = Bash(
            username="root",
            hostname="localhost",
            cwd=shell.folder,
            env=shell.variables,
            files=self._mirror.unread_files(),
            profile=ExecutionProfile.Interactive,
            max_commands=limits.ADB_SHELL_STEPS,
            max_loop_iterations=limits.ADB_SHELL_STEPS,
            max_memory=limits.DISK_BYTES,
            timeout_seconds=limits.COMMAND_SECONDS,
        )
        self._mirror.attach(self._bash.fs())

    async def run(self, line: str) -> int:
        shell, bash = self._shell, self._bash
        try:
            analysis = bash.analyze(line)
        except BashError as error:
            raise Failed(f"syntax error: {error}") from None
        if not self._mirror.is_whole and re.search(r"[*?]|\bfind\b", line):
            await shell.complain(f"patterns and find see only {limits.ADB_SHELL_FILES:,} files")
        await self._add_commands(analysis)
        if shell.given is not None and _reads_input(line, analysis):
            bash.add_command("_given", partial(_feed, await shell.given()))
            line = f"_given | {{ {line}\n}}"
        result = await bash.execute(line, stdout=shell.out, stderr=self._as_android)
        problems = [*filter(None, [result.error]), *self._mirror.save(bash.fs())]
        if result.stdout_truncated:
            problems.append("the output is too long, and has been cut")
        await shell.complain(*problems)
        state = bash.shell_state()
        shell.folder, shell.variables = state.cwd, {**state.variables, **state.env}
        shell.has_exited = any(command.name == "exit" for command in analysis.commands[-1:])
        return result.exit_code % 256 or int(bool(problems))

    async def _add_commands(self, analysis: ScriptAnalysis) -> None:
        bash, named, functions = self._bash, analysis.command_names, dict(_FUNCTIONS)
        known = {*bash.capabilities().builtins, *analysis.functions}
        unknown = [name for name in named if name not in known and "/" not in name]
        for name, command in (dict.fromkeys(unknown, not_found) | COMMANDS).items():
            callback = partial(self._invoke, command)
            for folder in ("/bin", "/usr/bin", "/system/bin"):
                bash.add_command(f"{folder}/{name}", callback)
            if "read" in named and name in named and name in COMMANDS:
                # Unless it is a function, it swallows the rest of the input of `while read`.
                functions[name] = f'/system/bin/{name} "$@" </dev/null'
            else:
                bash.add_command(name, callback)
        for name in ("cat", "/system/bin/cat"):
            bash.add_command(name, self._cat)
        bash.add_command("_fetch", self._fetch)
        await bash.execute(
            "".join(f"function {name} {{ {body}; }}\n" for name, body in functions.items())
        )

    async def _invoke(self, command: Command, context: CommandContext) -> CommandStatus:
        # What the line has written so far goes first, so that events keep the line's order.
        await self._shell.complain(*self._mirror.save(context.fs))
        call = Invocation(self._shell.phone, [context.name, *context.argv], context.cwd)
        with suppress(BrokenPipeError):  # As when `head` has had enough.
            await call.run(command, context.stdout.write, context.stderr.write)
        if command in CHANGE_FILES:
            self._mirror.follow(context.fs)
        return CommandStatus(call.status)

    async def _fetch(self, context: CommandContext) -> CommandStatus:
        def fetch(call: Invocation) -> None:
            tool, *words = call.words
            for word in words:
                if word and not word.startswith("-"):
                    self._mirror.fetch(context.fs, call.path(word), deep=tool in ("tar", "zip"))

        return await self._invoke(fetch, context)

    async def _cat(self, context: CommandContext) -> CommandStatus:
        reads_input = not context.argv or "-" in context.argv
        given = b"".join([piece async for piece in context.stdin]) if reads_input else b""

        def cat(call: Invocation) -> None:
            for word in call.words or ["-"]:
                with call.about(word):
                    path = call.path(word)
                    if word == "-":
                        call.write(given)
                    elif path.startswith(("/dev/", "/proc/")) and _is_file(context, path):
                        call.write(context.fs.read_file(path))
                    else:
                        call.write(call.storage.read(path))

        return await self._invoke(cat, context)

    async def _as_android(self, errors: bytes) -> None:
        errors = _BASH_NOT_FOUND.sub(rb"bash: \1: inaccessible or not found", errors)
        await self._shell.err(_BASH_PREFIX.sub(f"{SHELL}: ".encode(), errors))


def _reads_input(line: str, analysis: ScriptAnalysis) -> bool:
    """Clients leave their input open, so it is waited for only by a line that begins by reading."""
    first = next(iter(analysis.commands), None)
    if first is None or first.name not in _READS_ITS_INPUT or "<" in line:
        return False
    return first.name == "tee" or all((word or "").startswith("-") for word in first.args)


def _is_file(context: CommandContext, path: str) -> bool:
    return context.fs.exists(path) and context.fs.stat(path)["file_type"] != "directory"


async def _feed(content: bytes, context: CommandContext) -> CommandStatus:
    await context.stdout.write(content)
    return CommandStatus(0)
