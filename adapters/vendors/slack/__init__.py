"""Slack's Web API, onto chat."""

from worldsim.adapters.vendors.slack.routing import answer, endpoints

__all__ = ["answer", "endpoints"]
