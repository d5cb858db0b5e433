"""A messenger: private and group chats."""

from worldsim.services.messenger import chats, messages
from worldsim.services.messenger.records import service

__all__ = ["chats", "messages", "service"]
