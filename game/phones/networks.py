"""Finding the home network among the machine's adapters, and a free port on it."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import psutil

USUAL_PORT = 1980
_PORTS_TRIED = 10  # before any free one will do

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
            ranked.append((_rank(adapter, ip, address), ip.ip))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def _rank(adapter: ifaddr.Adapter, ip: ifaddr.IP, address: IPv4Address) -> tuple[int, ...]:
    """Sorts real adapters before virtual, then private addresses, then Wi-Fi before cable."""
    names = (adapter.nice_name, ip.nice_name)  # Windows names the adapter and its connection
    is_point_to_point = ip.network_prefix >= 31  # as a VPN is
    is_virtual = is_point_to_point or any(map(_VIRTUAL.search, names))
    is_wired = not any(map(_WIRELESS.search, names))
    for place, home_range in enumerate(_HOME_RANGES):
        if address in home_range:
            return is_virtual, False, is_wired, place
    return is_virtual, True, is_wired, 0


def unplugged_connections() -> set[str]:
    """The names of connections that are down. Windows goes on listing their last addresses."""
    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except (OSError, RuntimeError):  # some adapters will not say, and phones can do without
        return set()


def listen(host: str, port: int) -> socket.socket:
    """Listen on `port`, or the next free one, so that a relaunch is likely to get the same."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    wanted = range(port, min(port + _PORTS_TRIED, 65536)) if port else ()
    for each in wanted:
        try:
            return socket.create_server((host, each), family=family)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    return socket.create_server((host, 0), family=family)
