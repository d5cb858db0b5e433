"""The `ctx` that stages and checkers get. They keep attributes of their own on it."""

from pathlib import Path

from worldsim.adapters.clawmark.calendars import Calendars
from worldsim.adapters.clawmark.definition import Metadata
from worldsim.adapters.clawmark.files import Files, Shell
from worldsim.adapters.clawmark.link import Link
from worldsim.adapters.clawmark.mail import Mail
from worldsim.adapters.clawmark.notion import Notion
from worldsim.adapters.clawmark.spreadsheets import Spreadsheets


class TaskContext:
    """It has only the environments that the task declares, for tasks ask with `hasattr`."""

    def __init__(self, link: Link, metadata: Metadata) -> None:
        self.__link = link
        self.sandbox = Shell(link)
        if "filesystem" in metadata.environments:
            self.fs = self.filesystem = Files(link, self.sandbox)
        if "email" in metadata.environments:
            self.email = Mail(link, metadata.env_config.email.users)
        if "notion" in metadata.environments:
            self.notion = Notion(link)
        if "google_sheets" in metadata.environments:
            self.google_sheets = Spreadsheets(link)
        if "calendar" in metadata.environments:
            self.calendar = Calendars(link)

    @property
    def task_dir(self) -> Path:
        return self.__link.task_dir

    @property
    def workspace(self) -> Path | None:
        return self.__link.workspace
