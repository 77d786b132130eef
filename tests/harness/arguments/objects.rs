//! Gives a call its good arguments, and makes each object among them when it is first needed.

use std::collections::HashMap;
use std::ffi::CString;
use std::fs::File;
use std::io::Write;
use std::os::fd::{FromRawFd, IntoRawFd};
use std::ptr::{from_mut, null};
use std::sync::Mutex;

use super::call::{Call, PRESENT, SIGNATURES, split_path};
use super::good::{ARGUMENTS, RECIPES};
use super::header::Header;
use crate::support::*;

/// The first call that failed, and its error.
pub type Made<T> = std::result::Result<T, String>;

/// The adapter, as one release's loader sees it.
pub struct Release {
    pub header: Header,
    pub is_newest: bool,
    /// Each entry point, with all its arguments zero.
    pub calls: Vec<Call>,
}

impl Release {
    pub fn load(layout: &'static Layout, header: Header) -> Self {
        let table = crate::loading::table_for(layout);
        let calls = layout
            .slots
            .iter()
            .zip(table)
            .filter_map(|(slot, address)| {
                let signature = SIGNATURES
                    .iter()
                    .find(|signature| Some(signature.entry_point) == slot.1)?;
                Some(Call::new(signature, address))
            });
        let is_newest = layout.release == LAYOUTS[LAYOUTS.len() - 1].release;
        Self {
            header,
            is_newest,
            calls: calls.collect(),
        }
    }
}

pub struct Objects<'a> {
    pub release: &'a Release,
    /// Each object, and the call that made it.
    made: HashMap<&'static str, (usize, Option<Call>)>,
    endings: Vec<Call>,
}

fn assignments(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    list.split_terminator(", ")
        .map(|item| item.split_once(" = ").expect(item))
}

/// Keeps `value` until the process ends, where a leak checker still finds it.
pub fn stay<T>(value: T) -> &'static mut T {
    static KEPT: Mutex<Vec<usize>> = Mutex::new(Vec::new());
    let value = Box::leak(Box::new(value));
    KEPT.lock().unwrap().push(from_mut(value) as usize);
    value
}

fn lasting<T: 'static>(value: T) -> usize {
    from_mut(stay(value)) as usize
}

extern "C" fn ignore() {}

impl<'a> Objects<'a> {
    pub fn new(release: &'a Release) -> Self {
        Self {
            release,
            made: HashMap::new(),
            endings: Vec::new(),
        }
    }

    /// A call with good arguments, but for `changes`.
    pub fn call(&mut self, function: &str, changes: &'static str) -> Made<Call> {
        let release = self.release;
        let mut call = release
            .calls
            .iter()
            .find(|call| call.name == function)
            .expect(function)
            .clone();
        let rows = ARGUMENTS.iter().filter(|row| function.contains(row.0));
        let lists = [changes].into_iter().chain(rows.map(|row| row.1));
        let all: Vec<_> = lists.flat_map(assignments).collect();
        for parameter in call.parameters.clone() {
            if parameter.name.starts_with("pfn") {
                call.set(parameter.name, ignore as *const () as usize);
            } else if parameter.is_pointer
                && release
                    .header
                    .says(function, &format!("NULL == {}`", parameter.name))
            {
                call.set(parameter.name, PRESENT);
            }
            let mut done = Vec::new();
            for &(path, value) in &all {
                let (head, part) = split_path(path);
                let by_type = head == parameter.kind && parameter.is_pointer != part.is_empty();
                if (head == parameter.name || by_type) && !done.contains(&part) {
                    done.push(part);
                    call.set(&format!("{}{part}", parameter.name), self.value(value)?);
                }
            }
        }
        Ok(call)
    }

    /// Makes a call that is written `function(changes)`. It must succeed.
    pub fn run(&mut self, step: &'static str) -> Made<Call> {
        let (step, output) = step.split_once(" -> ").unwrap_or((step, ""));
        let mut call = self.written(step)?;
        if !output.is_empty() {
            call.set(split_path(output).0, PRESENT);
        }
        self.succeed(&mut call).map(|()| call)
    }

    fn written(&mut self, step: &'static str) -> Made<Call> {
        let (function, changes) = step.trim_end_matches(')').split_once('(').expect(step);
        self.call(function, changes)
    }

    pub fn succeed(&self, call: &mut Call) -> Made<()> {
        match call.run() {
            0 => Ok(()),
            code => Err(format!(
                "{} gives {}",
                call.name,
                self.release.header.result_name(code)
            )),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.made.contains_key(name)
    }

    pub fn value(&mut self, text: &'static str) -> Made<usize> {
        let known = self.made.get(text).map(|made| made.0);
        if let Some(value) = known
            .or(text.parse().ok())
            .or(self.release.header.constant(text))
        {
            return Ok(value);
        }
        match RECIPES.iter().find(|recipe| recipe.0 == text) {
            Some(recipe) => self.follow(recipe)?,
            None => {
                let value = self.plain(text)?;
                self.made.insert(text, (value, None));
            }
        }
        Ok(self.made[text].0)
    }

    fn follow(
        &mut self,
        &(name, steps, ending): &(&'static str, &'static str, &'static str),
    ) -> Made<()> {
        let mut steps = steps.split("; ");
        let first = steps.next().unwrap();
        let made = match first
            .strip_prefix("= ")
            .map(|other| other.split_once(": ").unwrap_or((other, "")))
        {
            Some((other, "")) => (self.value(other)?, None),
            Some((other, output)) => {
                self.value(other)?;
                (
                    self.made[other].1.as_ref().unwrap().get(output).unwrap(),
                    None,
                )
            }
            None => {
                let call = self.run(first)?;
                (
                    call.get(first.split_once(" -> ").unwrap().1).unwrap(),
                    Some(call),
                )
            }
        };
        self.made.insert(name, made);
        let named = |step: &str| stay(step.replace("= it", &format!("= {name}"))).as_str();
        for step in steps {
            match step.contains('(') {
                true => self.run(named(step)).map(drop),
                false => self.value(step).map(drop),
            }?;
        }
        if !ending.is_empty() {
            let ending = self.written(named(ending))?;
            self.endings.push(ending);
        }
        Ok(())
    }

    /// What the adapter has no part in.
    fn plain(&mut self, name: &str) -> Made<usize> {
        #[repr(align(4096))]
        struct Pages(#[expect(dead_code, reason = "the adapter reads it")] [u8; 4096]);
        Ok(match name {
            "present" => PRESENT,
            "scratch" | "pages" => lasting(Pages([0; _])),
            "spirv" => stay(spirv()).as_ptr() as usize,
            "spirv_size" => spirv().len(),
            "room_for_binary" => stay(vec![0_u8; self.value("binary_size")?]).as_ptr() as usize,
            "by_numa" => lasting(ur_device_partition_property_t {
                type_: UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN,
                value: ur_device_partition_value_t {
                    affinity_domain: UR_DEVICE_AFFINITY_DOMAIN_FLAG_NUMA,
                },
            }),
            "immediate" => lasting(ur_queue_native_desc_t {
                stype: UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC,
                pNext: null(),
                pNativeData: lasting(1_i32) as _,
            }),
            "file" => {
                // SAFETY: the name is a C string, and the new descriptor is ours.
                let mut file =
                    unsafe { File::from_raw_fd(libc::memfd_create(c"shared".as_ptr(), 0)) };
                // As a semaphore, it is signalled.
                file.write_all(&[1]).and(file.set_len(65536)).unwrap();
                lasting(ur_exp_file_descriptor_t {
                    stype: UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR,
                    fd: file.into_raw_fd(),
                    ..Default::default()
                })
            }
            _ => {
                let text = name
                    .strip_prefix('"')
                    .unwrap_or_else(|| panic!("{name} has no recipe"));
                stay(CString::new(text.trim_end_matches('"')).unwrap()).as_ptr() as usize
            }
        })
    }

    /// Keeps the dear objects for the next entry point, and ends the others, newest first.
    pub fn clear(&mut self, kept: &Kept) {
        for mut ending in self.endings.split_off(kept.endings).into_iter().rev() {
            self.succeed(&mut ending).unwrap();
        }
        self.made.retain(|name, _| kept.names.contains(name));
    }

    /// As `clear`, after a call that may have ended some itself.
    pub fn forget(&mut self, kept: &Kept) {
        stay((self.made.clone(), self.endings.split_off(kept.endings)));
        self.clear(kept);
    }

    /// Makes the objects that all entry points share.
    pub fn keep(&mut self, names: &[&'static str]) -> Kept {
        for name in names {
            self.value(name).unwrap();
        }
        Kept {
            names: self.made.keys().copied().collect(),
            endings: self.endings.len(),
        }
    }
}

#[derive(Default)]
pub struct Kept {
    names: Vec<&'static str>,
    endings: usize,
}
