//! An engine's registers, and the arithmetic unit that works on them.

use std::sync::atomic::Ordering::Acquire;

use super::command::{Command, bits};
use crate::address_space::{Fault, Tlb};
use crate::clock::Timer;

const GLOBAL_TIMESTAMP: u32 = 0x358;
const CONTEXT_TIMESTAMP: u32 = 0x3a8;
pub const PREDICATE_RESULT: u32 = 0x3bc;

/// The offset of one of the sixteen 64-bit general-purpose registers.
pub const fn general(index: u32) -> u32 {
    0x600 + 8 * index
}

pub mod alu {
    pub const LOAD: u32 = 0x080;
    pub const LOAD_ZERO: u32 = 0x081;
    pub const LOAD_INDIRECT: u32 = 0x082;
    pub const LOAD_INVERTED: u32 = 0x480;
    pub const STORE: u32 = 0x180;
    pub const STORE_INDIRECT: u32 = 0x181;
    pub const STORE_INVERTED: u32 = 0x580;
    pub const ADD: u32 = 0x100;
    pub const SUBTRACT: u32 = 0x101;
    pub const AND: u32 = 0x102;
    pub const OR: u32 = 0x103;
    pub const XOR: u32 = 0x104;
    pub const SHIFT_LEFT: u32 = 0x105;
    pub const SHIFT_RIGHT: u32 = 0x106;

    /// Operands up to this one are the general-purpose registers.
    pub const LAST_GENERAL: u32 = 15;
    pub const SOURCE_A: u32 = 0x20;
    pub const SOURCE_B: u32 = 0x21;
    pub const ACCUMULATOR: u32 = 0x31;
    pub const ZERO_FLAG: u32 = 0x32;
    pub const CARRY_FLAG: u32 = 0x33;
}

pub struct Registers {
    dwords: Box<[u32; 512]>,
    pub timer: Timer,
}

impl Default for Registers {
    fn default() -> Self {
        Self {
            dwords: Box::new([0; 512]),
            timer: Timer::default(),
        }
    }
}

/// Drops the engine's base address, leaving an offset that is the same for all engines.
fn within_engine(offset: u32) -> u32 {
    offset & 0x7fc
}

impl Registers {
    pub fn read(&mut self, offset: u32) -> u32 {
        let offset = within_engine(offset);
        if matches!(offset, GLOBAL_TIMESTAMP | CONTEXT_TIMESTAMP) {
            let now = self.timer.read();
            self.write64(offset, now);
        }
        self.dwords[offset as usize / 4]
    }

    pub fn write(&mut self, offset: u32, value: u32) {
        self.dwords[within_engine(offset) as usize / 4] = value;
    }

    pub fn read64(&mut self, offset: u32) -> u64 {
        u64::from(self.read(offset)) | u64::from(self.read(offset + 4)) << 32
    }

    pub fn write64(&mut self, offset: u32, value: u64) {
        self.write(offset, value as u32);
        self.write(offset + 4, (value >> 32) as u32);
    }

    /// Runs the instructions of an `MI_MATH` command.
    pub fn compute(&mut self, command: &Command, memory: &Tlb) -> Result<(), Fault> {
        use alu::*;
        let all_ones_if = |flag: bool| u64::from(flag).wrapping_neg();
        let (mut a, mut b, mut accumulator, mut carry) = (0u64, 0u64, 0u64, false);
        for instruction in (1..command.length()).map(|index| command.dword(index)) {
            let source = match bits(instruction, 0, 10) {
                index @ ..=LAST_GENERAL => self.read64(general(index)),
                ACCUMULATOR => accumulator,
                ZERO_FLAG => all_ones_if(accumulator == 0),
                CARRY_FLAG => all_ones_if(carry),
                _ => 0,
            };
            let mut assign = |value| match bits(instruction, 10, 10) {
                index @ ..=LAST_GENERAL => self.write64(general(index), value),
                SOURCE_A => a = value,
                SOURCE_B => b = value,
                _ => {}
            };
            match bits(instruction, 20, 12) {
                LOAD | STORE => assign(source),
                LOAD_INVERTED | STORE_INVERTED => assign(!source),
                LOAD_ZERO => assign(0),
                LOAD_INDIRECT => assign(memory.qword(accumulator)?.load(Acquire)),
                STORE_INDIRECT => memory.store64(accumulator, source)?,
                ADD => (accumulator, carry) = a.overflowing_add(b),
                SUBTRACT => (accumulator, carry) = a.overflowing_sub(b),
                AND => accumulator = a & b,
                OR => accumulator = a | b,
                XOR => accumulator = a ^ b,
                SHIFT_LEFT => accumulator = a.wrapping_shl(b as u32),
                SHIFT_RIGHT => accumulator = a.wrapping_shr(b as u32),
                // Fences and no-ops.
                _ => {}
            }
        }
        Ok(())
    }
}
