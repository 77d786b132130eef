//! Calls any entry point by name, with plausible arguments but for those that a test changes.

use std::cell::Cell;

use crate::support::*;

/// An argument of any type, in its first bytes.
type Raw = [usize; 3];
type Invoke = unsafe fn(&Api, &[Raw]) -> ur_result_t;
/// A name and a type.
type Parameter = (&'static str, &'static str);

macro_rules! signatures {
    ($($name:ident($($parameter:ident: $type:ty),*)
        renumbers $renumbers:tt rejects $rejects:tt calls $implementation:ident $arguments:tt;)*) => {
        &[$((
            EntryPoint::$name,
            stringify!($name),
            &[$((stringify!($parameter), stringify!($type))),*],
            |api, arguments| {
                let mut arguments = arguments.iter();
                // SAFETY: every type is plain data that fits in `Raw`; the caller vouches for the values.
                unsafe { api.$name($(std::mem::transmute_copy::<Raw, $type>(arguments.next().unwrap())),*) }
            },
        )),*]
    };
}
const SIGNATURES: &[(EntryPoint, &str, &[Parameter], Invoke)] = entry_points!(signatures);

/// One live object of each kind.
pub struct Objects<'rig> {
    rig: &'rig Rig,
    platform: Platform,
    queue: Queue,
    event: Event,
    buffer: Buffer,
    memory: Usm<'rig>,
    spirv: Vec<u8>,
    calls: Cell<usize>,
}

impl<'rig> Objects<'rig> {
    pub fn new(rig: &'rig Rig) -> Result<Self> {
        let queue = rig.queue_with(PROFILING)?;
        Ok(Self {
            platform: rig.adapter.platforms()?.remove(0),
            event: queue.submit_with_event(Command::Marker, &[])?,
            buffer: rig.context.buffer(4096)?,
            memory: rig.host_zeros(1024)?,
            spirv: spirv(),
            calls: Cell::new(0),
            queue,
            rig,
        })
    }

    pub fn calls(&self) -> usize {
        self.calls.get()
    }

    fn handle(&self, kind: &str) -> Option<usize> {
        let rig = self.rig;
        Some(match kind {
            "ur_adapter_handle_t" => rig.adapter.raw() as usize,
            "ur_platform_handle_t" => self.platform.raw() as usize,
            "ur_device_handle_t" => rig.device.raw() as usize,
            "ur_context_handle_t" => rig.context.raw() as usize,
            "ur_queue_handle_t" => self.queue.raw() as usize,
            "ur_event_handle_t" => self.event.raw() as usize,
            "ur_mem_handle_t" => self.buffer.raw() as usize,
            "ur_program_handle_t" => rig.program.raw() as usize,
            "ur_kernel_handle_t" => rig.add.raw() as usize,
            _ => return None,
        })
    }
}

pub struct Call<'a> {
    pub name: &'static str,
    /// The comment above its declaration.
    pub comment: &'a str,
    parameters: &'static [Parameter],
    invoke: Invoke,
    objects: &'a Objects<'a>,
}

impl<'a> Call<'a> {
    /// Every entry point of the newest release.
    pub fn all(objects: &'a Objects, header: &'a str) -> impl Iterator<Item = Self> {
        let slots = LAYOUTS[LAYOUTS.len() - 1].slots;
        let current = SIGNATURES
            .iter()
            .filter(|signature| slots.iter().any(|slot| slot.1 == Some(signature.0)));
        current.map(move |&(_, name, parameters, invoke)| {
            let declaration = [' ', '\n']
                .iter()
                .find_map(|space| header.find(&format!("UR_APICALL{space}{name}(")));
            let comment = header[..declaration.expect(name)]
                .rsplit("////////")
                .next()
                .unwrap();
            Self {
                name,
                comment,
                parameters,
                invoke,
                objects,
            }
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.parameters.iter().any(|parameter| parameter.0 == name)
    }

    /// Whether it needs a kind of object that `Objects` lacks, other than as `spared`.
    pub fn lacks_an_object(&self, spared: &[&str]) -> bool {
        self.parameters.iter().any(|&(name, kind)| {
            // Images share their type of handle with buffers.
            let is_image =
                name.starts_with("hImage") || (self.name, name) == ("urMemImageGetInfo", "hMemory");
            let is_other = kind.ends_with("_handle_t")
                && self.objects.handle(kind).is_none()
                && self.is_required(name);
            !spared.contains(&name) && (is_image || is_other)
        })
    }

    /// The parameters that place or measure device-visible memory.
    pub fn extents(&self) -> impl Iterator<Item = &'static str> {
        const ENDINGS: [&str; 7] = [
            "size", "ffset", "itch", "width", "height", "Origin", "region",
        ];
        let parameters = self
            .parameters
            .iter()
            .filter(|(_, kind)| !kind.starts_with('*') && !self.lacks_an_object(&[]));
        parameters
            .map(|parameter| parameter.0)
            .filter(|name| ENDINGS.iter().any(|end| name.ends_with(end)))
    }

    /// Whether `code` only says that the device lacks the feature, as it does with good arguments too.
    pub fn is_unsupported(&self, code: ur_result_t) -> bool {
        code == UR_RESULT_ERROR_UNSUPPORTED_FEATURE && self.with(&[]) == code
    }

    pub fn with_all_zero(&self) -> ur_result_t {
        self.invoke(&vec![[0; 3]; self.parameters.len()])
    }

    /// Each change replaces the first word of a parameter. [`PRESENT`] makes a pointer a valid one.
    pub fn with(&self, changes: &[(&str, usize)]) -> ur_result_t {
        let mut pointees = vec![[0; 64]; self.parameters.len()];
        let arguments =
            self.parameters
                .iter()
                .zip(&mut pointees)
                .map(|(&(name, kind), pointee)| {
                    let change = changes
                        .iter()
                        .find(|change| change.0 == name)
                        .map(|change| change.1);
                    let mut raw = self.plausible(name, kind, pointee, change == Some(PRESENT));
                    raw[0] = change.filter(|&value| value != PRESENT).unwrap_or(raw[0]);
                    raw
                });
        self.invoke(&arguments.collect::<Vec<_>>())
    }

    fn invoke(&self, arguments: &[Raw]) -> ur_result_t {
        self.objects.calls.set(self.objects.calls() + 1);
        // SAFETY: each pointer is null or valid, which is all that an adapter cannot check.
        unsafe { (self.invoke)(self.objects.queue.api(), arguments) }
    }

    fn is_required(&self, name: &str) -> bool {
        self.comment.contains(&format!("`NULL == {name}`"))
    }

    fn plausible(&self, name: &str, kind: &str, pointee: &mut [usize; 64], present: bool) -> Raw {
        let objects = self.objects;
        let word = match (name, kind.strip_prefix('*')) {
            ("region", _) => return [4, 2, 2],
            (_, None) if kind == "ur_rect_offset_t" => return [0; 3],
            ("pIL", _) => objects.spirv.as_ptr() as usize,
            ("length", _) => objects.spirv.len(),
            ("pMem" | "pDst", _) => objects.memory.raw() as usize,
            ("pSrc", _) => objects.memory.raw() as usize + 2048,
            (
                "numEventsInWaitList"
                | "numArgs"
                | "numMemsInMemList"
                | "NumEntries"
                | "NumDevices",
                _,
            ) => 0,
            ("patternSize" | "width" | "height", _) => 4,
            ("size", _) => 16,
            ("propSize", _) => size_of_val(pointee),
            ("propName", _) if kind == "ur_platform_info_t" => UR_PLATFORM_INFO_NAME.0 as usize,
            ("DeviceType", _) => UR_DEVICE_TYPE_ALL.0 as usize,
            (_, None) if name.ends_with("SlicePitch") => 64,
            (_, None) if name.ends_with("itch") => 16,
            (_, None) if name.ends_with("ffset") => 0,
            (_, None) if matches!(kind, "u32" | "usize" | "bool" | "ur_native_handle_t") => 1,
            (_, None)
                if kind.contains("callback")
                    || kind.contains("function")
                    || kind.contains("deleter") =>
            {
                ignore as *const () as usize
            }
            (_, None) => objects.handle(kind).unwrap_or(0),
            (_, Some(_))
                if !present
                    && !self.is_required(name)
                    && !matches!(name, "pPropValue" | "pPropSizeRet") =>
            {
                0
            }
            (_, Some(_)) if kind.ends_with("c_char") && !name.starts_with("pp") => {
                c"add".as_ptr() as usize
            }
            (_, Some(target)) => {
                let target = target.rsplit(' ').next().unwrap();
                pointee[0] = objects
                    .handle(target)
                    .unwrap_or(usize::from(target == "usize"));
                pointee.as_mut_ptr() as usize
            }
        };
        [word, 0, 0]
    }
}

pub const PRESENT: usize = usize::MAX - 1;

extern "C" fn ignore() {}
