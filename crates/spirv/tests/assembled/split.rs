//! What goes into a part, and what keeps a module whole.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use ferroze_spirv::{Binary, Error, Index, Interface, Obstacle, Verdict};

use crate::{Assembler, INT, KERNEL};

const POINTER: u32 = 10;
const SEVEN: u32 = 11;
const VARIABLE: u32 = 12;
const HELPER: u32 = 200;
const OTHER: u32 = 300;
const CONSTANT_MEMORY: u32 = 0;
const GLOBAL_MEMORY: u32 = 5;

type Instructions<'a> = &'a [(u32, &'a [u32])];

impl Assembler {
    fn ops(self, instructions: Instructions) -> Self {
        let add = |module: Self, &(opcode, operands): &(u32, &[u32])| module.op(opcode, operands);
        instructions.iter().fold(self, add)
    }

    fn body(self, id: u32, instructions: Instructions) -> Self {
        self.op(54, &[INT, id, 0, INT])
            .ops(instructions)
            .op(56, &[])
    }

    fn verdict(&self) -> Result<Option<Obstacle>, Error> {
        Ok(match Index::read(self.bytes())? {
            Verdict::Divisible(_) => None,
            Verdict::Whole(obstacle) => Some(obstacle),
        })
    }

    fn index(&self) -> Box<Index<Vec<u8>>> {
        match Index::read(self.bytes()).unwrap() {
            Verdict::Divisible(index) => index,
            Verdict::Whole(obstacle) => panic!("{obstacle}"),
        }
    }
}

fn two_entries() -> Assembler {
    let start = Assembler::new().op(14, &[2, 2]).entry_point("first");
    start.named(15, &[6, OTHER], "other", &[])
}

/// The first kernel passes a variable to a helper with these instructions. The other is empty.
fn with_variable(start: Assembler, class: u32, helper: Instructions) -> Assembler {
    start
        .integers()
        .op(32, &[POINTER, class, INT])
        .op(43, &[INT, SEVEN, 7])
        .op(59, &[POINTER, VARIABLE, class, SEVEN])
        .body(KERNEL, &[(57, &[INT, KERNEL + 1, HELPER, VARIABLE])])
        .body(
            HELPER,
            &[&[(55, &[POINTER, HELPER + 1][..])], helper].concat(),
        )
        .body(OTHER, &[])
}

fn reading(start: Assembler) -> Assembler {
    // The alignment is a literal that looks like the other kernel's id.
    with_variable(
        start,
        CONSTANT_MEMORY,
        &[(61, &[INT, 210, HELPER + 1, 2, OTHER])],
    )
}

fn opcodes(module: &[u8]) -> Vec<u16> {
    let instructions = Binary::new(module).unwrap().instructions();
    instructions.map(|found| found.unwrap().opcode).collect()
}

#[test]
fn a_part_holds_what_its_kernels_reach_and_nothing_else() {
    let start = two_entries().op(16, &[OTHER, 17, 1, 1, 1]);
    let start = start.named(7, &[20], "kernel_arg_type.other.int,", &[]);
    let index = reading(start.named(5, &[210], "loaded", &[])).index();
    assert_eq!(index.number_of("other"), Some(1));
    assert_eq!(opcodes(&index.cut(&[])), [14]);
    assert_eq!(opcodes(&index.cut(&[1])), [14, 15, 16, 7, 21, 54, 56]);
    assert_eq!(
        opcodes(&index.cut(&[0])),
        [14, 15, 5, 21, 32, 43, 59, 54, 57, 56, 54, 55, 61, 56]
    );
}

#[test]
fn every_part_has_all_specialization_constants() {
    let start = two_entries().op(71, &[30, 1, 9]).op(20, &[4]);
    let index = reading(start.op(48, &[4, 30])).index();
    let constants = Interface::read(&index.cut(&[1])).unwrap().spec_constants;
    assert_eq!(constants.iter().map(|found| found.id).sum::<u32>(), 9);
}

#[test]
fn one_kernel_that_forbids_contraction_forbids_it_in_every_part() {
    let index = reading(two_entries().op(16, &[KERNEL, 31])).index();
    assert_eq!(opcodes(&index.cut(&[1])), [14, 15, 16, 21, 54, 56]);
    assert_eq!(opcodes(&index.cut(&[0, 1]))[..5], [14, 15, 15, 16, 21]);
}

#[test]
fn state_is_a_mutable_variable_a_hosts_variable_or_an_address_that_escapes() {
    let has_state = |module: Assembler| {
        let index = module.index();
        assert!(!index.kernels()[1].has_state);
        index.kernels()[0].has_state
    };
    let constant = |helper| with_variable(two_entries(), CONSTANT_MEMORY, helper);
    let global = |start| with_variable(start, GLOBAL_MEMORY, &[]);
    let read_only = || two_entries().op(71, &[VARIABLE, 22]);
    let element = (70, &[POINTER, 210, HELPER + 1, SEVEN][..]);
    let (load, store) = (
        [element, (61, &[INT, 211, 210])],
        [element, (62, &[SEVEN, 210])],
    );
    assert!(!has_state(constant(&load)));
    assert!(has_state(constant(&store)));
    assert!(has_state(constant(&[(117, &[INT, 210, HELPER + 1])])));
    assert!(has_state(global(two_entries())));
    assert!(!has_state(global(read_only())));
    assert!(has_state(global(read_only().named(
        71,
        &[VARIABLE, 6188, 3],
        "v",
        &[]
    ))));
    assert!(has_state(global(read_only().named(
        71,
        &[VARIABLE, 41],
        "v",
        &[0]
    ))));
}

#[test]
fn doubt_keeps_a_module_whole() {
    let verdict = |start| reading(start).verdict().unwrap();
    let import = |name| verdict(two_entries().named(71, &[HELPER, 41], name, &[1]));
    assert_eq!(import("helper"), Some(Obstacle::Import("helper".into())));
    assert_eq!(import("llvm.usub.sat.i32"), None);
    for (opcode, operands, obstacle) in [
        (17, &[5603][..], Obstacle::FunctionPointers),
        (17, &[5617], Obstacle::VectorCompute),
        (16, &[KERNEL, 4460, 32], Obstacle::Mode(4460)),
        (11, &[20, 0x78], Obstacle::InstructionSet("x".into())),
        (65000, &[], Obstacle::Instruction(65000)),
        (73, &[20], Obstacle::Instruction(73)),
        (6090, &[INT], Obstacle::Instruction(6090)),
        (20, &[20, 21], Obstacle::Instruction(20)),
        (5, &[999, 0], Obstacle::Dangling(999)),
    ] {
        assert_eq!(verdict(two_entries().op(opcode, operands)), Some(obstacle));
    }
    assert_eq!(
        verdict(two_entries().entry_point("other")),
        Some(Obstacle::Namesakes)
    );
}

#[test]
fn a_rare_extension_or_a_new_version_is_unusual() {
    let with = |extension| reading(two_entries().named(10, &[], extension, &[]));
    let mut module = with("SPV_KHR_expect_assume");
    assert!(!module.index().is_unusual());
    module.0[1] = 0x1_0600;
    assert!(module.index().is_unusual() && with("SPV_RARE").index().is_unusual());
}

#[test]
fn damage_is_an_error() {
    let sound = reading(two_entries());
    // After 32 bytes it is a sound module with no kernel.
    for length in (0..32).chain(33..sound.bytes().len()) {
        assert!(
            Index::read(&sound.bytes()[..length]).is_err(),
            "cut at {length}"
        );
    }
    let mut unknown = reading(two_entries().op(65000, &[]));
    unknown.0.pop();
    assert_eq!(unknown.verdict(), Err(Error::Truncated));
    let mut boundless = sound.clone();
    boundless.0[3] = u32::MAX;
    assert_eq!(boundless.verdict(), Err(Error::Oversized));
    let malformed = Err(Error::Malformed {
        opcode: 20,
        offset: sound.0.len(),
    });
    assert_eq!(sound.clone().op(20, &[1000]).verdict(), malformed);
    assert_eq!(sound.clone().op(20, &[INT]).verdict(), malformed);
    assert_eq!(
        sound.op(23, &[20, 999, 2]).verdict(),
        Err(Error::Undefined(999))
    );
}

thread_local!(static ALLOCATED: Cell<usize> = const { Cell::new(0) });

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size());
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(start, layout) }
    }
}

#[test]
fn memory_grows_linearly_with_the_number_of_kernels() {
    let allocated = |kernels: u32| {
        let ids = (0..kernels).map(|kernel| OTHER + 2 * kernel);
        let entry = |module: Assembler, id: u32| module.named(15, &[6, id], &id.to_string(), &[]);
        let module = ids.clone().fold(Assembler::new().op(14, &[2, 2]), entry);
        let mut module = ids.fold(module.integers().body(HELPER, &[]), |module, id| {
            module.body(id, &[(57, &[INT, id + 1, HELPER])])
        });
        module.0[3] = OTHER + 2 * kernels;
        let before = ALLOCATED.get();
        let index = module.index();
        (0..kernels as usize).for_each(|kernel| drop(index.cut(&[kernel])));
        ALLOCATED.get() - before
    };
    // Eight times as many, so that growing vectors round up alike.
    let (few, many) = (allocated(125), allocated(1000));
    assert!(many < few * 9, "{few} and {many} bytes");
}
