//! Bad arguments on every entry point. The list is the generated one, and the expected errors are
//! read from the comments of `ur_api.h`, so a new release or a newly supported call is covered unasked.

mod call;
mod specification;

use ferroze_toolchain::Release;

use crate::support::*;
use call::{Call, Objects};

/// Conditions under which a call must succeed instead.
const EXCUSED: &[(&str, &str)] = &[
    // SYCL allows an empty range, so refusing one would break valid programs.
    ("urEnqueueUSMPrefetch", "size == 0"),
    ("urEnqueueUSMAdvise", "size == 0"),
    ("urEnqueueMemBufferFill", "size == 0"),
    // In 2026.0 either output is optional.
    ("urIPCGetMemHandleExp", "NULL == ppIPCMemHandleData"),
    ("urIPCGetMemHandleExp", "NULL == pIPCMemHandleDataSizeRet"),
];

/// Runs `probe` on each entry point that the adapter supports. It returns a line for each wrong answer.
fn on_every_entry_point(least_calls: usize, probe: impl Fn(&Call, &mut Vec<String>)) {
    let header = Release::newest().ur_headers().unwrap().join("ur_api.h");
    test(|rig| {
        let (objects, header) = (Objects::new(rig)?, std::fs::read_to_string(header).unwrap());
        let (mut wrong, mut supported) = (Vec::new(), 0);
        for call in Call::all(&objects, &header) {
            if call.with_all_zero() != UR_RESULT_ERROR_UNSUPPORTED_FEATURE {
                supported += 1;
                probe(&call, &mut wrong);
            }
        }
        println!("{} calls to {supported} entry points", objects.calls());
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
        assert!(
            objects.calls() >= least_calls,
            "the header is no longer understood"
        );
        Ok(())
    });
}

#[test]
fn each_condition_in_the_specification_gives_the_error_that_it_names() {
    on_every_entry_point(500, |call, wrong| {
        for (error, condition, changes) in specification::cases(call) {
            let code = call.with(&changes);
            let excused = EXCUSED.contains(&(call.name, &condition));
            let expected = if excused { UR_RESULT_SUCCESS } else { error };
            if code != expected && !call.is_unsupported(code) {
                wrong.push(format!(
                    "{}: `{condition}` gives {}, not {}",
                    call.name, code.0, error.0
                ));
            }
        }
    });
}

#[test]
fn a_short_buffer_is_refused_and_not_overrun() {
    on_every_entry_point(1000, |call, wrong| {
        if !["propName", "propSize", "pPropSizeRet"]
            .iter()
            .all(|name| call.has(name))
        {
            return;
        }
        // Experimental properties are numbered from 0x2000.
        for property in (0..256).chain(0x2000..0x2100) {
            let mut size = 0;
            let ask = [
                ("propName", property),
                ("propSize", 0),
                ("pPropValue", 0),
                ("pPropSizeRet", &raw mut size as usize),
            ];
            if call.with(&ask) != UR_RESULT_SUCCESS || size == 0 {
                continue;
            }
            let mut buffer = vec![0_u8; size];
            buffer[size - 1] = 0xEE;
            let code = call.with(&[
                ("propName", property),
                ("propSize", size - 1),
                ("pPropValue", buffer.as_mut_ptr() as usize),
            ]);
            if code != UR_RESULT_ERROR_INVALID_SIZE || buffer[size - 1] != 0xEE {
                wrong.push(format!(
                    "{}: property {property} gives {}",
                    call.name, code.0
                ));
            }
        }
    });
}

#[test]
fn a_size_that_overflows_is_refused() {
    let size_errors = [
        UR_RESULT_ERROR_INVALID_SIZE,
        UR_RESULT_ERROR_INVALID_USM_SIZE,
        UR_RESULT_ERROR_INVALID_BUFFER_SIZE,
        UR_RESULT_ERROR_INVALID_VALUE,
        UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT,
    ];
    on_every_entry_point(280, |call, wrong| {
        for name in call.extents() {
            let code = call.with(&[(name, usize::MAX - 3)]);
            if !size_errors.contains(&code) && !call.is_unsupported(code) {
                wrong.push(format!("{}: a huge `{name}` gives {}", call.name, code.0));
            }
        }
    });
}
