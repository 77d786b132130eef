//! The numbers that the SPIR-V specification assigns, as far as the reader needs them.

pub const MAGIC: u32 = 0x0723_0203;
pub const HEADER_WORDS: usize = 5;
/// The id bound that every consumer must accept.
pub const UNIVERSAL_BOUND: usize = 4_194_303;
pub const ADDRESSING_PHYSICAL_32: u32 = 1;
pub const EXECUTION_MODEL_KERNEL: u32 = 6;
pub const LINKAGE_EXPORT: u32 = 0;
pub const LINKAGE_IMPORT: u32 = 1;
pub const PARAMETER_BY_VALUE: u32 = 2;

/// What Intel's SYCL compiler emits for ordinary kernels, and so every Intel driver must accept.
pub mod common {
    pub const VERSIONS: [u32; 5] = [0x1_0000, 0x1_0100, 0x1_0200, 0x1_0300, 0x1_0400];
    pub const EXTENSIONS: [&str; 7] = [
        "SPV_EXT_shader_atomic_float_add",
        "SPV_INTEL_fp_fast_math_mode",
        "SPV_INTEL_memory_access_aliasing",
        "SPV_INTEL_subgroups",
        "SPV_KHR_expect_assume",
        "SPV_KHR_linkonce_odr",
        "SPV_KHR_no_integer_wrap_decoration",
    ];
}

pub mod op {
    pub const SOURCE_CONTINUED: u16 = 2;
    pub const SOURCE_EXTENSION: u16 = 4;
    pub const NAME: u16 = 5;
    pub const MEMBER_NAME: u16 = 6;
    pub const STRING: u16 = 7;
    pub const LINE: u16 = 8;
    pub const EXTENSION: u16 = 10;
    pub const EXT_INST_IMPORT: u16 = 11;
    pub const EXT_INST: u16 = 12;
    pub const MEMORY_MODEL: u16 = 14;
    pub const ENTRY_POINT: u16 = 15;
    pub const EXECUTION_MODE: u16 = 16;
    pub const CAPABILITY: u16 = 17;
    pub const TYPE_BOOL: u16 = 20;
    pub const TYPE_INT: u16 = 21;
    pub const TYPE_FLOAT: u16 = 22;
    pub const TYPE_VECTOR: u16 = 23;
    pub const TYPE_IMAGE: u16 = 25;
    pub const TYPE_SAMPLER: u16 = 26;
    pub const TYPE_SAMPLED_IMAGE: u16 = 27;
    pub const TYPE_ARRAY: u16 = 28;
    pub const TYPE_STRUCT: u16 = 30;
    pub const TYPE_POINTER: u16 = 32;
    pub const TYPE_FUNCTION: u16 = 33;
    pub const TYPE_FORWARD_POINTER: u16 = 39;
    pub const CONSTANT: u16 = 43;
    pub const CONSTANT_SAMPLER: u16 = 45;
    pub const CONSTANT_NULL: u16 = 46;
    pub const SPEC_CONSTANT_TRUE: u16 = 48;
    pub const SPEC_CONSTANT_FALSE: u16 = 49;
    pub const SPEC_CONSTANT: u16 = 50;
    pub const SPEC_CONSTANT_OP: u16 = 52;
    pub const FUNCTION: u16 = 54;
    pub const FUNCTION_PARAMETER: u16 = 55;
    pub const FUNCTION_END: u16 = 56;
    pub const FUNCTION_CALL: u16 = 57;
    pub const VARIABLE: u16 = 59;
    pub const LOAD: u16 = 61;
    pub const COPY_MEMORY: u16 = 63;
    pub const COPY_MEMORY_SIZED: u16 = 64;
    pub const ACCESS_CHAIN: u16 = 65;
    pub const PTR_ACCESS_CHAIN: u16 = 67;
    pub const IN_BOUNDS_PTR_ACCESS_CHAIN: u16 = 70;
    pub const DECORATE: u16 = 71;
    pub const MEMBER_DECORATE: u16 = 72;
    pub const DECORATION_GROUP: u16 = 73;
    pub const GROUP_DECORATE: u16 = 74;
    pub const COMPOSITE_CONSTRUCT: u16 = 80;
    pub const COMPOSITE_EXTRACT: u16 = 81;
    pub const COPY_OBJECT: u16 = 83;
    pub const SAMPLED_IMAGE: u16 = 86;
    pub const IMAGE_SAMPLE_EXPLICIT_LOD: u16 = 88;
    pub const IMAGE_READ: u16 = 98;
    pub const IMAGE_WRITE: u16 = 99;
    pub const IMAGE: u16 = 100;
    pub const IMAGE_QUERY_FORMAT: u16 = 101;
    pub const IMAGE_QUERY_ORDER: u16 = 102;
    pub const IMAGE_QUERY_SIZE_LOD: u16 = 103;
    pub const IMAGE_QUERY_SIZE: u16 = 104;
    pub const IMAGE_QUERY_LEVELS: u16 = 106;
    pub const IMAGE_QUERY_SAMPLES: u16 = 107;
    pub const U_CONVERT: u16 = 113;
    pub const F_CONVERT: u16 = 115;
    pub const CONVERT_PTR_TO_U: u16 = 117;
    pub const CONVERT_U_TO_PTR: u16 = 120;
    pub const PTR_CAST_TO_GENERIC: u16 = 121;
    pub const BITCAST: u16 = 124;
    pub const SELECT: u16 = 169;
    pub const BITWISE_OR: u16 = 197;
    pub const BITWISE_AND: u16 = 199;
    pub const PHI: u16 = 245;
    pub const NO_LINE: u16 = 317;
    pub const MODULE_PROCESSED: u16 = 330;
    pub const EXECUTION_MODE_ID: u16 = 331;
    pub const DECORATE_ID: u16 = 332;
    pub const TYPE_UNTYPED_POINTER_KHR: u16 = 4417;
    pub const UNTYPED_VARIABLE_KHR: u16 = 4418;
    pub const FUNCTION_POINTER_CALL: u16 = 5601;
    pub const DECORATE_STRING: u16 = 5632;
    pub const MEMBER_DECORATE_STRING: u16 = 5633;

    /// The core instructions that declare types.
    pub const TYPES: std::ops::RangeInclusive<u16> = 19..=39;
    /// To an image, a sampler and a sampled image.
    pub const CONVERT_HANDLE: [u16; 3] = [6529, 6530, 6531];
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
    pub const CONTRACTION_OFF: u32 = 31;
    pub const SUBGROUP_SIZE: u32 = 35;
    /// Sizes and hints, which bear on no other kernel.
    pub const PER_KERNEL: [u32; 11] = [17, 18, 30, 35, 36, 37, 38, 39, 5893, 5894, 5895];
}

pub mod storage {
    pub const UNIFORM_CONSTANT: u32 = 0;
    pub const WORKGROUP: u32 = 4;
    pub const CROSS_WORKGROUP: u32 = 5;
    pub const FUNCTION: u32 = 7;
    pub const CODE: u32 = 5605;
}

pub mod capability {
    /// `DeviceEnqueue`, `FunctionPointersINTEL` and `IndirectReferencesINTEL`.
    pub const FUNCTION_POINTERS: [u32; 3] = [19, 5603, 5604];
    pub const VECTOR_COMPUTE: u32 = 5617;
    pub const BINDLESS_IMAGES: u32 = 6528;
    /// `Linkage`, `Int64` and `FunctionPointersINTEL`.
    pub const FOR_HOST_CALLS: [u32; 3] = [5, 11, 5603];
}

/// The bits of a memory-access mask.
pub mod access {
    pub const ALIGNED: u32 = 0x2;
    /// `MakePointerAvailable`, `MakePointerVisible`, `AliasScopeINTEL` and `NoAliasINTEL`.
    pub const WITH_ID: u32 = 0x8 | 0x10 | 0x1_0000 | 0x2_0000;
    /// `Volatile`, `Nontemporal` and `NonPrivatePointer`.
    pub const PLAIN: u32 = 0x1 | 0x4 | 0x20;
}
