//! Builds an [`Interface`] in one pass. SPIR-V's section order makes that possible: entry points,
//! names and decorations come before the things that they describe.

use std::collections::HashMap;

use crate::decorations::{Decorated, Decorations};
use crate::spec::{EXECUTION_MODEL_KERNEL, mode, op, storage};
use crate::types::Types;
use crate::{Error, Global, Id, Instruction, Interface, Kernel, Result, SpecConstant};

#[derive(Default)]
pub struct Reader<'a> {
    interface: Interface,
    types: Types,
    decorations: Decorations<'a>,
    debug_names: HashMap<Id, &'a str>,
    /// Kernels whose function has not come yet, as indices into `interface.kernels`.
    awaited: HashMap<Id, usize>,
    place: Place,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Module,
    Function,
    Kernel(usize),
}

impl<'a> Reader<'a> {
    pub fn visit(&mut self, mut instruction: Instruction<'a>) -> Result<()> {
        match (self.place, instruction.opcode) {
            (Place::Module, _) => return self.declaration(instruction),
            (Place::Kernel(index), op::FUNCTION_PARAMETER) => {
                let [type_id, id] = instruction.words()?;
                let argument = self
                    .types
                    .argument(type_id, self.decorations.of(id).by_value);
                self.interface.kernels[index].arguments.push(argument);
            }
            (_, op::FUNCTION_END) => self.place = Place::Module,
            _ => {}
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Interface> {
        if self.place != Place::Module {
            return Err(Error::Truncated);
        }
        match self.awaited.into_values().min() {
            Some(index) => Err(Error::MissingFunction(
                self.interface.kernels.remove(index).name,
            )),
            None => Ok(self.interface),
        }
    }

    fn declaration(&mut self, mut instruction: Instruction<'a>) -> Result<()> {
        match instruction.opcode {
            op::ENTRY_POINT => self.entry_point(instruction)?,
            op::EXECUTION_MODE => self.execution_mode(instruction)?,
            op::NAME => {
                let id = instruction.word()?;
                // A debug name that is not text costs us nothing but the name.
                self.debug_names
                    .extend(instruction.string().ok().map(|name| (id, name)));
            }
            op::DECORATE => self.decorations.decorate(instruction)?,
            op::GROUP_DECORATE => self.decorations.decorate_group(instruction)?,
            op::SPEC_CONSTANT | op::SPEC_CONSTANT_TRUE | op::SPEC_CONSTANT_FALSE => {
                self.spec_constant(instruction)?;
            }
            op::VARIABLE => self.variable(instruction)?,
            op::FUNCTION => {
                let [_type, id] = instruction.words()?;
                self.define_symbol(id);
                self.place = self
                    .awaited
                    .remove(&id)
                    .map_or(Place::Function, Place::Kernel);
            }
            _ => self.types.visit(instruction, &self.decorations)?,
        }
        Ok(())
    }

    fn entry_point(&mut self, mut instruction: Instruction) -> Result<()> {
        let [model, function] = instruction.words()?;
        if model != EXECUTION_MODEL_KERNEL {
            return Ok(());
        }
        let name = instruction.string()?.to_owned();
        if self
            .awaited
            .insert(function, self.interface.kernels.len())
            .is_some()
        {
            return Err(Error::MissingFunction(name));
        }
        self.interface.kernels.push(Kernel {
            name,
            ..Kernel::default()
        });
        Ok(())
    }

    fn execution_mode(&mut self, mut instruction: Instruction) -> Result<()> {
        let [function, mode] = instruction.words()?;
        if let Some(&index) = self.awaited.get(&function) {
            let kernel = &mut self.interface.kernels[index];
            match mode {
                mode::LOCAL_SIZE => kernel.required_group_size = Some(instruction.words()?),
                mode::SUBGROUP_SIZE => kernel.required_sub_group_size = Some(instruction.word()?),
                _ => {}
            }
        }
        Ok(())
    }

    fn spec_constant(&mut self, mut instruction: Instruction) -> Result<()> {
        let [type_id, result] = instruction.words()?;
        if let Some(id) = self.decorations.of(result).spec_id {
            let size = self
                .types
                .size(type_id)
                .filter(|&size| size <= size_of::<u64>());
            let size = size.ok_or(instruction.malformed())?;
            self.interface
                .spec_constants
                .push(SpecConstant { id, size });
        }
        Ok(())
    }

    fn variable(&mut self, mut instruction: Instruction) -> Result<()> {
        let [pointer_type, id, class] = instruction.words()?;
        let Decorated {
            linkage,
            host_name,
            built_in,
            constant,
            ..
        } = self.define_symbol(id);
        let defined_here = !built_in && !linkage.is_some_and(|linkage| linkage.imported);
        if defined_here && matches!(class, storage::CROSS_WORKGROUP | storage::UNIFORM_CONSTANT) {
            let name = linkage
                .map(|linkage| linkage.name)
                .or(self.debug_names.remove(&id));
            self.interface.globals.push(Global {
                name: name.map(str::to_owned),
                host_name: host_name.map(str::to_owned),
                size: self.types.pointee_size(pointer_type),
                mutable: class == storage::CROSS_WORKGROUP && !constant,
            });
        }
        Ok(())
    }

    /// Lists a function or variable as an import or export, and returns its decorations.
    fn define_symbol(&mut self, id: Id) -> Decorated<'a> {
        let decorated = self.decorations.take(id);
        match decorated.linkage {
            Some(_) if decorated.built_in => {}
            Some(linkage) if linkage.imported => self.interface.imports.push(linkage.name.into()),
            Some(linkage) => self.interface.exports.push(linkage.name.into()),
            None => {}
        }
        decorated
    }
}
