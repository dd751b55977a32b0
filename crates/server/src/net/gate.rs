//! Counts connections, in all and from each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};

use crate::Limits;

#[derive(Clone)]
pub(super) struct Gate {
    limits: Limits,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// A connection's place, until it is dropped.
pub(super) struct Pass {
    counts: Arc<Mutex<Counts>>,
    address: IpAddr,
}

/// Which limit has been reached.
#[derive(Debug, thiserror::Error)]
pub(super) enum Full {
    #[error("it takes {0} connections")]
    Server(usize),
    #[error("it takes {0} connections from your address")]
    Address(usize),
}

impl Gate {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limits, counts: Arc::default() }
    }

    pub(super) fn admit(&self, address: IpAddr) -> Result<Pass, Full> {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let theirs = counts.by_address.get(&address).copied().unwrap_or_default();
        if counts.all >= self.limits.connections {
            return Err(Full::Server(self.limits.connections));
        }
        if !address.is_loopback() && theirs >= self.limits.connections_from_one_address {
            return Err(Full::Address(self.limits.connections_from_one_address));
        }
        counts.all += 1;
        counts.by_address.insert(address, theirs + 1);
        Ok(Pass { counts: self.counts.clone(), address })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        counts.all -= 1;
        if let Some(theirs @ 2..) = counts.by_address.remove(&self.address) {
            counts.by_address.insert(self.address, theirs - 1);
        }
    }
}

/// What the limits count as one address. One household has a whole /64 of IPv6.
pub(super) fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
