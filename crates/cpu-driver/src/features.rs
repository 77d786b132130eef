//! Optional features, and what goes missing with each when the options take it away.

use level_zero_sys::*;

use crate::driver::EXTENSIONS;
use crate::error::{Result, ensure};
use crate::options::{self, Profile};

// Parts of the core interface that some drivers lack. They are spelt as extensions' names are.
pub const COUNTER_BASED_EVENTS: &[u8] = b"counter-based-events\0";
pub const IMAGES: &[u8] = b"images\0";
pub const IPC: &[u8] = b"ipc\0";
pub const EXTERNAL_MEMORY: &[u8] = b"external-memory\0";
pub const SYSMAN: &[u8] = b"sysman\0";
const HOST_FUNCTIONS: &[u8] = b"host-functions\0";
const VIRTUAL_MEMORY: &[u8] = b"virtual-memory\0";
const CORE: &[&[u8]] = &[
    COUNTER_BASED_EVENTS,
    HOST_FUNCTIONS,
    IMAGES,
    IPC,
    EXTERNAL_MEMORY,
    VIRTUAL_MEMORY,
    SYSMAN,
];

/// A function whose name has the text belongs to the feature.
const FUNCTIONS: &[(&str, &[u8])] = &[
    ("zeEventCounterBased", COUNTER_BASED_EVENTS),
    ("zexCounterBasedEvent", ZEX_COUNTER_BASED_EVENT_EXT_NAME),
    ("Graph", ZE_RECORD_REPLAY_GRAPH_EXT_NAME),
    ("HostFunction", HOST_FUNCTIONS),
    ("zeImage", IMAGES),
    ("zeSampler", IMAGES),
    ("2dImage", IMAGES),
    ("ImageResident", IMAGES),
    ("EvictImage", IMAGES),
    ("zeImageGetDeviceOffset", ZE_BINDLESS_IMAGE_EXP_NAME),
    ("zeImageView", ZE_IMAGE_VIEW_EXT_NAME),
    ("ExternalSemaphore", ZE_EXTERNAL_SEMAPHORES_EXTENSION_NAME),
    ("IpcHandle", IPC),
    ("zeVirtualMem", VIRTUAL_MEMORY),
    ("zePhysicalMem", VIRTUAL_MEMORY),
    ("SetGlobalOffset", ZE_GLOBAL_OFFSET_EXP_NAME),
    (
        "AppendCommandLists",
        ZE_IMMEDIATE_COMMAND_LIST_APPEND_EXP_NAME,
    ),
    ("zeMemFreeExt", ZE_MEMORY_FREE_POLICIES_EXT_NAME),
    ("GetNextCommandId", ZE_MUTABLE_COMMAND_LIST_EXP_NAME),
    ("Mutable", ZE_MUTABLE_COMMAND_LIST_EXP_NAME),
];

fn text(feature: &'static [u8]) -> &'static str {
    str::from_utf8(feature).map_or("", |name| name.trim_end_matches('\0'))
}

/// The names that `without=` takes.
pub fn optional() -> impl Iterator<Item = &'static str> {
    let extensions = EXTENSIONS.iter().map(|extension| extension.0);
    extensions.chain(CORE.iter().copied()).map(text)
}

pub fn offered(feature: &'static [u8]) -> bool {
    // Loaders find the driver's tables by this one, which is no concern of a client's.
    let too_new = Profile::Old.is_on() && feature != ZE_DRIVER_DDI_HANDLES_EXT_NAME;
    let without = &options::get().without;
    !too_new && (without.is_empty() || !without.contains(&text(feature)))
}

pub fn require(feature: &'static [u8]) -> Result {
    ensure!(
        offered(feature),
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE,
        "FERROZE_CPU has taken away {}",
        text(feature)
    );
    Ok(())
}

/// Fails if `function` belongs to a feature that is not offered.
pub fn require_function(function: &str) -> Result {
    if options::get().without.is_empty() && !Profile::Old.is_on() {
        return Ok(());
    }
    let mut owners = FUNCTIONS.iter().filter(|row| function.contains(row.0));
    owners.try_for_each(|row| require(row.1))
}
