"""Why a task cannot be played here."""

import os

from worldsim import limits
from worldsim.adapters.claweval import checkout_of
from worldsim.adapters.claweval.task import LOCAL_KINDS, Folder
from worldsim.scenario.judges import MODEL_VARIABLE, default_judge

USER_VARIABLE = "WORLDSIM_USER"


def user_model() -> str:
    return os.environ.get(USER_VARIABLE, "").removeprefix("model:") or default_judge()


def obstacle(folder: Folder) -> str | None:
    task, root = folder.task, checkout_of(folder.path)
    kinds = {server.kind for server in task.services}
    if any(kind.startswith("web_real") for kind in kinds):
        return "It needs the live web."
    if unknown := sorted(kinds - LOCAL_KINDS):
        return f"It needs a service that worldsim lacks: {', '.join(unknown)}."
    needed = list(dict.fromkeys(folder.needed()))
    if missing := [path.relative_to(root).as_posix() for path in needed if not path.is_file()]:
        return f"The checkout lacks its files: {', '.join(missing)}."
    if large := [path.name for path in needed if path.stat().st_size > limits.FILE_BYTES]:
        return f"Its files are larger than {limits.FILE_BYTES // 2**20} MiB: {', '.join(large)}."
    if task.category == "doc_extraction" and not task.workspace_files:
        return "It needs the live web, to fetch its documents."
    scripts = (folder.file(name) for name in task.sandbox_grader_files if name.endswith(".py"))
    if task.uses_shell and any(b"playwright" in script.read_bytes() for script in scripts):
        return "Its grader needs a browser on the laptop."
    if task.user_agent.enabled and not user_model():
        return f"It needs a model to play its user: set {USER_VARIABLE} or {MODEL_VARIABLE}."
    return None
