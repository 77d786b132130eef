//! Calls any entry point of any release, with arguments that are read and set by their C paths.

use std::mem::{offset_of, transmute, transmute_copy};
use std::ops::Range;

use crate::support::*;

/// An argument of any type, in its first bytes.
type Raw = [usize; 3];

pub struct Signature {
    pub entry_point: EntryPoint,
    name: &'static str,
    /// Names and types.
    parameters: &'static [(&'static str, &'static str)],
    invoke: unsafe fn(usize, &[Raw]) -> ur_result_t,
}

macro_rules! signatures {
    ($($name:ident($($parameter:ident: $type:ty),*)
        renumbers $renumbers:tt rejects $rejects:tt calls $implementation:ident $arguments:tt;)*) => {
        &[$(Signature {
            entry_point: EntryPoint::$name,
            name: stringify!($name),
            parameters: &[$((stringify!($parameter), stringify!($type))),*],
            invoke: |address, arguments| {
                let mut arguments = arguments.iter();
                // SAFETY: every type is plain data that fits in `Raw`; the caller vouches for the rest.
                unsafe {
                    let function = transmute::<usize, unsafe extern "C" fn($($type),*) -> ur_result_t>(address);
                    function($(transmute_copy::<Raw, $type>(arguments.next().unwrap())),*)
                }
            },
        }),*]
    };
}
pub const SIGNATURES: &[Signature] = entry_points!(signatures);

impl Signature {
    /// As in the header, where an older form has no suffix.
    pub fn name(&self) -> &'static str {
        self.name.split('_').next().unwrap()
    }
}

/// The offset and size of a field.
fn field(kind: &str, name: &str) -> (usize, usize) {
    fn size<T, F>(_: fn(&T) -> *const F) -> usize {
        size_of::<F>()
    }
    macro_rules! fields {
        ($($type:ident: $($($field:ident).+),*;)*) => {$($(
            if kind == stringify!($type) && name == stringify!($($field).+).trim_end_matches('_') {
                return (offset_of!($type, $($field).+), size(|whole: &$type| &raw const whole.$($field).+));
            }
        )*)*};
    }
    fields! {
        ur_rect_offset_t: x, y, z;
        ur_rect_region_t: width, height, depth;
        ur_image_format_t: channelOrder, channelType;
        ur_image_desc_t: type_, width, height, depth, rowPitch, slicePitch, numMipLevel, numSamples;
        ur_exp_image_copy_region_t: srcOffset.x, dstOffset.y, copyExtent.width, copyExtent.height, copyExtent.depth;
        ur_sampler_desc_t: addressingMode, filterMode;
        ur_usm_desc_t: hints, align;
        ur_buffer_properties_t: pHost;
        ur_buffer_region_t: origin, size;
        ur_program_properties_t: count, pMetadatas;
        ur_specialization_constant_info_t: id, size, pValue;
        ur_device_binary_t: pDeviceTargetSpec;
        ur_device_partition_properties_t: pProperties, PropCount;
        ur_exp_kernel_arg_properties_t: type_, size, value.pointer;
        ur_kernel_arg_mem_obj_properties_t: memoryAccess;
        ur_exp_command_buffer_desc_t: isUpdatable;
        ur_exp_command_buffer_update_kernel_launch_desc_t: hCommand, hNewKernel, newWorkDim;
    }
    // These have one place in every descriptor.
    match name {
        "stype" => (0, 4),
        "pNext" => (8, 8),
        "flags" => (16, 4),
        _ => panic!("add {kind}::{name} to the list of fields"),
    }
}

/// Splits `pDesc->flags`, `region.width` or `sizes[1]` after the parameter.
pub fn split_path(path: &str) -> (&str, &str) {
    path.split_at(path.find(['-', '.', '[']).unwrap_or(path.len()))
}

#[derive(Clone)]
pub struct Parameter {
    pub name: &'static str,
    /// Of a pointer, the type that it points to.
    pub kind: &'static str,
    pub is_pointer: bool,
    value: Raw,
    pointee: [usize; 64],
}

/// As a pointer's value, stands for memory of the call's own. Paths with `->` or `[]` lead there.
pub const PRESENT: usize = usize::MAX - 1;

#[derive(Clone)]
pub struct Call {
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    signature: &'static Signature,
    address: usize,
}

impl Call {
    /// All its arguments are zero.
    pub fn new(signature: &'static Signature, address: usize) -> Self {
        let parameter = |&(name, kind): &(_, &'static str)| Parameter {
            name,
            kind: kind.rsplit([' ', ':']).next().unwrap(),
            is_pointer: kind.starts_with('*'),
            value: [0; _],
            pointee: [0; _],
        };
        let parameters = signature.parameters.iter().map(parameter).collect();
        Self {
            name: signature.name(),
            parameters,
            signature,
            address,
        }
    }

    pub fn parameter(&self, path: &str) -> Option<&Parameter> {
        let name = split_path(path).0;
        self.parameters
            .iter()
            .find(|parameter| parameter.name == name)
    }

    /// The parameter's index, whether the path leads through it, and the bytes there.
    fn locate(&self, path: &str) -> (usize, bool, Range<usize>) {
        let (name, part) = split_path(path);
        let index = self
            .parameters
            .iter()
            .position(|parameter| parameter.name == name);
        let index = index.unwrap_or_else(|| panic!("{} has no {path}", self.name));
        let (offset, size) = match part.trim_matches(['-', '>', '.', '[', ']']) {
            "" => (0, 8),
            inner => inner.parse().map_or_else(
                |_| field(self.parameters[index].kind, inner),
                |item: usize| (item * 8, 8),
            ),
        };
        (index, part.starts_with(['-', '[']), offset..offset + size)
    }

    /// `None` for a path through a null pointer.
    pub fn get(&self, path: &str) -> Option<usize> {
        let (index, through, range) = self.locate(path);
        let Parameter { value, pointee, .. } = &self.parameters[index];
        let (mut word, words) = ([0; 8], if through { &pointee[..] } else { value });
        word[..range.len()].copy_from_slice(&bytemuck::cast_slice(words)[range]);
        (!through || value[0] != 0).then_some(usize::from_le_bytes(word))
    }

    pub fn set(&mut self, path: &str, new: usize) {
        let (index, through, range) = self.locate(path);
        let Parameter { value, pointee, .. } = &mut self.parameters[index];
        let (bytes, words) = (
            &new.to_le_bytes()[..range.len()],
            if through { &mut pointee[..] } else { value },
        );
        bytemuck::cast_slice_mut(words)[range].copy_from_slice(bytes);
    }

    pub fn with(&self, changes: &[(&str, usize)]) -> Self {
        let mut changed = self.clone();
        changes
            .iter()
            .for_each(|&(path, value)| changed.set(path, value));
        changed
    }

    pub fn run(&mut self) -> u32 {
        let raw = |parameter: &mut Parameter| match parameter.value {
            [PRESENT, ..] => [parameter.pointee.as_mut_ptr() as usize, 0, 0],
            value => value,
        };
        let arguments: Vec<_> = self.parameters.iter_mut().map(raw).collect();
        // SAFETY: each pointer is null or valid, which is all that an adapter cannot check.
        unsafe { (self.signature.invoke)(self.address, &arguments) }.0
    }
}
