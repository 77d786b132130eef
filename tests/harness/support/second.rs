//! A second process of the running test, and tickets that pass between the two as lines of text.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

const IS_SECOND: &str = "FERROZE_DEV_SECOND";
const MARK: &str = "ticket: ";

/// The other process, from the first's side.
pub struct Second {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Second {
    /// Starts the test's body again, with its own adapter and driver. There it returns `None`.
    pub fn start() -> Option<Self> {
        if std::env::var_os(IS_SECOND).is_some() {
            return None;
        }
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.args(std::env::args().skip(1)).env(IS_SECOND, "1");
        let mut child = again
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Some(Self { child, output })
    }

    /// The bytes of its next `send`.
    pub fn receive(&mut self) -> Vec<u8> {
        let mut lines = self.output.by_ref().lines().map(Result::unwrap);
        let line = lines.find_map(|line| Some(line.split_once(MARK)?.1.to_owned()));
        let line = line.expect("the second process has ended");
        line.split(['[', ',', ' ', ']'])
            .filter_map(|number| number.parse().ok())
            .collect()
    }

    /// Lets it return from `send`.
    pub fn resume(&mut self) {
        writeln!(self.child.stdin.as_ref().unwrap()).unwrap();
    }

    /// Resumes it, and checks that it passes.
    pub fn finish(mut self) {
        self.resume();
        assert!(self.child.wait().unwrap().success());
    }
}

/// In the second process: gives the first these bytes, and waits until it says to go on. No kernel may
/// be running, since the strict driver then holds back what is printed.
///
/// # Safety
/// `data` has `size` bytes.
pub unsafe fn send(data: *const std::ffi::c_void, size: usize) {
    // SAFETY: the caller's promise.
    println!("{MARK}{:?}", unsafe {
        std::slice::from_raw_parts(data.cast::<u8>(), size)
    });
    std::io::stdin()
        .lines()
        .next()
        .expect("the first process has ended")
        .unwrap();
}
