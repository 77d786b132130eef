//! Writes `level-zero-sys`, `ur-sys`, the SPIR-V grammar and the C header.
//! With `--check`, compares them instead.

mod c_header;
mod header;
mod level_zero;
mod spirv;
mod ur;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

const EDITION_LINE: &str = "// From the headers with digest";

struct Output {
    /// Relative to `crates/`.
    path: &'static str,
    source: String,
}

impl Output {
    fn new(path: &'static str, source: String) -> Self {
        Self {
            path,
            source: format!("// Written by `cargo xtask generate`. Do not edit.\n\n{source}\n"),
        }
    }

    /// For headers that cannot be pinned: the first line says which ones the file came from.
    fn of_edition(self, edition: &str) -> Self {
        Self {
            source: format!("{EDITION_LINE} {edition}.\n{}", self.source),
            ..self
        }
    }

    fn formatted(&self) -> Result<Vec<u8>> {
        let mut rustfmt = Command::new("rustfmt")
            .args(["--edition", "2024"])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot run rustfmt")?;
        rustfmt
            .stdin
            .take()
            .context("rustfmt has no input")?
            .write_all(self.source.as_bytes())?;
        let output = rustfmt.wait_with_output()?;
        ensure!(output.status.success(), "rustfmt rejects {}", self.path);
        Ok(output.stdout)
    }
}

fn main() -> Result<()> {
    let check = match std::env::args().nth(1).as_deref() {
        None => false,
        Some("--check") => true,
        Some(other) => bail!("unknown argument {other:?}; the only option is --check"),
    };
    // SAFETY: the process has no other thread yet.
    unsafe { std::env::set_var("LIBCLANG_PATH", ferroze_toolchain::libclang()?.library) };
    let mut files = vec![("include/ferroze.h".to_owned(), c_header::generate()?)];
    let bindings = level_zero::generate()?.into_iter().chain(ur::generate()?);
    for output in bindings.chain([spirv::generate()?]) {
        files.push((format!("crates/{}", output.path), output.formatted()?));
    }
    for (name, source) in files {
        let path = ferroze_toolchain::workspace_root().join(&name);
        if check {
            compare(&name, &fs::read(&path)?, &source)?;
        } else {
            fs::write(path, source)?;
        }
    }
    Ok(())
}

fn compare(name: &str, committed: &[u8], generated: &[u8]) -> Result<()> {
    let [committed_origin, generated_origin] =
        [committed, generated].map(|file| file.split(|&byte| byte == b'\n').next());
    if generated.starts_with(EDITION_LINE.as_bytes()) && committed_origin != generated_origin {
        eprintln!("NOT COMPARED: {name} is from other headers than Debian sid has today");
        return Ok(());
    }
    ensure!(
        committed == generated,
        "{name} is out of date: run `cargo xtask generate`"
    );
    Ok(())
}
