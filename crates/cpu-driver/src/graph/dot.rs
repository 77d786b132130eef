//! A graph in Graphviz's language.

use super::Content;
use crate::command::Operation;
use crate::kernel::Launch;
use crate::opencl::Value;

/// Solid edges give each list's order, and dashed ones its waits for events.
pub fn describe(content: &Content, detailed: bool) -> String {
    let mut text = String::from("digraph {\n  node [shape=box];\n");
    let mut latest = vec![None; content.branches.len()];
    for (index, node) in content.nodes.iter().enumerate() {
        let operation = &*node.command.operation;
        let mut label = vec![name(operation).to_owned()];
        if let Operation::Launch(launch) = operation
            && detailed
        {
            label.extend(arguments(launch));
        }
        // Rust's quoting is also Graphviz's.
        text += &format!("  {index} [label={:?}];\n", label.join("\n"));
        if let Some(previous) = latest[node.branch].replace(index) {
            text += &format!("  {previous} -> {index};\n");
        }
        for earlier in &node.follows {
            text += &format!("  {earlier} -> {index} [style=dashed];\n");
        }
    }
    text + "}\n"
}

fn name(operation: &Operation) -> &str {
    match operation {
        Operation::Launch(launch) => &launch.kernel.interface.name,
        Operation::Copy { .. } | Operation::CapturedCopy(_) | Operation::CopyRegion(_) => "copy",
        Operation::CopyImage(..) => "image copy",
        Operation::Fill { .. } => "fill",
        Operation::Call(_) => "host function",
        Operation::WriteTimestamp(_) | Operation::WriteEventTimes(_) => "timestamp",
        Operation::SignalSemaphores(_) => "semaphore signal",
        Operation::AwaitSemaphores(_) => "semaphore wait",
        Operation::Reset(_) => "event reset",
        Operation::Nothing | Operation::Set(_) | Operation::Keep(_) => "barrier",
    }
}

fn arguments(launch: &Launch) -> impl Iterator<Item = String> {
    launch.arguments().iter().map(|value| match value {
        Value::Pointer(pointer) => format!("pointer {:#x}", pointer.address),
        Value::Local(size) => format!("local memory of {size} bytes"),
        Value::Bytes(bytes) => format!("value {bytes:02x?}"),
        Value::Image(image) => image.life().to_string(),
        Value::Sampler(sampler) => sampler.life().to_string(),
    })
}
