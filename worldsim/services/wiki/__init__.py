"""A wiki: pages made of blocks, databases whose rows are pages, and comments."""

from worldsim.services.wiki import blocks, comments, databases, finding, pages, seeding
from worldsim.services.wiki.records import service

__all__ = ["blocks", "comments", "databases", "finding", "pages", "seeding", "service"]
