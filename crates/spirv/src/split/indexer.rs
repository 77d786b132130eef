//! Builds a module's graph in one pass, and resolves ids to nodes at the end.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::escape::Escapes;
use super::lists::Lists;
use super::{COMMON, Entry, Graph, Node, Obstacle};
use crate::decorations::Decorations;
use crate::grammar::DECORATIONS_WITH_IDS;
use crate::operands::Operands;
use crate::spec::{EXECUTION_MODEL_KERNEL, HEADER_WORDS, capability, common, mode, op, storage};
use crate::{Binary, Error, Id, Instruction, Result};

/// Starts of the strings in which the translator keeps a kernel's metadata, before the kernel's name.
const KERNEL_STRINGS: [&str; 2] = ["kernel_arg_type.", "kernel_arg_type_qual."];

#[derive(Default)]
pub struct Indexer<'a> {
    /// The node that defines each id. [`COMMON`] defines none, so it stands for none.
    owners: Vec<Node>,
    /// The node that last referred to each id, which spares most repeated edges.
    last_users: Vec<Node>,
    last_node: Node,
    /// Where the open function starts.
    function: Option<u32>,
    spans: Vec<(Node, Range<u32>)>,
    uses: Vec<(Node, Id)>,
    /// Names and decorations, and the ids that they refer to, each under its target.
    annotations: Vec<(Id, Range<u32>)>,
    annotation_uses: Vec<(Id, Id)>,
    decorations: Decorations<'a>,
    kernels: Vec<(Id, &'a str)>,
    numbers: HashMap<String, usize>,
    uncontracted: HashSet<Id>,
    modes_start: u32,
    /// Variables that outlive a launch, each with whether it is private and constant.
    variables: Vec<(Id, bool)>,
    code_size: usize,
    unusual: bool,
    has_memory_model: bool,
    obstacle: Option<Obstacle>,
}

impl<'a> Indexer<'a> {
    pub fn run(binary: Binary<'a>) -> Result<Result<Graph, Obstacle>> {
        let bound = binary.bound()?;
        let mut indexer = Self {
            owners: vec![COMMON; bound],
            last_users: vec![COMMON; bound],
            spans: vec![(COMMON, 0..HEADER_WORDS as u32)],
            unusual: !common::VERSIONS.contains(&binary.version()),
            ..Self::default()
        };
        let (mut operands, mut escapes) = (Operands::default(), Escapes::new(bound));
        let mut in_function = false;
        for instruction in binary.instructions() {
            // After an obstacle no id can be trusted, but a module that is cut short still shows.
            let instruction = instruction?;
            if let op::FUNCTION | op::FUNCTION_END = instruction.opcode {
                in_function = instruction.opcode == op::FUNCTION;
            }
            if indexer.obstacle.is_none() {
                indexer.visit(instruction, &mut operands, &mut escapes)?;
            }
        }
        match indexer.obstacle {
            _ if in_function => Err(Error::Truncated),
            Some(obstacle) => Ok(Err(obstacle)),
            None => indexer.finish(escapes),
        }
    }

    fn visit(
        &mut self,
        instruction: Instruction<'a>,
        operands: &mut Operands,
        escapes: &mut Escapes,
    ) -> Result<()> {
        let (opcode, span) = (instruction.opcode, instruction.span());
        if operands.read(instruction).is_none() {
            self.obstacle = Some(Obstacle::Instruction(opcode));
            return Ok(());
        }
        let used = || operands.result_type.iter().chain(&operands.ids).copied();
        let mut ids = used().chain(operands.result);
        if ids.any(|id| id == 0 || id as usize >= self.owners.len()) {
            return Err(instruction.malformed());
        }
        if self.function.is_none() {
            self.obstacle = self.inspect(instruction)?;
            if let (true, [target, others @ ..]) = (is_annotation(opcode), &operands.ids[..]) {
                self.annotations.push((*target, span));
                self.annotation_uses
                    .extend(others.iter().map(|&other| (*target, other)));
                return Ok(());
            }
        }
        escapes.visit(opcode, operands);

        let node = match (self.function, opcode) {
            (Some(_), op::FUNCTION) | (None, op::FUNCTION_END) => {
                return Err(instruction.malformed());
            }
            (Some(start), op::FUNCTION_END) => {
                self.function = None;
                self.code_size += (span.end - start) as usize * 4;
                self.spans.push((self.last_node, start..span.end));
                self.last_node
            }
            (Some(_), _) => self.last_node,
            (None, op::FUNCTION) => {
                self.function = Some(span.start);
                self.last_node += 1;
                self.last_node
            }
            (None, _) if operands.result.is_some() => {
                self.last_node += 1;
                self.spans.push((self.last_node, span));
                self.last_node
            }
            (None, _) => {
                self.spans.push((COMMON, span));
                COMMON
            }
        };
        if let Some(result) = operands.result
            && std::mem::replace(&mut self.owners[result as usize], node) != COMMON
        {
            return Err(instruction.malformed());
        }
        for id in used() {
            let last_user = std::mem::replace(&mut self.last_users[id as usize], node);
            if node == COMMON || last_user != node && self.owners[id as usize] != node {
                self.uses.push((node, id));
            }
        }
        Ok(())
    }

    /// Notes what an instruction outside functions means beyond its ids.
    fn inspect(&mut self, mut instruction: Instruction<'a>) -> Result<Option<Obstacle>> {
        let (opcode, intact) = (instruction.opcode, instruction);
        let spans_module = Some(Obstacle::Instruction(opcode));
        match opcode {
            op::CAPABILITY => match instruction.word()? {
                capability::VECTOR_COMPUTE => return Ok(Some(Obstacle::VectorCompute)),
                wanted if capability::FUNCTION_POINTERS.contains(&wanted) => {
                    return Ok(Some(Obstacle::FunctionPointers));
                }
                _ => {}
            },
            op::EXTENSION => self.unusual |= !common::EXTENSIONS.contains(&instruction.string()?),
            op::MEMORY_MODEL => self.has_memory_model = true,
            op::EXT_INST_IMPORT => {
                let (id, name) = (instruction.word()?, instruction.string()?);
                self.uses.push((COMMON, id));
                if name != "OpenCL.std" {
                    return Ok(Some(Obstacle::InstructionSet(name.into())));
                }
            }
            op::ENTRY_POINT => {
                let ([model, function], name) = (instruction.words()?, instruction.string()?);
                if model != EXECUTION_MODEL_KERNEL {
                    return Ok(spans_module);
                }
                if self
                    .numbers
                    .insert(name.into(), self.kernels.len())
                    .is_some()
                {
                    return Ok(Some(Obstacle::Namesakes));
                }
                self.kernels.push((function, name));
                self.modes_start = intact.span().end;
            }
            op::EXECUTION_MODE | op::EXECUTION_MODE_ID => match instruction.words()? {
                [function, mode::CONTRACTION_OFF] => _ = self.uncontracted.insert(function),
                [_, mode] if mode::PER_KERNEL.contains(&mode) => {}
                [_, mode] => return Ok(Some(Obstacle::Mode(mode))),
            },
            op::STRING => {
                let id = instruction.word()?;
                match self.kernel_described_by(instruction.string().unwrap_or_default()) {
                    Some(function) => self.annotation_uses.push((function, id)),
                    None => self.uses.push((COMMON, id)),
                }
            }
            op::DECORATE => {
                if DECORATIONS_WITH_IDS.contains(&instruction.words::<2>()?[1]) {
                    return Ok(spans_module);
                }
                self.decorations.decorate(intact)?;
            }
            op::SPEC_CONSTANT | op::SPEC_CONSTANT_TRUE | op::SPEC_CONSTANT_FALSE => {
                // A driver may refuse a value for a constant that the module lacks.
                self.uses.push((COMMON, instruction.words::<2>()?[1]));
            }
            op::FUNCTION => return Ok(self.import(instruction.words::<2>()?[1])),
            op::VARIABLE => {
                let [_type, id, class] = instruction.words()?;
                self.variable(id, class, !instruction.is_consumed());
                return Ok(self.import(id));
            }
            op::DECORATION_GROUP | op::UNTYPED_VARIABLE_KHR => return Ok(spans_module),
            op::SOURCE_CONTINUED..=op::SOURCE_EXTENSION
            | op::LINE
            | op::NO_LINE
            | op::MODULE_PROCESSED
            | op::FUNCTION_END => {}
            // Whatever else has neither a target nor a result may lean on its neighbours.
            _ if !is_annotation(opcode) && !Operands::has_result(opcode) => {
                return Ok(spans_module);
            }
            _ => {}
        }
        Ok(None)
    }

    fn kernel_described_by(&self, text: &str) -> Option<Id> {
        let rest = KERNEL_STRINGS
            .iter()
            .find_map(|start| text.strip_prefix(start))?;
        Some(self.kernels[*self.numbers.get(rest.split_once('.')?.0)?].0)
    }

    /// Only the compiler knows which imports it supplies, apart from built-ins and its intrinsics.
    fn import(&self, id: Id) -> Option<Obstacle> {
        let decorated = self.decorations.of(id);
        let import = decorated.linkage.filter(|linkage| linkage.imported)?;
        (!decorated.built_in && !import.name.starts_with("llvm."))
            .then(|| Obstacle::Import(import.name.into()))
    }

    fn variable(&mut self, id: Id, class: u32, initialized: bool) {
        let decorated = self.decorations.of(id);
        let constant = match class {
            _ if decorated.built_in => return,
            storage::WORKGROUP => return,
            storage::UNIFORM_CONSTANT => true,
            // The host can write one that it can name.
            storage::CROSS_WORKGROUP => decorated.constant && decorated.linkage.is_none(),
            _ => false,
        };
        let private = initialized && decorated.host_name.is_none();
        self.variables.push((id, constant && private));
    }

    fn finish(mut self, escapes: Escapes) -> Result<Result<Graph, Obstacle>> {
        if !self.has_memory_model {
            return Err(Error::Truncated);
        }
        let owner = |id: Id| Some(self.owners[id as usize]).filter(|&node| node != COMMON);
        let kernel_node = |&(function, name): &(Id, &str)| {
            owner(function).ok_or_else(|| Error::MissingFunction(name.into()))
        };
        let kernel_nodes = self
            .kernels
            .iter()
            .map(kernel_node)
            .collect::<Result<Vec<_>>>()?;
        let mut needs = Vec::with_capacity(self.uses.len() + self.annotation_uses.len());
        for (node, id) in self.uses {
            needs.push((node, owner(id).ok_or(Error::Undefined(id))?));
        }
        for (target, id) in self.annotation_uses {
            match (owner(target), owner(id)) {
                (Some(target), Some(node)) => needs.push((target, node)),
                (None, _) => return Ok(Err(Obstacle::Dangling(target))),
                (_, None) => return Ok(Err(Obstacle::Dangling(id))),
            }
        }
        for (target, span) in self.annotations {
            match owner(target) {
                Some(node) => self.spans.push((node, span)),
                None => return Ok(Err(Obstacle::Dangling(target))),
            }
        }
        needs.retain(|(user, used)| user != used);

        let mut has_state = vec![false; self.last_node as usize + 1];
        if !self.variables.is_empty() {
            let escaped = escapes.finish();
            for (id, constant) in self.variables {
                has_state[self.owners[id as usize] as usize] = !constant || escaped[id as usize];
            }
            let users = needs.iter().map(|&(user, used)| (used, user));
            Lists::new(users.collect()).spread(&mut has_state);
        }
        let entry = |((function, name), node): ((Id, &str), Node)| Entry {
            name: name.into(),
            has_state: has_state[node as usize] || has_state[COMMON as usize],
            function,
            uncontracted: self.uncontracted.contains(&function),
            node,
        };
        Ok(Ok(Graph {
            uncontracted: !self.uncontracted.is_empty(),
            modes_start: self.modes_start,
            kernels: self
                .kernels
                .into_iter()
                .zip(kernel_nodes)
                .map(entry)
                .collect(),
            numbers: self.numbers,
            spans: Lists::new(self.spans),
            needs: Lists::new(needs),
            code_size: self.code_size,
            unusual: self.unusual,
        }))
    }
}

/// Whether the instruction belongs to its first id, and is kept or dropped with it.
fn is_annotation(opcode: u16) -> bool {
    matches!(
        opcode,
        op::NAME
            | op::MEMBER_NAME
            | op::ENTRY_POINT
            | op::EXECUTION_MODE
            | op::EXECUTION_MODE_ID
            | op::TYPE_FORWARD_POINTER
            | op::DECORATE
            | op::DECORATE_ID
            | op::DECORATE_STRING
            | op::MEMBER_DECORATE
            | op::MEMBER_DECORATE_STRING
    )
}
