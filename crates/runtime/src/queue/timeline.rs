//! A queue's commands, numbered from 1, and how far they have got.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};

use super::in_flight::Garbage;
use super::interest::Interest;
use super::lane::Lane;
use super::progress::Progress;
use super::{Port, QueueOptions, Recorder};
use crate::context::Shared;
use crate::event::Callbacks;
use crate::{Device, Error, Result, Statistics, ze};

/// Commands run in order, so one number tells which are complete. `completed <= submitted <= enqueued`.
pub struct Timeline {
    pub context: Arc<Shared>,
    pub device: &'static Device,
    pub options: QueueOptions,
    /// Whether its commands go to an immediate list, which the driver's graphs need.
    pub has_list: bool,
    pub interest: Interest,
    pub callbacks: Callbacks,
    /// Where commands go instead of the lane. The flag spares each enqueue the lock.
    pub(super) recorder: Mutex<Option<Arc<Recorder>>>,
    pub(super) recording: AtomicBool,
    /// These two change only under the lane's lock.
    enqueued: AtomicU64,
    submitted: AtomicU64,
    progress: Progress<Error>,
    /// Whether others append to the driver's list. It mirrors the lane, for readers without the lock.
    shared: AtomicBool,
    /// `None` once the queue is released and idle. Its events may live on.
    lane: Mutex<Option<Lane>>,
}

/// The locked lane. Whatever was retired meanwhile is destroyed after the unlock.
pub struct Locked<'a> {
    lane: MappedMutexGuard<'a, Lane>,
    garbage: Garbage,
}

impl Timeline {
    pub fn new(
        context: Arc<Shared>,
        device: &'static Device,
        options: QueueOptions,
        lane: Option<Lane>,
    ) -> Self {
        Self {
            context,
            device,
            options,
            has_list: !matches!(
                lane,
                Some(Lane {
                    port: Port::ImportedQueue(_),
                    ..
                })
            ),
            interest: Interest::new(),
            callbacks: Callbacks::default(),
            recorder: Mutex::new(None),
            recording: AtomicBool::new(false),
            enqueued: AtomicU64::new(0),
            submitted: AtomicU64::new(0),
            progress: Progress::new(),
            shared: AtomicBool::new(lane.as_ref().is_some_and(|lane| lane.shared)),
            lane: Mutex::new(lane),
        }
    }

    /// `None` if the queue is closed, in which case all its commands are complete.
    #[inline]
    pub(super) fn lock(&self) -> Option<Locked<'_>> {
        Locked::new(self.lane.lock())
    }

    /// The outer `None` means that another thread has the lock.
    pub(super) fn try_lock(&self) -> Option<Option<Locked<'_>>> {
        self.lane.try_lock().map(Locked::new)
    }

    pub(super) fn take_lane(&self) -> Option<Lane> {
        self.lane.lock().take()
    }

    pub fn enqueued(&self) -> u64 {
        self.enqueued.load(Ordering::Acquire)
    }

    pub fn submitted(&self) -> u64 {
        self.submitted.load(Ordering::Acquire)
    }

    pub fn completed(&self) -> u64 {
        self.progress.completed()
    }

    pub(super) fn set_enqueued(&self, _locked: &mut Lane, sequence: u64) {
        self.enqueued.store(sequence, Ordering::Release);
    }

    pub(super) fn set_submitted(&self, _locked: &mut Lane, sequence: u64) {
        self.submitted.store(sequence, Ordering::Release);
    }

    pub(super) fn is_shared(&self) -> bool {
        self.shared.load(Ordering::Acquire)
    }

    pub(super) fn share(&self, lane: &mut Lane) {
        (lane.shared, lane.may_batch) = (true, false);
        self.shared.store(true, Ordering::Release);
    }

    pub(super) fn complete(&self, sequence: u64) {
        self.progress.complete(sequence);
    }

    #[inline]
    pub fn outcome(&self, sequence: u64) -> Result<()> {
        self.progress.outcome(sequence)
    }

    pub(super) fn fail(&self, first: u64, error: Error) {
        if self.progress.fail(first, error) {
            log::error!("the queue has failed: {error}");
        }
    }

    /// Passes a driver's answer on. A lost device fails every command not known to be complete.
    pub(super) fn watch<T>(&self, result: std::result::Result<T, impl Into<Error>>) -> Result<T> {
        result.map_err(Into::into).inspect_err(|&error| {
            if matches!(error, Error::Driver(error) if ze::Error::is_device_lost(error)) {
                self.abandon(error);
            }
        })
    }

    /// Gives up on the device: nothing is waited for again.
    pub(super) fn abandon(&self, error: Error) {
        if self.progress.abandon(error) {
            log::error!("the device is lost: {error}");
        }
    }

    pub fn statistics(&self) -> Statistics {
        self.lock()
            .map(|lane| lane.statistics(self.enqueued()))
            .unwrap_or_default()
    }
}

impl<'a> Locked<'a> {
    fn new(guard: MutexGuard<'a, Option<Lane>>) -> Option<Self> {
        Some(Self {
            lane: MutexGuard::try_map(guard, Option::as_mut).ok()?,
            garbage: Garbage::new(),
        })
    }
}

impl Drop for Locked<'_> {
    #[inline]
    fn drop(&mut self) {
        // Fields drop in order: the lock first, then the garbage.
        if !self.lane.in_flight.garbage.is_empty() {
            std::mem::swap(&mut self.garbage, &mut self.lane.in_flight.garbage);
        }
    }
}

impl Deref for Locked<'_> {
    type Target = Lane;

    fn deref(&self) -> &Lane {
        &self.lane
    }
}

impl DerefMut for Locked<'_> {
    fn deref_mut(&mut self) -> &mut Lane {
        &mut self.lane
    }
}
