"""A user's own service: the manual's example, and mistakes in declaring one."""

import re
import runpy
import subprocess
import sys
import tomllib
from datetime import datetime
from pathlib import Path

import pytest

import worldsim
from worldsim import Context, Index, Person, Record, Refusal, Service
from worldsim.actions import registry
from worldsim.errors import HarnessFault

PAGE = (Path(__file__).parents[2] / "docs" / "writing-services.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def forget_registered_services(monkeypatch):
    monkeypatch.setattr(registry, "_registered", {})


@pytest.fixture
def example(tmp_path):
    """The manual's files, in the working folder."""
    (tmp_path / "memos_service.py").write_text(blocks("python")[0], encoding="utf-8")
    (tmp_path / "shopping.yaml").write_text(blocks("yaml")[0], encoding="utf-8")


@pytest.fixture
def install(example, tmp_path):
    """Lay out what pip would for these entry points, and give the environment that finds it."""

    def lay_out(points):
        info = tmp_path / "memos_service-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Metadata-Version: 2.1\nName: memos-service\nVersion: 1.0\n")
        lines = [f"{name} = {target}" for name, target in points.items()]
        (info / "entry_points.txt").write_text("\n".join(["[worldsim.services]", *lines]))
        return {"PYTHONPATH": str(tmp_path)}

    return lay_out


@pytest.fixture
def memos(example):
    return worldsim.register(runpy.run_path("memos_service.py")["service"])


def test_the_manuals_script_registers_the_service_and_passes(example):
    Path("main.py").write_text(blocks("python")[1], encoding="utf-8")
    done = subprocess.run([sys.executable, "main.py"], capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("passed\n", "")


def test_a_world_made_through_an_entry_point_can_be_read_without_the_service(install, process, cli):
    points = tomllib.loads(blocks("toml")[0])["project"]["entry-points"]["worldsim.services"]
    words = ("run", "shopping.yaml", "--agent", "solution", "--world", "w.db", "--json")
    assert process(*words, **install(points)).json["status"] == "passed"

    # This process never had the service.
    assert "memos" not in [service["name"] for service in cli("services", "--json").json]
    [memo] = cli("show", "w.db", "memos.memos", "--json").json
    assert memo["readers"] == ["ivo@harbour.example"]
    assert "Shopping" in cli("show", "w.db", "memos.memos").out
    history = cli("history", "w.db", "memos.memos", memo["id"], "--json").json
    assert [revision["kind"] for revision in history] == ["memos.add", "memos.share"]
    changes = cli("diff", "w.db", "--from", "start", "--to", "end", "--json").json
    assert memo in [change["after"] for change in changes]
    rows = cli("sql", "w.db", "select text from memos_memos", "--json").json
    assert rows == [{"text": "Shopping: tea, rice"}]
    assert "memos.share" in cli("log", "w.db").out
    assert cli("verify", "w.db", "--deep", "--json").json["intact"]
    replay = cli("replay", "w.db")
    assert replay.status == 2
    assert "'memos'" in replay.err


@pytest.mark.parametrize(
    ("target", "problem"),
    [("memos_service:Memo", "must point to a Service"), ("absent:service", "cannot be loaded")],
)
def test_a_wrong_entry_point_is_bad_input(install, process, target, problem):
    done = process("services", "memos", **install({"memos": target}))
    assert done.status == 2
    assert problem in " ".join(done.err.split())


def test_a_registered_service_gets_rows_privacy_paging_and_replay(memos, live, every_page, refused):
    rows = [{"id": f"n{day}", "text": "茶叶", "written": f"2026-02-0{day}"} for day in (2, 1, 3)]
    rows.append({"id": "his", "text": "茶叶", "written": "start", "owner": "ivo", "readers": "me"})
    fork = live(services=["memos"], records={"memos.memos": rows})
    assert [memo["id"] for memo in every_page(fork, "memos.list")] == ["n3", "n2", "n1"]
    assert refused(fork, "memos.share", id="his", reader="lena").code == "forbidden"
    fork.call("memos_share", id="n1", reader="lena")
    found = every_page(fork.at().seen_by("lena"), "memos.search", query="茶叶")
    assert [memo["id"] for memo in found] == ["n1"]
    assert fork.replay().identical


def test_a_late_refusal_drops_what_the_action_had_changed(memos, live, refused):
    @memos.write()
    def regret(ctx: Context) -> None:
        ctx.call("memos.add", text="Too hasty")
        ctx.call("mail.send", to="ivo")
        raise Refusal("conflict", "on second thoughts, no")

    assert refused(live(services=["memos", "mail"]), "memos.regret").code == "conflict"


def test_a_read_that_writes_is_the_services_fault(memos, live):
    @memos.read()
    def peek(ctx: Context) -> None:
        ctx.call("memos.add", text="Seen")

    fork = live(services=["memos"])
    with pytest.raises(HarnessFault, match=r"memos\.peek is declared as a read"):
        fork.call("memos.peek")
    assert fork.at()["memos.memos"] == []


def test_the_manual_lists_only_members_that_a_context_has():
    table = PAGE.partition("## Context")[2].partition("## Versions")[0]
    members = re.findall(r"^\| `(\w+)", table, re.MULTILINE)
    assert len(members) > 20
    assert [name for name in members if not hasattr(Context, name)] == []


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"visible_to": ("ownr",)}, "did you mean 'owner'"),
        ({"visible_to": ("title",)}, "title must be person"),
        ({"visible_to": "owner"}, "take tuples"),
        ({"search": ("pages",)}, "pages must be text"),
        ({"indexes": {"mine": Index("owner")}}, "needs a tuple of fields"),
        ({"indexes": {"mine": Index(("owner",), order="title")}}, "title must be time or integer"),
    ],
)
def test_a_mistake_in_a_collection_is_named_when_it_is_declared(options, problem):
    class Book(Record, frozen=True, kw_only=True):
        owner: Person
        title: str
        pages: int

    with pytest.raises(TypeError, match=f"library.books: .*{problem}"):
        Service("library").collection("books", **options)(Book)


def untyped(ctx, title): ...
def zoneless(ctx, due: datetime): ...
def Shouting(ctx): ...
def contextless(title: str): ...


@pytest.mark.parametrize(
    ("function", "problem"),
    [
        (untyped, "title needs a type annotation"),
        (zoneless, r"due: use worldsim\.Time"),
        (contextless, "first parameter must be `ctx: Context`"),
        (Shouting, "use lower-case letters"),
    ],
)
def test_a_mistake_in_an_action_is_named_when_it_is_declared(function, problem):
    with pytest.raises(TypeError, match=problem):
        Service("library").write()(function)


@pytest.mark.parametrize("name", ["My Memos", "a.b", "clock"])
def test_a_service_needs_a_plain_name_that_the_engine_does_not_use(name):
    with pytest.raises(TypeError, match="cannot name a service"):
        Service(name)


def test_rights_and_names_of_actions_are_checked_when_they_are_declared():
    library = Service("library")

    def lend(ctx): ...

    with pytest.raises(TypeError, match="did you mean 'agent'"):
        library.write(who="agnet")(lend)
    library.write()(lend)
    with pytest.raises(TypeError, match="declared twice"):
        library.read()(lend)
