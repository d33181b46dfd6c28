"""Engines: what answers the cases."""

from .by_name import open_engine
from .interface import Broken, Capabilities, Engine, Profile, Reply

__all__ = ["Broken", "Capabilities", "Engine", "Profile", "Reply", "open_engine"]
