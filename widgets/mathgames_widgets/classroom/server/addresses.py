"""This computer's address on the classroom's network, read from its own interfaces."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import psutil

EVERYWHERE = "0.0.0.0"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "vbox", "bridge")
_TUNNELS = ("tun", "tap", "utun", "wg", "tailscale", "zt", "ppp")


def for_pupils(host: str) -> list[str]:
    """The names by which a device can reach a server bound to ``host``, the likeliest first."""
    if host != EVERYWHERE:
        return [f"[{host}]" if ":" in host else host]
    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL + _TUNNELS), IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in states and states[name].isup
    ]
    usable = [(is_virtual, each) for is_virtual, each in found if not each.is_loopback]
    usable.sort(key=lambda pair: (pair[0], pair[1].is_link_local, not pair[1].is_private))
    return [str(address) for _, address in usable]


def reach(host: str) -> str:
    """Who can connect to a server bound to ``host``, in a sentence or two."""
    with suppress(ValueError):
        if host == "localhost" or ip_address(host).is_loopback:
            return "Only this computer can connect."
    if not for_pupils(host):
        return (
            "This computer is on no network, but is open to any that it joins. "
            "Connect it, then start the class again to see its address."
        )
    return (
        "This computer is now open to other devices on its network. "
        "What they send and receive is not encrypted."
    )
