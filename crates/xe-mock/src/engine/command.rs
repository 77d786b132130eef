//! The encoding of GPU commands.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Acquire;

use crate::address_space::{Fault, Tlb};

/// A command's header with its length and flags cleared.
pub mod opcode {
    pub const MI_SET_PREDICATE: u32 = 0x01 << 23;
    pub const MI_BATCH_BUFFER_END: u32 = 0x0a << 23;
    /// Streamer commands below this opcode have no length field.
    pub const FIRST_LONG_MI: u32 = 0x10 << 23;
    pub const MI_MATH: u32 = 0x1a << 23;
    pub const MI_SEMAPHORE_WAIT: u32 = 0x1c << 23;
    pub const MI_STORE_DATA_IMM: u32 = 0x20 << 23;
    pub const MI_LOAD_REGISTER_IMM: u32 = 0x22 << 23;
    pub const MI_STORE_REGISTER_MEM: u32 = 0x24 << 23;
    pub const MI_FLUSH_DW: u32 = 0x26 << 23;
    pub const MI_LOAD_REGISTER_MEM: u32 = 0x29 << 23;
    pub const MI_LOAD_REGISTER_REG: u32 = 0x2a << 23;
    pub const MI_COPY_MEM_MEM: u32 = 0x2e << 23;
    pub const MI_ATOMIC: u32 = 0x2f << 23;
    pub const MI_BATCH_BUFFER_START: u32 = 0x31 << 23;
    pub const COMPUTE_WALKER: u32 = 0x7208 << 16;
    pub const PIPE_CONTROL: u32 = 0x7a00 << 16;
}

/// Header flags, each for the command that it starts with.
pub mod flag {
    pub const START_FROM_REGISTER: u32 = 1 << 18;
    pub const START_SECOND_LEVEL: u32 = 1 << 22;
    pub const SEMAPHORE_POLLS_REGISTER: u32 = 1 << 16;
    pub const SEMAPHORE_VALUE_IN_REGISTER: u32 = 1 << 17;
    pub const STORE_QWORD: u32 = 1 << 21;
    pub const ATOMIC_RETURNS_OLD: u32 = 1 << 16;
    pub const ATOMIC_INLINE_OPERAND: u32 = 1 << 18;
    pub const ATOMIC_QWORD: u32 = 3 << 19;
}

/// What a flush or a kernel writes once it is done.
pub mod post_sync {
    pub const VALUE: u32 = 1;
    pub const TIMESTAMP: u32 = 3;
}

/// `count` bits of `dword`, from bit `first` up.
pub fn bits(dword: u32, first: u32, count: u32) -> u32 {
    dword >> first & ((1 << count) - 1)
}

/// Returns the opcode, and the command's length in dwords.
fn decode(header: u32) -> (u32, usize) {
    const STREAMER: u32 = 0;
    const PIPELINE: u32 = 3;
    const SINGLE_DWORD_PIPELINE: u32 = 1;
    let length = |width| bits(header, 0, width) as usize + 2;
    let (mi, other) = (header & 0xff80_0000, header & 0xffff_0000);
    match bits(header, 29, 3) {
        STREAMER if mi < opcode::FIRST_LONG_MI => (mi, 1),
        STREAMER if mi == opcode::MI_FLUSH_DW => (mi, length(6)),
        STREAMER => (mi, length(8)),
        PIPELINE if bits(header, 27, 2) == SINGLE_DWORD_PIPELINE => (other, 1),
        // The walker's two lowest opcode bits choose a variant.
        _ if header & 0xfffc_0000 == opcode::COMPUTE_WALKER => (opcode::COMPUTE_WALKER, length(8)),
        _ => (other, length(8)),
    }
}

/// One command, in the driver's own buffer.
pub struct Command<'a> {
    pub opcode: u32,
    pub header: u32,
    dwords: &'a [AtomicU32],
}

impl<'a> Command<'a> {
    pub fn fetch(memory: &'a Tlb, address: u64) -> Result<Self, Fault> {
        let buffer = memory.dwords_from(address)?;
        let header = buffer[0].load(Acquire);
        let (opcode, length) = decode(header);
        let dwords = buffer.get(..length).ok_or(Fault(address))?;
        Ok(Self {
            opcode,
            header,
            dwords,
        })
    }

    /// In dwords, with the header.
    pub fn length(&self) -> usize {
        self.dwords.len()
    }

    pub fn has(&self, flag: u32) -> bool {
        self.header & flag != 0
    }

    /// Zero beyond the end, where short forms leave their last fields out.
    pub fn dword(&self, index: usize) -> u32 {
        self.dwords
            .get(index)
            .map_or(0, |dword| dword.load(Acquire))
    }

    pub fn qword(&self, index: usize) -> u64 {
        u64::from(self.dword(index)) | u64::from(self.dword(index + 1)) << 32
    }

    /// An address field, whose lowest two bits are flags.
    pub fn address(&self, index: usize) -> u64 {
        self.qword(index) & !3
    }
}
