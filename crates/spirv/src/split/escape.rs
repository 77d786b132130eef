//! Finds the pointers that are used for more than reading through them.
//!
//! Each part has its own copy of a constant. That is invisible unless a kernel stores or compares
//! the constant's address, or turns it into a number.

use std::collections::HashMap;

use super::lists::Lists;
use crate::Id;
use crate::operands::Operands;
use crate::spec::op;

/// Every id that it is shown is below the bound.
pub struct Escapes {
    escaped: Vec<bool>,
    /// (a value, one that it is made from)
    sources: Vec<(Id, Id)>,
    /// (function, position, value)
    arguments: Vec<(Id, usize, Id)>,
    parameters: HashMap<Id, Vec<Id>>,
    function: Id,
}

impl Escapes {
    pub fn new(bound: usize) -> Self {
        Self {
            escaped: vec![false; bound],
            sources: Vec::new(),
            arguments: Vec::new(),
            parameters: HashMap::new(),
            function: 0,
        }
    }

    /// Takes every instruction but names and decorations.
    pub fn visit(&mut self, opcode: u16, operands: &Operands) {
        let (result, ids) = (operands.result.unwrap_or(0), &operands.ids[..]);
        match (opcode, ids) {
            (op::FUNCTION, _) => self.function = result,
            (op::FUNCTION_PARAMETER, _) => {
                self.parameters
                    .entry(self.function)
                    .or_default()
                    .push(result);
            }
            (op::FUNCTION_CALL, [function, arguments @ ..]) => {
                let arguments = arguments.iter().enumerate();
                self.arguments
                    .extend(arguments.map(|(position, &value)| (*function, position, value)));
            }
            // No instruction of `OpenCL.std` keeps or returns a pointer that it is given.
            (op::LOAD | op::COPY_MEMORY | op::COPY_MEMORY_SIZED | op::EXT_INST, _) => {}
            (
                op::ACCESS_CHAIN..=op::PTR_ACCESS_CHAIN
                | op::IN_BOUNDS_PTR_ACCESS_CHAIN
                | op::PTR_CAST_TO_GENERIC..=op::BITCAST,
                [source, ..],
            ) => self.sources.push((result, *source)),
            (op::PHI | op::SELECT | op::COPY_OBJECT, _) => {
                self.sources.extend(ids.iter().map(|&id| (result, id)));
            }
            _ => ids.iter().for_each(|&id| self.escaped[id as usize] = true),
        }
    }

    /// For each id, whether it escapes.
    pub fn finish(mut self) -> Vec<bool> {
        for (function, position, value) in self.arguments {
            match self
                .parameters
                .get(&function)
                .and_then(|all| all.get(position))
            {
                Some(&parameter) => self.sources.push((parameter, value)),
                None => self.escaped[value as usize] = true,
            }
        }
        Lists::new(self.sources).spread(&mut self.escaped);
        self.escaped
    }
}
