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
# The ranges of home networks, the commonest first.
_HOME_RANGES = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VPN_RANGE = IPv4Network("100.64.0.0/10")


class CannotListen(Exception):
    """The server cannot have an address. The message says what to do."""


class Address(NamedTuple):
    """One of this computer's addresses."""

    ip: str
    network: str = ""  # the adapter's name


def addresses() -> list[Address]:
    """Those that another device might reach, the home network's first.

    Raises CannotListen if there is none.
    """
    ranked = []
    routed_ip = routed_address()
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if not isinstance(each.ip, str):  # ifaddr gives an IPv6 address as a tuple
                continue
            ip = IPv4Address(each.ip)
            if ip.is_loopback or ip.is_link_local:
                continue
            is_virtual = bool(_VIRTUAL.search(adapter.nice_name)) or ip in _VPN_RANGE or each.network_prefix > 30
            ranked.append((is_virtual, each.ip != routed_ip, _rank_of_range(ip), Address(each.ip, adapter.nice_name)))
    if not ranked:
        raise CannotListen(NoServer.NO_NETWORK())
    return [address for *_, address in sorted(ranked)]


def routed_address() -> str:
    """That of the adapter with the default route, which an unplugged one lacks. Empty if there is no such route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("198.51.100.1", 9))  # it only looks the route up, and sends nothing
        except OSError:
            return ""
        return str(probe.getsockname()[0])


def listen(ip: str, port: int, *, or_any: bool = False) -> socket.socket:
    """A listening socket. With `or_any`, a free port is taken if that one cannot be had. Raises CannotListen."""
    try:
        family = socket.AF_INET6 if ":" in ip else socket.AF_INET
        return socket.create_server((ip, port), family=family, dualstack_ipv6=ip == "::")
    except (OSError, ValueError) as error:
        if or_any and port:
            return listen(ip, 0)
        cause = cause_of(error).partition(" (")[0]  # the rest repeats the address
        phrase = NoServer.IN_USE if getattr(error, "errno", 0) == errno.EADDRINUSE else NoServer.NOT_HERE
        raise CannotListen(phrase(host=in_url(ip), port=port, cause=cause)) from error


def in_url(ip: str) -> str:
    """The address as a URL writes it, which for IPv6 is in brackets."""
    return f"[{ip}]" if ":" in ip else ip


def _rank_of_range(ip: IPv4Address) -> int:
    for rank, home_range in enumerate(_HOME_RANGES):
        if ip in home_range:
            return rank
    return len(_HOME_RANGES)
