//! Bad arguments on every entry point of every release. The list is the generated one, and the errors
//! are read from the release's `ur_api.h`. A newly supported call fails here until it has good arguments.

mod call;
mod conditions;
mod exceptions;
mod formula;
mod good;
mod header;
mod objects;

use ferroze_toolchain::RELEASES;

use crate::support::*;
use call::{Call, PRESENT};
use exceptions::{Exception, NOT_ON_CPU, NOT_ON_INTEL, exception};
use header::Header;
use objects::{Made, Objects, Release, stay};

/// Runs `body` in a process whose loader is of this release.
pub fn on_release(process: Process, name: &str, body: impl FnOnce(&mut Objects)) {
    let mut releases = RELEASES.iter().zip(LAYOUTS);
    let (release, layout) = releases.find(|(release, _)| release.name == name).unwrap();
    let header = release.ur_headers().unwrap().join("ur_api.h");
    let is_counted = process.is_on_cpu_driver() && !process.leaks();
    process.env("FERROZE_DEV_RELEASE", name).run(|| {
        let header = Header::new(stay(std::fs::read_to_string(header).unwrap()));
        let release = Release::load(layout, header);
        let mut objects = Objects::new(&release);
        body(&mut objects);
        objects.clear(&Default::default());
        if is_counted {
            assert_nothing_is_left();
        }
    });
}

/// Runs `check` on each implemented entry point, and fails with the lines that it has added.
fn on_every_entry_point(
    process: Process,
    is_chosen: impl Fn(&str) -> bool,
    check: impl Fn(&mut Objects, &'static str, &mut Vec<String>),
) {
    for release in RELEASES.iter().rev() {
        on_release(process.clone(), release.name, |objects| {
            let (kept, mut wrong) = (objects.keep(&["program"]), Vec::new());
            for call in objects
                .release
                .calls
                .iter()
                .filter(|call| is_chosen(call.name))
            {
                // One that is implemented objects to its null handle first.
                if call.clone().run() == UR_RESULT_ERROR_UNSUPPORTED_FEATURE.0 {
                    continue;
                }
                println!("{}", call.name);
                check(objects, call.name, &mut wrong);
                match process.leaks() {
                    true => objects.forget(&kept),
                    false => objects.clear(&kept),
                }
            }
            assert!(wrong.is_empty(), "{}", wrong.join("\n"));
        });
    }
}

/// A device on which every entry point can succeed.
fn capable() -> Process {
    Process::new().driver("profile=peers,profile=sub-devices")
}

fn is_among(parts: &[&str], name: &str) -> bool {
    parts.iter().any(|part| name.contains(part))
}

/// Takes what was tried, and either its result and the right errors, or why it could not be.
type Judge<'a> = &'a mut dyn FnMut(&str, Made<(u32, &[&str])>);

/// Runs `probe` with each entry point's good call.
fn refuses(probe: fn(&mut Objects, &Call, Judge)) {
    let check = |objects: &mut Objects, name, wrong: &mut Vec<String>| {
        let (good, header) = (objects.call(name, "").unwrap(), &objects.release.header);
        probe(objects, &good, &mut |what, outcome| {
            let line = match (outcome, exception(name, what)) {
                (Ok((0, _)), Some(Exception::Accepted)) => return,
                (Ok((code, errors)), None)
                    if errors.iter().any(|error| header.error(error) == code) =>
                {
                    return;
                }
                (Ok((code, errors)), _) => {
                    format!("gives {}, not {errors:?}", header.result_name(code))
                }
                (Err(problem), _) => problem,
            };
            wrong.push(format!("{name}: {what}: {line}"));
        });
    };
    on_every_entry_point(capable(), |name| !is_among(NOT_ON_CPU, name), check);
    on_every_entry_point(
        Process::on_intel_driver(),
        |name| is_among(NOT_ON_CPU, name),
        check,
    );
}

fn succeed(objects: &mut Objects, name: &'static str) -> Made<()> {
    // The objects that later calls share must outlive this one.
    let retain = name.replace("Release", "Retain");
    if retain != name && objects.release.calls.iter().any(|call| call.name == retain) {
        objects.run(stay(format!("{retain}()")))?;
    }
    stay(objects.run(stay(format!("{name}()")))?);
    if objects.has("queue") && !objects.has("capturing_queue") && !name.contains("Capture") {
        objects.run("urQueueFinish()")?;
    }
    Ok(())
}

/// So the errors that the other tests see come from the one thing that they change.
#[test]
fn every_entry_point_succeeds_with_good_arguments() {
    on_every_entry_point(
        capable().leaking(),
        |name| !is_among(NOT_ON_CPU, name),
        |objects, name, wrong| {
            wrong.extend(
                succeed(objects, name)
                    .err()
                    .map(|error| format!("{name}: {error}")),
            );
        },
    );
}

#[test]
fn intels_driver_accepts_every_call_that_the_mock_can_serve() {
    on_every_entry_point(
        Process::on_intel_driver().leaking(),
        |name| !is_among(NOT_ON_INTEL, name),
        |objects, name, wrong| {
            wrong.extend(
                succeed(objects, name)
                    .err()
                    .map(|error| format!("{name}: {error}")),
            );
        },
    );
}

#[test]
fn each_condition_in_the_specification_gives_the_error_that_it_names() {
    refuses(|objects, good, judge| {
        let all = objects.release.header.conditions(good.name);
        assert!(!all.is_empty(), "the header is no longer understood");
        for condition in &all {
            if let Some(Exception::NotProbed) = exception(good.name, condition.text) {
                continue;
            }
            let Some(probes) = conditions::probes(objects, good, condition, &all) else {
                judge(condition.text, Err("no probe brings this about".into()));
                continue;
            };
            for mut probe in probes {
                let what = format!("{} with {}", condition.text, probe.changes);
                judge(&what, Ok((probe.call.run(), &probe.errors)));
            }
        }
        for &(_, changes, error) in conditions::MORE
            .iter()
            .filter(|row| good.name.contains(row.0))
        {
            judge(
                changes,
                Ok((objects.call(good.name, changes).unwrap().run(), &[error])),
            );
        }
    });
}

#[test]
fn a_short_buffer_is_refused_and_not_overrun() {
    refuses(|_, good, judge| {
        if !["propSize", "pPropSizeRet"]
            .iter()
            .all(|name| good.parameter(name).is_some())
        {
            return;
        }
        let mut answered = false;
        // Experimental properties are numbered from 0x2000.
        for property in (0..256).chain(0x2000..0x2100) {
            let mut ask = good.with(&[("propName", property), ("propSize", 0), ("pPropValue", 0)]);
            let (0, Some(size @ 1..)) = (ask.run(), ask.get("pPropSizeRet[0]")) else {
                continue;
            };
            let mut buffer = vec![0_u8; size];
            buffer[size - 1] = 0xEE;
            let code = ask
                .with(&[
                    ("propSize", size - 1),
                    ("pPropValue", buffer.as_mut_ptr() as usize),
                ])
                .run();
            assert_eq!(buffer[size - 1], 0xEE, "property {property} overruns");
            judge(
                &format!("property {property}"),
                Ok((code, &["INVALID_SIZE"])),
            );
            answered = true;
        }
        assert!(answered);
    });
}

/// The paths of the numbers that place or measure something.
fn extents(call: &Call) -> Vec<String> {
    let mut paths = Vec::new();
    for parameter in &call.parameters {
        let parts: &[&str] = match (parameter.kind, parameter.is_pointer) {
            ("ur_rect_offset_t", _) => &[".x", ".y", ".z"],
            ("ur_rect_region_t", _) => &[".width", ".height", ".depth"],
            ("ur_buffer_region_t", _) => &["->origin", "->size"],
            ("ur_image_desc_t", _)
                if !call.name.contains("Support") && !call.name.contains("Copy") =>
            {
                &["->width", "->height"]
            }
            ("ur_exp_image_copy_region_t", _) => &[
                "->srcOffset.x",
                "->dstOffset.y",
                "->copyExtent.width",
                "->copyExtent.height",
                "->copyExtent.depth",
            ],
            ("ur_specialization_constant_info_t", _) => &["->size"],
            ("usize", true)
                if matches!(
                    parameter.name,
                    "pLengths" | "pGlobalWorkSize" | "pLocalWorkSize"
                ) =>
            {
                &["[0]"]
            }
            // A large room for an answer is no fault.
            ("usize" | "u64", false)
                if parameter.name != "propSize" && !parameter.name.ends_with("Value") =>
            {
                &[""]
            }
            _ => &[],
        };
        paths.extend(parts.iter().map(|part| format!("{}{part}", parameter.name)));
    }
    paths
}

#[test]
fn a_size_that_overflows_is_refused() {
    const SIZE_ERRORS: [&str; 9] = [
        "INVALID_SIZE",
        "INVALID_USM_SIZE",
        "INVALID_BUFFER_SIZE",
        "INVALID_IMAGE_SIZE",
        "INVALID_WORK_GROUP_SIZE",
        "INVALID_KERNEL_ARGUMENT_SIZE",
        "UNSUPPORTED_SIZE",
        "UNSUPPORTED_ALIGNMENT",
        "INVALID_VALUE",
    ];
    refuses(|objects, good, judge| {
        // Where the header states no condition on a size, any of these will do.
        let conditions = objects.release.header.conditions(good.name);
        let mut named = SIZE_ERRORS.to_vec();
        named.retain(|error| conditions.iter().any(|condition| condition.error == *error));
        if named == ["INVALID_VALUE"] {
            named.clear();
        }
        let errors = if named.is_empty() {
            &SIZE_ERRORS
        } else {
            &named[..]
        };
        for path in extents(good) {
            let what = format!("a huge {path}");
            if let Some(Exception::NotProbed) = exception(good.name, &what) {
                continue;
            }
            // The second is a whole number of any pages, and wraps to zero when it is multiplied.
            for huge in [usize::MAX - 3, 1 << 63] {
                let mut call = good.with(&[(&path, huge)]);
                let holder = call::split_path(&path).0;
                if call.get(&path).is_none() {
                    call.set(holder, PRESENT);
                }
                judge(&what, Ok((call.run(), errors)));
            }
        }
    });
}
