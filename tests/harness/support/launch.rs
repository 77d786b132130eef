//! A one-dimensional launch of a kernel that takes memory first, and then 32-bit values.

use smallvec::SmallVec;

use super::*;

#[derive(Clone)]
pub struct Launch<'a> {
    kernel: &'a Kernel,
    items: usize,
    memory: SmallVec<[Argument<'a>; 4]>,
    values: SmallVec<[u32; 2]>,
}

impl<'a> Launch<'a> {
    pub fn new(kernel: &'a Kernel, items: usize) -> Self {
        Self {
            kernel,
            items,
            memory: SmallVec::new(),
            values: SmallVec::new(),
        }
    }

    pub fn pointer(mut self, span: Span<'a>) -> Self {
        self.memory
            .push(Argument::pointer(self.memory.len() as u32, span));
        self
    }

    pub fn buffer(mut self, buffer: &'a Buffer) -> Self {
        self.memory
            .push(Argument::buffer(self.memory.len() as u32, buffer));
        self
    }

    pub fn value(mut self, value: u32) -> Self {
        self.values.push(value);
        self
    }

    pub fn with_command<T>(&self, submit: impl FnOnce(Command) -> T) -> T {
        let mut arguments = SmallVec::<[Argument; 4]>::from_slice(&self.memory);
        for value in &self.values {
            arguments.push(Argument::value(arguments.len() as u32, value));
        }
        submit(Command::Launch {
            kernel: self.kernel,
            global: &[self.items],
            local: &[],
            arguments: &arguments,
        })
    }

    /// Enqueues it with no wait list and no event.
    pub fn on(&self, queue: &Queue) -> Result<()> {
        self.with_command(|command| queue.submit(command, &[]))
    }

    pub fn event(&self, queue: &Queue, after: &[Event]) -> Result<Event> {
        self.with_command(|command| queue.submit_with_event(command, after))
    }
}
