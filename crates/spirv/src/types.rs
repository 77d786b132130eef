//! Works out sizes by OpenCL C's layout rules, as each type is declared.

use std::collections::HashMap;

use crate::decorations::Decorations;
use crate::spec::{ADDRESSING_PHYSICAL_32, op, storage};
use crate::{Argument, Id, Instruction, Result};

#[derive(Clone, Copy)]
struct Layout {
    size: usize,
    /// Never zero.
    alignment: usize,
}

impl Layout {
    fn self_aligned(size: usize) -> Option<Self> {
        (size > 0).then_some(Self {
            size,
            alignment: size,
        })
    }
}

#[derive(Clone, Copy)]
enum Type {
    Data(Layout),
    Pointer { storage: u32, pointee: Option<Id> },
    Image,
    Sampler,
}

/// A type that is absent has no known layout: it is opaque, unbounded or too large.
#[derive(Default)]
pub struct Types {
    types: HashMap<Id, Type>,
    /// Constants that could be an array's length.
    lengths: HashMap<Id, usize>,
    narrow_pointers: bool,
}

impl Types {
    /// Takes note of `instruction` if it bears on a layout.
    pub fn visit(&mut self, mut instruction: Instruction, decorations: &Decorations) -> Result<()> {
        match instruction.opcode {
            op::MEMORY_MODEL => {
                self.narrow_pointers = instruction.word()? == ADDRESSING_PHYSICAL_32;
            }
            op::CONSTANT => {
                let [_type, id, low] = instruction.words()?;
                let high = instruction.rest().next().unwrap_or(0);
                if let Ok(length) = usize::try_from(u64::from(high) << 32 | u64::from(low)) {
                    self.lengths.insert(id, length);
                }
            }
            op::TYPE_POINTER | op::TYPE_FORWARD_POINTER | op::TYPE_UNTYPED_POINTER_KHR => {
                let [id, storage] = instruction.words()?;
                let pointee = instruction.rest().next();
                self.types.insert(id, Type::Pointer { storage, pointee });
            }
            op::TYPE_IMAGE => _ = self.types.insert(instruction.word()?, Type::Image),
            op::TYPE_SAMPLER => _ = self.types.insert(instruction.word()?, Type::Sampler),
            op::TYPE_BOOL => self.define(instruction.word()?, Layout::self_aligned(1)),
            op::TYPE_INT | op::TYPE_FLOAT => {
                let [id, bits] = instruction.words()?;
                self.define(id, Layout::self_aligned(bits.div_ceil(8) as usize));
            }
            op::TYPE_VECTOR => {
                let [id, element, count] = instruction.words()?;
                self.define(id, self.vector(element, count as usize));
            }
            op::TYPE_ARRAY => {
                let [id, element, length] = instruction.words()?;
                self.define(id, self.array(element, length));
            }
            op::TYPE_STRUCT => {
                let id = instruction.word()?;
                self.define(
                    id,
                    self.structure(instruction.rest(), decorations.of(id).packed),
                );
            }
            _ => {}
        }
        Ok(())
    }

    pub fn size(&self, id: Id) -> Option<usize> {
        self.layout(id).map(|layout| layout.size)
    }

    pub fn pointee_size(&self, pointer: Id) -> Option<usize> {
        match self.types.get(&pointer)? {
            Type::Pointer { pointee, .. } => self.size((*pointee)?),
            _ => None,
        }
    }

    /// How the host passes a parameter of type `id`.
    pub fn argument(&self, id: Id, by_value: bool) -> Argument {
        match self.types.get(&id) {
            Some(&Type::Data(Layout { size, .. })) => Argument::Value { size },
            Some(Type::Pointer { .. }) if by_value => self
                .pointee_size(id)
                .map_or(Argument::Opaque, |size| Argument::Value { size }),
            Some(Type::Pointer {
                storage: storage::WORKGROUP,
                ..
            }) => Argument::Local,
            Some(Type::Pointer {
                storage: storage::FUNCTION,
                ..
            })
            | None => Argument::Opaque,
            Some(Type::Pointer { .. }) => Argument::Pointer,
            Some(Type::Image) => Argument::Image,
            Some(Type::Sampler) => Argument::Sampler,
        }
    }

    fn define(&mut self, id: Id, layout: Option<Layout>) {
        self.types
            .extend(layout.map(|layout| (id, Type::Data(layout))));
    }

    fn layout(&self, id: Id) -> Option<Layout> {
        match self.types.get(&id)? {
            Type::Data(layout) => Some(*layout),
            Type::Pointer { .. } => Layout::self_aligned(if self.narrow_pointers { 4 } else { 8 }),
            Type::Image | Type::Sampler => None,
        }
    }

    /// A vector of three takes the room of four.
    fn vector(&self, element: Id, count: usize) -> Option<Layout> {
        Layout::self_aligned(
            self.size(element)?
                .checked_mul(count)?
                .checked_next_power_of_two()?,
        )
    }

    fn array(&self, element: Id, length: Id) -> Option<Layout> {
        let element = self.layout(element)?;
        let size = element.size.checked_mul(*self.lengths.get(&length)?)?;
        Some(Layout { size, ..element })
    }

    fn structure(&self, members: impl Iterator<Item = Id>, packed: bool) -> Option<Layout> {
        let (mut end, mut alignment) = (0_usize, 1);
        for member in members {
            let member = self.layout(member)?;
            let member_alignment = if packed { 1 } else { member.alignment };
            end = end
                .checked_next_multiple_of(member_alignment)?
                .checked_add(member.size)?;
            alignment = alignment.max(member_alignment);
        }
        Some(Layout {
            size: end.checked_next_multiple_of(alignment)?,
            alignment,
        })
    }
}
