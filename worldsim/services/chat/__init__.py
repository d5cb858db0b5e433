"""Team chat: channels, direct messages, threads, reactions, pins and search."""

from worldsim.services.chat import channels, messages, people, reading, search
from worldsim.services.chat.records import service

__all__ = ["channels", "messages", "people", "reading", "search", "service"]
