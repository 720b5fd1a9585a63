import ifaddr
import pytest

from whist.net.network import CannotListen, addresses, listen


def computer_with(monkeypatch, *adapters, routed=""):
    monkeypatch.setattr("whist.net.network.routed_address", lambda: routed)

    def adapter(name, address):
        ip, prefix = address.split("/")
        return ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, int(prefix), name)])

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in adapters])


@pytest.mark.parametrize("home", [("wlan0", "192.168.1.20/24"), ("en0", "10.0.0.7/24"), ("Wi-Fi", "172.20.10.2/28")])
@pytest.mark.parametrize(
    "other",
    [
        ("docker0", "172.17.0.1/16"),
        ("br-5f2a", "192.168.0.1/20"),
        ("virbr0", "192.168.122.1/24"),
        ("tun0", "10.0.0.2/24"),
        ("utun3", "10.8.0.2/24"),
        ("wg0", "10.0.0.2/24"),
        ("office", "10.0.0.2/32"),
        ("tailscale0", "100.101.2.3/32"),
        ("eth1", "100.64.0.9/10"),
        ("bridge100", "192.168.64.1/24"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
        ("Hyper-V Virtual Ethernet Adapter", "172.18.0.1/20"),
        ("TAP-Windows Adapter V9", "10.0.0.2/24"),
    ],
)
def test_the_home_network_comes_before_a_vpn_or_a_container_which_can_still_be_chosen(monkeypatch, home, other):
    computer_with(monkeypatch, ("lo", "127.0.0.1/8"), other, home)
    assert [address.network for address in addresses()] == [home[0], other[0]]


@pytest.mark.parametrize(("routed", "first"), [("192.168.1.20", "wlan0"), ("10.8.0.2", "eth0")])
def test_the_adapter_with_the_default_route_comes_first_unless_it_is_a_vpns(monkeypatch, routed, first):
    adapters = ("eth0", "192.168.0.5/24"), ("wlan0", "192.168.1.20/24"), ("tun0", "10.8.0.2/24")
    computer_with(monkeypatch, *adapters, routed=routed)
    assert addresses()[0].network == first


def test_with_no_network_the_message_says_what_to_do(monkeypatch):
    computer_with(monkeypatch, ("lo", "127.0.0.1/8"), ("eth0", "169.254.3.4/16"), ("eth0", "fe80::1/64"))
    with pytest.raises(CannotListen, match="Connect it to the Wi-Fi"):
        addresses()


def test_a_port_in_use_is_named_unless_any_other_will_do():
    with listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(CannotListen, match=f"Port {port} is in use.*--listen 127.0.0.1:0"):
            listen("127.0.0.1", port)
        with listen("127.0.0.1", port, or_any=True) as second:
            assert second.getsockname()[1] != port
