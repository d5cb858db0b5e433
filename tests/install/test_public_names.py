"""What `import worldsim` offers stays working, so a name comes or goes only on purpose."""

import worldsim

FOR_RUNS = "Environment Fork Result Turn World evaluate generate open run shrink validate"
FOR_SCENARIOS = "Check Event Scenario Step View"
FOR_SERVICES = (
    "Amount Context Currency File Index Limit Operations Person Phone Record Service Time "
    "page register text_query"
)
PUBLIC = sorted(f"BadInput Refusal {FOR_RUNS} {FOR_SCENARIOS} {FOR_SERVICES}".split())


def test_the_public_names_are_these_and_each_loads():
    assert worldsim.__all__ == PUBLIC
    assert sorted(name for names in worldsim._MODULES.values() for name in names) == PUBLIC
    assert [name for name in PUBLIC if getattr(worldsim, name) is None] == []
