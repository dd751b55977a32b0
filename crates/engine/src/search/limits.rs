//! What ends a search before it has reached its depth.

use web_time::Instant;

use crate::Stop;

#[derive(Clone, Default)]
pub(crate) struct Limits {
    pub(crate) stop: Stop,
    pub(crate) deadline: Option<Instant>,
    /// For each thread.
    pub(crate) nodes: Option<u64>,
}

impl Limits {
    pub(super) fn reached(&self, nodes: u64) -> bool {
        self.stop.is_stopped()
            || self.nodes.is_some_and(|limit| nodes >= limit)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
