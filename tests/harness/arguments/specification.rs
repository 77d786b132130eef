//! Reads conditions such as `propSize == 0 && pPropValue != NULL`, and finds arguments that meet them.

use super::call::{Call, PRESENT};
use crate::support::*;

/// A descriptor with every flag set. Flags follow the type and the chain in each of them.
static BAD_FLAGS: [u32; 16] = [0, 0, 0, 0, u32::MAX, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];

fn error_named(name: &str) -> Option<ur_result_t> {
    Some(match name {
        "INVALID_NULL_HANDLE" => UR_RESULT_ERROR_INVALID_NULL_HANDLE,
        "INVALID_NULL_POINTER" => UR_RESULT_ERROR_INVALID_NULL_POINTER,
        "INVALID_ENUMERATION" => UR_RESULT_ERROR_INVALID_ENUMERATION,
        "INVALID_SIZE" => UR_RESULT_ERROR_INVALID_SIZE,
        "INVALID_VALUE" => UR_RESULT_ERROR_INVALID_VALUE,
        "INVALID_USM_SIZE" => UR_RESULT_ERROR_INVALID_USM_SIZE,
        "INVALID_BUFFER_SIZE" => UR_RESULT_ERROR_INVALID_BUFFER_SIZE,
        "INVALID_WORK_DIMENSION" => UR_RESULT_ERROR_INVALID_WORK_DIMENSION,
        "INVALID_EVENT_WAIT_LIST" => UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST,
        _ => return None,
    })
}

/// An error, one of its conditions, and the changes that bring that about.
pub type Case = (ur_result_t, String, Vec<(&'static str, usize)>);

/// Conditions in prose, or on the contents of an argument, are left to the other tests.
pub fn cases(call: &Call) -> Vec<Case> {
    let text: &'static str = call
        .comment
        .split("///")
        .map(str::trim)
        .collect::<Vec<_>>()
        .join(" ")
        .leak();
    let mut cases = Vec::new();
    for section in text.split("- ::UR_RESULT_ERROR_").skip(1) {
        let Some(error) = section.split(' ').next().and_then(error_named) else {
            continue;
        };
        let formulas = section
            .split("+ `")
            .skip(1)
            .filter_map(|item| item.split_once('`'));
        let formulas = formulas.filter(|(formula, rest)| {
            !formula.contains('(') && !rest.trim_start().starts_with(char::is_lowercase)
        });
        for condition in formulas.flat_map(|(formula, _)| formula.split(" || ")) {
            let changes: Option<Vec<_>> = condition.split(" && ").map(change).collect();
            let Some(mut changes) =
                changes.filter(|all| all.iter().all(|(name, _)| call.has(name)))
            else {
                continue;
            };
            // A later term says more of its parameter.
            changes.reverse();
            if !call.lacks_an_object(&changes.iter().map(|change| change.0).collect::<Vec<_>>()) {
                cases.push((error, condition.to_owned(), changes));
            }
        }
    }
    cases
}

fn change(term: &'static str) -> Option<(&'static str, usize)> {
    Some(match term.split(' ').collect::<Vec<_>>()[..] {
        ["region.width", "==", "0"] => ("region", 0),
        ["NULL", "==", name] | [name, "==", "NULL" | "0"] | [name, "<", "1"] => (name, 0),
        ["NULL", "!=", name] | [name, "!=", "NULL"] => (name, PRESENT),
        [name, "!=" | ">", "0"] => (name, 1),
        [name, ">", "3"] => (name, 4),
        [last, "<", name] if last.starts_with("::") => (name, 0x7000_0000),
        [mask, "&", field] if mask.starts_with("::") => match field.split_once("->") {
            Some((name, "flags" | "hints")) => (name, BAD_FLAGS.as_ptr() as usize),
            _ => (field, u32::MAX as usize),
        },
        _ => return None,
    })
}
