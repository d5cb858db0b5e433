"""Bills that fall due and subscriptions that renew, both paid through the bank."""

from worldsim.services.bills import billing, subscribing
from worldsim.services.bills.records import service

__all__ = ["billing", "service", "subscribing"]
