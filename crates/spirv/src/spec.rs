//! The numbers that the SPIR-V specification assigns, as far as the reader needs them.

pub const MAGIC: u32 = 0x0723_0203;
pub const HEADER_WORDS: usize = 5;
pub const ADDRESSING_PHYSICAL_32: u32 = 1;
pub const EXECUTION_MODEL_KERNEL: u32 = 6;
pub const LINKAGE_IMPORT: u32 = 1;
pub const PARAMETER_BY_VALUE: u32 = 2;

pub mod op {
    pub const NAME: u16 = 5;
    pub const MEMORY_MODEL: u16 = 14;
    pub const ENTRY_POINT: u16 = 15;
    pub const EXECUTION_MODE: u16 = 16;
    pub const TYPE_BOOL: u16 = 20;
    pub const TYPE_INT: u16 = 21;
    pub const TYPE_FLOAT: u16 = 22;
    pub const TYPE_VECTOR: u16 = 23;
    pub const TYPE_IMAGE: u16 = 25;
    pub const TYPE_SAMPLER: u16 = 26;
    pub const TYPE_ARRAY: u16 = 28;
    pub const TYPE_STRUCT: u16 = 30;
    pub const TYPE_POINTER: u16 = 32;
    pub const TYPE_FORWARD_POINTER: u16 = 39;
    pub const CONSTANT: u16 = 43;
    pub const SPEC_CONSTANT_TRUE: u16 = 48;
    pub const SPEC_CONSTANT_FALSE: u16 = 49;
    pub const SPEC_CONSTANT: u16 = 50;
    pub const FUNCTION: u16 = 54;
    pub const FUNCTION_PARAMETER: u16 = 55;
    pub const FUNCTION_END: u16 = 56;
    pub const VARIABLE: u16 = 59;
    pub const DECORATE: u16 = 71;
    pub const GROUP_DECORATE: u16 = 74;
    pub const TYPE_UNTYPED_POINTER_KHR: u16 = 4417;
}

pub mod decoration {
    pub const SPEC_ID: u32 = 1;
    pub const PACKED: u32 = 10;
    pub const BUILT_IN: u32 = 11;
    pub const CONSTANT: u32 = 22;
    pub const PARAMETER_ATTRIBUTE: u32 = 38;
    pub const LINKAGE: u32 = 41;
    /// From `SPV_INTEL_global_variable_decorations`, which the next one supersedes.
    pub const HOST_ACCESS_PREVIEW: u32 = 6147;
    pub const HOST_ACCESS: u32 = 6188;
}

pub mod mode {
    pub const LOCAL_SIZE: u32 = 17;
    pub const SUBGROUP_SIZE: u32 = 35;
}

pub mod storage {
    pub const UNIFORM_CONSTANT: u32 = 0;
    pub const WORKGROUP: u32 = 4;
    pub const CROSS_WORKGROUP: u32 = 5;
    pub const FUNCTION: u32 = 7;
}
