"""A process that grows worlds for a coordinator, which may be on another machine."""

import shutil
from multiprocessing.connection import Connection
from pathlib import Path

from worldsim.adapters.workers.processes import serve
from worldsim.api.generation.growing import Job, grow
from worldsim.errors import BadInput


def _work(job: Job, cargo: Path, employer: Connection) -> dict[Path, bytes] | list[str]:
    """The files that it made, or what is wrong with the input."""
    folder = cargo.parent / job.recipe.name
    try:
        grow(job, folder)
        files = filter(Path.is_file, folder.rglob("*"))
        return {file.relative_to(folder): file.read_bytes() for file in files}
    except BadInput as error:
        return list(error.problems)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    serve(_work)
