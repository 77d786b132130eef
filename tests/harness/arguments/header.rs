//! What a release's `ur_api.h` says: its constants, and each function's errors and their conditions.

use std::collections::HashMap;

use super::formula::Formula;
use super::objects::stay;

pub struct Header {
    constants: HashMap<&'static str, usize>,
    /// The text between one declaration and the next, on one line.
    comments: HashMap<&'static str, &'static str>,
}

pub struct Condition {
    /// Without `UR_RESULT_ERROR_`.
    pub error: &'static str,
    pub text: &'static str,
    /// `None` for prose.
    pub formula: Option<Formula>,
}

/// The name and value in `#define NAME VALUE` or `NAME = VALUE,`.
fn definition<'a>(words: &[&'a str]) -> Option<(&'a str, usize)> {
    let (["#define", name, value] | [name, "=", value]) = *words else {
        return None;
    };
    let value = value.trim_end_matches(',');
    let value = match (value.strip_prefix("UR_BIT("), value.strip_prefix("0x")) {
        (Some(bit), _) => 1 << bit.trim_end_matches(')').parse::<u32>().ok()?,
        (_, Some(digits)) => usize::from_str_radix(digits, 16).ok()?,
        _ => value.parse().ok()?,
    };
    Some((name, value))
}

impl Header {
    pub fn new(text: &'static str) -> Self {
        let is_word = |word: &&str| !matches!(*word, "///" | "\\");
        let words: Vec<_> = text.split_whitespace().filter(is_word).collect();
        let declared = |section: &'static str| {
            let (comment, declaration) =
                section.split_once(" UR_APIEXPORT ur_result_t UR_APICALL ")?;
            Some((declaration.split_once('(')?.0, comment))
        };
        Self {
            constants: words.windows(3).filter_map(definition).collect(),
            comments: stay(words.join(" "))
                .split("////////")
                .filter_map(declared)
                .collect(),
        }
    }

    pub fn constant(&self, name: &str) -> Option<usize> {
        self.constants.get(name).copied()
    }

    pub fn error(&self, name: &str) -> u32 {
        self.constants[&*format!("UR_RESULT_ERROR_{name}")] as u32
    }

    /// The name of a result, as `Condition::error` has it.
    pub fn result_name(&self, code: u32) -> &'static str {
        let mut names = self
            .constants
            .iter()
            .filter(|(_, value)| **value == code as usize);
        let name = names.find_map(|(name, _)| name.strip_prefix("UR_RESULT_"));
        name.map_or("an unknown code", |name| name.trim_start_matches("ERROR_"))
    }

    pub fn says(&self, function: &str, words: &str) -> bool {
        self.comments[function].contains(words)
    }

    pub fn conditions(&self, function: &str) -> Vec<Condition> {
        let mut conditions = Vec::new();
        for section in self.comments[function].split(" - ::UR_RESULT_") {
            let Some((error, list)) = section
                .strip_prefix("ERROR_")
                .and_then(|rest| rest.split_once(" + "))
            else {
                continue;
            };
            // A plus sign starts an item, unless it is part of a sum.
            let (mut start, mut texts) = (0, Vec::new());
            for (at, _) in list.match_indices(" + ") {
                let item = &list[start..at];
                if item.matches('`').count() % 2 == 0
                    && item.matches('(').count() == item.matches(')').count()
                {
                    texts.push(item);
                    start = at + 3;
                }
            }
            conditions.extend(texts.into_iter().chain([&list[start..]]).map(|text| {
                let quoted = text
                    .strip_prefix('`')
                    .and_then(|text| text.strip_suffix('`'));
                let formula =
                    quoted.and_then(|text| Formula::parse(text, &|name| self.constant(name)));
                Condition {
                    error,
                    text,
                    formula,
                }
            }));
        }
        conditions
    }
}
