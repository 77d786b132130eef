//! Reduces Khronos' SPIR-V grammar to where each instruction has its ids.
//! `crates/spirv/src/operands.rs` explains the letters.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::Output;

pub fn generate() -> Result<Output> {
    let read = |name: &str| -> Result<Value> {
        let path = ferroze_toolchain::spirv_grammars()?.join(format!("{name}.grammar.json"));
        Ok(serde_json::from_slice(&fs::read(path)?)?)
    };
    let (core, opencl) = (read("spirv.core")?, read("extinst.opencl.std.100")?);
    let decorations = enumerants(&core, "Decoration")?.iter();
    let with_ids = decorations.filter(|decoration| parameters(decoration).any(is_id));
    let with_ids: Vec<_> = with_ids.map(|found| found["value"].to_string()).collect();
    let source = format!(
        "{}\n{}\npub const DECORATIONS_WITH_IDS: &[u32] = &[{}];",
        function("core", &core, &core)?,
        function("opencl", &opencl, &core)?,
        with_ids.join(", ")
    );
    Ok(Output::new("spirv/src/grammar.rs", source))
}

/// An instruction whose operands the letters cannot describe is left out, and so is unknown.
fn function(name: &str, set: &Value, core: &Value) -> Result<String> {
    let mut opcodes = BTreeMap::<String, Vec<String>>::new();
    for instruction in items(&set["instructions"]) {
        if let Some(signature) = signature(instruction, core)? {
            let opcode = instruction["opcode"].to_string();
            opcodes.entry(signature).or_default().push(opcode);
        }
    }
    let arm = |(signature, opcodes): (&String, &Vec<String>)| {
        format!("{} => b\"{signature}\",\n", opcodes.join(" | "))
    };
    let arms: String = opcodes.iter().map(arm).collect();
    Ok(format!(
        "pub fn {name}(opcode: u32) -> Option<&'static [u8]> {{
            Some(match opcode {{ {arms} _ => return None }})
        }}\n"
    ))
}

fn signature(instruction: &Value, core: &Value) -> Result<Option<String>> {
    let takes_ids = text(&instruction["opname"]).ends_with("Id");
    let mut signature = String::new();
    for operand in items(&instruction["operands"]) {
        let letters = match text(&operand["kind"]) {
            "IdResultType" => "t",
            "IdResult" => "r",
            "LiteralString" => "s",
            "MemoryAccess" => "m",
            "LiteralSpecConstantOpInteger" => "c",
            "LiteralExtInstInteger" => return Ok(Some(signature + "x")),
            "LiteralContextDependentNumber" => "l*l",
            // A switch's cases. Their labels lie in the same function, so they tie nothing together.
            "PairLiteralIntegerIdRef" => "l",
            "PairIdRefLiteralInteger" => "il",
            "PairIdRefIdRef" => "ii",
            "Decoration" | "ExecutionMode" if takes_ids => "l*i",
            "Decoration" | "ExecutionMode" => "l*l",
            kind if is_id(kind) => "i",
            kind if kind.starts_with("Literal") => "l",
            kind => {
                let all: Vec<_> = enumerants(core, kind)?
                    .iter()
                    .flat_map(parameters)
                    .collect();
                match all.iter().filter(|kind| is_id(kind)).count() {
                    _ if all.is_empty() => "l",
                    0 => "l*l",
                    ids if ids == all.len() => "l*i",
                    _ => return Ok(None),
                }
            }
        };
        let quantifier = text(&operand["quantifier"]);
        if signature.contains('*') || quantifier == "*" && letters.contains('*') {
            return Ok(None);
        }
        signature.extend([quantifier, letters]);
    }
    Ok(Some(signature))
}

fn enumerants<'a>(core: &'a Value, kind: &str) -> Result<&'a [Value]> {
    let mut kinds = items(&core["operand_kinds"]).iter();
    let found = kinds.find(|found| found["kind"] == kind && found["enumerants"].is_array());
    Ok(items(
        &found.with_context(|| format!("{kind} is no enumeration"))?["enumerants"],
    ))
}

fn parameters(enumerant: &Value) -> impl Iterator<Item = &str> {
    let parameters = items(&enumerant["parameters"]).iter();
    parameters.map(|parameter| text(&parameter["kind"]))
}

fn is_id(kind: &str) -> bool {
    kind.starts_with("Id")
}

/// The grammar leaves out what is empty.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
