//! Turns C headers into Rust items, without their comments.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use bindgen::EnumVariation;
use bindgen::callbacks::{ItemInfo, ParseCallbacks};
use quote::ToTokens;
use syn::{FnArg, ForeignItem, Item};

pub struct Header {
    /// Types and constants, in the order of the header.
    pub items: Vec<Item>,
    pub functions: Vec<Function>,
}

#[derive(Clone)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub output: String,
}

#[derive(Clone, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub ty: String,
}

impl fmt::Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.ty)
    }
}

/// Level Zero writes `typedef struct _name_t {…} name_t`. One name for both halves the output.
#[derive(Debug)]
struct MergeTags;

impl ParseCallbacks for MergeTags {
    fn item_name(&self, item: ItemInfo) -> Option<String> {
        let name = item
            .name
            .strip_prefix('_')
            .filter(|name| name.starts_with("ze"))?;
        // A handle is a pointer to its tag, so the two need different names.
        let is_handle =
            name.ends_with("_handle_t") && !name.contains("_ipc_") && !name.contains("win32");
        (!is_handle).then(|| name.to_owned())
    }
}

impl Header {
    /// Parses `source`, and keeps the items whose names match `names`.
    pub fn parse(source: &str, include: &[&Path], names: &str) -> Result<Self> {
        let bindings = bindgen::builder()
            .header_contents("wrapper.hpp", source)
            .clang_arg("-std=c++17")
            .clang_args(
                include
                    .iter()
                    .map(|folder| format!("-I{}", folder.display())),
            )
            .clang_arg(format!(
                "-isystem{}",
                ferroze_toolchain::libclang()?.builtin_headers.display()
            ))
            .allowlist_item(names)
            // Tracing types, which would triple the output.
            .blocklist_item(".*[^b]_params_t|.*Cb_t|.*_callbacks_t|ur_function_t|default.*")
            // Newtypes tolerate values that a newer driver or loader adds.
            .default_enum_style(EnumVariation::NewType {
                is_bitfield: false,
                is_global: true,
            })
            .constified_enum(".*_flag_t")
            .prepend_enum_name(false)
            .parse_callbacks(Box::new(MergeTags))
            .derive_default(true)
            .generate_comments(false)
            .layout_tests(false)
            .use_core()
            .formatter(bindgen::Formatter::None)
            .generate()?;
        let mut header = Self {
            items: Vec::new(),
            functions: Vec::new(),
        };
        for item in syn::parse_file(&bindings.to_string())?.items {
            match item {
                Item::ForeignMod(block) => header
                    .functions
                    .extend(block.items.iter().filter_map(function)),
                Item::Const(constant) if constant.ident.to_string().ends_with("_FORCE_UINT32") => {}
                item => header.items.push(item),
            }
        }
        Ok(header)
    }

    /// The (name, type) pairs of a struct.
    pub fn fields(&self, name: &str) -> Option<Vec<(String, String)>> {
        self.items.iter().find_map(|item| match item {
            Item::Struct(found) if found.ident == name => Some(
                found
                    .fields
                    .iter()
                    .map(|field| (text(&field.ident), text(&field.ty)))
                    .collect(),
            ),
            _ => None,
        })
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }
}

fn function(item: &ForeignItem) -> Option<Function> {
    let ForeignItem::Fn(function) = item else {
        return None;
    };
    let parameters = function.sig.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(typed) => Some(Parameter {
            name: text(&typed.pat),
            ty: text(&typed.ty),
        }),
        FnArg::Receiver(_) => None,
    });
    Some(Function {
        name: function.sig.ident.to_string(),
        parameters: parameters.collect(),
        output: text(&function.sig.output),
    })
}

/// Source text, spaced as a person would: rustfmt does not enter the macros that hold it.
pub fn text(tokens: &impl ToTokens) -> String {
    let spaced = tokens.to_token_stream().to_string();
    spaced
        .replace(":: core :: ffi :: ", "::core::ffi::")
        .replace("* mut", "*mut")
        .replace("* const", "*const")
}

pub fn join<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}

/// The function behind a dispatch-table field: `ze_pfnDriverGet_t` stands for `zeDriverGet`.
pub fn function_of_pointer_type(pointer_type: &str) -> String {
    pointer_type.trim_end_matches("_t").replacen("_pfn", "", 1)
}

/// A macro that hands `list` to the macro named by its caller.
pub fn list_macro(doc: &str, name: &str, list: &[String]) -> String {
    let doc = join(doc.lines().map(|line| format!("/// {line}")), "\n");
    let list = join(list.iter().map(|row| format!("            {row}")), "\n");
    format!(
        "{doc}\n#[macro_export]\n#[rustfmt::skip]\nmacro_rules! {name} {{\n    ($callback:ident) => {{\n        $callback! {{\n{list}\n        }}\n    }};\n}}\n"
    )
}
