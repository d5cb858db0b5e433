"""What the services' tests share."""

import pytest

from worldsim import Refusal


@pytest.fixture
def refused():
    """Make a call that must be refused, check that it changed nothing, and give the refusal."""

    def call(fork, action, /, **args):
        before = fork.at()
        with pytest.raises(Refusal) as caught:
            fork.call(action, **args)
        after = fork.at()
        assert all(after[name] == before[name] for name in after.collections)
        return caught.value

    return call


@pytest.fixture
def every_page():
    """All the items of a list, fetched a few at a time."""

    def call(caller, action, /, limit=2, **args):
        items, cursor = [], None
        for _ in range(100):
            found = caller.call(action, limit=limit, cursor=cursor, **args)
            assert len(found["items"]) <= limit
            items += found["items"]
            cursor = found["next"]
            if cursor is None:
                return items
        pytest.fail(f"{action} never reaches its last page")

    return call
