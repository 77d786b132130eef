//! Collects the decorations that bear on a module's interface.

use std::collections::HashMap;

use crate::spec::{LINKAGE_IMPORT, PARAMETER_BY_VALUE, decoration};
use crate::{Id, Instruction, Result};

#[derive(Clone, Copy)]
pub struct Linkage<'a> {
    pub name: &'a str,
    pub imported: bool,
}

/// Everything said about one id.
#[derive(Clone, Copy, Default)]
pub struct Decorated<'a> {
    pub spec_id: Option<u32>,
    pub linkage: Option<Linkage<'a>>,
    pub host_name: Option<&'a str>,
    pub packed: bool,
    pub built_in: bool,
    pub constant: bool,
    pub by_value: bool,
}

#[derive(Default)]
pub struct Decorations<'a>(HashMap<Id, Decorated<'a>>);

impl<'a> Decorations<'a> {
    pub fn of(&self, id: Id) -> Decorated<'a> {
        self.0.get(&id).copied().unwrap_or_default()
    }

    /// Removes what is known of `id`, so that a module which defines it many times cannot have
    /// one long name copied for each.
    pub fn take(&mut self, id: Id) -> Decorated<'a> {
        self.0.remove(&id).unwrap_or_default()
    }

    pub fn decorate(&mut self, mut instruction: Instruction<'a>) -> Result<()> {
        let [target, kind] = instruction.words()?;
        let target = self.0.entry(target).or_default();
        match kind {
            decoration::SPEC_ID => target.spec_id = Some(instruction.word()?),
            decoration::PACKED => target.packed = true,
            decoration::BUILT_IN => target.built_in = true,
            decoration::CONSTANT => target.constant = true,
            decoration::PARAMETER_ATTRIBUTE => {
                target.by_value |= instruction.word()? == PARAMETER_BY_VALUE;
            }
            decoration::LINKAGE => {
                let name = instruction.string()?;
                let imported = instruction.word()? == LINKAGE_IMPORT;
                target.linkage = Some(Linkage { name, imported });
            }
            decoration::HOST_ACCESS | decoration::HOST_ACCESS_PREVIEW => {
                let _access = instruction.word()?;
                target.host_name = Some(instruction.string()?);
            }
            _ => {}
        }
        Ok(())
    }

    /// Applies a decoration group. Names and ids identify one target, so they do not spread.
    pub fn decorate_group(&mut self, mut instruction: Instruction<'a>) -> Result<()> {
        let group = self.of(instruction.word()?);
        for target in instruction.rest() {
            let target = self.0.entry(target).or_default();
            target.packed |= group.packed;
            target.built_in |= group.built_in;
            target.constant |= group.constant;
            target.by_value |= group.by_value;
        }
        Ok(())
    }
}
