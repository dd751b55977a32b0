//! A page's storage is in memory, and out of a worker's reach, so its work is done at once.

#[derive(Default)]
pub(crate) struct WorkQueue(());

impl WorkQueue {
    pub(crate) fn push(&self, work: impl FnOnce() + Send + 'static) {
        work();
    }

    pub(crate) fn finish(&self) {}
}
