use std::sync::atomic::AtomicU64;

use super::opcode::*;
use super::registers::alu;
use super::*;
use crate::address_space::AddressSpace;
use crate::clock::ticks_at;

const CODE: u32 = 0x1000;
const SUBROUTINE: u32 = 0x1400;
const DATA: u32 = 0x1800;
const FENCE: u32 = 0x1f00;
const END: &[u32] = &[MI_BATCH_BUFFER_END];

/// An engine with one page of memory and one job.
struct Rig {
    engine: Engine,
    memory: Tlb,
}

impl Rig {
    fn new(program: &[&[u32]]) -> Self {
        let (space, memory) = AddressSpace::with_cache();
        let page = Box::leak(Box::new([const { AtomicU64::new(0) }; 512]));
        // SAFETY: the page is never freed.
        unsafe { space.map(CODE.into(), 4096, page.as_ptr() as u64) };
        let mut engine = Engine::new(KernelModel {
            duration: Duration::ZERO,
            wide_timestamps: true,
        });
        engine.jobs.push_back(Job {
            next_command: CODE.into(),
            fence: Some((FENCE.into(), 1)),
        });
        let rig = Self { engine, memory };
        rig.write(CODE, &program.concat());
        rig
    }

    fn write(&self, address: u32, dwords: &[u32]) {
        for (address, &dword) in (u64::from(address)..).step_by(4).zip(dwords) {
            self.memory.store32(address, dword).unwrap();
        }
    }

    fn read(&self, address: u32) -> u64 {
        self.memory.qword(address.into()).unwrap().load(SeqCst)
    }

    /// Takes a turn, and returns whether the job has ended.
    fn run(&mut self) -> bool {
        self.engine.take_turn(&mut self.memory).unwrap();
        self.read(FENCE) == 1
    }
}

fn command(header: u32, body: &[u32]) -> Vec<u32> {
    [&[header | (body.len() as u32 - 1)], body].concat()
}

fn store(address: u32, value: u32) -> Vec<u32> {
    command(MI_STORE_DATA_IMM, &[address, 0, value])
}

fn kernel(operation: u32, value: u32) -> Vec<u32> {
    command(
        COMPUTE_WALKER,
        &[&[0; 25][..], &[operation, DATA, 0, value, 0], &[0; 8]].concat(),
    )
}

#[test]
fn a_semaphore_holds_back_what_follows() {
    let at_least_two = command(MI_SEMAPHORE_WAIT | 1 << 12, &[2, DATA, 0, 0]);
    let mut rig = Rig::new(&[&at_least_two, &store(DATA + 8, 7), END]);
    rig.write(DATA, &[1]);
    assert!(!rig.run());
    assert_eq!(rig.read(DATA + 8), 0);
    rig.write(DATA, &[2]);
    assert!(rig.run());
    assert_eq!(rig.read(DATA + 8), 7);
}

#[test]
fn a_second_level_buffer_returns_to_its_caller() {
    let call = command(
        MI_BATCH_BUFFER_START | flag::START_SECOND_LEVEL,
        &[SUBROUTINE, 0],
    );
    let increment = command(MI_ATOMIC | 5 << 8, &[DATA, 0]);
    let mut rig = Rig::new(&[&call, &call, END]);
    rig.write(SUBROUTINE, &[&increment, END].concat());
    assert!(rig.run());
    assert_eq!(rig.read(DATA), 2);
}

#[test]
fn a_comparison_predicates_a_command() {
    let instruction = |operation: u32, target: u32, source| operation << 20 | target << 10 | source;
    let less_than = [
        instruction(alu::LOAD, alu::SOURCE_A, 0),
        instruction(alu::LOAD, alu::SOURCE_B, 1),
        instruction(alu::SUBTRACT, 0, 0),
        instruction(alu::STORE, 2, alu::CARRY_FLAG),
    ];
    for (number, stored) in [(4, 9), (5, 0)] {
        let mut rig = Rig::new(&[
            &command(MI_LOAD_REGISTER_IMM, &[general(0), number, general(1), 5]),
            &command(MI_MATH, &less_than),
            &command(MI_LOAD_REGISTER_REG, &[general(2), PREDICATE_RESULT]),
            &[MI_SET_PREDICATE | 1],
            &store(DATA, 9),
            &[MI_SET_PREDICATE],
            END,
        ]);
        assert!(rig.run());
        assert_eq!(rig.read(DATA), stored);
    }
}

#[test]
fn flushes_and_kernels_write_their_values() {
    let write_value = post_sync::VALUE << 14;
    for signal in [
        command(PIPE_CONTROL, &[write_value, DATA, 0, 42, 0]),
        command(MI_FLUSH_DW | write_value, &[DATA, 0, 42, 0]),
        kernel(post_sync::VALUE, 42),
    ] {
        let mut rig = Rig::new(&[&signal, END]);
        assert!(rig.run());
        assert_eq!(rig.read(DATA), 42);
    }
}

#[test]
fn a_kernel_holds_its_queue_for_its_duration() {
    let mut rig = Rig::new(&[&kernel(post_sync::TIMESTAMP, 0), END]);
    rig.engine.kernels.duration = Duration::from_millis(2);
    while !rig.run() {}
    let (start, end) = (rig.read(DATA), rig.read(DATA + 16));
    assert!(end - start >= ticks_at(1_900_000));
}

#[test]
fn an_unmapped_address_faults() {
    let mut rig = Rig::new(&[&store(0x9000, 1), END]);
    assert_eq!(rig.engine.take_turn(&mut rig.memory), Err(Fault(0x9000)));
}
