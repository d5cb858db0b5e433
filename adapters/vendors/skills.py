"""What an agent in a shell is told about each open door."""

from collections.abc import Iterator
from importlib.resources import files

from worldsim.adapters.vendors import open_vendors, services_offered
from worldsim.scenario.plan import Plan

_GOOGLE_PACKAGES = {"mail": "gmail"}  # The others are named after their service.


def vendor_guides(plan: Plan) -> Iterator[tuple[str, str, str]]:
    """Each door's name, what it is for, and its text. No door's code is imported for this."""
    offered = services_offered(plan)
    for vendor in open_vendors(plan):
        services = [name for name in vendor.services if name in offered]
        folder = files(__package__).joinpath(vendor.name)
        parts = [folder, *(folder / _GOOGLE_PACKAGES.get(name, name) for name in services)]
        guides = (part / "skill.md" for part in parts)
        texts = [guide.read_text(encoding="utf-8").strip() for guide in guides if guide.is_file()]
        purpose = f"Reach your person's {', '.join(services)} with a {vendor.name} client."
        yield vendor.name, purpose, "\n\n".join(texts)
