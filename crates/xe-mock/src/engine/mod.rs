//! Runs one queue's command buffers: control flow and synchronization, but no kernel or copy.

mod command;
mod registers;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use crate::address_space::{Fault, Tlb};
use command::{Command, bits, flag, opcode, post_sync};
use registers::{PREDICATE_RESULT, Registers, general};

/// How many commands a queue runs before the next has its turn.
const COMMANDS_PER_TURN: usize = 512;

/// A submitted batch buffer.
pub struct Job {
    pub next_command: u64,
    /// Where to write which value when the buffer ends.
    pub fence: Option<(u64, u64)>,
}

#[derive(Clone, Copy)]
pub struct KernelModel {
    pub duration: Duration,
    pub wide_timestamps: bool,
}

struct RunningKernel {
    start_ticks: u64,
    ends: Instant,
}

/// Where execution goes after a command.
enum Flow {
    Next,
    Jump(u64),
    /// Try the same command again later.
    Stall,
    End,
}

pub struct Engine {
    pub jobs: VecDeque<Job>,
    kernels: KernelModel,
    registers: Registers,
    return_addresses: Vec<u64>,
    predicate_mode: u32,
    running_kernel: Option<RunningKernel>,
}

impl Engine {
    pub fn new(kernels: KernelModel) -> Self {
        Self {
            jobs: VecDeque::new(),
            kernels,
            registers: Registers::default(),
            return_addresses: Vec::new(),
            predicate_mode: 0,
            running_kernel: None,
        }
    }

    /// Returns whether any command ran.
    pub fn take_turn(&mut self, memory: &mut Tlb) -> Result<bool, Fault> {
        let mut count = 0;
        while count < COMMANDS_PER_TURN && self.step(memory)? {
            count += 1;
        }
        Ok(count > 0)
    }

    fn step(&mut self, memory: &mut Tlb) -> Result<bool, Fault> {
        let Some(&Job {
            next_command: address,
            fence,
        }) = self.jobs.front()
        else {
            return Ok(false);
        };
        memory.refresh();
        let command = Command::fetch(memory, address)?;
        let following = address + 4 * command.length() as u64;
        match self.execute(&command, following, memory)? {
            Flow::Next => self.jobs[0].next_command = following,
            Flow::Jump(target) => self.jobs[0].next_command = target,
            Flow::Stall => return Ok(false),
            Flow::End => {
                self.jobs.pop_front();
                if let Some((address, value)) = fence {
                    memory.store64(address, value)?;
                }
            }
        }
        Ok(true)
    }

    fn execute(&mut self, command: &Command, following: u64, memory: &Tlb) -> Result<Flow, Fault> {
        use opcode::*;
        let skipped = self.predicate_skips();
        let registers = &mut self.registers;
        match command.opcode {
            MI_SET_PREDICATE => self.predicate_mode = bits(command.header, 0, 4),
            _ if skipped => {}
            MI_BATCH_BUFFER_START => return Ok(self.start_buffer(command, following)),
            MI_BATCH_BUFFER_END => {
                return Ok(self.return_addresses.pop().map_or(Flow::End, Flow::Jump));
            }
            MI_SEMAPHORE_WAIT => return self.poll_semaphore(command, memory),
            COMPUTE_WALKER => return self.run_kernel(command, memory),
            MI_STORE_DATA_IMM if command.has(flag::STORE_QWORD) => {
                memory.store64(command.address(1), command.qword(3))?;
            }
            MI_STORE_DATA_IMM => memory.store32(command.address(1), command.dword(3))?,
            MI_LOAD_REGISTER_IMM => {
                for pair in (1..command.length() - 1).step_by(2) {
                    registers.write(command.dword(pair), command.dword(pair + 1));
                }
            }
            MI_LOAD_REGISTER_MEM => {
                registers.write(command.dword(1), memory.load32(command.address(2))?)
            }
            MI_LOAD_REGISTER_REG => {
                let value = registers.read(command.dword(1));
                registers.write(command.dword(2), value);
            }
            MI_STORE_REGISTER_MEM => {
                memory.store32(command.address(2), registers.read(command.dword(1)))?
            }
            MI_COPY_MEM_MEM => {
                memory.store32(command.address(1), memory.load32(command.address(3))?)?
            }
            MI_MATH => registers.compute(command, memory)?,
            MI_ATOMIC => self.atomic(command, memory)?,
            MI_FLUSH_DW => self.flush(
                command.header,
                command.qword(1) & !7,
                command.qword(3),
                memory,
            )?,
            PIPE_CONTROL => self.flush(
                command.dword(1),
                command.address(2),
                command.qword(4),
                memory,
            )?,
            // Pipeline state, cache control and copies have no effect that the driver waits for.
            _ => {}
        }
        Ok(Flow::Next)
    }

    fn predicate_skips(&mut self) -> bool {
        const SKIP_IF_CLEAR: u32 = 1;
        const SKIP_IF_SET: u32 = 2;
        const SKIP_ALWAYS: u32 = 15;
        match self.predicate_mode {
            SKIP_IF_CLEAR => self.registers.read(PREDICATE_RESULT) & 1 == 0,
            SKIP_IF_SET => self.registers.read(PREDICATE_RESULT) & 1 == 1,
            mode => mode == SKIP_ALWAYS,
        }
    }

    fn start_buffer(&mut self, command: &Command, following: u64) -> Flow {
        if command.has(flag::START_SECOND_LEVEL) {
            self.return_addresses.push(following);
        }
        Flow::Jump(if command.has(flag::START_FROM_REGISTER) {
            self.registers.read64(general(0)) & !3
        } else {
            command.address(1)
        })
    }

    fn poll_semaphore(&mut self, command: &Command, memory: &Tlb) -> Result<Flow, Fault> {
        let seen = if command.has(flag::SEMAPHORE_POLLS_REGISTER) {
            self.registers.read(command.dword(2))
        } else {
            memory.load32(command.address(2))?
        };
        let wanted = if command.has(flag::SEMAPHORE_VALUE_IN_REGISTER) {
            self.registers.read(general(0))
        } else {
            command.dword(1)
        };
        let open = match bits(command.header, 12, 3) {
            0 => seen > wanted,
            1 => seen >= wanted,
            2 => seen < wanted,
            3 => seen <= wanted,
            4 => seen == wanted,
            _ => seen != wanted,
        };
        Ok(if open { Flow::Next } else { Flow::Stall })
    }

    fn atomic(&mut self, command: &Command, memory: &Tlb) -> Result<(), Fault> {
        const MOVE: u32 = 4;
        const INCREMENT: u32 = 5;
        const DECREMENT: u32 = 6;
        const ADD: u32 = 7;
        const SUBTRACT: u32 = 8;
        let operand = if command.has(flag::ATOMIC_INLINE_OPERAND) {
            // The dwords of the two operands alternate.
            u64::from(command.dword(3)) | u64::from(command.dword(5)) << 32
        } else {
            self.registers.read64(general(0))
        };
        let apply = |old: u64| match bits(command.header, 8, 5) {
            MOVE => operand,
            INCREMENT => old.wrapping_add(1),
            DECREMENT => old.wrapping_sub(1),
            ADD => old.wrapping_add(operand),
            SUBTRACT => old.wrapping_sub(operand),
            _ => old,
        };
        let address = command.address(1);
        let old = if command.has(flag::ATOMIC_QWORD) {
            memory.qword(address)?.update(SeqCst, SeqCst, apply)
        } else {
            let narrow = |old: u32| apply(old.into()) as u32;
            memory.dword(address)?.update(SeqCst, SeqCst, narrow).into()
        };
        if command.has(flag::ATOMIC_RETURNS_OLD) {
            self.registers.write64(general(4), old);
        }
        Ok(())
    }

    fn flush(&mut self, flags: u32, address: u64, value: u64, memory: &Tlb) -> Result<(), Fault> {
        match bits(flags, 14, 2) {
            post_sync::VALUE => memory.store64(address, value),
            post_sync::TIMESTAMP => memory.store64(address, self.registers.timer.read()),
            _ => Ok(()),
        }
    }

    /// Lets the kernel's time pass, then makes its post-sync write.
    fn run_kernel(&mut self, command: &Command, memory: &Tlb) -> Result<Flow, Fault> {
        /// The post-sync block has five dwords, and eight of inline data follow it.
        const POST_SYNC_FROM_END: usize = 13;
        let timer = &mut self.registers.timer;
        if !self.kernels.duration.is_zero() {
            let kernel = self.running_kernel.get_or_insert_with(|| RunningKernel {
                start_ticks: timer.read(),
                ends: Instant::now() + self.kernels.duration,
            });
            if Instant::now() < kernel.ends {
                return Ok(Flow::Stall);
            }
        }
        let finished = self.running_kernel.take();
        let block = command.length().saturating_sub(POST_SYNC_FROM_END);
        let address = command.qword(block + 1);
        match bits(command.dword(block), 0, 2) {
            post_sync::VALUE => memory.store64(address, command.qword(block + 3))?,
            post_sync::TIMESTAMP => {
                let start = finished.map_or_else(|| timer.read(), |kernel| kernel.start_ticks);
                let end = timer.read();
                // Context and global start, then context and global end. The driver polls the
                // context end, so that goes last.
                for (field, ticks) in [(0, start), (1, start), (3, end), (2, end)] {
                    if self.kernels.wide_timestamps {
                        memory.store64(address + 8 * field, ticks)?;
                    } else {
                        memory.store32(address + 4 * field, ticks as u32)?;
                    }
                }
            }
            _ => {}
        }
        Ok(Flow::Next)
    }
}
