//! The few Level Zero calls of the bare-driver rows, with nothing around them.
//!
//! No object is destroyed: a worker makes a fixed set, which lasts as long as its process.

use std::ffi::c_void;
use std::ptr::{self, null_mut};

use anyhow::{Result, ensure};
use level_zero_sys::*;
use libloading::Library;

use super::workload::*;

macro_rules! functions {
    ($($name:ident),* $(,)?) => {
        #[allow(non_snake_case, reason = "these follow the C header")]
        struct Functions {
            $($name: function::$name),*
        }

        impl Functions {
            fn load() -> Result<Self> {
                // SAFETY: each symbol has the type of its name, and the loader is never closed.
                unsafe {
                    let loader = Box::leak(Box::new(Library::new("libze_loader.so.1")?));
                    Ok(Self { $($name: *loader.get(stringify!($name))?),* })
                }
            }
        }
    };
}

functions! {
    zeInitDrivers, zeDriverGetExtensionFunctionAddress, zeDeviceGet, zeContextCreate,
    zeModuleCreate, zeKernelCreate, zeKernelSetIndirectAccess, zeKernelSetGroupSize,
    zeKernelSetArgumentValue, zeMemAllocDevice, zeContextMakeMemoryResident,
    zeCommandListCreateImmediate, zeCommandListCreate, zeCommandListAppendLaunchKernel,
    zeCommandListClose, zeCommandListReset, zeCommandListImmediateAppendCommandListsExp,
    zeCommandListHostSynchronize, zeEventHostSynchronize,
}

macro_rules! call {
    ($functions:expr, $name:ident($($argument:expr),*)) => {
        check(stringify!($name), ($functions.$name)($($argument),*))
    };
}

#[inline]
fn check(function: &str, code: ze_result_t) -> Result<()> {
    ensure!(
        code == ZE_RESULT_SUCCESS,
        "{function} failed with {:#x}",
        code.0
    );
    Ok(())
}

/// A regular, in-order command list.
#[derive(Clone, Copy)]
pub struct List(ze_command_list_handle_t);

/// A counter-based event.
#[derive(Clone, Copy)]
pub struct Event(ze_event_handle_t);

/// A device with one in-order immediate list, and the workload's kernels and arrays.
pub struct Gpu {
    ze: Functions,
    driver: ze_driver_handle_t,
    device: ze_device_handle_t,
    context: ze_context_handle_t,
    immediate: ze_command_list_handle_t,
    kernels: [ze_kernel_handle_t; KERNELS.len()],
    arrays: [*mut c_void; ARRAYS],
}

impl Gpu {
    pub fn open(spirv: &[u8]) -> Result<Self> {
        let ze = Functions::load()?;
        let mut gpus = ze_init_driver_type_desc_t {
            stype: ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC,
            flags: ZE_INIT_DRIVER_TYPE_FLAG_GPU,
            ..Default::default()
        };
        let context_description = ze_context_desc_t {
            stype: ZE_STRUCTURE_TYPE_CONTEXT_DESC,
            ..Default::default()
        };
        let queue = ze_command_queue_desc_t {
            stype: ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
            flags: ZE_COMMAND_QUEUE_FLAG_IN_ORDER,
            mode: ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS,
            ..Default::default()
        };
        let (mut driver, mut device, mut context, mut immediate) = Default::default();
        // SAFETY: each handle comes from the call before, and each output has room for one.
        unsafe {
            call!(ze, zeInitDrivers(&mut 1, &mut driver, &mut gpus))?;
            call!(ze, zeDeviceGet(driver, &mut 1, &mut device))?;
            call!(
                ze,
                zeContextCreate(driver, &context_description, &mut context)
            )?;
            call!(
                ze,
                zeCommandListCreateImmediate(context, device, &queue, &mut immediate)
            )?;
        }
        let (kernels, arrays) = (Default::default(), [null_mut(); ARRAYS]);
        let mut gpu = Self {
            ze,
            driver,
            device,
            context,
            immediate,
            kernels,
            arrays,
        };
        gpu.create_kernels(spirv)?;
        gpu.allocate_arrays()?;
        Ok(gpu)
    }

    fn create_kernels(&mut self, spirv: &[u8]) -> Result<()> {
        /// What adapters turn on for every kernel of a SYCL program.
        const ALL_MEMORY: u32 = ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST
            | ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE
            | ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED;
        let source = ze_module_desc_t {
            stype: ZE_STRUCTURE_TYPE_MODULE_DESC,
            format: ZE_MODULE_FORMAT_IL_SPIRV,
            inputSize: spirv.len(),
            pInputModule: spirv.as_ptr(),
            ..Default::default()
        };
        let mut module = null_mut();
        // SAFETY: the handles are live, and the descriptions outlive the calls.
        unsafe {
            call!(
                self.ze,
                zeModuleCreate(self.context, self.device, &source, &mut module, null_mut())
            )?;
            for (kernel, name) in self.kernels.iter_mut().zip(KERNELS) {
                let named = ze_kernel_desc_t {
                    stype: ZE_STRUCTURE_TYPE_KERNEL_DESC,
                    pKernelName: name.as_ptr(),
                    ..Default::default()
                };
                call!(self.ze, zeKernelCreate(module, &named, kernel))?;
                call!(self.ze, zeKernelSetIndirectAccess(*kernel, ALL_MEMORY))?;
                call!(self.ze, zeKernelSetGroupSize(*kernel, GROUP_SIZE, 1, 1))?;
            }
        }
        Ok(())
    }

    fn allocate_arrays(&mut self) -> Result<()> {
        let Self {
            context, device, ..
        } = *self;
        let plain = ze_device_mem_alloc_desc_t {
            stype: ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC,
            ..Default::default()
        };
        for array in &mut self.arrays {
            // SAFETY: the handles are live.
            unsafe {
                call!(
                    self.ze,
                    zeMemAllocDevice(context, &plain, ARRAY_BYTES, 0, device, array)
                )?;
                call!(
                    self.ze,
                    zeContextMakeMemoryResident(context, device, *array, ARRAY_BYTES)
                )?;
            }
        }
        Ok(())
    }

    pub fn create_list(&self) -> Result<List> {
        let in_order = ze_command_list_desc_t {
            stype: ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC,
            flags: ZE_COMMAND_LIST_FLAG_IN_ORDER,
            ..Default::default()
        };
        let mut list = null_mut();
        // SAFETY: the handles are live.
        unsafe {
            call!(
                self.ze,
                zeCommandListCreate(self.context, self.device, &in_order, &mut list)
            )
        }?;
        Ok(List(list))
    }

    pub fn create_event(&self) -> Result<Event> {
        let description = zex_counter_based_event_desc_t {
            stype: ZEX_STRUCTURE_COUNTER_BASED_EVENT_DESC,
            flags: ZEX_COUNTER_BASED_EVENT_FLAG_IMMEDIATE
                | ZEX_COUNTER_BASED_EVENT_FLAG_NON_IMMEDIATE
                | ZEX_COUNTER_BASED_EVENT_FLAG_HOST_VISIBLE,
            signalScope: ZE_EVENT_SCOPE_FLAG_HOST,
            ..Default::default()
        };
        let (name, mut address, mut event) =
            (c"zexCounterBasedEventCreate2", null_mut(), null_mut());
        // SAFETY: on success, the address is that of the named function.
        unsafe {
            call!(
                self.ze,
                zeDriverGetExtensionFunctionAddress(self.driver, name.as_ptr(), &mut address)
            )?;
            let create: function::zexCounterBasedEventCreate2 = std::mem::transmute(address);
            check(
                name.to_str()?,
                create(self.context, self.device, &description, &mut event),
            )?;
        }
        Ok(Event(event))
    }

    /// Appends to `list`, or else to the immediate list.
    pub fn launch(&self, list: Option<List>, launch: Launch, signal: Option<Event>) -> Result<()> {
        const GROUPS: ze_group_count_t = ze_group_count_t {
            groupCountX: WORK_ITEMS / GROUP_SIZE,
            groupCountY: 1,
            groupCountZ: 1,
        };
        let kernel = self.kernels[launch.kernel];
        self.set_argument(kernel, 0, &self.arrays[launch.output])?;
        self.set_argument(kernel, 1, &self.arrays[launch.input])?;
        self.set_argument(kernel, 2, &launch.value)?;
        let list = list.map_or(self.immediate, |list| list.0);
        let signal = signal.map_or(null_mut(), |event| event.0);
        // SAFETY: the handles are live.
        unsafe {
            call!(
                self.ze,
                zeCommandListAppendLaunchKernel(list, kernel, &GROUPS, signal, 0, null_mut())
            )
        }
    }

    fn set_argument<T>(&self, kernel: ze_kernel_handle_t, index: u32, value: &T) -> Result<()> {
        // SAFETY: the value has this size.
        unsafe {
            call!(
                self.ze,
                zeKernelSetArgumentValue(
                    kernel,
                    index,
                    size_of::<T>(),
                    ptr::from_ref(value).cast()
                )
            )
        }
    }

    pub fn close(&self, list: List) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(self.ze, zeCommandListClose(list.0)) }
    }

    /// Appends a closed list to the immediate one.
    pub fn submit(&self, List(mut list): List, done: Event) -> Result<()> {
        // SAFETY: the handles are live.
        unsafe {
            call!(
                self.ze,
                zeCommandListImmediateAppendCommandListsExp(
                    self.immediate,
                    1,
                    &mut list,
                    done.0,
                    0,
                    null_mut()
                )
            )
        }
    }

    /// The list must not be running.
    pub fn reset(&self, list: List) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(self.ze, zeCommandListReset(list.0)) }
    }

    /// An event that was never submitted counts as complete.
    pub fn wait(&self, event: Event) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(self.ze, zeEventHostSynchronize(event.0, u64::MAX)) }
    }

    pub fn finish(&self) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe {
            call!(
                self.ze,
                zeCommandListHostSynchronize(self.immediate, u64::MAX)
            )
        }
    }
}
