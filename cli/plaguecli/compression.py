"""How `plague serve` compresses. With uvicorn's own settings, that is a third of a move's cost."""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.frames import Frame

SHORT = 4 << 10  # bytes, which go in a few packets anyway


class Compressing(WebSocketsSansIOProtocol):
    """Packs each long message by itself, at the quickest level. A quiet page costs no memory."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.conn.available_extensions = [
            _Offer(
                server_no_context_takeover=True,
                client_max_window_bits=12,
                compress_settings={"level": 1},
            )
        ]


class _Offer(ServerPerMessageDeflateFactory):
    def process_request_params(self, *asked: Any) -> Any:
        agreed, deflate = super().process_request_params(*asked)
        return agreed, _IfLong(deflate)


class _IfLong(Extension):
    def __init__(self, deflate: Extension) -> None:
        self.name, self._deflate = deflate.name, deflate

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        return self._deflate.decode(frame, max_size=max_size)

    def encode(self, frame: Frame) -> Frame:
        # uvicorn sends each message as one frame.
        return frame if len(frame.data) < SHORT else self._deflate.encode(frame)
