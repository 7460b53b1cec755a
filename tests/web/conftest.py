from tests.server.hosting import serve
from tests.web.packed import installed

__all__ = ["installed", "serve"]
