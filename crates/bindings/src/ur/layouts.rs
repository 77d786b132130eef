//! Where each release puts each table and entry point.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use super::Api;
use super::entry_points::EntryPoints;
use crate::header::{function_of_pointer_type, join, list_macro};

pub fn source(newest_first: &[Api], entry_points: &EntryPoints) -> Result<String> {
    // 2025.3 ships no `ur_ddi.h`, so later releases say which table a function belongs to.
    let mut table_of = HashMap::new();
    let mut tables = Vec::new();
    for api in newest_first {
        let slots = declared_slots(api);
        ensure!(
            slots.is_empty() || slots.iter().map(|(_, function)| function).eq(&api.order),
            "ur_ddi.h and ur_api_funcs.def of {} disagree",
            api.release.name
        );
        for (table, function) in slots {
            if !tables.contains(&table) {
                tables.push(table.clone());
            }
            table_of.insert(function, table);
        }
    }
    let layouts = newest_first
        .iter()
        .rev()
        .map(|api| layout(api, &table_of, entry_points));
    let getters: Vec<_> = tables
        .iter()
        .map(|table| format!("{table} urGet{table}ProcAddrTable;"))
        .collect();
    Ok(format!(
        "use crate::{{EntryPoint::*, Layout}};\n\
         /// A part of the dispatch table, which has a getter of its own.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Table {{ {} }}\n{}\n\
         /// The supported releases, oldest first.\npub static LAYOUTS: &[Layout] = &[{}];",
        tables.join(", "),
        list_macro("Lists every table as `Table getter;`.", "tables", &getters),
        layouts.collect::<Result<Vec<_>>>()?.join(", "),
    ))
}

/// (table, function) for each slot of `ur_ddi.h`.
fn declared_slots(api: &Api) -> Vec<(String, String)> {
    let fields = |name: &str| api.header.fields(name).unwrap_or_default();
    let mut slots = Vec::new();
    for (table, table_type) in fields("ur_dditable_t") {
        slots.extend(
            fields(&table_type)
                .iter()
                .map(|(_, ty)| (table.clone(), function_of_pointer_type(ty))),
        );
    }
    slots
}

fn layout(
    api: &Api,
    table_of: &HashMap<String, String>,
    entry_points: &EntryPoints,
) -> Result<String> {
    let mut slots = Vec::new();
    for function in &api.order {
        let table = table_of
            .get(function)
            .with_context(|| format!("no table holds {function}"))?;
        while api.release.unused_slots.contains(&slots.len()) {
            slots.push(format!("(Table::{table}, None)"));
        }
        slots.push(format!(
            "(Table::{table}, Some({}))",
            entry_points.name(api, function)
        ));
    }
    let (name, also) = (api.release.name, api.release.also);
    Ok(format!(
        "Layout {{ release: {name:?}, also: &{also:?}, slots: &[{}] }}",
        join(slots, ", ")
    ))
}
