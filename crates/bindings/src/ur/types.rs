//! One set of types for all releases: the newest's, plus those that only older ones have.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Result, ensure};
use syn::{Expr, Item};

use super::Api;
use crate::header::{join, text};

/// Fails if two releases lay out one struct differently, which the adapter would misread.
pub fn merge(newest_first: &[Api]) -> Result<String> {
    let mut seen: HashMap<String, &Item> = HashMap::new();
    let mut merged = Vec::new();
    for (age, api) in newest_first.iter().enumerate() {
        for item in &api.header.items {
            let name = name(item);
            if age > 0 && (name.contains("dditable") || name.starts_with("ur_pfn")) {
                continue;
            }
            match seen.get(&name) {
                Some(&newer) => ensure!(
                    !matches!(item, Item::Struct(_) | Item::Union(_)) || item == newer,
                    "{name} changed its layout after {}",
                    api.release.name
                ),
                None => {
                    seen.insert(name, item);
                    merged.push(text(item));
                }
            }
        }
    }
    Ok(join(merged, "\n"))
}

fn name(item: &Item) -> String {
    match item {
        Item::Const(item) => item.ident.to_string(),
        Item::Struct(item) => item.ident.to_string(),
        Item::Type(item) => item.ident.to_string(),
        Item::Union(item) => item.ident.to_string(),
        Item::Impl(item) => format!("impl {}", text(&item.self_ty)),
        other => text(other),
    }
}

/// For each enumeration, the (old, newest) values of the members that moved.
pub fn renumbered(old: &Api, newest: &Api) -> BTreeMap<String, Vec<(String, String)>> {
    let current: HashMap<_, _> = members(newest)
        .map(|(name, _, value)| (name, value))
        .collect();
    let mut moved = BTreeMap::<_, Vec<_>>::new();
    for (name, enumeration, value) in members(old) {
        if let Some(now) = current.get(&name).filter(|&now| *now != value) {
            moved
                .entry(enumeration)
                .or_default()
                .push((value, now.clone()));
        }
    }
    moved
}

/// (member, enumeration, value) for every member of a newtype enumeration.
fn members(api: &Api) -> impl Iterator<Item = (String, String, String)> {
    api.header.items.iter().filter_map(|item| {
        let Item::Const(constant) = item else {
            return None;
        };
        let Expr::Call(wrapped) = &*constant.expr else {
            return None;
        };
        Some((
            constant.ident.to_string(),
            text(&constant.ty),
            text(&wrapped.args),
        ))
    })
}
