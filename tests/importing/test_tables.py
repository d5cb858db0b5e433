"""CSV and JSON, as spreadsheets, banks and programs write them."""

import pytest

EXPENSES = "expenses.expenses"
HEADER = "title;amount;currency;date\n"


def ferry(amount="7", date="2026-02-03"):
    return f"{HEADER}Ferry;{amount};EUR;{date}\n"


def test_csv_and_json_give_the_same_records(imported):
    records = imported(EXPENSES, "expenses.csv")
    assert [each["amount"] for each in records] == ["12.50", "1234.56", "7.00"]
    assert records == imported(EXPENSES, "expenses.json")


@pytest.mark.parametrize(
    "text",
    [
        f"sep=;\n{ferry()}",
        f"Expenses of February\n\n{ferry()}",
        f"{ferry()};;;\n\n",
        ferry().replace(";", "\t"),
        ferry().replace(";", " ; "),
        ferry().replace(HEADER, HEADER.upper()),
    ],
)
def test_a_tables_layout_changes_no_record(imported, text):
    assert imported(EXPENSES, "a.csv", text) == imported(EXPENSES, "b.csv", ferry())


@pytest.mark.parametrize(
    ("cell", "amount"),
    [
        ("1.234,56", "1234.56"),
        ("1,234.56", "1234.56"),
        ("1 234,56 €", "1234.56"),
        ("(12.50)", "-12.50"),
        ("12.50-", "-12.50"),
    ],
)
def test_amounts(imported, cell, amount):
    assert imported(EXPENSES, "a.csv", ferry(amount=cell))[0]["amount"] == amount


@pytest.mark.parametrize(
    ("cell", "options", "time"),
    [
        ("3 Feb 2026 2:30 PM", {}, "14:30"),
        ("2026-02-03T13:30:00Z", {}, "14:30"),
        ("03.02.26", {"date_format": "DD.MM.YY"}, "00:00"),
        ("46056.5", {"date_format": "excel"}, "12:00"),
        ("2026-02-03 09:00", {"timezone": "America/New_York"}, "15:00"),
    ],
)
def test_dates(imported, cell, options, time):
    [record] = imported(EXPENSES, "a.csv", ferry(date=cell), **options)
    assert record["date"] == f"2026-02-03T{time}:00+01:00"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", ferry(date="03/02/2026"), "a.csv:2: date: '03/02/2026' needs a stated order"),
        ("a.csv", ferry(amount="1.234"), "a.csv:2: amount: '1.234' can be read in two ways"),
        ("a.csv", ferry(amount="£7"), "a.csv:2: the amount is in GBP, but the currency is EUR"),
        ("a.csv", ferry() + "Total;7;;\n", "a.csv:3: this looks like a total"),
        ("a.csv", ferry().replace("date", "day"), "a.csv:1: expenses.expenses has no field for"),
        ("a.csv", ferry("7 €").encode("cp1252"), "a.csv:2: this is not UTF-8"),
        ("a.csv", ferry().encode("utf-16-le"), "a.csv:1: a zero byte is not UTF-8 text"),
        ("a.json", '[{"title": "Tea", "amount": NaN}]', "record 1: amount: NaN is out of range"),
        ("a.json", '[{"title": "Tea", "amount": 2}]', "a.json, record 1: it has no currency"),
        ("a.json", '[\n{"title": }]', "a.json:2: this is not JSON at column 11"),
        ("a.xlsx", "", "save the sheet as CSV UTF-8"),
    ],
)
def test_what_is_wrong_or_in_doubt_is_named(refused, name, content, message):
    assert message in refused(EXPENSES, name, content)


def test_a_banks_own_columns(imported):
    text = "Tag;Text;Soll;Haben;Saldo\n03.02.2026;Fähre;7,50;;92,50\n04.02.2026;Pfand;;2,00;94,50\n"
    records = imported(
        EXPENSES,
        "bank.csv",
        text.encode("cp1252"),
        encoding="cp1252",
        columns={"Tag": "date", "Text": "title", "Soll": "amount", "Haben": "-amount"},
        ignore="Saldo",
        date_format="DD.MM.YYYY",
        **{"with": {"currency": "EUR"}},
    )
    assert [(each["title"], each["amount"]) for each in records] == [
        ("Fähre", "7.50"),
        ("Pfand", "-2.00"),
    ]


def test_a_statement_that_runs_past_the_start_does_not_tell_the_future(imported, refused):
    statement = "bank.transactions", "bank.csv", "date,amount\n2026-03-02,-5\n2026-03-03,-500\n"
    assert "bank.csv:3: this is dated 2026-03-03" in refused(*statement)
    assert [each["amount"] for each in imported(*statement, skip="later")] == ["-5.00"]


def test_a_number_with_an_address_books_unseen_marks_is_still_known(live):
    contact = {"name": "Jo Quay", "phone": "\u202a+49 (0)171 555\u20110100\u202c"}
    text = {"sender": "+491715550100", "text": "Hello"}
    fork = live(devices=["phone"], records={"contacts.contacts": [contact], "sms.messages": [text]})
    fork.call("phone.open_app", app="messages")
    assert "Jo Quay" in str(fork.call("phone.look"))
