//! Buffers: memory that the application names by handle, and reaches through copies and maps.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::Placement;
use super::replicas::Replicas;
use crate::context::Shared;
use crate::ze::{self, Address, MemoryKind};
use crate::{Context, Device, Error, Event, Order, Queue, QueueOptions, Result};

/// A buffer or a part of one. Parts keep the whole alive.
#[derive(Clone)]
pub struct Buffer {
    storage: Arc<Storage>,
    offset: usize,
    size: usize,
}

/// A buffer that is not kept alive.
pub struct WeakBuffer {
    storage: Weak<Storage>,
    offset: usize,
    size: usize,
}

/// A buffer, and whether a command may change it.
pub type BufferUse<'a> = (&'a Buffer, bool);

/// Host memory that a buffer starts as a copy of.
#[derive(Clone, Copy)]
pub struct HostData {
    pub start: Address,
    /// Whether maps use this memory, which then outlives the buffer.
    pub backs_maps: bool,
}

#[derive(Clone, Copy)]
pub struct MapAccess {
    /// Whether the map shows the buffer's bytes.
    pub read: bool,
    /// Whether the unmap stores the map's bytes.
    pub write: bool,
}

struct Storage {
    context: Arc<Shared>,
    size: usize,
    home: Home,
    host_pointer: Option<Address>,
    /// Memory that its owner may use or free as soon as the buffer is gone, with its device.
    borrowed: Option<(Address, Option<&'static Device>)>,
    mappings: Mutex<Vec<Mapping>>,
    /// Other contexts whose queues have used the buffer. Our own fences do not cover their work.
    visitors: Mutex<Vec<Weak<Shared>>>,
}

enum Home {
    /// One place, which every device of the context reaches.
    Fixed {
        start: Address,
        host_visible: bool,
    },
    Roaming(Mutex<Replicas>),
}

struct Mapping {
    host: Address,
    /// Within the storage.
    offset: usize,
    size: usize,
    write: bool,
    /// Whether we allocated `host` for this map.
    staged: bool,
}

impl Placement {
    /// An integrated device is as fast on host memory, which a map need not copy.
    pub(super) fn for_buffer(device: &'static Device) -> Self {
        if device.properties().is_integrated() {
            Self::HOST
        } else {
            Self::on(device)
        }
    }
}

impl Home {
    fn fixed(start: Address, kind: MemoryKind) -> Self {
        let host_visible = kind != MemoryKind::Device;
        Self::Fixed {
            start,
            host_visible,
        }
    }
}

impl Buffer {
    /// The same for all parts of one buffer, which migrate together.
    pub(crate) fn identity(&self) -> usize {
        Arc::as_ptr(&self.storage) as usize
    }

    pub fn new(context: &Context, size: usize, data: Option<HostData>) -> Result<Self> {
        let (context, devices) = (&context.shared, context.devices());
        if size == 0
            || devices
                .iter()
                .all(|device| size > device.largest_allocation())
        {
            return Err(Error::AllocationSize);
        }
        let first = Placement::for_buffer(devices[0]);
        let fixed = devices
            .iter()
            .all(|device| Placement::for_buffer(device) == first);
        let host_pointer = data.filter(|data| data.backs_maps).map(|data| data.start);
        let whole = |home, borrowed| Self::whole(context, size, home, host_pointer, borrowed);

        if let Some(start) = host_pointer.filter(|_| fixed && first == Placement::HOST)
            && let Some(found) = context.query(start)?
            && found.kind != MemoryKind::Device
            && size <= found.start + found.size - start
        {
            return Ok(whole(Home::fixed(start, found.kind), Some((start, None))));
        }
        if !fixed && data.is_none() {
            return Ok(whole(Home::Roaming(Mutex::default()), None));
        }
        let start = context.allocate(if fixed { first } else { Placement::HOST }, size, 0)?;
        let home = if fixed {
            Home::fixed(start, first.kind)
        } else {
            Home::Roaming(Mutex::new(Replicas::starting_with(None, start)))
        };
        let buffer = whole(home, None);
        if let Some(data) = data {
            context.copy_now(devices[0], start, data.start, size)?;
        }
        Ok(buffer)
    }

    /// Wraps memory from `native` to the end of its allocation.
    pub fn import(context: &Context, native: ze::Native) -> Result<Self> {
        let start = native.address();
        let found = context.query(start)?.ok_or(Error::NotAllocated)?;
        if native.is_owned() && found.start != start {
            return Err(Error::NotAllocated);
        }
        let owner = found.device.filter(|_| found.kind == MemoryKind::Device);
        let home = if owner.is_some() && context.devices().len() > 1 {
            Home::Roaming(Mutex::new(Replicas::starting_with(owner, start)))
        } else {
            Home::fixed(start, found.kind)
        };
        let borrowed = (!native.is_owned()).then_some((start, owner));
        let size = found.start + found.size - start;
        Ok(Self::whole(&context.shared, size, home, None, borrowed))
    }

    fn whole(
        context: &Arc<Shared>,
        size: usize,
        home: Home,
        host_pointer: Option<Address>,
        borrowed: Option<(Address, Option<&'static Device>)>,
    ) -> Self {
        let storage = Storage {
            context: context.clone(),
            size,
            home,
            host_pointer,
            borrowed,
            mappings: Mutex::default(),
            visitors: Mutex::default(),
        };
        Self {
            storage: Arc::new(storage),
            offset: 0,
            size,
        }
    }

    pub fn part(&self, offset: usize, size: usize) -> Result<Self> {
        self.check(offset, size.max(1))?;
        Ok(Self {
            storage: self.storage.clone(),
            offset: self.offset + offset,
            size: Some(size).filter(|&size| size > 0).ok_or(Error::Size)?,
        })
    }

    pub fn downgrade(&self) -> WeakBuffer {
        WeakBuffer {
            storage: Arc::downgrade(&self.storage),
            offset: self.offset,
            size: self.size,
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether its commands must go through `Queue::with_buffers`.
    pub fn roams(&self) -> bool {
        matches!(self.storage.home, Home::Roaming(_))
    }

    fn check(&self, offset: usize, size: usize) -> Result<()> {
        (offset <= self.size && size <= self.size - offset)
            .then_some(())
            .ok_or(Error::Size)
    }

    /// Where a command on `queue` finds a range, which must lie within the buffer.
    pub fn range(&self, queue: &Queue, offset: usize, size: usize) -> Result<Address> {
        self.check(offset, size)?;
        if !Arc::ptr_eq(&self.storage.context, &queue.timeline.context) {
            self.storage
                .admit(&queue.timeline.context, queue.device())?;
        }
        Ok(self.storage.start_on(queue.device())? + self.offset + offset)
    }

    /// The buffer's memory on `device`, for the caller to read and write there.
    pub fn native(&self, device: Option<&'static Device>) -> Result<Address> {
        let device = device.unwrap_or(self.storage.context.devices[0]);
        self.storage.settle_on(device)?;
        Ok(self.storage.start_on(device)? + self.offset)
    }

    pub fn map(
        &self,
        queue: &Queue,
        offset: usize,
        size: usize,
        access: MapAccess,
        order: Order,
    ) -> Result<(Address, Option<Event>)> {
        let (storage, target) = (&self.storage, self.range(queue, offset, size)?);
        let offset = self.offset + offset;
        let visible = matches!(
            storage.home,
            Home::Fixed {
                host_visible: true,
                ..
            }
        );
        let in_place =
            (storage.host_pointer.map(|host| host + offset)).or(visible.then_some(target));
        let stage = || storage.context.allocate(Placement::HOST, size.max(1), 0);
        let host = in_place.map_or_else(stage, Ok)?;
        let mapping = Mapping {
            host,
            offset,
            size,
            write: access.write,
            staged: in_place.is_none(),
        };
        let enqueued = if access.read && host != target {
            queue.with_buffers(&[(self, false)], order, |order| {
                queue.copy(host, target, size, order)
            })
        } else {
            queue.marker(order)
        };
        match enqueued {
            Ok(event) => {
                storage.mappings.lock().push(mapping);
                Ok((host, event))
            }
            Err(error) => storage.release(&mapping).and(Err(error)),
        }
    }

    pub fn unmap(&self, queue: &Queue, host: Address, order: Order) -> Result<Option<Event>> {
        let mut mappings = self.storage.mappings.lock();
        let index = mappings.iter().rposition(|mapping| mapping.host == host);
        let index = index.ok_or(Error::NotMapped)?;
        let Mapping {
            offset,
            size,
            write,
            ..
        } = mappings[index];
        let target = self.range(queue, 0, 0)? - self.offset + offset;
        let event = if write && host != target {
            queue.with_buffers(&[(self, true)], order, |order| {
                queue.copy(target, host, size, order)
            })
        } else {
            queue.marker(order)
        }?;
        self.storage.release(&mappings.remove(index))?;
        Ok(event)
    }
}

impl WeakBuffer {
    pub fn upgrade(&self) -> Option<Buffer> {
        Some(Buffer {
            storage: self.storage.upgrade()?,
            offset: self.offset,
            size: self.size,
        })
    }
}

impl Queue {
    /// Brings the buffers to this queue's device, and then runs `enqueue` for a command on them.
    #[inline]
    pub fn with_buffers(
        &self,
        buffers: &[BufferUse],
        mut order: Order,
        enqueue: impl FnOnce(Order) -> Result<Option<Event>>,
    ) -> Result<Option<Event>> {
        if let Some(recorder) = self.recorder() {
            buffers
                .iter()
                .for_each(|(buffer, writes)| recorder.use_buffer(buffer, *writes));
            return enqueue(order);
        }
        let roaming = buffers
            .iter()
            .filter_map(|(buffer, writes)| match &buffer.storage.home {
                Home::Fixed { .. } => None,
                Home::Roaming(replicas) => Some((replicas, buffer.storage.size, *writes)),
            });
        let first = roaming.clone().next();
        let _turn = first.map(|_| self.timeline.context.migrations.lock());
        for (replicas, size, _) in roaming.clone() {
            replicas.lock().fetch(self, size, &mut order)?;
        }
        let event = enqueue(order)?;
        roaming.for_each(|(replicas, _, writes)| replicas.lock().record(self, writes));
        Ok(event)
    }
}

impl Storage {
    /// Intel's driver lets any context name memory, and programs rely on that.
    #[cold]
    fn admit(&self, visitor: &Arc<Shared>, device: &'static Device) -> Result<()> {
        if matches!(self.home, Home::Roaming(_)) || self.context.check_device(device).is_err() {
            return Err(Error::ForeignContext);
        }
        let (visitor, mut visitors) = (Arc::downgrade(visitor), self.visitors.lock());
        if !visitors.iter().any(|known| known.ptr_eq(&visitor)) {
            visitors.push(visitor);
        }
        Ok(())
    }

    fn wait_for_visitors(&self) -> Result<()> {
        let visitors = self.visitors.lock().clone();
        (visitors.iter().filter_map(Weak::upgrade)).try_for_each(|visitor| visitor.quiesce())
    }

    fn start_on(&self, device: &'static Device) -> Result<Address> {
        match &self.home {
            Home::Fixed { start, .. } => Ok(*start),
            Home::Roaming(replicas) => replicas.lock().start_on(&self.context, device, self.size),
        }
    }

    /// Waits until the replica on `device` is the only current one.
    fn settle_on(&self, device: &'static Device) -> Result<()> {
        let Home::Roaming(replicas) = &self.home else {
            return Ok(());
        };
        let queue = Queue::open(&self.context, device, QueueOptions::default(), None)?;
        {
            let (_turn, mut replicas) = (self.context.migrations.lock(), replicas.lock());
            let mut order = Order::default();
            replicas.fetch(&queue, self.size, &mut order)?;
            queue.marker(order)?;
            replicas.record(&queue, true);
        }
        queue.finish()
    }

    fn release(&self, mapping: &Mapping) -> Result<()> {
        if mapping.staged {
            self.wait_for_visitors()?;
            self.context.free(mapping.host)
        } else {
            Ok(())
        }
    }

    fn free(&self) -> Result<()> {
        self.wait_for_visitors()?;
        (self.mappings.lock().iter()).try_for_each(|mapping| self.release(mapping))?;
        if let Some((_, device)) = self.borrowed {
            device.map_or(Ok(()), |device| self.settle_on(device))?;
            self.context.quiesce()?;
        }
        let free = |start| match self.borrowed {
            Some((borrowed, _)) if borrowed == start => Ok(()),
            _ => self.context.free(start),
        };
        match &self.home {
            Home::Fixed { start, .. } => free(*start),
            Home::Roaming(replicas) => replicas.lock().starts().try_for_each(free),
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Err(error) = self.free() {
            log::warn!("cannot release a buffer: {error}");
        }
    }
}
