use std::ptr;
use std::sync::Arc;

use parking_lot::Mutex;

use super::ffi::{self, Id};
use super::{Runtime, check, create, first, query};
use crate::error::Result;
use crate::handle::Ref;
use crate::image::{Image, Sampler};
use crate::memory::Pointer;

/// The value of a kernel's argument.
#[derive(Clone)]
pub enum Value {
    Pointer(Pointer),
    /// A size in bytes.
    Local(usize),
    Bytes(Arc<[u8]>),
    Image(Ref<Image>),
    Sampler(Ref<Sampler>),
}

impl Value {
    pub fn local_size(&self) -> usize {
        match self {
            Self::Local(size) => *size,
            _ => 0,
        }
    }
}

/// The shape of a launch, in work-items.
#[derive(Clone, Debug)]
pub struct Grid {
    pub offset: [usize; 3],
    pub size: [usize; 3],
    pub group: [usize; 3],
}

impl Grid {
    /// Level Zero has no such number, so `get_work_dim` gives the last axis in use.
    fn dimensions(&self) -> u32 {
        (1..3)
            .rfind(|&axis| self.size[axis] > 1 || self.offset[axis] > 0)
            .unwrap_or(0) as u32
            + 1
    }
}

/// What a compiled kernel needs and allows.
pub struct Usage {
    pub max_group_size: u32,
    pub sub_group_size: u32,
    pub local_memory: u32,
    pub private_memory: u32,
}

/// An engine's in-order queue, which lasts as long as the process.
pub struct Queue(Id);

pub struct Kernel {
    runtime: &'static Runtime,
    /// Locked from the first argument to the enqueue, which takes a copy of them.
    id: Mutex<Id>,
}

impl Kernel {
    pub(super) fn owning(runtime: &'static Runtime, id: Id) -> Self {
        Self {
            runtime,
            id: Mutex::new(id),
        }
    }

    /// Call this before any run, since OpenCL counts local arguments as local memory.
    pub fn usage(&self, group_size_limit: usize) -> Result<Usage> {
        let (Runtime { cl, device, .. }, id) = (self.runtime.unless_closed()?, *self.id.lock());
        let number = |name| {
            // SAFETY: `query` passes a buffer of `size` bytes.
            let values =
                query::<usize>("clGetKernelWorkGroupInfo", |size, value, size_out| unsafe {
                    (cl.clGetKernelWorkGroupInfo)(id, *device, name, size, value, size_out)
                });
            values.map(first)
        };
        let largest_group = number(ffi::KERNEL_WORK_GROUP_SIZE)?.min(group_size_limit);
        let (name, word) = (
            ffi::KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE,
            size_of::<usize>(),
        );
        let mut sub_group_size = 0_usize;
        let output = (&raw mut sub_group_size).cast();
        // SAFETY: input and output are one word each.
        check("clGetKernelSubGroupInfo", unsafe {
            (cl.clGetKernelSubGroupInfo)(
                id,
                *device,
                name,
                word,
                &largest_group,
                word,
                output,
                ptr::null_mut(),
            )
        })?;
        Ok(Usage {
            max_group_size: largest_group as u32,
            sub_group_size: sub_group_size.max(1) as u32,
            local_memory: number(ffi::KERNEL_LOCAL_MEM_SIZE)? as u32,
            private_memory: number(ffi::KERNEL_PRIVATE_MEM_SIZE)? as u32,
        })
    }

    /// Runs the kernel to its end, making `queue` first if need be.
    pub fn run(&self, queue: &mut Option<Queue>, arguments: &[Value], grid: &Grid) -> Result {
        let Runtime {
            cl,
            device,
            context,
        } = self.runtime.unless_closed()?;
        let &mut Queue(queue) = match queue {
            Some(queue) => queue,
            // SAFETY: the context and its device are live.
            None => queue.insert(Queue(create(
                "clCreateCommandQueueWithProperties",
                |status| unsafe {
                    (cl.clCreateCommandQueueWithProperties)(*context, *device, None, status)
                },
            )?)),
        };
        let id = self.id.lock();
        for (index, value) in (0..).zip(arguments) {
            // SAFETY: we hold the kernel's lock, and each size is that of its value.
            check("clSetKernelArg", unsafe {
                let set_object = |object: &super::Object| {
                    (cl.clSetKernelArg)(*id, index, size_of::<Id>(), (&raw const object.id).cast())
                };
                match value {
                    Value::Pointer(pointer) => {
                        let address = ptr::with_exposed_provenance(pointer.address);
                        (cl.clSetKernelArgMemPointerINTEL)(*id, index, address)
                    }
                    // OpenCL refuses an empty block, which Level Zero allows.
                    Value::Local(size) => {
                        (cl.clSetKernelArg)(*id, index, 1.max(*size), ptr::null())
                    }
                    Value::Image(image) => set_object(image.object()?),
                    Value::Sampler(sampler) => set_object(&sampler.object),
                    Value::Bytes(bytes) => {
                        (cl.clSetKernelArg)(*id, index, bytes.len(), bytes.as_ptr())
                    }
                }
            })?;
        }
        let [offset, size, group] =
            [&grid.offset, &grid.size, &grid.group].map(|axes| axes.as_ptr());
        // SAFETY: each array has three axes. What the kernel itself does is its author's affair.
        check("clEnqueueNDRangeKernel", unsafe {
            (cl.clEnqueueNDRangeKernel)(
                queue,
                *id,
                grid.dimensions(),
                offset,
                size,
                group,
                0,
                None,
                None,
            )
        })?;
        drop(id);
        // SAFETY: the queue is live.
        check("clFinish", unsafe { (cl.clFinish)(queue) })
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        if let Ok(runtime) = self.runtime.unless_closed() {
            // SAFETY: this is our one reference.
            unsafe { (runtime.cl.clReleaseKernel)(*self.id.get_mut()) };
        }
    }
}
