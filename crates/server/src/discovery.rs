//! Rooms on the same network, by multicast DNS.

use std::collections::BTreeMap;
use std::net::SocketAddr;

use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use online::{Link, Name, RoomId};
use rules::BoardSize;

const SERVICE: &str = "_turncoat._tcp.local.";
/// Anybody on the network can announce any number.
const MOST_ROOMS: usize = 20;

/// The system does not let the game announce or look for rooms.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct NoDiscovery(#[from] mdns_sd::Error);

/// Stops its thread when it is dropped, which takes back what it has announced.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Result<Self, NoDiscovery> {
        let daemon = Self(ServiceDaemon::new()?);
        // A link with an IPv6 address of one network would need that network's name on each guest's machine.
        daemon.0.disable_interface(vec![IfKind::IPv6, IfKind::LoopbackV4])?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

/// Tells the network of a room, until it is dropped.
pub struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    /// For a server that listens on `address`. `None` if that is a loopback address, which nobody else can reach.
    ///
    /// # Errors
    ///
    /// If the system allows no multicast.
    pub fn start(
        address: SocketAddr,
        room: RoomId,
        host: Option<&Name>,
        size: BoardSize,
    ) -> Result<Option<Self>, NoDiscovery> {
        if address.ip().is_loopback() {
            return Ok(None);
        }
        let (name, size) = (host.map_or("", Name::as_str), size.get().to_string());
        let notes = [("room", &*room.to_string()), ("name", name), ("size", &size)];
        let instance = format!("turncoat-{room:.8}");
        let mut service = ServiceInfo::new(
            SERVICE,
            &instance,
            &format!("{instance}.local."),
            address.ip(),
            address.port(),
            &notes[..],
        )?;
        if address.ip().is_unspecified() {
            service = ServiceInfo::new(SERVICE, &instance, service.get_hostname(), (), address.port(), &notes[..])?;
            service = service.enable_addr_auto();
        }
        let daemon = Daemon::start()?;
        daemon.0.register(service)?;
        Ok(Some(Self { _daemon: daemon }))
    }
}

/// A room that a game on the same network hosts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearbyRoom {
    /// The way in.
    pub link: Link,
    /// Who hosts it, if they have a name.
    pub host: Option<Name>,
    /// Its board.
    pub size: BoardSize,
}

impl NearbyRoom {
    fn of(service: &ResolvedService) -> Option<Self> {
        let address = SocketAddr::from((service.get_addresses_v4().into_iter().max()?, service.get_port()));
        Some(Self {
            link: Link::from(address).to_room(service.get_property_val_str("room")?.parse().ok()?),
            host: service.get_property_val_str("name").and_then(|name| name.parse().ok()),
            size: service.get_property_val_str("size")?.parse().ok()?,
        })
    }
}

/// Looks for rooms, until it is dropped.
pub struct Search {
    _daemon: Daemon,
}

impl Search {
    /// Calls `found`, on a thread of its own, with all the rooms whenever they have changed.
    ///
    /// # Errors
    ///
    /// If the system allows no multicast.
    pub fn start(found: impl Fn(Vec<NearbyRoom>) + Send + 'static) -> Result<Self, NoDiscovery> {
        let daemon = Daemon::start()?;
        let events = daemon.0.browse(SERVICE)?;
        std::thread::spawn(move || {
            let mut rooms = BTreeMap::new();
            for event in events {
                let before = rooms.clone();
                match event {
                    ServiceEvent::ServiceResolved(service) if rooms.len() < MOST_ROOMS => {
                        rooms.extend(NearbyRoom::of(&service).map(|room| (service.fullname, room)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => _ = rooms.remove(&name),
                    _ => {}
                }
                if rooms != before {
                    found(rooms.values().cloned().collect());
                }
            }
        });
        Ok(Self { _daemon: daemon })
    }
}
