//! Parts of real images, judged by Khronos' validator and by Intel's compiler.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use elf::ElfBytes;
use elf::endian::LittleEndian;
use ferroze_spirv::{Index, Interface, Verdict, bindless};
use ferroze_toolchain::*;

/// One in this many of the libraries' images is checked, unless `FERROZE_DEV_STRIDE` says otherwise.
const STRIDE: usize = 200;

fn validate(module: &[u8]) -> Result<(), String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, module).unwrap();
    let output = spirv_tool("spirv-val")
        .unwrap()
        .arg(file.path())
        .output()
        .unwrap();
    let complaint = || String::from_utf8_lossy(&output.stderr).into_owned();
    output.status.success().then_some(()).ok_or_else(complaint)
}

/// How many images or parts met each fate.
#[derive(Debug, Default)]
struct Tally(BTreeMap<String, usize>);

impl Tally {
    fn note(&mut self, fate: &str) {
        *self.0.entry(fate.into()).or_default() += 1;
    }

    /// Cuts out each kernel alone, and every second one together.
    fn check(&mut self, image: &[u8], origin: &Path) {
        let origin = origin.display();
        let index = match Index::read(image).unwrap_or_else(|error| panic!("{origin}: {error}")) {
            Verdict::Divisible(index) => index,
            Verdict::Whole(obstacle) => {
                return self.note(obstacle.to_string().split('`').next().unwrap());
            }
        };
        let whole = Interface::read(image).unwrap().kernels;
        let mut parts: Vec<_> = (0..whole.len()).map(|kernel| vec![kernel]).collect();
        parts.extend((whole.len() > 2).then(|| (0..whole.len()).step_by(2).collect()));
        for kernels in parts {
            let part = index.cut(&kernels);
            let found = Interface::read(&part).unwrap().kernels;
            assert!(
                found
                    .iter()
                    .eq(kernels.iter().map(|&kernel| &whole[kernel]))
            );
            assert!(
                matches!(Index::read(&part), Ok(Verdict::Divisible(_))),
                "{origin}"
            );
            if index.kernels()[kernels[0]].has_state {
                self.note("has state");
            }
            match validate(&part) {
                Ok(()) => self.note("valid"),
                Err(complaint) if validate(image).is_err() => {
                    let complaint = complaint
                        .lines()
                        .next()
                        .unwrap()
                        .replace(char::is_numeric, "");
                    self.note(&format!("invalid, as is the whole: {complaint:.60}"))
                }
                Err(complaint) => panic!("{origin}, kernels {kernels:?}: {complaint}"),
            }
        }
    }

    fn check_library(&mut self, library: &Path, stride: usize) {
        for image in device_images(library, stride).unwrap() {
            self.check(&image, library);
        }
    }

    fn expect_valid(self, fewest: usize) {
        println!("{self:#?}");
        assert!(self.0["valid"] >= fewest);
    }
}

#[test]
fn parts_of_our_test_programs_are_valid() {
    let mut tally = Tally::default();
    for release in [&RELEASES[0], Release::newest()] {
        tally.check_library(&sycl_test_program(release).unwrap(), 1);
    }
    for source in [
        "tests/harness/kernels.cl",
        "tests/harness/programs/mixed.cl",
    ] {
        let image = spirv(workspace_root().join(source)).unwrap();
        tally.check(&fs::read(&image).unwrap(), &image);
    }
    tally.expect_valid(50);
}

#[test]
fn parts_of_shipped_images_are_valid() {
    let stride = std::env::var("FERROZE_DEV_STRIDE").map_or(STRIDE, |text| text.parse().unwrap());
    let mut tally = Tally::default();
    for library in shipped_libraries().unwrap() {
        tally.check_library(&library, stride);
    }
    tally.expect_valid(25_000 / stride);
}

/// Each kernel's machine code for an Arc B580.
fn machine_code(module: &[u8]) -> BTreeMap<String, Vec<u8>> {
    let binary = gpu_binary(module).unwrap();
    let binary = ElfBytes::<LittleEndian>::minimal_parse(&binary).unwrap();
    let (Some(sections), Some(names)) = binary.section_headers_with_strtab().unwrap() else {
        panic!("the binary has no sections");
    };
    let code = sections.iter().filter_map(|section| {
        let name = names.get(section.sh_name as usize).unwrap();
        let code = binary.section_data(&section).unwrap().0.to_vec();
        Some((name.strip_prefix(".text.")?.to_owned(), code))
    });
    code.collect()
}

/// No kernel can run here, but equal code gives equal results.
#[test]
fn a_kernel_has_the_same_machine_code_in_its_part_as_in_the_whole() {
    // The second kernel's unfused sum changes how the whole module rounds.
    let mixed =
        "kernel void fuses(global float *x) { x[0] = x[1] * x[2] + x[3]; x[4] = sin(x[5]); }
        kernel void forbids(global float *x) { float p = x[1] * x[2]; x[0] = p + x[3]; }";
    for path in [
        spirv_of_text(mixed),
        merged_image("_tensor_elementwise_impl", 6),
        merged_image("libmkl_sycl_lapack", 6),
    ] {
        let path = path.unwrap();
        let image = fs::read(&path).unwrap();
        let mut tally = Tally::default();
        tally.check(&image, &path);
        tally.expect_valid(2);
        let Ok(Verdict::Divisible(index)) = Index::read(&image) else {
            unreachable!("it has valid parts");
        };
        let whole = machine_code(&image);
        for (number, kernel) in index.kernels().iter().enumerate() {
            let part = machine_code(&index.cut(&[number]));
            let [part, whole] = [&part, &whole].map(|code| &code[&kernel.name]);
            let words = part.chunks(4).zip(whole.chunks(4));
            let differing = words.filter(|(part, whole)| part != whole).count();
            // After its last instruction come a 64-bit hash of the module, and its place there.
            assert!(
                part.len() == whole.len() && differing <= 3,
                "{}: {differing} words",
                kernel.name
            );
        }
    }
}

#[test]
fn modules_stay_valid_when_their_images_are_lowered() {
    let kernels = workspace_root().join("crates/cpu-driver/tests/kernels");
    let handle = assemble(kernels.join("handle.spvasm")).unwrap();
    let sampling = fs::read(spirv(kernels.join("sampling.cl")).unwrap()).unwrap();
    assert!(bindless::is_used(&handle) && !bindless::is_used(&sampling));
    for (module, defines_hook) in [(handle, true), (sampling, false)] {
        let lowered = bindless::lower(&module, defines_hook).unwrap();
        assert_eq!(validate(&lowered), Ok(()));
        assert!(!bindless::is_used(&lowered));
        // Damage gives an error or some module, and never a panic.
        for word in 5..module.len() / 4 {
            let mut damaged = module.clone();
            damaged[word * 4] ^= 0x55;
            _ = bindless::lower(&damaged, defines_hook);
        }
    }
}
