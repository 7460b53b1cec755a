"""The engine as JSON-RPC 2.0 methods, for programs in any language. It knows no transport."""

from plaguecore.service.trusted import Service

__all__ = ["Service"]
