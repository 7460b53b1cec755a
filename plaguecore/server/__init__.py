"""Hosts games for browsers: the ASGI app behind `plague serve`. It needs the extra `server`."""

from plaguecore.server.app import Server
from plaguecore.server.guards import Limits

__all__ = ["Limits", "Server"]
