//! Brings about each condition that the header lists: a formula by a search, and prose from a table.

use super::call::{Call, PRESENT, split_path};
use super::formula::Formula;
use super::header::Condition;
use super::objects::Objects;

/// Words of a condition in prose, and arguments that meet it. `;` parts several ways.
#[rustfmt::skip]
const PROSE: &[(&str, &str)] = &[
    ("`offset + size` results", "offset = 4084; offset = 4100; size = 4100"),
    ("`srcOffset + size` results", "srcOffset = 4084"),
    ("`dstOffset + size` results", "dstOffset = 4084"),
    ("combination of `bufferOrigin`", "bufferOrigin.x = 4090; bufferOrigin.y = 255; bufferOrigin.z = 63; bufferSlicePitch = 4096"),
    ("combination of `srcOrigin`", "srcOrigin.x = 4090; srcOrigin.z = 63; srcSlicePitch = 4096"),
    ("combination of `dstOrigin`", "dstOrigin.x = 4090; dstOrigin.z = 63; dstSlicePitch = 4096"),
    ("hBuffer allocation size <", "pRegion->origin = 4084"),
    ("`size` is higher than the allocation size", "size = 4100"),
    ("`pitch * height` is higher", "pitch = 2048"),
    ("`srcPitch * height` is higher", "srcPitch = 2048"),
    ("`dstPitch * height` is higher", "dstPitch = 2048"),
    ("`propSize` is less than", "propSize = 1"),
    ("`size` is greater than ::UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE", "size = 4611686018427387904, widthInBytes = 4611686018427387904"),
    ("size is not a multiple of", "size = 2097153"),
    ("HandleDataSize is not the same", "ipcMemHandleDataSize = 1, ipcPhysMemHandleDataSize = 1"),
    ("`ipcEventHandleDataSize` is not the same", "ipcEventHandleDataSize = 1"),
    ("is not a kernel execution command", "pUpdateKernelLaunch->hCommand = fill_command"),
    ("was not created from `hCommandBuffer`", "pUpdateKernelLaunch->hCommand = foreign_command"),
    ("event objects in phEventWaitList are not valid", "numEventsInWaitList = 1, phEventWaitList = present, phEventWaitList[0] = 0"),
    ("`hProgram == NULL` and the implementation", "hProgram = 0"),
    ("`pKernelName` wasn't found", "pKernelName = \"absent\""),
    ("`pFunctionName` couldn't be found", "pFunctionName = \"absent\""),
    ("`name` is not a valid variable", "pGlobalVariableName = \"absent\""),
    ("`pFrontendOption` is not a valid", "pFrontendOption = \"-absent\""),
    ("entry contains a nullptr pValue", "pSpecConstants->pValue = 0"),
    ("entry contains a size that does not match", "pSpecConstants->size = 12"),
    ("Invalid host memory range", "pHostMem = scratch"),
    ("`hPhysMem` was not created with", "hPhysMem = physical"),
    ("`hEvent` was not created with", "hEvent = event"),
    ("`hEvent` was obtained from", "hEvent = opened_event"),
    ("does not match the number of wait events", "numEventsInWaitList = 0, phEventWaitList = 0"),
    ("`phKernelAlternatives` contains `hKernel`", "hKernel = other_kernel, numKernelAlternatives = 1, phKernelAlternatives = present"),
    ("`hNewKernel` member was not passed", "pUpdateKernelLaunch->hNewKernel = other_kernel"),
    ("`newWorkDim` member is different", "pUpdateKernelLaunch->newWorkDim = 2"),
    ("`newWorkDim` member is less than 1", "pUpdateKernelLaunch->newWorkDim = 0; pUpdateKernelLaunch->newWorkDim = 4"),
];

/// Bad arguments for which the header states no condition: part of a function's name, and the error.
#[rustfmt::skip]
pub const MORE: &[(&str, &str, &str)] = &[
    ("urPhysicalMemCreate", "pProperties = present, pProperties->flags = 4", "INVALID_ENUMERATION"),
    ("urMemImageCreate", "pImageFormat->channelOrder = 99", "UNSUPPORTED_IMAGE_FORMAT"),
    ("ImageAllocate", "pImageFormat->channelType = 99", "UNSUPPORTED_IMAGE_FORMAT"),
    ("urContextCreate", "phDevices[0] = 0", "INVALID_NULL_HANDLE"),
    ("urEventWait", "phEventWaitList[0] = 0", "INVALID_NULL_HANDLE"),
    ("urProgramLink", "phPrograms[0] = 0", "INVALID_NULL_HANDLE"),
    ("urUSMPoolSetInfo", "propSize = 4", "INVALID_SIZE"),
    ("urEnqueueMemImageRead", "origin.x = 1", "INVALID_SIZE"),
    ("urEnqueueMemImageCopy", "dstOrigin.y = 3", "INVALID_SIZE"),
    ("urEnqueueDeviceGlobalVariable", "offset = 1", "INVALID_VALUE"),
    ("MapExternalLinearMemory", "offset = 65532", "INVALID_SIZE"),
    ("urCommandBufferAppendMemBufferRead", "offset = 4084, bufferOffset.z = 63", "INVALID_SIZE"),
    ("urCommandBufferAppendMemBufferWrite", "offset = 4084, bufferOffset.z = 63", "INVALID_SIZE"),
    ("urCommandBufferAppendMemBufferCopy", "dstOffset = 4084, dstOrigin.z = 63", "INVALID_SIZE"),
];

/// Errors whose conditions in prose are about the device, the code or an object's state. Other tests have those.
const NOT_ABOUT_ARGUMENTS: &[&str] = &[
    "UNSUPPORTED_FEATURE",
    "UNSUPPORTED_ENUMERATION",
    "INVALID_OPERATION",
    "IN_EVENT_LIST_EXEC_STATUS",
    "PROFILING_INFO_NOT_AVAILABLE",
    "COMPILER_NOT_AVAILABLE",
    "FUNCTION_ADDRESS_NOT_AVAILABLE",
    "PROGRAM_BUILD_FAILURE",
    "PROGRAM_LINK_FAILURE",
];

/// Bad arguments, and the errors that the header allows for them.
pub struct Probe {
    pub changes: String,
    pub call: Call,
    pub errors: Vec<&'static str>,
}

/// `None` if nothing here can bring the condition about.
pub fn probes(
    objects: &mut Objects,
    good: &Call,
    condition: &Condition,
    all: &[Condition],
) -> Option<Vec<Probe>> {
    if let Some(formula) = &condition.formula {
        // What lies just past an older release's enumeration may be a later one's value, and is served.
        let first = (!objects.release.is_newest && condition.error == "INVALID_ENUMERATION")
            .then_some(1 << 30);
        return formula
            .ways()
            .iter()
            .map(|way| search(good, way, all, first))
            .collect();
    }
    if NOT_ABOUT_ARGUMENTS.contains(&condition.error) {
        return Some(Vec::new());
    }
    let (_, ways) = PROSE.iter().find(|row| condition.text.contains(row.0))?;
    let probe = |changes: &'static str| Probe {
        changes: changes.into(),
        call: objects.call(good.name, changes).unwrap(),
        errors: vec![condition.error],
    };
    Some(ways.split("; ").map(probe).collect())
}

/// For a pointer in a descriptor, which only has to be there.
static SOME_MEMORY: [u64; 512] = [0; _];

fn holds(formula: &Formula, call: &Call) -> bool {
    formula
        .value(&|path| call.parameter(path).and_then(|_| call.get(path)))
        .is_some_and(|value| value != 0)
}

/// The fewest changes that make `way` hold. It prefers those that meet no other error's condition.
/// It tries `first` before any other number.
fn search(good: &Call, way: &Formula, all: &[Condition], first: Option<usize>) -> Option<Probe> {
    let (mut paths, mut numbers) = (Vec::new(), Vec::new());
    for leaf in way.leaves() {
        match leaf {
            Formula::Path(path) => paths.extend([split_path(path).0, path]),
            // The first flag of a mask, a limit, and the first value past an enumeration.
            &Formula::Number(number) if number > 0 => {
                numbers.extend([number & number.wrapping_neg(), number, number + 1])
            }
            _ => {}
        }
    }
    numbers.extend([
        numbers.iter().step_by(3).fold(0, |all, flag| all | flag),
        0,
        1,
        2,
        3,
        6,
        32,
        40,
    ]);
    numbers.splice(..0, first);
    paths.sort_unstable();
    paths.dedup();
    let mut changes = Vec::new();
    for path in paths {
        let parameter = good.parameter(path)?;
        let is_field_pointer = path.contains("->p");
        let values = match (
            parameter.name == path && parameter.is_pointer,
            is_field_pointer,
        ) {
            (true, _) => &[0, PRESENT][..],
            (_, true) => &[0, SOME_MEMORY.as_ptr() as usize],
            _ if parameter.kind.ends_with("_handle_t")
                || path.contains("->h") && !path.ends_with("hints") =>
            {
                &[0]
            }
            _ => &numbers,
        };
        changes.extend(values.iter().map(|&value| (path, value)));
    }

    let (mut tried, mut best) = (vec![Vec::<usize>::new()], None::<Probe>);
    for _ in 0..3 {
        let longer = |indices: &Vec<usize>| {
            let later = indices.last().map_or(0, |last| last + 1)..changes.len();
            Vec::from_iter(later.map(|index| [&indices[..], &[index]].concat()))
        };
        tried = tried.iter().flat_map(longer).collect();
        for indices in &tried {
            let changes = Vec::from_iter(indices.iter().map(|&index| changes[index]));
            let call = good.with(&changes);
            if !holds(way, &call) {
                continue;
            }
            let met = all.iter().filter(|other| {
                other
                    .formula
                    .as_ref()
                    .is_some_and(|formula| holds(formula, &call))
            });
            let errors: Vec<_> = met.map(|other| other.error).collect();
            if best
                .as_ref()
                .is_none_or(|best| errors.len() < best.errors.len())
            {
                let changes = changes.iter().map(|&(path, value)| match value {
                    PRESENT => format!("{path} = present"),
                    _ => format!("{path} = {value}"),
                });
                let probe = best.insert(Probe {
                    changes: Vec::from_iter(changes).join(", "),
                    call,
                    errors,
                });
                if probe.errors.len() == 1 {
                    return best;
                }
            }
        }
    }
    // With two errors to choose from, the call might never look at this condition.
    best.filter(|best| best.errors.iter().all(|error| *error == best.errors[0]))
}
