"""Typing in the field that has the focus."""

from worldsim import limits
from worldsim.services.phone.screen.nodes import Node
from worldsim.services.phone.settings import get_clipboard, set_clipboard
from worldsim.services.phone.ui import Complaint, Ui
from worldsim.services.phone.widgets import QUERY, focus


class Editor:
    def __init__(self, ui: Ui, field: Node) -> None:
        self._ui = ui
        self._field = field
        self._text = field.text or ""
        caret = field.caret or 0
        # What is selected goes with the next edit.
        self._before, self._after = (
            ("", "") if field.selected else (self._text[:caret], self._text[caret:])
        )

    def insert(self, words: str) -> None:
        words = words.replace("\r\n", "\n")
        if not self._field.multiline:
            words = words.replace("\n", " ")
        if len(self._before + words + self._after) > limits.TYPED_CHARACTERS:
            raise Complaint(f"A field holds at most {limits.TYPED_CHARACTERS:,} characters")
        self._write(self._before + words, self._after)

    def press(self, key: str) -> None:
        ui, length = self._ui, len(self._text)
        match key:
            case "delete":
                self._write(self._before[:-1], self._after)
            case "forward-delete":
                self._write(self._before, self._after[1:])
            case "clear":
                self._write("", "")
            case "select-all":
                ui.change(selected=length > 0, tail=0)
            case "copy" | "cut" if self._field.selected:
                set_clipboard(ui.ctx, self._text[: limits.TYPED_CHARACTERS])
                if key == "cut":
                    self._write("", "")
            case "paste":
                self.insert(get_clipboard(ui.ctx).text)
            case "left":
                self._move(length if self._field.selected else len(self._after) + 1)
            case "right":
                self._move(len(self._after) - 1)
            case "move-home":
                self._move(length)
            case "move-end":
                self._move(0)
            case "enter" if self._field.on_enter is not None:
                self._field.on_enter()
            case "enter" if self._field.multiline:
                self.insert("\n")
            case "enter":
                focus_next(ui)

    def _move(self, tail: int) -> None:
        self._ui.change(tail=max(0, min(tail, len(self._text))), selected=False)

    def _write(self, before: str, after: str) -> None:
        store = self._ui.show if self._field.id == QUERY else self._ui.set
        store(**{self._field.id: before + after})
        self._ui.change(tail=len(after), selected=False)


def focus_next(ui: Ui) -> None:
    if names := list(ui.fields):
        place = names.index(ui.page.focus) + 1 if ui.page.focus in names else 0
        focus(ui, names[place % len(names)])
