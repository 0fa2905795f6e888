"""Keeps every message of every match up to date, within Discord's rate limit."""

from ui.delivery.delivery import Delivery

__all__ = ["Delivery"]
