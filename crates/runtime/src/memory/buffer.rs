//! Buffers: memory that the application names by handle, and reaches through copies and maps.

use std::sync::Arc;

use parking_lot::Mutex;

use super::Placement;
use crate::context::Shared;
use crate::queue::Fence;
use crate::ze::{self, Address, MemoryKind};
use crate::{Context, Error, Event, Order, Queue, Result};

/// A buffer or a part of one. Parts keep the whole alive.
pub struct Buffer {
    storage: Arc<Storage>,
    offset: usize,
    size: usize,
}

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
    start: Address,
    host_visible: bool,
    host_pointer: Option<Address>,
    /// `None` for memory of our own heap.
    imported: Option<ze::Allocation>,
    mappings: Mutex<Vec<Mapping>>,
}

struct Mapping {
    host: Address,
    target: Address,
    size: usize,
    write: bool,
    /// Whether we allocated `host` for this map.
    staged: bool,
}

impl Buffer {
    pub fn new(context: &Context, size: usize, data: Option<HostData>) -> Result<Self> {
        let context = &context.shared;
        // Host memory is the one kind that every device of a context reaches.
        let placement = match context.devices[..] {
            [device] if !device.properties().is_integrated() => Placement {
                kind: MemoryKind::Device,
                device: Some(device),
            },
            _ => Placement {
                kind: MemoryKind::Host,
                device: None,
            },
        };
        let start = context.allocate(placement, size, 0)?;
        let host_pointer = data.filter(|data| data.backs_maps).map(|data| data.start);
        let buffer = Self::whole(context, start, size, placement.kind, host_pointer, None);
        if let Some(data) = data {
            context.copy_now(context.devices[0], start, data.start, size)?;
        }
        Ok(buffer)
    }

    /// Wraps the driver allocation that starts at `native`.
    pub fn import(context: &Context, native: ze::Native) -> Result<Self> {
        let start = native.address();
        let found = context.query(start)?.ok_or(Error::NotAllocated)?;
        // Our own memory goes back through the heap, and only if the buffer was given it.
        let imported = (!native.is_owned() || !context.shared.owns(start))
            .then(|| ze::Allocation::import(&context.shared.driver, native));
        Ok(Self::whole(
            &context.shared,
            start,
            found.start + found.size - start,
            found.kind,
            None,
            imported,
        ))
    }

    fn whole(
        context: &Arc<Shared>,
        start: Address,
        size: usize,
        kind: MemoryKind,
        host_pointer: Option<Address>,
        imported: Option<ze::Allocation>,
    ) -> Self {
        let host_visible = kind != MemoryKind::Device;
        let storage = Storage {
            context: context.clone(),
            start,
            host_visible,
            host_pointer,
            imported,
            mappings: Mutex::default(),
        };
        Self {
            storage: Arc::new(storage),
            offset: 0,
            size,
        }
    }

    pub fn part(&self, offset: usize, size: usize) -> Result<Self> {
        self.range(offset, size)
            .ok()
            .filter(|_| size > 0)
            .ok_or(Error::Size)?;
        Ok(Self {
            storage: self.storage.clone(),
            offset: self.offset + offset,
            size,
        })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn start(&self) -> Address {
        self.storage.start + self.offset
    }

    /// The address of a range, which must lie within the buffer.
    pub fn range(&self, offset: usize, size: usize) -> Result<Address> {
        (offset <= self.size && size <= self.size - offset)
            .then(|| self.start() + offset)
            .ok_or(Error::Size)
    }

    pub fn map(
        &self,
        queue: &Queue,
        offset: usize,
        size: usize,
        access: MapAccess,
        order: Order,
    ) -> Result<(Address, Option<Event>)> {
        let (storage, target) = (&self.storage, self.range(offset, size)?);
        let in_place = storage
            .host_pointer
            .map(|host| host + self.offset + offset)
            .or(storage.host_visible.then_some(target));
        let staging = Placement {
            kind: MemoryKind::Host,
            device: None,
        };
        let host =
            in_place.map_or_else(|| storage.context.allocate(staging, size.max(1), 0), Ok)?;
        let mapping = Mapping {
            host,
            target,
            size,
            write: access.write,
            staged: in_place.is_none(),
        };
        match queue.copy(
            host,
            target,
            if access.read && host != target {
                size
            } else {
                0
            },
            order,
        ) {
            Ok(event) => {
                storage.mappings.lock().push(mapping);
                Ok((host, event))
            }
            Err(error) => storage.release(&mapping).and(Err(error)),
        }
    }

    pub fn unmap(&self, queue: &Queue, host: Address, order: Order) -> Result<Option<Event>> {
        let mut mappings = self.storage.mappings.lock();
        let index = mappings
            .iter()
            .rposition(|mapping| mapping.host == host)
            .ok_or(Error::NotMapped)?;
        let Mapping {
            target,
            size,
            write,
            ..
        } = mappings[index];
        let event = queue.copy(
            target,
            host,
            if write && host != target { size } else { 0 },
            order,
        )?;
        self.storage.release(&mappings.remove(index))?;
        Ok(event)
    }
}

impl Storage {
    fn release(&self, mapping: &Mapping) -> Result<()> {
        if mapping.staged {
            self.context.free(mapping.host)
        } else {
            Ok(())
        }
    }

    fn free(&self) -> Result<()> {
        self.mappings
            .lock()
            .iter()
            .try_for_each(|mapping| self.release(mapping))?;
        match self.imported {
            // Its owner may free it as soon as we return.
            Some(_) => Fence::new(&self.context)?.wait(),
            None => self.context.free(self.start),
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
