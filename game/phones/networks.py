"""Finding the home network among the machine's adapters, and a free port on it."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import psutil

USUAL_PORT = 1980

_VIRTUAL = re.compile(
    r"^(tun|tap|utun|ppp|wg|zt|ham|ipsec|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|cali|flannel)"
    r"|docker|podman|vpn|virtual|vmware|hyper-v|wsl|tailscale|zerotier|wireguard|wintun|tunnel"
    r"|nordlynx|mullvad|proton|hamachi|anyconnect|parallels",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """Every address that a phone might reach, the likeliest first."""
    ranked = []
    unplugged = unplugged_connections() if adapters is None else set()
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        for ip in adapter.ips:
            if ip.nice_name in unplugged:
                continue
            if not isinstance(ip.ip, str):
                continue  # IPv6, which nobody could type
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local or address.is_unspecified:
                continue
            # Windows calls an adapter one thing and its connection another.
            names = (adapter.nice_name, ip.nice_name)
            virtual = any(map(_VIRTUAL.search, names)) or ip.network_prefix >= 31
            homely = next((n for n, net in enumerate(_HOME_RANGES) if address in net), None)
            wired = not any(map(_WIRELESS.search, names))
            ranked.append(((virtual, homely is None, wired, homely or 0), ip.ip))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def unplugged_connections() -> set[str]:
    """Windows goes on listing the last address of one whose cable is out or whose Wi-Fi is off."""
    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except (OSError, RuntimeError):  # some adapters will not say, and phones can do without
        return set()


def listen(host: str, port: int) -> socket.socket:
    """A busy port gives way to its neighbour, so that a second launch is likely to get the same."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in range(port, min(port + 10, 65536)) if port else ():
        try:
            return socket.create_server((host, each), family=family)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return socket.create_server((host, 0), family=family)
