//! `include/ferroze.h`, from the adapter's `c_api` module.

use anyhow::Result;
use cbindgen::{Builder, Config};
use ferroze_toolchain::workspace_root;

pub fn generate() -> Result<Vec<u8>> {
    let module = workspace_root().join("src/c_api");
    let config = Config::from_file(module.join("cbindgen.toml")).map_err(anyhow::Error::msg)?;
    let bindings = Builder::new()
        .with_config(config)
        .with_src(module.join("mod.rs"))
        .generate()?;
    let mut header = Vec::new();
    bindings.write(&mut header);
    Ok(header)
}
