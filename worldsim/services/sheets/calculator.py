"""Formulas, through Formualizer. It imports nothing of worldsim, since it is also a program.

A formula can ask for more memory than there is, and the library then aborts its process. So a
spreadsheet is calculated in a process of its own, with JSON in and out.
"""

import json
import sys
from datetime import UTC, datetime
from typing import Any

import formualizer

_ERRORS = {
    "Circ": "#REF!",
    "Div": "#DIV/0!",
    "Error": "#ERROR!",
    "Calc": "#N/A",
    "Na": "#N/A",
    "Name": "#NAME?",
    "NImpl": "#NAME?",
    "Null": "#NULL!",
    "Num": "#NUM!",
    "Ref": "#REF!",
    "Spill": "#REF!",
}
_DATE = "m/d/yyyy"
_PATTERNS = {
    **dict.fromkeys(("DATE", "EDATE", "EOMONTH", "TODAY", "WORKDAY"), _DATE),
    "NOW": f"{_DATE} h:mm:ss",
    "TIME": "h:mm:ss AM/PM",
}
# Which argument lends a function's result its number format.
_LENDERS = {
    **dict.fromkeys(("ABS", "AVERAGE", "IFERROR", "MAX", "MEDIAN", "MIN", "ROUND"), 0),
    **dict.fromkeys(("SUM", "SUMIFS"), 0),
    "IF": 1,
    "SUMIF": 2,
}
_ELSEWHERE = (formualizer.UnknownRef, formualizer.TableRef)

Address = tuple[str, int, int]  # A tab, then a row and a column from 1.


def _workbook(seed: int = 0) -> formualizer.Workbook:
    config = formualizer.EvaluationConfig()
    config.enable_parallel = False
    config.workbook_seed = seed
    workbook = formualizer.Workbook(config=formualizer.WorkbookConfig(eval_config=config))
    workbook.set_temporal_egress("serial")
    return workbook


def text_of(number: float, pattern: str) -> str | None:
    workbook = _workbook()
    workbook.add_sheet("S")
    workbook.set_value("S", 1, 1, float(number))
    workbook.set_value("S", 1, 2, pattern)
    workbook.set_formula("S", 1, 3, "=TEXT(A1,B1)")
    text = workbook.evaluate_cell("S", 1, 3)
    return text if isinstance(text, str) else None


def _as_excel(formula: str) -> str:
    """A well-formed formula, with the calls rewritten that mean something else to the library."""
    calls: list[list[str]] = [["", "="]]  # Each open bracket, then its arguments so far.
    for token in formualizer.tokenize(formula).tokens():
        if token.subtype == formualizer.TokenSubType.Open:
            calls.append([token.value, ""])
        elif token.subtype == formualizer.TokenSubType.Close:
            opening, *arguments = calls.pop()
            calls[-1][-1] += _call(opening, arguments) + token.value
        elif token.value == "," and len(calls) > 1:
            calls[-1].append("")
        else:
            calls[-1][-1] += token.value
    return calls[0][1]


def _call(opening: str, arguments: list[str]) -> str:
    """All of a call but its closing bracket."""
    match opening.upper(), arguments:
        case "ARRAYFORMULA(", [inner]:  # To the library, every formula is one.
            return f"({inner}"
        case "IFERROR(", [inner]:
            return f'IFERROR({inner},""'
        case "FILTER(", [rows, *conditions] if len(conditions) > 1:
            return f"FILTER({rows}," + "*".join(f"({each})" for each in conditions)
        case "SORT(", [rows, column, ascending, *later]:
            rows = _call(opening, [rows, *later]) + ")" if later else rows
            return f"SORT({rows},{column},IF({ascending},1,-1)"
    return opening + ",".join(arguments)


class _Calculation:
    def __init__(self, request: dict[str, Any]) -> None:
        self.workbook = _workbook(request["seed"])
        # The time is the wall clock's, so the library is told that it needs no offset.
        now = datetime.fromisoformat(request["now"]).replace(tzinfo=UTC)
        self.workbook.set_deterministic_clock(now, "utc")
        self.formulas: dict[Address, str] = {}
        self.patterns: dict[Address, str] = {}
        self.titles = {title.casefold(): title for title in request["tabs"]}
        for title in request["tabs"]:
            self.workbook.add_sheet(title)
        for title, row, column, value, formula, pattern in request["cells"]:
            if pattern:
                self.patterns[title, row, column] = pattern
            if formula:
                self.formulas[title, row, column] = formula
            else:
                number = float(value) if type(value) is int else value
                self.workbook.set_value(title, row, column, number)

    def results(self) -> list[tuple[str, int, int, Any, str]]:
        trees = {address: self._enter(address) for address in self.formulas}
        self.workbook.evaluate_all()
        results = []
        for address, tree in trees.items():
            if tree is not None and address not in self.patterns:
                self.patterns[address] = self._pattern(tree, address[0])
            for each in self._filled_by(address):
                value = "" if self._is_blank(tree, address[0]) else self._value(each)
                results.append((*each, value, self.patterns.get(address, "")))
        return results

    def _enter(self, address: Address) -> Any:
        try:
            formualizer.parse(self.formulas[address])
            formula = _as_excel(self.formulas[address])
            tree = formualizer.parse(formula)
        except (formualizer.ParserError, formualizer.TokenizerError):
            formula, tree = "=#ERROR!", None
        # The library fails the whole calculation over a reference to another file or to a table.
        if tree and any(isinstance(each, _ELSEWHERE) for each in tree.walk_refs()):
            formula, tree = "=#REF!", None
        self.workbook.set_formula(*address, formula)
        return tree

    def _value(self, address: Address) -> Any:
        value = self.workbook.get_value(*address)
        if isinstance(value, dict):
            return _ERRORS.get(value.get("kind", ""), "#VALUE!")
        return "" if value is None else value

    def _filled_by(self, address: Address) -> list[Address]:
        title, row, column = address
        name = (
            "'" + title.replace("'", "''") + "'!" + formualizer.CellRef(None, row, column).str_col
        )
        spill = self.workbook.inspect_cell(f"{name}{row}", include_values=False).cell.spill
        if spill is None or spill.extent is None:
            return [address]
        last = formualizer.CellRef.from_string(spill.extent.rpartition(":")[2])
        rows, columns = range(row, last.row + 1), range(column, last.col + 1)
        return [(title, down, across) for down in rows for across in columns]

    def _first_cell(self, node: Any, home: str) -> Address | None:
        reference = node.get_reference()
        if isinstance(reference, formualizer.RangeRef):
            first = reference.start
        elif isinstance(reference, formualizer.CellRef):
            first = reference
        else:
            return None
        title = self.titles.get((reference.sheet or home).casefold())
        return (title, first.row, first.col) if title and first else None

    def _is_blank(self, tree: Any, home: str) -> bool:
        """In Sheets, a bare reference to an empty cell is empty, where the library gives 0."""
        if tree is None or not isinstance(tree.get_reference(), formualizer.CellRef):
            return False
        address = self._first_cell(tree, home)
        return address is not None and self.workbook.get_value(*address) is None

    def _pattern(self, node: Any, home: str) -> str:
        """The number format that a result takes from its functions and its operands."""
        if (address := self._first_cell(node, home)) is not None:
            return self.patterns.get(address, "")
        children, name = node.children(), (node.get_function_name() or "").upper()
        if name:
            lender = _LENDERS.get(name, len(children))
            lends = lender < len(children)
            return self._pattern(children[lender], home) if lends else _PATTERNS.get(name, "")
        operator = node.get_operator()
        if operator not in ("+", "-", "*", "/"):
            return ""
        found = [each for child in children if (each := self._pattern(child, home))]
        if operator in "*/":
            found = [each for each in found if "#" in each]
        is_ratio_or_gap = operator == "/" or (operator == "-" and all("y" in x for x in found))
        return "" if not found or (len(found) == 2 and is_ratio_or_gap) else found[0]


def _limit_resources(request: dict[str, Any]) -> None:
    try:
        import resource
    except ImportError:  # As on Windows.
        return

    def lower(kind: int, most: int) -> None:
        ceiling = resource.getrlimit(kind)[1]  # One from `ulimit` cannot be raised.
        most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
        resource.setrlimit(kind, (most, most))

    lower(resource.RLIMIT_CORE, 0)
    lower(resource.RLIMIT_CPU, request["seconds"])
    if sys.platform == "linux":
        lower(resource.RLIMIT_AS, request["bytes"])


def main() -> None:
    request = json.load(sys.stdin.buffer)
    _limit_resources(request)
    json.dump(_Calculation(request).results(), sys.stdout)


if __name__ == "__main__":
    main()
