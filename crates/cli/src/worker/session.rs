//! One device with a context and the kernel, called as the SYCL runtime calls them.
//!
//! Contexts, queues and the kernel last until the worker exits.

use std::ptr::{self, null, null_mut};

use anyhow::Result;
use ferroze_ur_client::check;
use ferroze_ur_client::sys::*;

use super::kernel;
use super::ur::{Device, Ur, call};

/// The length of every array, and the work items of every launch.
pub const ITEMS: usize = 256;
const BYTES: usize = ITEMS * size_of::<u32>();

pub struct Session<'a> {
    ur: &'a Ur,
    device: ur_device_handle_t,
    context: ur_context_handle_t,
    kernel: ur_kernel_handle_t,
}

#[derive(Clone, Copy)]
pub struct Queue(ur_queue_handle_t);

pub struct Array<'a>(&'a Session<'a>, *mut u32);

pub struct Event<'a>(&'a Ur, ur_event_handle_t);

fn created<T>(create: impl FnOnce(*mut *mut T) -> ferroze_ur_client::Result<()>) -> Result<*mut T> {
    let mut handle = null_mut();
    create(&mut handle)?;
    Ok(handle)
}

impl<'a> Session<'a> {
    pub fn new(ur: &'a Ur, &Device { handle: device, .. }: &Device) -> Result<Self> {
        let module = kernel::module();
        let (words, size) = (module.as_ptr().cast(), size_of_val(&module[..]));
        let (indirect, on) = (
            UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS,
            ptr::from_ref(&true).cast(),
        );
        // SAFETY: the handles are live, and each input has the size given.
        unsafe {
            let context = created(|out| call!(ur, urContextCreate(1, &device, null(), out)))?;
            let program =
                created(|out| call!(ur, urProgramCreateWithIL(context, words, size, null(), out)))?;
            call!(ur, urProgramBuild(context, program, c"".as_ptr()))?;
            let kernel =
                created(|out| call!(ur, urKernelCreate(program, kernel::NAME.as_ptr(), out)))?;
            call!(
                ur,
                urKernelSetExecInfo(kernel, indirect, size_of::<bool>(), null(), on)
            )?;
            Ok(Self {
                ur,
                device,
                context,
                kernel,
            })
        }
    }

    pub fn queue(&self, flags: ur_queue_flags_t) -> Result<Queue> {
        let properties = ur_queue_properties_t {
            stype: UR_STRUCTURE_TYPE_QUEUE_PROPERTIES,
            pNext: null_mut(),
            flags,
        };
        // SAFETY: the handles are live.
        created(|out| unsafe {
            call!(
                self.ur,
                urQueueCreate(self.context, self.device, &properties, out)
            )
        })
        .map(Queue)
    }

    pub fn array(&self, shared: bool) -> Result<Array<'_>> {
        let Self {
            ur,
            context,
            device,
            ..
        } = *self;
        let description = &ur_usm_desc_t {
            stype: UR_STRUCTURE_TYPE_USM_DESC,
            ..Default::default()
        };
        // SAFETY: the handles are live, and the pool is optional.
        let start = created(|out| unsafe {
            if shared {
                call!(
                    ur,
                    urUSMSharedAlloc(context, device, description, null_mut(), BYTES, out)
                )
            } else {
                call!(
                    ur,
                    urUSMDeviceAlloc(context, device, description, null_mut(), BYTES, out)
                )
            }
        })?;
        Ok(Array(self, start.cast()))
    }

    pub fn fill(&self, queue: Queue, array: &Array, value: u32) -> Result<()> {
        let pattern = (&raw const value).cast();
        // SAFETY: the array has this size. Some of Intel's adapters read the pattern until the wait.
        unsafe {
            call!(
                self.ur,
                urEnqueueUSMFill(
                    queue.0,
                    array.1.cast(),
                    size_of::<u32>(),
                    pattern,
                    BYTES,
                    0,
                    null(),
                    null_mut()
                )
            )
        }?;
        self.finish(queue)
    }

    /// Waits for the copy, and so for all that an in-order queue had before it.
    pub fn read(&self, queue: Queue, array: &Array) -> Result<[u32; ITEMS]> {
        let mut values = [0; ITEMS];
        // SAFETY: both ranges have this size, and the call blocks.
        unsafe {
            call!(
                self.ur,
                urEnqueueUSMMemcpy(
                    queue.0,
                    true,
                    values.as_mut_ptr().cast(),
                    array.1.cast(),
                    BYTES,
                    0,
                    null(),
                    null_mut()
                )
            )
        }?;
        Ok(values)
    }

    pub fn launch(&self, queue: Queue, array: &Array, value: u32) -> Result<()> {
        Ok(self.enqueue(queue, array, value, None, null_mut())?)
    }

    pub fn launch_with_event(
        &self,
        queue: Queue,
        array: &Array,
        value: u32,
        after: Option<&Event>,
    ) -> Result<Event<'a>> {
        created(|out| self.enqueue(queue, array, value, after, out))
            .map(|event| Event(self.ur, event))
    }

    fn enqueue(
        &self,
        Queue(queue): Queue,
        array: &Array,
        value: u32,
        after: Option<&Event>,
        event: *mut ur_event_handle_t,
    ) -> ferroze_ur_client::Result<()> {
        let (count, waits) = after.map_or((0, null()), |after| (1, &raw const after.1));
        let (kernel, offset, global, local) = (self.kernel, &0, &ITEMS, &64);
        // SAFETY: the handles are live, the arguments are the kernel's, and the array has `ITEMS` items.
        unsafe {
            if let Some(staged) = &self.ur.staged_launch {
                check(
                    "urKernelSetArgPointer",
                    (staged.set_pointer)(kernel, 0, null(), array.1),
                )?;
                check(
                    "urKernelSetArgValue",
                    (staged.set_value)(kernel, 1, size_of::<u32>(), null(), &value),
                )?;
                return check(
                    "urEnqueueKernelLaunch",
                    (staged.launch)(
                        queue,
                        kernel,
                        1,
                        offset,
                        global,
                        local,
                        0,
                        null(),
                        count,
                        waits,
                        event,
                    ),
                );
            }
            let argument = |type_, index, size, value| ur_exp_kernel_arg_properties_t {
                stype: UR_STRUCTURE_TYPE_EXP_KERNEL_ARG_PROPERTIES,
                pNext: null_mut(),
                type_,
                index,
                size,
                value,
            };
            let pointer = ur_exp_kernel_arg_value_t {
                pointer: array.1.cast(),
            };
            let number = ur_exp_kernel_arg_value_t {
                value: (&raw const value).cast(),
            };
            let arguments = [
                argument(
                    UR_EXP_KERNEL_ARG_TYPE_POINTER,
                    0,
                    size_of::<usize>(),
                    pointer,
                ),
                argument(UR_EXP_KERNEL_ARG_TYPE_VALUE, 1, size_of::<u32>(), number),
            ];
            call!(
                self.ur,
                urEnqueueKernelLaunchWithArgsExp(
                    queue,
                    kernel,
                    1,
                    offset,
                    global,
                    local,
                    2,
                    arguments.as_ptr(),
                    null(),
                    count,
                    waits,
                    event
                )
            )
        }
    }

    pub fn finish(&self, queue: Queue) -> Result<()> {
        // SAFETY: the queue is live.
        Ok(unsafe { call!(self.ur, urQueueFinish(queue.0)) }?)
    }
}

impl Array<'_> {
    /// # Safety
    /// The array is shared, and no command uses it while the result lives.
    pub unsafe fn on_host(&mut self) -> &mut [u32; ITEMS] {
        // SAFETY: the caller's promise.
        unsafe { &mut *self.1.cast() }
    }
}

impl Drop for Array<'_> {
    fn drop(&mut self) {
        // SAFETY: we own the allocation.
        let _ = unsafe { call!(self.0.ur, urUSMFree(self.0.context, self.1.cast())) };
    }
}

impl Event<'_> {
    pub fn wait(&self) -> Result<()> {
        // SAFETY: the event is live.
        Ok(unsafe { call!(self.0, urEventWait(1, &self.1)) }?)
    }

    pub fn time(&self, which: ur_profiling_info_t) -> Result<u64> {
        let mut time = 0_u64;
        // SAFETY: the event is live, and every time has this size.
        unsafe {
            call!(
                self.0,
                urEventGetProfilingInfo(
                    self.1,
                    which,
                    size_of::<u64>(),
                    (&raw mut time).cast(),
                    null_mut()
                )
            )
        }?;
        Ok(time)
    }
}

impl Drop for Event<'_> {
    fn drop(&mut self) {
        // SAFETY: we own the event.
        let _ = unsafe { call!(self.0, urEventRelease(self.1)) };
    }
}
