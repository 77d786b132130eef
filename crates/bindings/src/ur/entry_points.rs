//! The list of entry points: one for each distinct form that a function has had.

use std::collections::HashMap;

use anyhow::{Context, Result};
use regex::Regex;

use super::{Api, types};
use crate::header::{Parameter, join, list_macro};

struct EntryPoint {
    /// The function's name, with the last release that had this form unless it is the newest form.
    name: String,
    function: String,
    /// Forms that differ only in the numbering of an enumeration share one implementation.
    implementation: String,
    parameters: Vec<Parameter>,
    /// Conditions under which the spec demands `INVALID_ENUMERATION`.
    rejects: Vec<String>,
    /// Expressions that bring an old release's enumeration values up to date, by parameter.
    renumbers: Vec<(String, String)>,
    /// The parameters, with those that belong together grouped in tuples.
    arguments: Vec<String>,
}

pub struct EntryPoints {
    list: Vec<EntryPoint>,
    /// Index into `list` for each (release, function).
    by_release: HashMap<(&'static str, String), usize>,
}

impl EntryPoints {
    pub fn collect(newest_first: &[Api]) -> Result<Self> {
        let mut all = Self {
            list: Vec::new(),
            by_release: HashMap::new(),
        };
        let notes = Notes::new()?;
        for api in newest_first {
            let renumbered = types::renumbered(api, &newest_first[0]);
            for function in &api.order {
                let parameters = &api
                    .header
                    .function(function)
                    .with_context(|| format!("no {function}"))?
                    .parameters;
                let (comment, declaration) = declaration(&api.source, function)?;
                let renumbers = parameters.iter().filter_map(|Parameter { name, ty }| {
                    let arms = join(
                        renumbered
                            .get(ty)?
                            .iter()
                            .map(|(old, new)| format!("{old} => {new}")),
                        ", ",
                    );
                    Some((
                        name.clone(),
                        format!("{ty}(match {name}.0 {{ {arms}, same => same }})"),
                    ))
                });
                let index = all.insert(
                    api,
                    EntryPoint {
                        name: function.clone(),
                        function: function.clone(),
                        implementation: function.clone(),
                        parameters: parameters.clone(),
                        rejects: notes.rejects(comment, parameters),
                        renumbers: renumbers.collect(),
                        arguments: notes.arguments(declaration, parameters),
                    },
                );
                all.by_release
                    .insert((api.release.name, function.clone()), index);
            }
        }
        Ok(all)
    }

    fn insert(&mut self, api: &Api, mut new: EntryPoint) -> usize {
        let types = |entry: &EntryPoint| {
            entry
                .parameters
                .iter()
                .map(|p| p.ty.clone())
                .collect::<Vec<_>>()
        };
        let same_signature =
            |known: &EntryPoint| known.function == new.function && types(known) == types(&new);
        if let Some(index) = self
            .list
            .iter()
            .position(|known| same_signature(known) && known.renumbers == new.renumbers)
        {
            return index;
        }
        let shared = self
            .list
            .iter()
            .find(|known| same_signature(known))
            .map(|known| known.implementation.clone());
        if self.list.iter().any(|known| known.function == new.function) {
            new.name = format!("{}_{}", new.function, api.release.name.replace('.', "_"));
        }
        new.implementation = shared.unwrap_or_else(|| new.name.clone());
        self.list.push(new);
        self.list.len() - 1
    }

    pub fn name(&self, api: &Api, function: &str) -> &str {
        &self.list[self.by_release[&(api.release.name, function.to_owned())]].name
    }

    pub fn source(&self) -> String {
        let rows = self.list.iter().map(|entry| {
            format!(
                "{}({}) renumbers[{}] rejects[{}] calls {}({});",
                entry.name,
                join(&entry.parameters, ", "),
                join(
                    entry
                        .renumbers
                        .iter()
                        .map(|(name, value)| format!("{name} = {value}")),
                    ", "
                ),
                entry.rejects.join(", "),
                entry.implementation,
                entry.arguments.join(", "),
            )
        });
        let doc = "Lists every entry point of every release, a row each:\n\
            `name(parameters) renumbers[parameter = value] rejects[conditions] calls implementation(arguments);`";
        format!(
            "/// A function in one of its forms. An older form is named after the last release that had it.\n\
             #[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum EntryPoint {{ {} }}\n{}",
            join(self.list.iter().map(|entry| &entry.name), ", "),
            list_macro(doc, "entry_points", &rows.collect::<Vec<_>>()),
        )
    }
}

/// The comment above a function, and its parameter list.
fn declaration<'a>(source: &'a str, function: &str) -> Result<(&'a str, &'a str)> {
    let start = [' ', '\n']
        .iter()
        .find_map(|space| source.find(&format!("UR_APICALL{space}{function}(")))
        .with_context(|| format!("no declaration of {function}"))?;
    let (before, after) = source.split_at(start);
    let comment = before.rsplit("////////").next().unwrap_or_default();
    Ok((comment, after.split(");\n").next().unwrap_or_default()))
}

/// Reads the machine-written annotations in the comments of `ur_api.h`.
struct Notes {
    array: Regex,
    mask: Regex,
    last_member: Regex,
}

impl Notes {
    fn new() -> Result<Self> {
        Ok(Self {
            array: Regex::new(r"\[range\(0, ?(\w+)\)\].*\n(?:\s*///.*\n)*.*?(\w+),?(?:\n|$)")?,
            mask: Regex::new(r"`::(\w+_MASK) & (\w+)`")?,
            last_member: Regex::new(r"`::(\w+) < (\w+)`")?,
        })
    }

    fn rejects(&self, comment: &str, parameters: &[Parameter]) -> Vec<String> {
        // A long condition goes on in the next line of the comment.
        let comment = &comment
            .split("///")
            .map(str::trim)
            .collect::<Vec<_>>()
            .join(" ");
        let masks = self
            .mask
            .captures_iter(comment)
            .map(|found| (format!("{} & {} != 0", &found[2], &found[1]), found));
        let ranges = self
            .last_member
            .captures_iter(comment)
            .map(|found| (format!("{}.0 > {}.0", &found[2], &found[1]), found));
        masks
            .chain(ranges)
            .filter(|(_, found)| {
                parameters
                    .iter()
                    .any(|parameter| parameter.name == found[2])
            })
            .map(|(condition, _)| condition)
            .collect()
    }

    fn arguments(&self, declaration: &str, parameters: &[Parameter]) -> Vec<String> {
        let mut groups: Vec<Vec<String>> = self
            .array
            .captures_iter(declaration)
            .map(|found| vec![found[2].to_owned(), found[1].to_owned()])
            .collect();
        groups.push(
            ["pPropValue", "propSize", "pPropSizeRet"]
                .map(str::to_owned)
                .to_vec(),
        );
        groups.retain(|group| {
            group
                .iter()
                .all(|name| parameters.iter().any(|parameter| parameter.name == *name))
        });
        parameters
            .iter()
            .filter_map(|Parameter { name, .. }| {
                match groups.iter().find(|group| group.contains(name)) {
                    None => Some(name.clone()),
                    Some(group) => (group[0] == *name).then(|| format!("({})", group.join(", "))),
                }
            })
            .collect()
    }
}
