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
    daemon: Daemon,
    address: SocketAddr,
    room: RoomId,
    host: String,
    size: BoardSize,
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
        let host = host.map(Name::to_string).unwrap_or_default();
        let announcement = Self { daemon: Daemon::start()?, address, room, host, size };
        announcement.register("free")?;
        Ok(Some(announcement))
    }

    /// Tells that both seats are taken, so that whoever comes now will watch.
    ///
    /// # Errors
    ///
    /// If the system allows no multicast.
    pub fn note_full(&self) -> Result<(), NoDiscovery> {
        self.register("taken")
    }

    fn register(&self, seat: &str) -> Result<(), NoDiscovery> {
        let (room, size) = (self.room.to_string(), self.size.get().to_string());
        let notes = [("room", &*room), ("name", &self.host), ("size", &size), ("seat", seat)];
        let (instance, ip, port) = (format!("turncoat-{room:.8}"), self.address.ip(), self.address.port());
        let machine = format!("{instance}.local.");
        let service = if ip.is_unspecified() {
            ServiceInfo::new(SERVICE, &instance, &machine, (), port, &notes[..])?.enable_addr_auto()
        } else {
            ServiceInfo::new(SERVICE, &instance, &machine, ip, port, &notes[..])?
        };
        Ok(self.daemon.0.register(service)?)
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
    /// Whether both seats are taken.
    pub is_full: bool,
}

impl NearbyRoom {
    fn of(service: &ResolvedService) -> Option<Self> {
        let address = SocketAddr::from((service.get_addresses_v4().into_iter().max()?, service.get_port()));
        Some(Self {
            link: Link::from(address).to_room(service.get_property_val_str("room")?.parse().ok()?),
            host: service.get_property_val_str("name").and_then(|name| name.parse().ok()),
            size: service.get_property_val_str("size")?.parse().ok()?,
            is_full: service.get_property_val_str("seat") == Some("taken"),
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
