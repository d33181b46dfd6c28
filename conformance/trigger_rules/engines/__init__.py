"""Engines: what answers the cases."""

from .by_name import open_engine
from .interface import Broken, Capabilities, Engine, EngineInfo, Reply

__all__ = ["Broken", "Capabilities", "Engine", "EngineInfo", "Reply", "open_engine"]
