//! `run --lan`: this machine's address on the home network, and a link as a QR code.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// How the names of containers', virtual machines' and VPNs' interfaces begin. No phone is on those networks.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "tun",
    "utun",
    "tailscale",
    "wg",
];

/// Where to listen. An address other than loopback is the operator's own choice.
pub fn listening_address(configured: SocketAddr) -> SocketAddr {
    if configured.ip().is_loopback() { (Ipv4Addr::UNSPECIFIED, configured.port()).into() } else { configured }
}

/// The address by which phones reach a listener, or `None` if this machine is on no network.
pub fn home_address(listening: SocketAddr) -> anyhow::Result<Option<SocketAddr>> {
    if !listening.ip().is_unspecified() {
        return Ok(Some(listening));
    }
    let usable = if_addrs::get_if_addrs()?.into_iter().filter(|it| !it.is_p2p());
    let addresses = usable.filter_map(|it| match it.ip() {
        IpAddr::V4(address) => Some((it.is_oper_up(), it.name, address)),
        IpAddr::V6(_) => None,
    });
    Ok(likeliest(addresses).map(|address| (address, listening.port()).into()))
}

/// Chooses among interfaces, each with whether it is up, its name and its address. Home routers mostly give out
/// 192.168.x.x, and Korea Telecom's 172.30.x.x.
fn likeliest(interfaces: impl Iterator<Item = (bool, String, Ipv4Addr)>) -> Option<Ipv4Addr> {
    let reachable = interfaces.filter(|(_, _, address)| !address.is_loopback() && !address.is_link_local());
    let best = reachable.min_by_key(|(is_up, name, address)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        let is_usual = matches!(address.octets(), [192, 168, ..] | [172, 30, ..]);
        (!is_up, is_virtual, !address.is_private(), !is_usual)
    });
    best.map(|(_, _, address)| address)
}

/// The code is black on white whatever the terminal's colours are, since some cameras read no other.
pub fn qr_code(link: &str) -> anyhow::Result<String> {
    let code = QrCode::new(link)?.render::<Dense1x2>().build();
    Ok(Vec::from_iter(code.lines().map(|line| format!("\x1b[30;107m{line}\x1b[0m"))).join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_chosen_over_containers_vpns_and_unplugged_cables() {
        let chosen = |list: &[(bool, &str, &str)]| {
            likeliest(list.iter().map(|(up, name, ip)| (*up, name.to_string(), ip.parse().unwrap())))
                .map(|ip| ip.to_string())
        };
        let others = [
            (true, "lo", "127.0.0.1"),
            (true, "eth1", "169.254.3.4"),
            (true, "docker0", "172.17.0.1"),
            (true, "vEthernet (WSL)", "192.168.80.1"),
            (false, "eth0", "192.168.1.9"),
            (true, "eth2", "203.0.113.5"),
        ];
        for home in ["192.168.0.12", "172.30.1.7", "10.0.0.4"] {
            assert_eq!(chosen(&[&others[..], &[(true, "wlan0", home)]].concat()).as_deref(), Some(home));
        }
        assert_eq!(chosen(&others[..2]), None);
    }
}
