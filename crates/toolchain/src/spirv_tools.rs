//! Khronos' SPIR-V tools and grammar, and the device images that dpnp and oneMKL ship.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::endian::LittleEndian;
use ferroze_spirv::Interface;

use crate::packages::{compiler, conda, dpnp_python};
use crate::process::{run, tool};
use crate::{cache, ocloc, spirv};

const SPIRV_MAGIC: [u8; 4] = 0x0723_0203_u32.to_le_bytes();
const CODE_SECTION: &str = "__CLANG_OFFLOAD_BUNDLE__sycl-spir64";

fn prefix() -> Result<PathBuf> {
    let packages = ["spirv-tools=2026.2", "spirv-headers=1.4.350"];
    conda("spirv-tools", "Installing the SPIR-V tools", &packages)
}

/// A command for `spirv-val` or `spirv-as`.
pub fn spirv_tool(name: &str) -> Result<Command> {
    Ok(tool(prefix()?.join("bin").join(name)))
}

/// The folder with the grammars of SPIR-V and its extended instruction sets, as JSON.
pub fn spirv_grammars() -> Result<PathBuf> {
    Ok(prefix()?.join("include/spirv/unified1"))
}

/// The libraries of dpnp and oneMKL, sorted by path.
pub fn shipped_libraries() -> Result<Vec<PathBuf>> {
    let python = dpnp_python()?;
    let root = python.ancestors().nth(2).context("a venv's Python")?;
    let root = glob::Pattern::escape(&root.to_string_lossy());
    let mut libraries = Vec::new();
    for pattern in ["python*/site-packages/dpnp/**/*.so", "libmkl_sycl_*.so.*"] {
        for library in glob::glob(&format!("{root}/lib/{pattern}"))? {
            libraries.push(library?);
        }
    }
    Ok(libraries)
}

/// Every `stride`th SPIR-V image that the SYCL compiler has embedded in `library`.
pub fn device_images(library: &Path, stride: usize) -> Result<Vec<Vec<u8>>> {
    let bytes = fs::read(library)?;
    let file = ElfBytes::<LittleEndian>::minimal_parse(&bytes)?;
    let section = |name| file.section_header_by_name(name);
    let (Some(code), Some(table)) = (section(CODE_SECTION)?, section(".tgtimg")?) else {
        return Ok(Vec::new());
    };
    let mut relocations = HashMap::new();
    if let Some(header) = section(".rela.dyn")? {
        let all = file.section_data_as_relas(&header)?;
        relocations.extend(all.map(|found| (found.r_offset, found.r_addend as u64)));
    }
    // Each record is an address and a size.
    let records = file.section_data(&table)?.0.as_chunks().0.as_chunks().0;
    let image = |(place, record): (u64, &[[u8; 8]; 2])| {
        let [address, size] = record.map(u64::from_le_bytes);
        let address = relocations.get(&place).unwrap_or(&address);
        let start = address - code.sh_addr + code.sh_offset;
        decompressed(&bytes[start as usize..][..size as usize])
    };
    let places = (table.sh_addr..).step_by(16);
    places.zip(records).step_by(stride).map(image).collect()
}

/// One image with `count` kernels from all over the library whose name starts with `library`, as if
/// it had been built without code splitting. An image of one kernel is as it was shipped.
pub fn merged_image(library: &str, count: usize) -> Result<PathBuf> {
    const EXTENSIONS: &str = "--spirv-ext=+SPV_INTEL_memory_access_aliasing,+SPV_INTEL_subgroups,\
        +SPV_INTEL_fp_fast_math_mode,+SPV_KHR_expect_assume,+SPV_KHR_uniform_group_instructions,\
        +SPV_EXT_shader_atomic_float_add,+SPV_EXT_shader_atomic_float_min_max";
    let is_named = |path: &PathBuf| {
        path.file_name()
            .is_some_and(|name| name.as_bytes().starts_with(library.as_bytes()))
    };
    let path = shipped_libraries()?.into_iter().find(is_named);
    let path = path.with_context(|| format!("there is no library {library}"))?;
    let activity = format!("Merging images of {library}");
    let folder = cache::entry(
        "built/merged",
        (&path, count, EXTENSIONS),
        &activity,
        |folder| {
            let mut images = BTreeMap::new();
            for image in device_images(&path, 5)? {
                let interface = Interface::read(&image)?;
                if let ([kernel], []) = (&interface.kernels[..], &interface.imports[..])
                    && interface
                        .exports
                        .iter()
                        .all(|export| *export == kernel.name)
                {
                    images.insert(kernel.name.clone(), image);
                }
            }
            ensure!(images.len() >= count, "only {} can be linked", images.len());
            let chosen = images.values().skip(images.len() / count / 2);
            let chosen: Vec<_> = chosen.step_by(images.len() / count).take(count).collect();
            if let [image] = chosen[..] {
                return Ok(fs::write(folder.join("module.spv"), image)?);
            }
            // By way of LLVM, since `spirv-link` repeats built-in variables, which Intel's compiler refuses.
            let tools = compiler()?.join("bin/compiler");
            let llvm = |name| {
                let mut command = tool(tools.join(name));
                command.current_dir(folder);
                command
            };
            let mut link = llvm("llvm-link");
            for (number, image) in chosen.into_iter().enumerate() {
                let name = format!("{number}.spv");
                fs::write(folder.join(&name), image)?;
                run(llvm("llvm-spirv").args(["-r", "--spirv-target-env=SPV-IR", &name]))?;
                link.arg(format!("{number}.bc"));
            }
            run(link.args(["-o", "module.bc"]))?;
            run(llvm("llvm-spirv").args([EXTENSIONS, "module.bc"]))
        },
    )?;
    Ok(folder.join("module.spv"))
}

/// The SPIR-V of OpenCL C text.
pub fn spirv_of_text(source: &str) -> Result<PathBuf> {
    let file = tempfile::NamedTempFile::with_suffix(".cl")?;
    fs::write(&file, source)?;
    spirv(file)
}

/// Assembles SPIR-V from a file of its text form.
pub fn assemble(source: impl AsRef<Path>) -> Result<Vec<u8>> {
    let module = tempfile::NamedTempFile::new()?;
    let mut assembler = spirv_tool("spirv-as")?;
    assembler.args(["--target-env", "spv1.4", "-o"]);
    run(assembler.arg(module.path()).arg(source.as_ref()))?;
    Ok(fs::read(module)?)
}

/// Compiles SPIR-V ahead of time for an Arc B580.
pub fn gpu_binary(module: &[u8]) -> Result<Vec<u8>> {
    const ARGUMENTS: &str =
        "compile -q -device bmg -spirv_input -file module.spv -output_no_suffix";
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("module.spv"), module)?;
    run(ocloc()?.current_dir(&folder).args(ARGUMENTS.split(' ')))?;
    Ok(fs::read(folder.path().join("module.bin"))?)
}

fn decompressed(image: &[u8]) -> Result<Vec<u8>> {
    if image.starts_with(&SPIRV_MAGIC) {
        return Ok(image.to_vec());
    }
    let mut plain = Vec::new();
    std::io::copy(
        &mut ruzstd::decoding::StreamingDecoder::new(image)?,
        &mut plain,
    )?;
    Ok(plain)
}
