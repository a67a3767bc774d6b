"""Connections that go only to permitted addresses, and that end when the download's time is up."""

import socket
import ssl
import time
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from typing import Any

import httpcore

from siftline.contract.errors import BadInput, Code
from siftline.media.fetch.hosts import Hosts, is_public

Resolver = Callable[[str], Sequence[str]]

# When the calling thread's download must be over, by the monotonic clock. Connections outlive downloads.
DEADLINE: ContextVar[float] = ContextVar("deadline")

# A dead host should cost a thread little time, and leave some for its other addresses.
_CONNECT_S = 5.0
_SILENCE_S = 20.0
# An address that never answered is not tried again for this long, or its links would tie up every thread.
_SHUN_S = 15.0


def resolve(host: str) -> list[str]:
    return list(
        dict.fromkeys(str(info[4][0]) for info in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM))
    )


class GuardedNetwork(httpcore.NetworkBackend):
    """Looks a name up once and connects to the very address that it checked, so rebinding gains nothing."""

    def __init__(self, allowed: Hosts, resolver: Resolver) -> None:
        self._allowed = allowed
        self._resolver = resolver
        self._silent_until: dict[tuple[str, int], float] = {}

    def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,
        local_address: str | None = None,
        socket_options: Iterable[Any] | None = None,
    ) -> httpcore.NetworkStream:
        try:
            addresses = self._resolver(host)
        except (OSError, UnicodeError):
            addresses = []
        if host not in self._allowed and not all(one in self._allowed or is_public(one) for one in addresses):
            raise BadInput(
                Code.FORBIDDEN_ADDRESS,
                f"{host} is not a public address. To fetch from it, add it to media.allow_hosts.",
            )
        failure: Exception = httpcore.ConnectError("its name does not resolve")
        for address in addresses:
            try:
                return self._dial(address, port)
            except (httpcore.ConnectError, httpcore.ConnectTimeout) as error:
                failure = error
        raise failure

    def _dial(self, address: str, port: int) -> httpcore.NetworkStream:
        if self._silent_until.get((address, port), 0) > time.monotonic():
            raise httpcore.ConnectTimeout
        timeout_s = _left_s(_CONNECT_S)
        try:
            return _TimedStream(httpcore.SyncBackend().connect_tcp(address, port, timeout_s))
        except httpcore.ConnectTimeout:
            # A download that was nearly out of time says nothing about the host.
            if timeout_s == _CONNECT_S:
                now = time.monotonic()
                still = {peer: until for peer, until in self._silent_until.items() if until > now}
                self._silent_until = still | {(address, port): now + _SHUN_S}
            raise


class _TimedStream(httpcore.NetworkStream):
    """A time-out on each read alone would let a host that drips bytes keep a thread for ever."""

    def __init__(self, stream: httpcore.NetworkStream) -> None:
        self._stream = stream

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        return self._stream.read(max_bytes, _left_s(_SILENCE_S))

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self._stream.write(buffer, _left_s(_SILENCE_S))

    def start_tls(
        self, ssl_context: ssl.SSLContext, server_hostname: str | None = None, timeout: float | None = None
    ) -> httpcore.NetworkStream:
        return _TimedStream(self._stream.start_tls(ssl_context, server_hostname, _left_s(_SILENCE_S)))

    def get_extra_info(self, info: str) -> Any:
        return self._stream.get_extra_info(info)

    def close(self) -> None:
        self._stream.close()


def _left_s(at_most_s: float) -> float:
    left_s = DEADLINE.get() - time.monotonic()
    if left_s <= 0:
        raise httpcore.TimeoutException
    return min(left_s, at_most_s)
