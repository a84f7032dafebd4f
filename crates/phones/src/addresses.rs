//! This computer's addresses, the one that phones are likeliest to reach first.

use std::net::{IpAddr, Ipv4Addr};

use serde::Serialize;
use ts_rs::TS;

/// The starts of the names that VPNs, virtual machines and containers give their networks.
const VIRTUAL: [&str; 16] = [
    "docker",
    "veth",
    "br-",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "tap",
    "utun",
    "tailscale",
    "wg",
    "zt",
    "ppp",
    "lxc",
];
/// The starts of the names of Wi-Fi networks. A Mac's is `en0`, which is matched whole.
const WIRELESS: [&str; 3] = ["wl", "wi-fi", "wifi"];
/// The start of the name that a Mac gives its hotspot and its virtual machines alike: `bridge100` or a later one.
const MACS_BRIDGE: &str = "bridge1";

/// What kind of network an address is on. Phones are likeliest to reach the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum AddressKind {
    /// This computer's own hotspot.
    Hotspot,
    Wireless,
    Local,
    Public,
    /// No router has given this computer an address.
    Unconfigured,
    Virtual,
    Loopback,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
pub struct Address {
    pub kind: AddressKind,
    pub ip: IpAddr,
    pub network: String,
}

pub fn addresses() -> Vec<Address> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    // Windows lists an adapter that is off, with the address that it had.
    let working = interfaces.filter(|interface| interface.is_oper_up() || interface.is_loopback());
    ranked(working.filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) => Some((interface.name, ip)),
        IpAddr::V6(_) => None,
    }))
}

fn ranked(interfaces: impl Iterator<Item = (String, Ipv4Addr)>) -> Vec<Address> {
    let address = |(network, ip): (String, Ipv4Addr)| Address { kind: kind_of(&network, ip), ip: ip.into(), network };
    let mut addresses: Vec<Address> = interfaces.map(address).collect();
    addresses.sort();
    addresses
}

fn kind_of(network: &str, ip: Ipv4Addr) -> AddressKind {
    let is = |names: &[&str]| names.iter().any(|name| network.to_lowercase().starts_with(name));
    match ip.octets() {
        _ if ip.is_loopback() => AddressKind::Loopback,
        _ if is(&VIRTUAL) => AddressKind::Virtual,
        // What Windows, macOS and NetworkManager give themselves. Windows names the adapter in the user's language.
        [192, 168, 137, 1] => AddressKind::Hotspot,
        [192, 168, 2..=3, 1] if is(&[MACS_BRIDGE]) => AddressKind::Hotspot,
        [10, 42, _, 1] if is(&WIRELESS) => AddressKind::Hotspot,
        _ if is(&["ap"]) => AddressKind::Hotspot,
        _ if is(&[MACS_BRIDGE]) => AddressKind::Virtual,
        _ if ip.is_link_local() => AddressKind::Unconfigured,
        _ if is(&WIRELESS) || network == "en0" => AddressKind::Wireless,
        _ if ip.is_private() => AddressKind::Local,
        _ => AddressKind::Public,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wi_fi_comes_before_a_cable_and_a_vpn_or_container_after_both() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("tun0", [10, 8, 0, 2]),
            ("eth1", [169, 254, 3, 4]),
            ("eth0", [10, 0, 0, 7]),
            ("Wi-Fi", [192, 168, 1, 20]),
        ];
        let order = ranked(interfaces.into_iter().map(|(name, ip)| (name.to_owned(), ip.into())));
        let names: Vec<_> = order.iter().map(|address| address.network.as_str()).collect();
        assert_eq!(names, ["Wi-Fi", "eth0", "eth1", "tun0", "docker0", "vEthernet (WSL)", "lo"]);
    }

    #[test]
    fn a_hotspot_of_this_computers_own_comes_first_and_a_look_alike_does_not() {
        let first = |other: (&str, [u8; 4])| {
            let interfaces = [("Wi-Fi", [10, 0, 0, 7]), other];
            ranked(interfaces.into_iter().map(|(name, ip)| (name.to_owned(), ip.into())))[0].kind
        };
        for hotspot in [
            ("Local Area Connection* 10", [192, 168, 137, 1]),
            ("LAN-Verbindung* 2", [192, 168, 137, 1]),
            ("bridge100", [192, 168, 2, 1]),
            ("wlp2s0", [10, 42, 0, 1]),
        ] {
            assert_eq!(first(hotspot), AddressKind::Hotspot, "{hotspot:?}");
        }
        for other in [
            ("bridge100", [192, 168, 64, 1]),
            ("bridge101", [10, 211, 55, 2]),
            ("vEthernet (Internal)", [192, 168, 137, 1]),
            ("cni0", [10, 42, 0, 1]),
            ("Ethernet", [192, 168, 137, 54]),
        ] {
            assert_eq!(first(other), AddressKind::Wireless, "{other:?}");
        }
    }
}
