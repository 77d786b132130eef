//! Bindless handles. A module that uses them is rewritten by `ferroze_spirv::bindless` to call the
//! driver for each pixel, so every use of a handle is looked up, and can be held to the rules.

use std::collections::BTreeSet;
use std::ptr;

use ferroze_spirv::bindless::{HOOK, Hook, Request, Sampling, Value};
use parking_lot::Mutex;

use super::{Image, Memory};
use crate::device::Device;
use crate::driver::Context;
use crate::error::{Result, error};
use crate::handle::Ref;
use crate::memory::Pointer;
use crate::opencl::{self, Program};
use crate::strict::{self, Rule};

/// Set in a bindless handle, which is otherwise the image's own. An image that is a kernel's
/// argument goes without, since the launch has made it resident and keeps it.
const BINDLESS: u64 = 1;

pub fn handle(image: &Ref<Image>) -> Result<u64> {
    let sampling = (image.bindless)
        .ok_or_else(|| error!(ZE_RESULT_ERROR_NOT_AVAILABLE, "the image is not bindless"))?;
    Ok(Value::new(image.handle().addr() as u64 | BINDLESS, sampling).0)
}

/// Lets a program that has been rewritten call the driver. Any other is left alone.
pub fn connect(program: &Program, context: &Ref<Context>, device: &Device) {
    if let Some((address, _)) = program.global(HOOK).filter(|it| it.1 == size_of::<Hook>()) {
        let hook = Hook {
            function: serve,
            caller: [context.handle().addr() as u64, device.root as u64],
        };
        // SAFETY: the global has this size, and the program is new, so no kernel is reading it.
        unsafe { ptr::with_exposed_provenance_mut::<Hook>(address).write_unaligned(hook) };
    }
}

pub fn is_rewritten(program: &Program) -> bool {
    program.global(HOOK).is_some()
}

/// An argument as a rewritten kernel takes it.
pub fn argument(value: &opencl::Value) -> opencl::Value {
    let word = match value {
        opencl::Value::Image(image) => {
            Value::new(image.handle().addr() as u64, Sampling::default())
        }
        opencl::Value::Sampler(sampler) => Value::new(0, sampler.sampling),
        other => return other.clone(),
    };
    opencl::Value::Pointer(Pointer {
        address: word.0 as usize,
        allocation: None,
    })
}

/// Runs on OpenCL's threads, in the middle of a kernel. An image that is gone reads as zeros.
extern "C" fn serve(
    context: u64,
    root: u64,
    word: Value,
    request: u32,
    x: u32,
    y: u32,
    z: u32,
    value: u32,
) -> u32 {
    let (Some(image), Some(request)) = (find(word, context, root), Request::from_bits(request))
    else {
        return 0;
    };
    image.serve(request, word.sampling(), [x, y, z], value)
}

fn find(word: Value, context: u64, root: u64) -> Option<Ref<Image>> {
    let raw = ptr::without_provenance_mut((word.image() & !BINDLESS) as usize);
    let Ok(image) = Ref::<Image>::from_handle(raw) else {
        report(Rule::UseAfterDestroy, word, "is gone, or never was");
        return None;
    };
    if strict::is_on() {
        if image.has_lost_its_memory() {
            report(Rule::UseAfterDestroy, word, "has had its memory freed");
            return None;
        }
        if image.context.handle().addr() as u64 != context {
            report(Rule::ForeignContext, word, "belongs to another context");
        }
        // An allocation is guarded by its pages, as it is from any pointer.
        if let Memory::Own { resident, .. } = &image.owner().memory
            && word.image() & BINDLESS != 0
            && !resident.lock().contains(&(root as usize))
        {
            report(Rule::DeviceMemory, word, "is not resident");
        }
    }
    Some(image)
}

/// Once for each handle, or a kernel would print a line for every pixel.
fn report(rule: Rule, Value(word): Value, fault: &str) {
    static REPORTED: Mutex<BTreeSet<(u64, u8)>> = Mutex::new(BTreeSet::new());
    if REPORTED.lock().insert((word, rule as u8)) {
        let detail = format_args!("a kernel uses the image of handle {word:#x}, which {fault}");
        match strict::is_on() {
            true => rule.report(detail),
            false => log::error!("{detail}"),
        }
    }
}
