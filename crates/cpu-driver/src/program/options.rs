//! Level Zero's build flags, in OpenCL's terms.

/// Flags that differ from OpenCL's only in their prefix.
const SHARED: &[&str] = &["opt-disable", "fp32-correctly-rounded-divide-sqrt"];
/// Starts of flags that tune Intel's GPU compiler, and mean nothing on a CPU.
const GPU_ONLY: &[&str] = &["-ze-", "-cl-intel-", "-library-compilation", "-O"];

/// A flag that we do not know passes through, for OpenCL to judge.
pub fn for_opencl(flags: &str) -> String {
    let mut kept = Vec::new();
    let mut words = flags.split_whitespace();
    while let Some(word) = words.next() {
        match word.strip_prefix("-ze-") {
            Some(name) if SHARED.contains(&name) => kept.push(format!("-cl-{name}")),
            _ if word == "-igc_opts" => skip_value(&mut words),
            _ if GPU_ONLY.iter().any(|start| word.starts_with(start)) => {}
            _ => kept.push(word.to_owned()),
        }
    }
    kept.join(" ")
}

/// Skips one word, or all the words of a quotation.
fn skip_value<'a>(words: &mut impl Iterator<Item = &'a str>) {
    let mut quoted = false;
    for word in words {
        quoted ^= word.matches(['\'', '"']).count() % 2 == 1;
        if !quoted {
            break;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::for_opencl;

    #[test]
    fn flags_are_translated_dropped_or_passed_on() {
        assert_eq!(
            for_opencl(" -ze-opt-disable  -ze-opt-level=2 -g"),
            "-cl-opt-disable -g"
        );
        assert_eq!(
            for_opencl("-igc_opts 'A=1, B=2' -cl-mad-enable"),
            "-cl-mad-enable"
        );
        assert_eq!(for_opencl("-igc_opts 'A=1' -unknown"), "-unknown");
        assert_eq!(
            for_opencl("-library-compilation -cl-intel-256-GRF-per-thread"),
            ""
        );
    }
}
