"""Which of this computer's addresses a phone is likeliest to reach, and listening there."""

import errno
import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from whist.store.limits import cause_of
from whist.words.phones import NoServer

EVERY_ADDRESS = ("0.0.0.0", "::")
# What VPNs, containers and virtual machines call their adapters, on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d{3}|cni|flannel|ham|ipsec|lx[cd]|incus|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|anyconnect|docker|hamachi|hyper-v|mullvad|nord|podman|proton|tailscale|tunnel|vbox|virtual|vmnet|vmware|vpn"
    r"|warp|wintun|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_HOMES = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]  # the commonest first
_VPN_RANGE = IPv4Network("100.64.0.0/10")


class CannotListen(Exception):
    """The message says what to do."""


class Address(NamedTuple):
    host: str
    network: str = ""  # the adapter's name


def addresses() -> list[Address]:
    """Those that another device might reach, the home network's first. Raises CannotListen if there is none."""
    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if isinstance(each.ip, str) and not (ip := IPv4Address(each.ip)).is_loopback and not ip.is_link_local:
                virtual = bool(_VIRTUAL.search(adapter.nice_name)) or ip in _VPN_RANGE or each.network_prefix > 30
                home = next((rank for rank, network in enumerate(_HOMES) if ip in network), len(_HOMES))
                found.append((virtual, home, Address(each.ip, adapter.nice_name)))
    if not found:
        raise CannotListen(NoServer.NO_NETWORK())
    return [address for *_, address in sorted(found)]


def listen(host: str, port: int, *, or_any: bool = False) -> socket.socket:
    """With `or_any`, the port is only a wish. Raises CannotListen."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, ValueError) as error:
        if or_any and port:
            return listen(host, 0)
        cause = cause_of(error).partition(" (")[0]  # the rest repeats the address
        phrase = NoServer.IN_USE if getattr(error, "errno", 0) == errno.EADDRINUSE else NoServer.NOT_HERE
        raise CannotListen(phrase(host=in_url(host), port=port, cause=cause)) from error


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host
