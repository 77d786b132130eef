//! Where a queue's commands enter the driver: an immediate list, or an application's command queue.

use std::collections::VecDeque;
use std::time::Duration;

use super::command::{Command, Plain};
use crate::ze::{self, Edges};
use crate::{Device, Error, Result};

/// A driver object that commands can be sent to.
#[derive(Clone, Copy, Debug)]
pub enum NativeQueue<Handle> {
    ImmediateList(Handle),
    CommandQueue(Handle),
}

pub enum Port {
    /// One of ours, which is in-order.
    List(ze::List),
    /// The application made it, so it may be out-of-order.
    ImportedList(ze::List),
    ImportedQueue(Box<Feeder>),
}

/// Sends each command to a command queue in a regular list of its own.
pub struct Feeder {
    /// Oldest first.
    running: VecDeque<(ze::List, ze::Fence)>,
    /// Reset already, so that they hold no mapping of the application's memory.
    spare: Vec<(ze::List, ze::Fence)>,
    queue: ze::Queue,
}

impl Port {
    pub fn import(context: &ze::Context, device: &Device, native: NativeQueue<ze::Native>) -> Self {
        match native {
            NativeQueue::ImmediateList(list) => Self::ImportedList(ze::List::import(context, list)),
            NativeQueue::CommandQueue(queue) => Self::ImportedQueue(Box::new(Feeder {
                running: VecDeque::new(),
                spare: Vec::new(),
                queue: ze::Queue::import(context, &device.driver, queue),
            })),
        }
    }

    pub fn native(&self) -> NativeQueue<usize> {
        match self {
            Self::List(list) | Self::ImportedList(list) => {
                NativeQueue::ImmediateList(list.native())
            }
            Self::ImportedQueue(feeder) => NativeQueue::CommandQueue(feeder.queue.native()),
        }
    }

    pub fn is_imported(&self) -> bool {
        !matches!(self, Self::List(_))
    }

    /// How many commands may be in flight. A regular list holds whole command buffers.
    pub fn window(&self) -> u64 {
        match self {
            Self::ImportedQueue(_) => 256,
            _ => 8192,
        }
    }

    pub fn immediate(&mut self) -> Result<&mut ze::List> {
        match self {
            Self::List(list) | Self::ImportedList(list) => Ok(list),
            Self::ImportedQueue(_) => Err(Error::NotRecordable),
        }
    }

    /// The command starts once all that came before it is complete, whoever sent that.
    #[inline]
    pub fn send(&mut self, command: &Command, device: &Device, edges: Edges) -> Result<()> {
        match self {
            Self::List(list) => command.encode(list, device, edges),
            Self::ImportedList(list) => encode_after_barrier(list, command, device, edges),
            Self::ImportedQueue(feeder) => feeder.send(command, device, edges),
        }
    }

    /// Call it once our last command is complete. Its list ends a moment later.
    pub fn settle(&self) -> ze::Result<()> {
        match self {
            Self::ImportedQueue(feeder) => feeder.settle(),
            _ => Ok(()),
        }
    }

    /// Whether everything ended in time.
    pub fn synchronize(&mut self, timeout: Duration) -> ze::Result<bool> {
        match self {
            Self::List(list) | Self::ImportedList(list) => list.synchronize(timeout),
            Self::ImportedQueue(feeder) => {
                let drained = feeder.queue.synchronize(timeout)?;
                feeder.reclaim().map(|()| drained)
            }
        }
    }
}

fn encode_after_barrier(
    list: &mut ze::List,
    command: &Command,
    device: &Device,
    edges: Edges,
) -> Result<()> {
    list.barrier(Edges::default())?;
    command.encode(list, device, edges)
}

impl Feeder {
    fn send(&mut self, command: &Command, device: &Device, edges: Edges) -> Result<()> {
        if let Command::List(closed) = command {
            let marker = &Command::Plain(Plain::Marker);
            self.send(marker, device, edges.only_waits())?;
            self.queue.execute(closed, None)?;
            return self.send(marker, device, edges.only_signal());
        }
        if self.spare.is_empty() {
            self.reclaim()?;
        }
        let (mut list, mut fence) = match self.spare.pop() {
            Some(spare) => spare,
            None => (self.queue.list(&device.driver)?, self.queue.fence()?),
        };
        encode_after_barrier(&mut list, command, device, edges)?;
        list.close()?;
        self.queue.execute(&list, Some(&mut fence))?;
        self.running.push_back((list, fence));
        Ok(())
    }

    fn settle(&self) -> ze::Result<()> {
        (self.running.iter()).try_for_each(|(_, fence)| fence.wait(Duration::MAX).map(drop))
    }

    fn reclaim(&mut self) -> ze::Result<()> {
        while let Some((_, fence)) = self.running.front()
            && fence.is_set()?
            && let Some((mut list, mut fence)) = self.running.pop_front()
        {
            list.reset().and(fence.reset())?;
            self.spare.push((list, fence));
        }
        Ok(())
    }
}

impl Drop for Feeder {
    /// The last finish leaves this undone if another thread's free has just taken a number.
    fn drop(&mut self) {
        // Only a lost device fails it, and then nothing runs.
        let _ = self.settle();
    }
}
