"""Engines: what answers the cases."""

from .interface import Broken, Capabilities, Engine, Profile, Reply
from .opening import open_engine

__all__ = ["Broken", "Capabilities", "Engine", "Profile", "Reply", "open_engine"]
