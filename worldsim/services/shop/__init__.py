"""An online shop, whose orders are paid through the bank and come as parcels."""

from worldsim.services.shop import cart, catalogue, orders, returns, seeding
from worldsim.services.shop.records import service

__all__ = ["cart", "catalogue", "orders", "returns", "seeding", "service"]
