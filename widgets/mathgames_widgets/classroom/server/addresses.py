"""This computer's address on the classroom's network, read from its own interfaces."""

import socket
from ipaddress import IPv4Address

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
