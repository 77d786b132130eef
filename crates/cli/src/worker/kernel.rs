//! The one kernel of the self-test and the benchmark, assembled here so that they need no compiler.
//!
//! ```c
//! kernel void advance(global uint *data, uint value) {
//!   size_t i = get_global_id(0);
//!   data[i] = data[i] * 3 + value + i;
//! }
//! ```

use std::ffi::CStr;

use spirv::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionModel, LinkageType, MemoryModel, Op,
    SourceLanguage, StorageClass,
};

pub const NAME: &CStr = c"advance";

/// What a launch does. The result changes if one is lost, repeated or out of order.
pub fn apply(data: &mut [u32], value: u32) {
    for (item, index) in data.iter_mut().zip(0..) {
        *item = item.wrapping_mul(3).wrapping_add(value).wrapping_add(index);
    }
}

#[rustfmt::skip]
pub fn module() -> Vec<u32> {
    const VERSION_1_0: u32 = 0x1_0000;
    const OPENCL_C_1_2: u32 = 102_000;
    let [
        void, uint, ulong, ids, to_ids, to_uint, signature, three, global_id, function, data, value,
        start, id, index, item, old, tripled, sum, narrow_index, new, bound,
    ] = std::array::from_fn(|number| number as u32 + 1);
    let (input, global) = (StorageClass::Input as u32, StorageClass::CrossWorkgroup as u32);
    let entry = [&[ExecutionModel::Kernel as u32, function][..], &text(NAME), &[global_id]].concat();
    let import = [
        &[global_id, Decoration::LinkageAttributes as u32][..],
        &text(c"__spirv_BuiltInGlobalInvocationId"),
        &[LinkageType::Import as u32],
    ].concat();
    let instructions: &[(Op, &[u32])] = &[
        (Op::Capability, &[Capability::Addresses as u32]),
        (Op::Capability, &[Capability::Linkage as u32]),
        (Op::Capability, &[Capability::Kernel as u32]),
        (Op::Capability, &[Capability::Int64 as u32]),
        (Op::MemoryModel, &[AddressingModel::Physical64 as u32, MemoryModel::OpenCL as u32]),
        (Op::EntryPoint, &entry),
        (Op::Source, &[SourceLanguage::OpenCL_C as u32, OPENCL_C_1_2]),
        (Op::Decorate, &[global_id, Decoration::BuiltIn as u32, BuiltIn::GlobalInvocationId as u32]),
        (Op::Decorate, &[global_id, Decoration::Constant as u32]),
        (Op::Decorate, &import),
        (Op::TypeVoid, &[void]),
        (Op::TypeInt, &[uint, 32, 0]),
        (Op::TypeInt, &[ulong, 64, 0]),
        (Op::TypeVector, &[ids, ulong, 3]),
        (Op::TypePointer, &[to_ids, input, ids]),
        (Op::TypePointer, &[to_uint, global, uint]),
        (Op::TypeFunction, &[signature, void, to_uint, uint]),
        (Op::Constant, &[uint, three, 3]),
        (Op::Variable, &[to_ids, global_id, input]),
        (Op::Function, &[void, function, 0, signature]),
        (Op::FunctionParameter, &[to_uint, data]),
        (Op::FunctionParameter, &[uint, value]),
        (Op::Label, &[start]),
        (Op::Load, &[ids, id, global_id]),
        (Op::CompositeExtract, &[ulong, index, id, 0]),
        (Op::InBoundsPtrAccessChain, &[to_uint, item, data, index]),
        (Op::Load, &[uint, old, item]),
        (Op::IMul, &[uint, tripled, old, three]),
        (Op::IAdd, &[uint, sum, tripled, value]),
        (Op::UConvert, &[uint, narrow_index, index]),
        (Op::IAdd, &[uint, new, sum, narrow_index]),
        (Op::Store, &[item, new]),
        (Op::Return, &[]),
        (Op::FunctionEnd, &[]),
    ];
    let mut words = vec![spirv::MAGIC_NUMBER, VERSION_1_0, 0, bound, 0];
    for &(op, operands) in instructions {
        words.push((operands.len() as u32 + 1) << 16 | op as u32);
        words.extend(operands);
    }
    words
}

fn text(text: &CStr) -> Vec<u32> {
    let word = |bytes: &[u8]| {
        bytes
            .iter()
            .rev()
            .fold(0, |word, &byte| word << 8 | u32::from(byte))
    };
    text.to_bytes_with_nul().chunks(4).map(word).collect()
}
