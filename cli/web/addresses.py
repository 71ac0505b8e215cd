"""Where the server listens, and the address by which a phone can reach it."""

import errno
import os
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from rules.refusal import Refused

LOOPBACK = "127.0.0.1"
_VIRTUAL = re.compile(
    "(?i)virtual|vmware|vethernet|hyper-v|wsl|vpn|tailscale|zerotier|^(docker|br-|veth|virbr|u?tun|tap|wg)"
)
_HOME = IPv4Network("192.168.0.0/16")


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refused("port-busy", port=port) from None
        raise Refused("cannot-listen", port=port, reason=os.strerror(error.errno or 0)) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Or a short message would wait 40 ms for more.
    return listener


def lan_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This computer's, the likeliest to be on the room's Wi-Fi first. Nothing is sent to find them."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not address.is_private, address not in _HOME, str(address))
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for address in (IPv4Address(one.ip) for one in adapter.ips if isinstance(one.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    if not found:
        raise Refused("no-network")
    return [address for *_, address in sorted(found)]
