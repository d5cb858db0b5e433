"""A reference manager: each person's library, the published works, and citations."""

from worldsim.services.references import citing, library, publishing
from worldsim.services.references.records import service

__all__ = ["citing", "library", "publishing", "service"]
