//! Kernels, and launches: snapshots of a kernel's settings, checked in full when they are taken so
//! that nothing is left to fail on an engine.

use std::sync::Arc;

use ferroze_spirv::Argument;
use level_zero_sys::*;
use parking_lot::Mutex;

use crate::counts;
use crate::error::{Result, ensure, error};
use crate::handle::{Ref, object};
use crate::image::{Image, bindless};
use crate::memory::{Allocation, Pointer};
use crate::module::Module;
use crate::opencl::{self, Grid, Value};
use crate::strict::output;

/// The largest group that is suggested, which leaves several groups for the cores to share.
const SUGGESTED_GROUP_SIZE: u32 = 256;

pub struct Kernel {
    pub module: Ref<Module>,
    pub interface: ferroze_spirv::Kernel,
    pub usage: opencl::Usage,
    pub settings: Mutex<Settings>,
    compiled: opencl::Kernel,
    /// Its module uses bindless handles, and so takes all images and samplers as words.
    is_rewritten: bool,
}
object!(Kernel, _ze_kernel_handle_t, KERNELS, owned by module.context);

#[derive(Clone)]
pub struct Settings {
    arguments: Vec<Option<Value>>,
    pub group_size: [u32; 3],
    pub global_offset: [u32; 3],
    pub indirect_access: ze_kernel_indirect_access_flags_t,
}

impl Kernel {
    pub fn new(module: Ref<Module>, name: &str) -> Result<Self> {
        let interface = module
            .kernels()
            .find(|kernel| kernel.name == name)
            .cloned()
            .ok_or_else(|| {
                error!(
                    ZE_RESULT_ERROR_INVALID_KERNEL_NAME,
                    "the module has no kernel `{name}`"
                )
            })?;
        let program = module.program()?;
        let compiled = program.kernel(name)?;
        let usage = compiled.usage(module.device.compute.maxTotalGroupSize as usize)?;
        let settings = Mutex::new(Settings {
            arguments: vec![None; interface.arguments.len()],
            group_size: interface.required_group_size.unwrap_or([1; 3]),
            global_offset: [0; 3],
            indirect_access: 0,
        });
        Ok(Self {
            module,
            interface,
            usage,
            settings,
            compiled,
            is_rewritten: bindless::is_rewritten(&program),
        })
    }

    /// `bytes` is `None` for a null value: a null pointer, zeros, or `size` bytes of local memory.
    pub fn set_argument(&self, index: usize, size: usize, bytes: Option<&[u8]>) -> Result {
        let value = self.value(index, size, bytes)?;
        self.settings.lock().arguments[index] = Some(value);
        Ok(())
    }

    fn value(&self, index: usize, size: usize, bytes: Option<&[u8]>) -> Result<Value> {
        let name = &self.interface.name;
        // A longer value is cut: oneMKL passes eight bytes for four.
        let first = |length: usize| match bytes {
            None => Ok(vec![0; length]),
            Some(bytes) => bytes.get(..length).map(Vec::from).ok_or_else(|| {
                error!(
                    ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE,
                    "argument {index} of `{name}` takes {length} bytes, not {size}"
                )
            }),
        };
        let word = || -> Result<usize> {
            let mut word = [0; size_of::<usize>()];
            word.copy_from_slice(&first(size_of::<usize>())?);
            Ok(usize::from_ne_bytes(word))
        };
        let value = match self.argument(index)? {
            Argument::Pointer => {
                let allocations = &self.module.context.driver.allocations;
                Value::Pointer(allocations.pointer(word()?))
            }
            Argument::Local => Value::Local(size),
            Argument::Value { size } => Value::Bytes(first(size)?.into()),
            Argument::Image => {
                let image: Ref<Image> = Ref::from_handle(word()? as _)?;
                image.object()?;
                Value::Image(image)
            }
            Argument::Sampler => Value::Sampler(Ref::from_handle(word()? as _)?),
            kind @ Argument::Opaque => {
                return Err(error!(
                    ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
                    "argument {index} of `{name}` is of an unsupported kind: {kind:?}"
                ));
            }
        };
        Ok(value)
    }

    fn argument(&self, index: usize) -> Result<Argument> {
        self.interface.arguments.get(index).copied().ok_or_else(|| {
            let name = &self.interface.name;
            error!(
                ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX,
                "`{name}` has no argument {index}"
            )
        })
    }

    pub fn set_group_size(&self, size: [u32; 3]) -> Result {
        self.check_group_size(size)?;
        self.settings.lock().group_size = size;
        Ok(())
    }

    fn check_group_size(&self, size: [u32; 3]) -> Result {
        let items: u128 = size.into_iter().map(u128::from).product();
        ensure!(
            (1..=u128::from(self.usage.max_group_size)).contains(&items),
            ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION,
            "a group of {size:?} is not within 1 to {} items",
            self.usage.max_group_size
        );
        let required = self.interface.required_group_size.unwrap_or(size);
        ensure!(
            size == required,
            ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION,
            "`{}` requires groups of {required:?}, not {size:?}",
            self.interface.name
        );
        Ok(())
    }

    pub fn suggest_group_size(&self, global_size: [u32; 3]) -> Result<[u32; 3]> {
        ensure!(
            !global_size.contains(&0),
            ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION,
            "the global size, {global_size:?}, is empty"
        );
        let limit = SUGGESTED_GROUP_SIZE.min(self.usage.max_group_size);
        Ok(self
            .interface
            .required_group_size
            .unwrap_or_else(|| dividing_group(global_size, limit)))
    }
}

/// A group of at most `limit` items that divides `global_size`, widest in x.
fn dividing_group(global_size: [u32; 3], mut limit: u32) -> [u32; 3] {
    global_size.map(|length| {
        let side = (1..=limit)
            .rfind(|&side| length.is_multiple_of(side))
            .unwrap_or(1);
        limit /= side;
        side
    })
}

/// A launch that has yet to be checked, and may lack arguments.
#[derive(Clone)]
pub struct Draft {
    kernel: Ref<Kernel>,
    pub settings: Settings,
    pub groups: [u32; 3],
    cooperative: bool,
}

impl Draft {
    pub fn set_argument(&mut self, index: usize, size: usize, bytes: Option<&[u8]>) -> Result {
        let value = self.kernel.value(index, size, bytes)?;
        self.settings.arguments[index] = Some(value);
        Ok(())
    }

    pub fn with_kernel(mut self, kernel: Ref<Kernel>) -> Self {
        if kernel != self.kernel {
            self.settings.arguments = vec![None; kernel.interface.arguments.len()];
            self.settings.indirect_access = kernel.settings.lock().indirect_access;
        }
        Self { kernel, ..self }
    }

    pub fn finish(self) -> Result<Launch> {
        let Self {
            kernel,
            settings,
            groups,
            cooperative,
        } = self;
        let (name, device) = (&kernel.interface.name, &kernel.module.device);
        let arguments = settings
            .arguments
            .into_iter()
            .enumerate()
            .map(|(index, value)| {
                value.ok_or_else(|| {
                    error!(
                        ZE_RESULT_ERROR_INVALID_ARGUMENT,
                        "argument {index} of `{name}` is not set"
                    )
                })
            });
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        kernel.check_group_size(settings.group_size)?;
        let grid = Grid {
            offset: settings.global_offset.map(|offset| offset as usize),
            size: [0, 1, 2].map(|axis| groups[axis] as usize * settings.group_size[axis] as usize),
            group: settings.group_size.map(|side| side as usize),
        };
        let group_count: u128 = groups.into_iter().map(u128::from).product();
        ensure!(
            !cooperative || group_count <= device.max_cooperative_groups.into(),
            ZE_RESULT_ERROR_INVALID_ARGUMENT,
            "{group_count} groups cannot cooperate: the most is {}",
            device.max_cooperative_groups
        );
        Launch {
            kernel,
            indirect_access: settings.indirect_access,
            arguments,
            grid,
            cooperative,
        }
        .if_local_memory_fits()
    }
}

pub struct Launch {
    pub kernel: Ref<Kernel>,
    pub indirect_access: ze_kernel_indirect_access_flags_t,
    arguments: Vec<Value>,
    grid: Grid,
    cooperative: bool,
}

impl Launch {
    pub fn new(kernel: Ref<Kernel>, groups: [u32; 3], cooperative: bool) -> Result<Self> {
        let settings = kernel.settings.lock().clone();
        Draft {
            kernel,
            settings,
            groups,
            cooperative,
        }
        .finish()
    }

    /// What would make this launch again.
    pub fn draft(&self) -> Draft {
        let Grid {
            offset,
            size,
            group,
        } = self.grid;
        Draft {
            kernel: self.kernel.clone(),
            settings: Settings {
                arguments: self.arguments.iter().cloned().map(Some).collect(),
                group_size: group.map(|side| side as u32),
                global_offset: offset.map(|offset| offset as u32),
                indirect_access: self.indirect_access,
            },
            groups: [0, 1, 2].map(|axis| (size[axis] / group[axis]) as u32),
            cooperative: self.cooperative,
        }
    }

    fn if_local_memory_fits(self) -> Result<Self> {
        let Self {
            kernel, arguments, ..
        } = &self;
        let (name, device) = (&kernel.interface.name, &kernel.module.device);
        let local_memory = arguments.iter().map(Value::local_size);
        let local_memory =
            local_memory.fold(kernel.usage.local_memory as usize, usize::saturating_add);
        ensure!(
            local_memory <= device.compute.maxSharedLocalMemory as usize,
            ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
            "`{name}` needs {local_memory} bytes of local memory, and the device has {}",
            device.compute.maxSharedLocalMemory
        );
        Ok(self)
    }

    pub fn arguments(&self) -> &[Value] {
        &self.arguments
    }

    pub fn pointers(&self) -> impl Iterator<Item = &Pointer> {
        self.arguments.iter().filter_map(|value| match value {
            Value::Pointer(pointer) => Some(pointer),
            _ => None,
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = &Arc<crate::life::Life>> {
        self.arguments.iter().filter_map(|value| match value {
            Value::Image(image) => Some(image.life()),
            Value::Sampler(sampler) => Some(sampler.life()),
            _ => None,
        })
    }

    /// The device memory that the kernel can reach without naming it.
    pub fn resident_memory(&self) -> Vec<Arc<Allocation>> {
        let Module {
            context, device, ..
        } = &*self.kernel.module;
        let indirect = self.indirect_access & ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE != 0;
        let mut memory = context.driver.allocations.list();
        memory.retain(|allocation| {
            allocation.home().is_some_and(|home| {
                (indirect && home.root == device.root) || allocation.is_resident_on(device)
            })
        });
        memory
    }

    pub fn run(&self, queue: &mut Option<opencl::Queue>) -> Result {
        if !self.grid.size.contains(&0) {
            let name = &self.kernel.interface.name;
            log::trace!("running `{name}` on {:?}", self.grid);
            let words = (self.kernel.is_rewritten)
                .then(|| Vec::from_iter(self.arguments.iter().map(bindless::argument)));
            let arguments = words.as_ref().unwrap_or(&self.arguments);
            let mut run = || self.kernel.compiled.run(queue, arguments, &self.grid);
            let outcome = match self.kernel.module.output_is_held {
                true => output::hold(run).map_err(|failure| {
                    error!(
                        ZE_RESULT_ERROR_UNKNOWN,
                        "cannot hold `{name}`'s output: {failure}"
                    )
                })?,
                false => run(),
            };
            outcome.map_err(|failure| {
                error!(ZE_RESULT_ERROR_UNKNOWN, "`{name}`: {}", failure.reason)
            })?;
        }
        counts::EXECUTED_KERNELS.add(1);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::dividing_group;

    #[test]
    fn a_suggested_group_divides_the_range_within_the_limit() {
        assert_eq!(dividing_group([1024, 1, 1], 256), [256, 1, 1]);
        assert_eq!(dividing_group([1000, 7, 1], 256), [250, 1, 1]);
        assert_eq!(dividing_group([257, 6, 100], 256), [1, 6, 25]);
    }
}
