"""A task's folder: what it declares, and where its files are."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from worldsim.adapters.claweval import checkout_of
from worldsim.adapters.dialects.specification import Listed, Part, Server, Specification
from worldsim.errors import BadInput

# For a service that is given no fixture: the task that lends it one, and that file's name.
_USUAL_FIXTURES = {
    "gmail": ("T001", "inbox"),
    "calendar": ("T003", "events"),
    "todo": ("T007", "tasks"),
    "contacts": ("T009", "contacts"),
    "finance": ("T011", "transactions"),
    "notes": ("T013", "meetings"),
    "kb": ("T015", "articles"),
    "helpdesk": ("T017", "tickets"),
    "inventory": ("T019", "products"),
    "rss": ("T021", "articles"),
    "crm": ("T023", "customers"),
    "config": ("T027", "integrations"),
    "scheduler": ("T041", "jobs"),
    "web_search": ("T043", "search_results"),
    "web_fetch": ("T043", "pages"),
}
LOCAL_KINDS = {*_USUAL_FIXTURES, "web", "ocr", "documents"} - {"web_search", "web_fetch"}


class SimulatedUser(Part):
    enabled: bool = False
    persona: str = ""
    max_rounds: int = Field(default=3, ge=1)
    system_prompt_suffix: str = ""


class Environment(Part):
    env_snapshot_timeout: float = Field(default=10, gt=0)


class Declaration(Specification):
    environment: Environment = Environment()
    user_agent: SimulatedUser = SimulatedUser()
    sandbox_files: Listed[str] = Field(default=[])
    sandbox_grader_files: Listed[str] = Field(default=[])
    local_grader_files: Listed[str] = Field(default=[])
    env_snapshot_commands: Listed[str] = Field(default=[])
    env_snapshot_files: Listed[str] = Field(default=[])

    @property
    def uses_shell(self) -> bool:
        """A task with services copies their fixtures to its sandbox too, which we leave out."""
        has_work = self.env_snapshot_commands or self.env_snapshot_files or self.prompt.attachments
        has_files = self.sandbox_files and not self.services
        return bool(has_work or has_files) or any(tool.name == "Bash" for tool in self.tools)

    @property
    def workspace_files(self) -> list[str]:
        listed = [] if self.services else self.sandbox_files
        return list(dict.fromkeys([*listed, *self.prompt.attachments]))

    @property
    def graders_files(self) -> list[str]:
        return [*self.sandbox_grader_files, *self.local_grader_files]

    def server(self, kind: str) -> Server | None:
        return next((server for server in self.services if server.kind == kind), None)


@dataclass(frozen=True)
class Folder:
    path: Path
    task: Declaration

    def file(self, name: str) -> Path:
        """In the task's folder, or else in the checkout."""
        own, shared = self._within(self.path, name), self.in_checkout(name)
        return shared if shared.exists() and not own.exists() else own

    def in_checkout(self, name: str) -> Path:
        return self._within(checkout_of(self.path), name)

    def _within(self, base: Path, name: str) -> Path:
        path = (base / name).resolve()
        if not path.is_relative_to(checkout_of(self.path)):
            raise BadInput(f"{self.path}: {name!r} is outside the checkout")
        return path

    def fixtures(self) -> dict[str, Path]:
        """By the name of their table."""
        found = {}
        for server in self.task.services:
            tables = ["web_search", "web_fetch"] if server.kind == "web" else [server.kind]
            for table in filter(_USUAL_FIXTURES.__contains__, tables):
                given = server.env.get(f"{table.upper()}_FIXTURES")
                found[table] = self.in_checkout(given or self._usual_fixture(server.kind, table))
        return found

    def _usual_fixture(self, kind: str, table: str) -> str:
        prefix, name = _USUAL_FIXTURES[table]
        lender = min(
            (each.name for each in self.in_checkout("tasks").glob(f"{prefix}*")), default=prefix
        )
        return f"tasks/{lender}/fixtures/{kind}/{name}.json"

    def scans(self) -> list[Path]:
        """The texts that the service `ocr` gives."""
        server = self.task.server("ocr")
        if server is None:
            return []
        names = server.env.get("OCR_FILENAMES") or server.env.get("OCR_FILENAME", "menu_ocr.txt")
        folder = server.env.get("OCR_FIXTURES", "")
        return [
            self.in_checkout(str(Path(folder, "ocr", name.strip()))) for name in names.split(",")
        ]

    def documents(self) -> dict[str, Path]:
        """The PDF files that the service `documents` reads, by the paths that it takes."""
        server = self.task.server("documents")
        if server is None:
            return {}
        base = self.in_checkout(server.env.get("DOCUMENTS_BASE_DIR", "."))
        found = (path.relative_to(base).as_posix() for path in sorted(base.rglob("*.[pP][dD][fF]")))
        listed = (name for name in self.task.sandbox_files if name.lower().endswith(".pdf"))
        return {name: self._within(base, name) for name in (*found, *listed)}

    def needed(self) -> Iterator[Path]:
        yield from (*self.fixtures().values(), *self.scans(), *self.documents().values())
        if self.task.uses_shell:
            yield from map(self.file, (*self.task.workspace_files, *self.task.graders_files))
