//! The interface of a module.

use ferroze_spirv::{Argument, Error, Global, Interface, Kernel, SpecConstant};

use crate::{Assembler, BYTE, INT, KERNEL, LONG};

/// A kernel with a parameter of each kind.
fn every_argument() -> Assembler {
    Assembler::new()
        .entry_point("four")
        .op(16, &[KERNEL, 17, 8, 4, 2])
        .op(16, &[KERNEL, 35, 16])
        .op(71, &[50, 38, 2]) // by value, for a group
        .op(71, &[17, 10]) // packed
        .op(74, &[50, KERNEL + 5, KERNEL + 6])
        .integers()
        .op(32, &[10, 5, INT]) // global int*
        .op(32, &[11, 4, INT]) // local int*
        .op(23, &[12, INT, 3]) // int3
        .op(43, &[INT, 13, 3])
        .op(28, &[14, BYTE, 13]) // char[3]
        .op(30, &[15, BYTE, 10, 14]) // struct { char; int*; char[3] }
        .op(32, &[16, 7, 15])
        .op(30, &[17, BYTE, LONG]) // packed struct { char; long }
        .op(32, &[18, 7, 17])
        .op(25, &[19, 0, 1, 0, 0, 0, 0, 0])
        .op(26, &[20])
        .op(6000, &[1, 2, 3]) // a vendor's instruction
        .function(200, &[INT])
        .function(KERNEL, &[10, 11, LONG, 12, 16, 18, 19, 20, 999])
}

#[test]
fn kernels_have_their_arguments_and_required_sizes() {
    let value = |size| Argument::Value { size };
    let expected = Kernel {
        name: "four".into(),
        arguments: vec![
            Argument::Pointer,
            Argument::Local,
            value(8),
            value(16),
            value(24),
            value(9),
            Argument::Image,
            Argument::Sampler,
            Argument::Opaque,
        ],
        required_group_size: Some([8, 4, 2]),
        required_sub_group_size: Some(16),
    };
    assert_eq!(every_argument().read().unwrap().kernels, [expected]);
}

#[test]
fn spec_constants_have_ids_and_sizes() {
    let module = Assembler::new()
        .op(71, &[10, 1, 7])
        .op(71, &[11, 1, 9])
        .integers()
        .op(20, &[4])
        .op(50, &[LONG, 10, 0, 0])
        .op(48, &[4, 11])
        .op(50, &[INT, 12, 0]);
    let expected = [
        SpecConstant { id: 7, size: 8 },
        SpecConstant { id: 9, size: 1 },
    ];
    assert_eq!(module.read().unwrap().spec_constants, expected);
}

#[test]
fn symbols_are_sorted_into_globals_imports_and_exports() {
    let interface = Assembler::new()
        .named(5, &[21], "table", &[])
        .named(71, &[20, 41], "counter", &[0])
        .named(71, &[20, 6188, 3], "counter_id", &[])
        .op(71, &[21, 22])
        .named(71, &[22, 41], "elsewhere", &[1])
        .named(71, &[23, 41], "__spirv_BuiltInWorkDim", &[1])
        .op(71, &[23, 11, 30])
        .named(71, &[30, 41], "helper", &[1])
        .integers()
        .op(32, &[10, 5, LONG])
        .op(59, &[10, 20, 5])
        .op(59, &[10, 21, 5])
        .op(59, &[10, 22, 5])
        .op(59, &[10, 23, 5])
        .function(30, &[])
        .read()
        .unwrap();
    let global = |name: &str, host_name: Option<&str>, mutable| Global {
        name: Some(name.into()),
        host_name: host_name.map(Into::into),
        size: Some(8),
        mutable,
    };
    let expected = [
        global("counter", Some("counter_id"), true),
        global("table", None, false),
    ];
    assert_eq!(interface.globals, expected);
    assert_eq!(interface.imports, ["elsewhere", "helper"]);
    assert_eq!(interface.exports, ["counter"]);
}

#[test]
fn overflowing_and_recursive_types_are_opaque() {
    let module = Assembler::new()
        .entry_point("k")
        .integers()
        .op(43, &[LONG, 10, u32::MAX, u32::MAX])
        .op(28, &[11, LONG, 10])
        .op(30, &[12, 12])
        .function(KERNEL, &[11, 12]);
    assert_eq!(
        module.read().unwrap().kernels[0].arguments,
        [Argument::Opaque; 2]
    );
}

#[test]
fn each_kind_of_damage_has_its_error() {
    assert_eq!(Interface::read(b"\x7fELF"), Err(Error::NotSpirv));
    assert_eq!(Interface::read(&[]), Err(Error::NotSpirv));
    let malformed = |opcode| Err(Error::Malformed { opcode, offset: 5 });
    let mut zero_length = Assembler::new();
    zero_length.0.push(21);
    assert_eq!(zero_length.read(), malformed(21));
    assert_eq!(Assembler::new().op(21, &[1]).read(), malformed(21));
    assert_eq!(
        Assembler::new().op(15, &[6, 1, 0x4141_4141]).read(),
        malformed(15)
    );
    assert_eq!(
        Assembler::new().entry_point("k").read(),
        Err(Error::MissingFunction("k".into()))
    );
}

#[test]
fn a_module_cut_anywhere_after_its_header_is_refused() {
    let bytes = every_argument().bytes();
    for length in 21..bytes.len() {
        assert!(
            Interface::read(&bytes[..length]).is_err(),
            "cut at {length}"
        );
    }
}

#[test]
fn no_changed_word_makes_a_panic_or_a_new_kernel() {
    let module = every_argument();
    for index in 0..module.0.len() {
        for word in [0, 1, KERNEL, 0xffff, 0x0001_0036, 0xffff_0000, u32::MAX] {
            let mut changed = module.clone();
            changed.0[index] = word;
            assert!(
                changed
                    .read()
                    .map_or(0, |interface| interface.kernels.len())
                    <= 1
            );
        }
    }
}
