"""Declaring services, and calling their actions."""
