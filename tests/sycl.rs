//! Runs the SYCL cases in `tests/sycl` through the real SYCL runtime of every release.
//!
//! Intel's adapters run them too. That checks the cases, and the CPU driver, independently.

#[path = "sycl/excuses.rs"]
mod excuses;
#[path = "sycl/features.rs"]
mod features;
#[path = "sycl/processes.rs"]
mod processes;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::time::Duration;

use ferroze_toolchain::{
    Adapter, Artifact, Driver, Gpu, RELEASES, Release, Setup, output_within,
    recent_sycl_test_program, sycl_test_program,
};

/// The two programs of cases.
#[derive(Clone, Copy, PartialEq)]
enum Program {
    Common,
    Recent,
}

impl Program {
    /// v1 has few of the recent features, and 2025.3 has none.
    fn all_for(setup: Setup) -> &'static [Self] {
        if setup.adapter == Adapter::IntelV1 || setup.release == &RELEASES[0] {
            &[Self::Common]
        } else {
            &[Self::Common, Self::Recent]
        }
    }
}

/// What a successful run of a test program printed.
struct Report {
    stdout: String,
    stderr: String,
}

impl Report {
    /// Runs every case that is not excused, and checks which features they found.
    fn of_all(setup: Setup, variables: &[(&str, &str)]) -> Vec<Self> {
        let run =
            |&program| Self::without(setup, program, &excuses::cases(setup, program), variables);
        let reports = Vec::from_iter(Program::all_for(setup).iter().map(run));
        features::assert_none_is_missing(setup, &reports);
        reports
    }

    fn without(setup: Setup, program: Program, cases: &[&str], variables: &[(&str, &str)]) -> Self {
        let left_out = Vec::from_iter(cases.iter().map(|case| format!("--except={case}")));
        Self::of(setup, program, &left_out, variables)
    }

    /// Panics if a case fails or the wrong stack was used.
    fn of(
        setup: Setup,
        program: Program,
        cases: &[impl AsRef<OsStr>],
        variables: &[(&str, &str)],
    ) -> Self {
        let (program, flag) = match program {
            Program::Common => (sycl_test_program(setup.release).unwrap(), ""),
            Program::Recent => (
                recent_sycl_test_program(setup.release).unwrap().unwrap(),
                " --recent",
            ),
        };
        let mut command = setup.command(program).unwrap();
        if setup.adapter == Adapter::Ferroze {
            command.env("FERROZE_CPU", "strict,seed=1");
        }
        command.envs(variables.iter().copied());
        command.args((setup.driver != Driver::Cpu).then_some("--calls-only"));
        let output = output_within(command.args(cases), Duration::from_secs(300)).unwrap();
        let [stdout, stderr] = [&output.stdout, &output.stderr]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        let report = Self { stdout, stderr };

        let lines = report.stdout.lines();
        let progress: Vec<_> = lines
            .filter(|line| !line.contains(" = ") || line.starts_with("FAILED"))
            .collect();
        assert!(
            output.status.success() && report.value("result").ends_with(" 0 failed"),
            "`cargo xtask sycl {setup}{flag}` ended with {}:\n{}\n{}",
            output.status,
            progress.join("\n"),
            report.stderr
        );
        // The SYCL runtime keeps its default contexts past exit, so leaks are the harness's to find.
        let broken = |line: &str| line.contains("broken rule") && !line.contains("`leak`");
        if setup.adapter == Adapter::Ferroze {
            let stderr = &report.stderr;
            assert!(!stderr.lines().any(broken), "on {setup}:\n{stderr}");
        }
        report.assert_ran_on(setup);
        report
    }

    fn assert_ran_on(&self, setup: Setup) {
        assert_eq!(self.value("backend"), "level_zero", "on {setup}");
        let loaded = |part| -> Vec<_> {
            self.values("library")
                .filter(|path| path.contains(part))
                .collect()
        };
        let adapters = [loaded("/libur_adapter_"), loaded("/libferroze.so")].concat();
        let adapter = setup.adapter.library(setup.release).unwrap();
        assert_eq!(adapters, [adapter.to_str().unwrap()], "on {setup}");

        let runtime = setup.release.libraries().unwrap();
        assert!(
            loaded("/libsycl.so")[0].starts_with(runtime.to_str().unwrap()),
            "on {setup}"
        );

        let device = self.value("device");
        match setup.driver {
            Driver::Cpu => {
                let driver = Artifact::CpuDriver.path().unwrap();
                assert_eq!(loaded("/libferroze_cpu.so"), [driver.to_str().unwrap()]);
                assert!(device.contains("CPU"), "on {setup}: {device}");
            }
            Driver::Intel(gpu) => {
                let model = match gpu {
                    Gpu::Bmg => "B580",
                    Gpu::Dg2 => "A770",
                    Gpu::Pvc => "Max 1100",
                    Gpu::Lnl => "Arc(TM) Graphics",
                };
                assert!(device.contains(model), "on {setup}: {device}");
            }
        }
    }

    fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        self.stdout
            .lines()
            .filter_map(move |line| line.strip_prefix(key)?.strip_prefix(": "))
    }

    fn value(&self, key: &str) -> &str {
        self.values(key).next().unwrap_or_default()
    }

    /// The device queries with the given outcome, and the text of each.
    fn queries(&self, outcome: &str) -> BTreeMap<&str, &str> {
        self.values(outcome)
            .filter_map(|line| line.split_once(" = "))
            .collect()
    }
}

fn passes_on_every_release(adapter: Adapter, driver: Driver) {
    for release in RELEASES {
        Report::of_all(Setup::new(release, adapter, driver), &[]);
    }
}

/// The cases pass on the strict and hostile driver, and break no rule but in the `excused` calls.
fn passes_on_the_strict_driver(adapter: Adapter, excused: &[&str]) {
    // One case keeps its native event and pool, and the SYCL runtime keeps an imported context.
    const LEFT_BY_THE_CASES: &str = "left at exit: 1 context, 1 event_pool, 1 event (";
    let setup = Setup::new(Release::newest(), adapter, Driver::Cpu);
    let options = [("FERROZE_CPU", "strict,seed=1"), ("FERROZE_LOG", "error")];
    let run = |&program| {
        let mut cases = BTreeSet::from_iter(excuses::cases(setup, program));
        if program == Program::Common {
            cases.extend(excuses::LEAKED_BY_THE_RUNTIME);
            cases.extend((adapter == Adapter::IntelV1).then_some(excuses::RESUBMITTED_BY_V1));
        }
        Report::without(setup, program, &Vec::from_iter(cases), &options)
    };
    let reports = Vec::from_iter(Program::all_for(setup).iter().map(run));
    let mut broken = Vec::from_iter(reports.iter().flat_map(|report| report.stderr.lines()));
    broken.retain(|line| {
        line.contains("broken rule") && !excused.iter().any(|call| line.contains(call))
    });
    assert!(
        matches!(broken[..], [leak] if leak.contains(LEFT_BY_THE_CASES)),
        "on {setup}: {broken:#?}"
    );
}

/// Queries whose answers come from the hardware, and leave an adapter no choice.
const HARDWARE_FACTS: &[&str] = &[
    "name",
    "device_type",
    "vendor_id",
    "max_compute_units",
    "max_clock_frequency",
    "max_work_group_size",
    "max_work_item_sizes<3>",
    "sub_group_sizes",
    "global_mem_size",
    "local_mem_size",
    "max_mem_alloc_size",
    "half_fp_config",
    "single_fp_config",
    "double_fp_config",
    "ext::intel::device_id",
    "ext::intel::gpu_eu_count",
    "ext::intel::uuid",
    "ext::oneapi::experimental::architecture",
    "ext::oneapi::experimental::max_work_groups<3>",
];

fn answers_every_query_that_v2_does(driver: Driver) {
    for release in RELEASES {
        let [ours, intel] = [Adapter::Ferroze, Adapter::IntelV2].map(|adapter| {
            let setup = Setup::new(release, adapter, driver);
            Report::of(setup, Program::Common, &["device_every_query"], &[])
        });
        let place = format!("on {} and {}", release.name, driver.name());
        let (our_answers, intel_answers) = (ours.queries("answered"), intel.queries("answered"));
        for fact in HARDWARE_FACTS {
            assert_eq!(
                our_answers.get(fact),
                intel_answers.get(fact),
                "{fact} {place}"
            );
        }
        let mut broken = ours.queries("broken");
        broken.retain(|query, _| !intel.queries("broken").contains_key(query));
        assert!(broken.is_empty(), "{place}: {broken:#?}");
        let unanswered: Vec<_> = intel_answers
            .keys()
            .filter(|query| !our_answers.contains_key(*query))
            .collect();
        assert!(unanswered.is_empty(), "{place}: {unanswered:#?}");
    }
}

mod ferroze {
    use super::*;

    #[test]
    fn gives_right_results_on_the_cpu_driver() {
        passes_on_every_release(Adapter::Ferroze, Driver::Cpu);
    }

    #[test]
    fn keeps_the_rules_of_the_strict_driver() {
        passes_on_the_strict_driver(Adapter::Ferroze, &[]);
    }

    #[test]
    fn calls_are_accepted_as_bmg() {
        passes_on_every_release(Adapter::Ferroze, Driver::Intel(Gpu::Bmg));
    }

    #[test]
    fn calls_are_accepted_as_dg2() {
        passes_on_every_release(Adapter::Ferroze, Driver::Intel(Gpu::Dg2));
    }

    #[test]
    fn calls_are_accepted_as_pvc() {
        passes_on_every_release(Adapter::Ferroze, Driver::Intel(Gpu::Pvc));
    }

    #[test]
    fn calls_are_accepted_as_lnl() {
        passes_on_every_release(Adapter::Ferroze, Driver::Intel(Gpu::Lnl));
    }

    /// There, in some runs, the driver's list is idle before the last copy's event has signalled.
    #[test]
    fn a_finished_copy_has_its_times_as_lnl() {
        let setup = Setup::new(Release::newest(), Adapter::Ferroze, Driver::Intel(Gpu::Lnl));
        let cases = ["profiling_gives_each_command_its_own_times"];
        for _ in 0..20 {
            Report::of(setup, Program::Common, &cases, &[]);
        }
    }

    #[test]
    fn answers_device_queries_on_the_cpu_driver() {
        answers_every_query_that_v2_does(Driver::Cpu);
    }

    #[test]
    fn answers_device_queries_on_every_gpu() {
        for gpu in Gpu::ALL {
            answers_every_query_that_v2_does(Driver::Intel(gpu));
        }
    }
}

mod intel {
    use super::*;

    #[test]
    fn v1_gives_right_results_on_the_cpu_driver() {
        passes_on_every_release(Adapter::IntelV1, Driver::Cpu);
    }

    #[test]
    fn v2_gives_right_results_on_the_cpu_driver() {
        passes_on_every_release(Adapter::IntelV2, Driver::Cpu);
    }

    #[test]
    fn v1_gives_right_results_on_the_strict_driver() {
        // It takes a list's last event for the end of the submission, while the fence is pending.
        let early = [
            "zeFenceReset",
            "zeFenceDestroy",
            "zeCommandQueueDestroy",
            "zeContextDestroy",
        ];
        passes_on_the_strict_driver(Adapter::IntelV1, &early);
    }

    #[test]
    fn v2_keeps_the_rules_of_the_strict_driver() {
        passes_on_the_strict_driver(Adapter::IntelV2, &[]);
    }

    #[test]
    fn v2_calls_are_accepted_as_every_gpu() {
        for gpu in Gpu::ALL {
            let setup = Setup::new(Release::newest(), Adapter::IntelV2, Driver::Intel(gpu));
            let answers = &Report::of_all(setup, &[])[0];
            // Otherwise a misspelt name would compare as equal for ever.
            for fact in HARDWARE_FACTS {
                assert!(
                    answers.queries("answered").contains_key(fact),
                    "{fact} on {setup}"
                );
            }
        }
    }
}

#[test]
fn ferroze_passes_with_every_kernel_in_a_module_of_its_own() {
    for driver in [Driver::Cpu, Driver::Intel(Gpu::Bmg)] {
        let setup = Setup::new(Release::newest(), Adapter::Ferroze, driver);
        Report::of_all(setup, &[("FERROZE_DEV_SPLIT", "1")]);
    }
}
