"""Spreadsheets: ranges, typing, formulas, references and CSV."""

import base64
import csv

import pytest
from helpers import call, step

from worldsim.services.sheets.ranges import Area, Shift, parse_range
from worldsim.services.sheets.references import after_copy, after_rename, after_shift

COSTS = [["Item", "Cost"], ["Rent", 900], ["Tea", 4.5]]
TABS = [
    {"spreadsheet": "Budget", "file": "b", "title": "March", "rows": COSTS, "readers": ["lena"]},
    {"spreadsheet": "Budget", "title": "Q1 plan"},
    {"spreadsheet": "Theirs", "file": "shared", "owner": "ivo", "readers": ["me"], "rows": [[1]]},
    {"spreadsheet": "Secret", "file": "secret", "owner": "ivo", "rows": [[1]]},
]
WORLD = {"services": ["sheets"], "records": {"sheets.tabs": TABS}}


@pytest.fixture
def world(live):
    return live(**WORLD)


def read(world, range="", **args):
    return world.call("sheets.read", id="b", range=range, **args)["values"]


def enter(world, range, *rows):
    return world.call("sheets.write", id="b", range=range, values=list(rows), parse=True)


def rows_of(world, file="b"):
    return [row for row in world.at()["sheets.rows"] if row["file"] == file]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", (None, Area())),
        ("b2", (None, Area(1, 1, 2, 2))),
        ("$C$3:A1", (None, Area(0, 0, 3, 3))),
        ("Sheet1", ("Sheet1", Area())),
        ("'A1'", ("A1", Area())),
        ("'it''s! 中'!B:AA", ("it's! 中", Area(0, 1, None, 27))),
        ("Q1 plan!2:5", ("Q1 plan", Area(1, 0, 5, None))),
        ("A5:C", (None, Area(4, 0, None, 3))),
    ],
)
def test_ranges_are_read_in_a1_notation(text, expected):
    assert parse_range(text) == expected


@pytest.mark.parametrize("range", ["Nope", "March!", "March!A0", "!A1", "A1:", "March!A1001", "'x"])
def test_a_bad_range_is_refused(world, refused, range):
    assert refused(world, "sheets.write", id="b", range=range, values=[[1]]).field == "range"


def test_a_read_leaves_out_empty_cells_at_the_end(world):
    world.call("sheets.write", id="b", range="C5", values=[[True, ""]])
    assert read(world, "A3:Z99") == [["Tea", "4.5"], [], ["", "", "TRUE"]]
    assert read(world, "march!B2:B3", render="unformatted") == [[900], [4.5]]
    assert world.call("sheets.read", id="b", range="Q1 plan") == {
        "range": "'Q1 plan'!A1:Z1000",
        "values": [],
    }


def test_a_write_skips_null_and_must_fit_its_range(world, refused):
    world.call("sheets.write", id="b", range="A2:B3", values=[[None, 1], ["", None]])
    assert read(world, "A2:B3") == [["Rent", "1"], ["", "4.5"]]
    world.call("sheets.write", id="b", range="B2", values=[[True]])
    assert read(world, "B2") == [["TRUE"]]
    assert (
        refused(world, "sheets.write", id="b", range="A1:B1", values=[[1, 2, 3]]).code == "invalid"
    )
    assert refused(world, "sheets.write", id="b", range="A1", values=[[10**400]]).code == "invalid"


def test_typed_text_is_read_as_in_sheets(world):
    cases = {
        "007": (7, "7"),
        "'007": ("007", "007"),
        "$1,200.50": (1200.5, "$1,200.50"),
        "-€5": (-5, "-€5"),
        "12%": (0.12, "12%"),
        "true": (True, "TRUE"),
        "2026-03-02": (46083, "2026-03-02"),
        "3/2/2026 18:00": (46083.75, "3/2/2026 18:00"),
        "6:00 pm": (0.75, "6:00 PM"),
        "2026-02-30": ("2026-02-30", "2026-02-30"),
        "1,23": ("1,23", "1,23"),
        "1e999": ("1e999", "1e999"),
        "4111111111111111": ("4111111111111111", "4111111111111111"),
    }
    enter(world, "A9", list(cases))
    assert read(world, "9:9", render="unformatted") == [[value for value, _ in cases.values()]]
    assert read(world, "9:9") == [[text for _, text in cases.values()]]


def test_text_stays_text_unless_it_is_parsed(world):
    world.call("sheets.write", id="b", range="D1", values=[["=1+1", "007"]])
    enter(world, "F1", ["=D1", "=LEN(E1)"])
    assert read(world, "D1:G1") == [["=1+1", "007", "=1+1", "3"]]


def test_formulas_and_their_errors(world):
    cases = {
        "=SUM(B2:B)": "904.5",
        '=VLOOKUP("tea",A:B,2,FALSE)': "4.5",
        "=1/3": "0.3333333333",
        "=0.1+0.2": "0.3",
        "='Q1 plan'!A1": "",
        "=DATE(2026,3,2)+1": "3/3/2026",
        "=DATE(2026,3,9)-DATE(2026,3,2)": "7",
        "=1/0": "#DIV/0!",
        "=QUERY(A:B)": "#NAME?",
        "=1+": "#ERROR!",
        "=Nope!A1": "#REF!",
        '=MATCH("x",A:A,0)': "#N/A",
        "=A1*2": "#VALUE!",
        "=__import__(1)": "#NAME?",
        "=[other.xlsx]S!A1": "#REF!",
        "=D:D": "#REF!",
    }
    enter(world, "D1", *([formula] for formula in cases))
    assert dict(zip(cases, read(world, "D:D"), strict=True)) == {k: [v] for k, v in cases.items()}


def test_a_formula_follows_its_cells_and_a_cycle_can_be_mended(world):
    enter(world, "D1", ["$5", "=D1*2", "=G1", "=F1"])
    assert read(world, "D1:G1") == [["$5", "$10", "#REF!", "#REF!"]]
    enter(world, "D1", [7, None, None, 1])
    assert read(world, "D1:G1") == [["$7", "$14", "1", "1"]]
    assert rows_of(world)[0]["cells"]["E"] == 14


def test_an_array_fills_the_cells_below_if_they_are_free(world):
    enter(world, "D1", ["=ARRAYFORMULA(B2:B3*2)", "=SUM(D1:D2)"])
    assert read(world, "D:E") == [["1800", "1809"], ["9"]]
    enter(world, "D2", ["mine"])
    assert read(world, "D:D") == [["#REF!"], ["mine"]]
    world.call("sheets.clear", id="b", range="D1:D2")
    assert read(world, "D:E") == [["", "0"]]


def test_sort_filter_and_iferror_take_the_arguments_that_they_do_in_sheets(world):
    enter(world, "A4", ["Ink", 4.5], ["Gas", 70])
    formulas = ["=SORT(A2:B5, 2, FALSE, 1, TRUE)", None, "=FILTER(A2:A5, B2:B5>5, B2:B5<100)"]
    enter(world, "D1", [*formulas, "=IFERROR(1/0)", '=SUM({1,2;3,4})&",)"'])
    assert read(world, "D:D") == [["Rent"], ["Gas"], ["Ink"], ["Tea"]]
    assert read(world, "F:H") == [["Gas", "", "10,)"]]


@pytest.mark.parametrize("title", ["Q1: plan", "[old] plan", "it's 中文", "A1"])
def test_a_formula_can_name_any_tab(world, title):
    enter(world, "'Q1 plan'!A1", ["=March!B2"])
    world.call("sheets.rename_tab", id="b", tab="March", title=title)
    assert read(world, "Q1 plan") == [["900"]]


def test_now_and_today_follow_the_simulated_clock(world):
    enter(world, "D1", ["=TODAY()", "=NOW()", "=RAND()"])
    [[_, _, chance]] = read(world, "D1:F1")
    world.advance("16h")
    assert read(world, "D1:F1") == [["3/3/2026", "3/3/2026 0:00:01", chance]]


def test_a_formula_that_needs_too_much_memory_is_refused(world, refused, monkeypatch):
    monkeypatch.setattr("worldsim.limits.CALCULATION_BYTES", 2**28)
    formula = "=SUM(SEQUENCE(16000,1000)+SEQUENCE(16000,1000))"
    refusal = refused(world, "sheets.write", id="b", range="D1", values=[[formula]], parse=True)
    assert "too much memory" in str(refusal)


@pytest.mark.parametrize(
    ("formula", "shift", "expected"),
    [
        ('=A1+$A$3&"A3"', Shift("rows", 1, 2), '=A1+$A$5&"A3"'),
        ("=SUM(A1:A3, a2:A, B:B, 2:3)", Shift("rows", 1, 1), "=SUM(A1:A4, A3:A, B:B, 3:4)"),
        ("=A2+SUM(A1:A2,A2:A4,A2:A)", Shift("rows", 1, -1), "=#REF!+SUM(A1:A1,A2:A3,A2:A)"),
        ("=LOG10(B1)+1E5+Other!B1+s!B1", Shift("columns", 0, 1), "=LOG10(C1)+1E5+Other!B1+s!C1"),
        ("=SUM(B:B,A1:C1)", Shift("columns", 1, -1), "=SUM(#REF!,A1:B1)"),
    ],
)
def test_references_move_with_their_cells(formula, shift, expected):
    assert after_shift(formula, "S", "S", shift) == expected


def test_references_in_a_copy_and_after_a_rename():
    assert after_copy("=B2+$B2+B$2+A1", 2, -1) == "=A4+$B4+A$2+#REF!"
    assert after_rename('=S!A1&"S!A1"&A1', "s", "it's") == "='it''s'!A1&\"S!A1\"&A1"


def test_inserting_removing_and_renaming_keep_formulas_and_row_ids(world):
    enter(world, "'Q1 plan'!A1", ["=SUM(March!B2:B3)", "=March!B2"])
    tea = rows_of(world)[2]["id"]
    world.call("sheets.insert", id="b", tab="March", start=3, count=2)
    world.call("sheets.insert", id="b", tab="March", start=1, dimension="columns")
    world.call("sheets.rename_tab", id="b", tab="March", title="Mar 26")
    world.call("sheets.remove", id="b", tab="Mar 26", start=2)
    assert read(world, "Q1 plan", render="formula") == [["=SUM('Mar 26'!C2:C4)", "=#REF!"]]
    assert read(world, "Q1 plan") == [["4.5", "#REF!"]]
    [row] = [row for row in rows_of(world) if row["id"] == tea]
    assert (row["tab"], row["number"], row["cells"]) == ("Mar 26", 4, {"B": "Tea", "C": 4.5})


@pytest.mark.parametrize(
    ("range", "expected"),
    [("March", "C8"), ("A1", "A4"), ("B:B", "A4"), ("B2:D6", "C8"), ("F9", "F9")],
)
def test_rows_are_appended_under_the_last_table_in_the_range(world, range, expected):
    enter(world, "C6", ["a", "b"], ["c", "d"])
    answer = world.call("sheets.append", id="b", range=range, values=[["new"]])
    assert answer["range"] == f"March!{expected}"


def test_roles_are_the_drive_files(world, refused):
    assert world.call("sheets.read", id="shared")["values"] == [["1"]]
    assert refused(world, "sheets.append", id="shared", values=[[2]]).code == "forbidden"
    assert refused(world, "sheets.read", id="secret").code == "not_found"
    assert refused(world, "sheets.copy_tab", id="b", tab="March", to="shared").field == "to"


def test_tabs_have_titles_of_their_own_and_one_must_stay(world, refused):
    assert refused(world, "sheets.add_tab", id="b", title="MARCH").field == "title"
    world.call("sheets.delete_tab", id="b", tab="March")
    assert rows_of(world) == []
    assert refused(world, "sheets.delete_tab", id="b", tab="Q1 plan").code == "invalid"


def test_the_drive_copies_and_deletes_a_spreadsheet(world):
    copy = world.call("drive.copy_file", id="b")["id"]
    world.call("drive.delete_file", id="b")
    assert rows_of(world) == []
    assert world.call("sheets.read", id=copy, render="unformatted")["values"] == COSTS


def test_csv_keeps_text_as_text_both_ways(world):
    rows = [["=1+1", "@x", "-2+3", "'=a", "+49 30"], ["007", -1.5, 'a,"b"\nc', "中文", "1,234"]]
    world.call("sheets.write", id="b", range="'Q1 plan'", values=rows)
    file = world.call("sheets.export_csv", id="b", tab="Q1 plan")
    assert file["text"].startswith("'=1+1,'@x,'-2+3,''=a,+49 30\r\n")
    world.call("sheets.import_csv", id="b", file=file)
    assert read(world, render="unformatted") == rows


@pytest.mark.parametrize(
    "text", ["a,b\n=1+1,2\n", "\ufeffa;b\r\n=1+1;2", "a\tb\r=1+1\t2\r", "sep=|\na|b\n=1+1|2"]
)
def test_csv_is_read_as_programs_save_it(world, text):
    world.call("sheets.import_csv", id="b", file={"name": "a.csv", "text": text})
    assert read(world, render="unformatted") == [["a", "b"], ["=1+1", 2]]


@pytest.mark.parametrize(
    "content", [b"", b'a,"b\nc', "é".encode("cp1252"), "a".encode("utf-16-le")]
)
def test_unreadable_csv_changes_nothing(world, refused, content):
    file = {"name": "a.csv", "base64": base64.b64encode(content).decode()}
    assert refused(world, "sheets.import_csv", id="b", file=file).field == "file"


def test_a_huge_csv_field_is_refused_alike_whatever_the_process_read_before(world, refused):
    csv.field_size_limit(131_072)  # As Python starts.
    file = {"name": "a.csv", "text": "a" * 200_000}
    assert "50,000" in refused(world, "sheets.import_csv", id="b", file=file).message


def test_csv_import_points_out_the_numbers_that_it_will_not_guess_at(world):
    file = {"name": "a.csv", "text": "4.5E+00;1,200.75; 3;4,5;1.234;(12);2026-03-02"}
    answer = world.call("sheets.import_csv", id="b", file=file)
    assert answer["numbers_left_as_text"] == ["D1", "E1", "F1"]
    assert read(world, "A1:F1", render="unformatted") == [[4.5, 1200.75, 3, "4,5", "1.234", "(12)"]]


def test_a_semicolon_in_a_list_of_one_column_is_text(world):
    world.call("sheets.import_csv", id="b", file={"name": "a.csv", "text": "Note\na; b\nc"})
    assert read(world) == [["Note"], ["a; b"], ["c"]]


def test_a_check_finds_a_row_by_its_cells_and_the_run_replays(play):
    where = {"file": "b", "tab": "March", "cells.A": "Total", "cells.B": {"gt": 900}}
    total = call("sheets.append", id="b", values=[["Total", "=SUM(B2:B3)"]], parse=True)
    result, world = play(
        agent="solution",
        **WORLD,
        timeline=[step("day 1 08:30", "me", "sheets.write", id="b", range="B3", values=[[5]])],
        checks=[{"id": "total", "exists": "sheets.rows", "where": where}],
        solution=[{"at": "day 1 09:00", **total}],
    )
    assert result.status == "passed"
    assert world.replay().divergence is None
