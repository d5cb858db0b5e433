"""Optional dependencies."""

from importlib.util import find_spec

from worldsim.errors import BadInput


def require(extra: str) -> None:
    """Each extra is named after the package that it brings."""
    if find_spec(extra) is None:
        raise BadInput(f"this needs {extra}; in worldsim's clone, run: pip install '.[{extra}]'")
