"""Which hosts an untrusted event may point a worker at. No I/O."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from siftline.contract.errors import SetupError

PORTS = {"http": 80, "https": 443}

_NAME = re.compile(r"(\*\.)?[\w-]+(\.[\w-]+)*")
_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
# Not every Python release knows that the first is private. The second is Azure's own service address.
_NOT_PUBLIC = (IPv4Network("192.0.0.0/24"), IPv4Network("168.63.129.16/32"))


class Hosts:
    """A set of host names (`cdn.internal`, `*.example.com`), addresses and networks."""

    def __init__(self, entries: Iterable[str]) -> None:
        self._networks: list[IPv4Network | IPv6Network] = []
        self._names: list[str] = []
        for entry in entries:
            try:
                self._networks.append(ip_network(entry, strict=False))
            except ValueError:
                if not _NAME.fullmatch(name := _plain(entry)):
                    raise SetupError(
                        f"{entry!r} is not a host name, an address or a network. Leave out scheme and port."
                    ) from None
                self._names.append(name)

    def __contains__(self, host: str) -> bool:
        try:
            address = _unwrap(ip_address(host))
        except ValueError:
            return any(fnmatchcase(_plain(host), name) for name in self._names)
        return any(address in network for network in self._networks)


def origin(url: str) -> tuple[str, str, int]:
    """The scheme, host and port of one of the operator's stores. Raises `SetupError`."""
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in PORTS and parts.hostname:
            return parts.scheme, parts.hostname, parts.port or PORTS[parts.scheme]
    raise SetupError("A store's address must be a URL such as https://media.example.com.")


def is_public(text: str) -> bool:
    """Whether an address is on the open internet, and not private, loopback, link-local or reserved."""
    address = _unwrap(ip_address(text))
    if isinstance(address, IPv6Address):
        return address.is_global and address in _GLOBAL_UNICAST and not address.teredo
    return address.is_global and not address.is_multicast and not any(address in net for net in _NOT_PUBLIC)


def _unwrap(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 address stands for, if any."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def _plain(name: str) -> str:
    return name.lower().removesuffix(".")
