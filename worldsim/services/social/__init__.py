"""A social network: posts, who may see them, and what people make of them."""

from worldsim.services.social import audiences, posts, reactions
from worldsim.services.social.records import service

__all__ = ["audiences", "posts", "reactions", "service"]
