//! Command buffers of launches.

use std::ptr::{null, null_mut};

use ur_sys::*;

use crate::handle::{call, created, handle};
use crate::{Argument, Context, Device, Kernel, Queue, Result};

handle!(
    CommandBuffer(ur_exp_command_buffer_handle_t),
    urCommandBufferGetInfoExp(ur_exp_command_buffer_info_t),
    urCommandBufferRetainExp,
    urCommandBufferReleaseExp
);

impl Context {
    pub fn command_buffer(&self, device: &Device, updatable: bool) -> Result<CommandBuffer> {
        let description = ur_exp_command_buffer_desc_t {
            stype: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC,
            isUpdatable: updatable.into(),
            isInOrder: 1,
            ..Default::default()
        };
        // SAFETY: the handles are live.
        let create = |out| unsafe {
            call!(
                self.api(),
                urCommandBufferCreateExp(self.raw(), device.raw(), &description, out)
            )
        };
        created(create).map(CommandBuffer)
    }
}

impl CommandBuffer {
    /// Appends a launch in one dimension. `command` gets its handle, for an updatable buffer.
    pub fn launch(
        &self,
        kernel: &Kernel,
        [global, local]: [usize; 2],
        arguments: &[Argument],
        command: Option<&mut ur_exp_command_buffer_command_handle_t>,
    ) -> Result<()> {
        let (count, arguments) = (arguments.len() as u32, arguments.as_ptr().cast());
        let command = command.map_or(null_mut(), std::ptr::from_mut);
        // SAFETY: the handles are live, and a slice of arguments is a C array.
        unsafe {
            call!(
                self.api(),
                urCommandBufferAppendKernelLaunchWithArgsExp(
                    self.0,
                    kernel.raw(),
                    1,
                    &0,
                    &global,
                    &local,
                    count,
                    arguments,
                    0,
                    null_mut(),
                    0,
                    null(),
                    0,
                    null(),
                    null_mut(),
                    null_mut(),
                    command
                )
            )
        }
    }

    /// Gives each launch a new value for its argument `index`.
    pub fn update_values(
        &self,
        index: u32,
        values: &[(ur_exp_command_buffer_command_handle_t, u32)],
    ) -> Result<()> {
        let arguments = Vec::from_iter(values.iter().map(|(_, value)| {
            ur_exp_command_buffer_update_value_arg_desc_t {
                stype: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_VALUE_ARG_DESC,
                argIndex: index,
                argSize: size_of_val(value) as _,
                pNewValueArg: std::ptr::from_ref(value).cast(),
                ..Default::default()
            }
        }));
        let updates = Vec::from_iter(values.iter().zip(&arguments).map(
            |(&(command, _), argument)| ur_exp_command_buffer_update_kernel_launch_desc_t {
                stype: UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_UPDATE_KERNEL_LAUNCH_DESC,
                hCommand: command,
                numNewValueArgs: 1,
                pNewValueArgList: argument,
                newWorkDim: 1,
                ..Default::default()
            },
        ));
        // SAFETY: the updates point only to live values.
        unsafe {
            call!(
                self.api(),
                urCommandBufferUpdateKernelLaunchExp(
                    self.0,
                    updates.len() as u32,
                    updates.as_ptr()
                )
            )
        }
    }

    pub fn finalize(&self) -> Result<()> {
        // SAFETY: the handle is live.
        unsafe { call!(self.api(), urCommandBufferFinalizeExp(self.0)) }
    }

    pub fn submit(&self, queue: &Queue) -> Result<()> {
        // SAFETY: the handles are live.
        unsafe {
            call!(
                self.api(),
                urEnqueueCommandBufferExp(queue.raw(), self.0, 0, null(), null_mut())
            )
        }
    }
}
