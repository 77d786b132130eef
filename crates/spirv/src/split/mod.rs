//! Cuts kernels out of a module, each with all that it reaches.
//!
//! A part is a selection of the module's own instructions, in their order and with their ids.

mod escape;
mod indexer;
mod lists;

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use crate::spec::{mode, op};
use crate::{Binary, Id, Result};
use indexer::Indexer;
use lists::Lists;

/// A function, or one declaration outside functions, with its names and decorations.
type Node = u32;
/// What every part holds: the header, capabilities, extensions and specialization constants.
const COMMON: Node = 0;

/// What [`Index::read`] makes of a sound module.
pub enum Verdict<B> {
    Divisible(Box<Index<B>>),
    Whole(Obstacle),
}

/// Why a module must be compiled whole.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Obstacle {
    #[error("it imports `{0}`")]
    Import(String),
    #[error("it has function pointers")]
    FunctionPointers,
    #[error("it is for the vector compiler")]
    VectorCompute,
    #[error("it has execution mode {0}, which may bear on all its kernels")]
    Mode(u32),
    #[error("it has the instruction set `{0}`")]
    InstructionSet(String),
    #[error("it has an unknown instruction, or one that spans the module (opcode {0})")]
    Instruction(u16),
    #[error("a name or decoration refers to id {0}, which nothing defines")]
    Dangling(u32),
    #[error("two of its kernels have one name")]
    Namesakes,
}

/// A module's bytes, and what refers to what in them.
pub struct Index<B> {
    module: B,
    graph: Graph,
}

struct Graph {
    kernels: Vec<Entry>,
    numbers: HashMap<String, usize>,
    /// Each node's instructions, in words.
    spans: Lists<Range<u32>>,
    needs: Lists<Node>,
    code_size: usize,
    unusual: bool,
    /// Whether any kernel forbids the contraction of floating-point operations.
    uncontracted: bool,
    /// Where the entry points end and the execution modes start, in words.
    modes_start: u32,
}

pub struct Entry {
    pub name: String,
    /// It reaches a variable of which there must be only one copy: one that is mutable, that the
    /// host can reach, or whose address may outlive a launch.
    pub has_state: bool,
    function: Id,
    uncontracted: bool,
    node: Node,
}

impl<B: AsRef<[u8]>> Index<B> {
    /// Takes time and memory in proportion to the module's size.
    pub fn read(module: B) -> Result<Verdict<B>> {
        Ok(match Indexer::run(Binary::new(module.as_ref())?)? {
            Ok(graph) => Verdict::Divisible(Box::new(Self { module, graph })),
            Err(obstacle) => Verdict::Whole(obstacle),
        })
    }

    /// In the module's order. A kernel's number is its place here.
    pub fn kernels(&self) -> &[Entry] {
        &self.graph.kernels
    }

    pub fn number_of(&self, kernel: &str) -> Option<usize> {
        self.graph.numbers.get(kernel).copied()
    }

    /// The bytes in all functions, a rough measure of the compiler's work.
    pub fn code_size(&self) -> usize {
        self.graph.code_size
    }

    /// Whether it has a version or an extension that a driver may lack.
    pub fn is_unusual(&self) -> bool {
        self.graph.unusual
    }

    /// A module with the kernels of these numbers. Its cost depends on the part's size alone.
    pub fn cut(&self, kernels: &[usize]) -> Vec<u8> {
        let roots = kernels
            .iter()
            .map(|&kernel| self.graph.kernels[kernel].node);
        let mut pending: Vec<_> = roots.chain([COMMON]).collect();
        let (mut reached, mut spans) = (BTreeSet::new(), Vec::<&Range<u32>>::new());
        while let Some(node) = pending.pop() {
            if reached.insert(node) {
                pending.extend(self.graph.needs.of(node));
                spans.extend(self.graph.spans.of(node));
            }
        }
        spans.sort_unstable_by_key(|span| span.start);
        let bytes = |span: &Range<u32>| {
            &self.module.as_ref()[span.start as usize * 4..span.end as usize * 4]
        };
        let mut pieces: Vec<_> = spans.iter().copied().map(bytes).collect();
        let mode = self.inherited_mode(kernels);
        let place = spans.partition_point(|span| span.start < self.graph.modes_start);
        pieces.insert(
            place,
            mode.as_ref().map_or(&[], |words| words.as_flattened()),
        );
        pieces.concat()
    }

    /// Intel's compiler fuses no multiplication and addition in a module where one kernel forbids it.
    /// A part without such a kernel would round differently, so it gets the mode too.
    fn inherited_mode(&self, kernels: &[usize]) -> Option<[[u8; 4]; 3]> {
        let mut entries = kernels.iter().map(|&kernel| &self.graph.kernels[kernel]);
        let function = entries.clone().next()?.function;
        let words = [
            3 << 16 | u32::from(op::EXECUTION_MODE),
            function,
            mode::CONTRACTION_OFF,
        ];
        (self.graph.uncontracted && !entries.any(|entry| entry.uncontracted))
            .then(|| words.map(u32::to_le_bytes))
    }
}
