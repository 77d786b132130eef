//! The contents of `level-zero-sys`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use regex::Regex;

use crate::Output;
use crate::header::{Header, function_of_pointer_type, join, list_macro, text};

const HEADERS: &[&str] = &[
    "ze_api.h",
    "ze_ddi.h",
    "zes_api.h",
    "zes_ddi.h",
    "loader/ze_loader.h",
    "ze_intel_gpu.h",
    "driver_experimental/zex_event.h",
    "driver_experimental/zex_driver.h",
    "driver_experimental/zex_memory.h",
    "driver_experimental/zex_module.h",
];

pub fn generate() -> Result<Vec<Output>> {
    let folder = ferroze_toolchain::level_zero_headers()?;
    let (mut source, mut digest) = (String::new(), blake3::Hasher::new());
    for name in HEADERS {
        source += &format!("#include <level_zero/{name}>\n");
        digest.update(&fs::read(folder.join(name))?);
    }
    let edition = digest.finalize().to_hex();
    let header = Header::parse(
        &source,
        &[&folder.join(".."), &folder],
        "_?(ze|zes|zex|ZE|ZES|ZEX)[_A-Z].*|zelLoaderTranslateHandle|zelCheckIsLoaderInTearDown",
    )?;
    let signatures = header.functions.iter().map(|function| {
        let parameters = join(&function.parameters, ", ");
        format!(
            "pub type {} = unsafe extern \"C\" fn({parameters}) {};",
            function.name, function.output
        )
    });
    let outputs = [
        Output::new(
            "level-zero-sys/src/types.rs",
            join(header.items.iter().map(text), "\n") + &structure_types(&folder)?,
        ),
        Output::new(
            "level-zero-sys/src/function.rs",
            format!("use crate::*;\n{}", join(signatures, "\n")),
        ),
        Output::new(
            "level-zero-sys/src/tables.rs",
            tables(&header, "ze")? + &tables(&header, "zes")?,
        ),
    ];
    Ok(outputs
        .map(|output| output.of_edition(&edition[..16]))
        .into())
}

/// Intel defines its own structure types through C++ casts, which bindgen does not evaluate.
fn structure_types(folder: &Path) -> Result<String> {
    let source = fs::read_to_string(folder.join("ze_stypes.h"))?;
    let unconditional = source.split("\n#ifndef ZE_").next().unwrap_or_default();
    let definition = Regex::new(r"#define (\w+) static_cast<ze_structure_type_ext_t>\((\w+)\)")?;
    let constants = definition.captures_iter(unconditional).map(|found| {
        format!(
            "pub const {}: ze_structure_type_ext_t = {};",
            &found[1], &found[2]
        )
    });
    Ok(join(constants, "\n"))
}

fn tables(header: &Header, api: &str) -> Result<String> {
    let mut list = Vec::new();
    let getters = header.functions.iter().filter(|function| {
        function.name.starts_with(&format!("{api}Get")) && function.name.ends_with("ProcAddrTable")
    });
    for getter in getters {
        let table = getter.parameters[1].ty.trim_start_matches("*mut ");
        list.push(format!("{} {table} {{", getter.name));
        for (field, pointer_type) in header
            .fields(table)
            .with_context(|| format!("no struct {table}"))?
        {
            let name = function_of_pointer_type(&pointer_type);
            let function = header
                .function(&name)
                .with_context(|| format!("no function {name}"))?;
            list.push(format!(
                "    {field} {name}({});",
                join(&function.parameters, ", ")
            ));
        }
        list.push("}".to_owned());
    }
    let doc = format!(
        "Lists each `{api}` dispatch table as `getter table_type {{ field function(parameters); … }}`."
    );
    Ok(list_macro(&doc, &format!("{api}_tables"), &list))
}
