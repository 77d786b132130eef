//! Counts of what a context has done.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub commands: u64,
    /// Commands that have finished, and whose objects have been let go.
    pub commands_retired: u64,
    /// Commands that reached the driver in a regular list.
    pub commands_batched: u64,
    pub batches: u64,
    /// Driver events handed to commands. All but `events_created` came from the reuse cache.
    pub events_taken: u64,
    pub events_created: u64,
    /// Driver events that are in the reuse cache now.
    pub events_cached: u64,
}

impl std::ops::AddAssign for Statistics {
    fn add_assign(&mut self, other: Self) {
        self.commands += other.commands;
        self.commands_retired += other.commands_retired;
        self.commands_batched += other.commands_batched;
        self.batches += other.batches;
        self.events_taken += other.events_taken;
        self.events_created += other.events_created;
        self.events_cached += other.events_cached;
    }
}
