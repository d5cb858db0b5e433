"""Accounts, cards and payments, in which every balance adds up."""

from worldsim.services.bank import accounts, cards, payments, seeding
from worldsim.services.bank.records import service

__all__ = ["accounts", "cards", "payments", "seeding", "service"]
