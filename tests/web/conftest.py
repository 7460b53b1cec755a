from tests.web.packed import installed

__all__ = ["installed"]
