//! A case passes whether its feature works or is refused. This says which of the two it must be.

use std::collections::BTreeSet;

use ferroze_toolchain::{Adapter, Driver, RELEASES, Release, Setup};

use crate::{Program, Report};

/// What the CPU driver has only with a profile. Each has a test below.
const NEED_OTHER_HARDWARE: [&str; 5] = [
    "sub-devices",
    "compute slices",
    "ext_oneapi_is_component",
    "ext_intel_fan_speed",
    "ext_intel_power_limits",
];

/// Ferroze tries these before it offers them, and the mock has no IPC.
const NEED_IPC: [&str; 2] = ["ext_oneapi_ipc_event", "ext_oneapi_ipc_physical_memory"];

pub fn assert_none_is_missing(setup: Setup, reports: &[Report]) {
    let may_lack: &[&str] = match (setup.adapter, setup.driver) {
        (Adapter::Ferroze, Driver::Cpu) => &[],
        (Adapter::Ferroze, Driver::Intel(_)) => &NEED_IPC,
        // It offers this only on Battlemage and later.
        (Adapter::IntelV2, Driver::Cpu) => &["ext_oneapi_ipc_event"],
        _ => return,
    };
    let mut refused = BTreeSet::from_iter(reports.iter().flat_map(|run| run.values("refused")));
    refused.retain(|feature| !NEED_OTHER_HARDWARE.contains(feature) && !may_lack.contains(feature));
    assert!(refused.is_empty(), "on {setup}: refused {refused:?}");
}

/// Runs `cases` on the strict driver with `profiles`, under Ferroze on each release and under
/// `check` on the newest. They must print `lines`.
fn on_hardware(
    check: Option<Adapter>,
    (profiles, hierarchy): (&str, &str),
    cases: &[&str],
    lines: &[&str],
) {
    let options = format!("strict,seed=1,{profiles}");
    let variables = [
        ("FERROZE_CPU", options.as_str()),
        ("ZE_FLAT_DEVICE_HIERARCHY", hierarchy),
    ];
    let mut setups = Vec::from_iter(RELEASES.iter().map(|release| (release, Adapter::Ferroze)));
    setups.extend(check.map(|adapter| (Release::newest(), adapter)));
    for (release, adapter) in setups {
        let setup = Setup::new(release, adapter, Driver::Cpu);
        let Report { stdout, stderr } = Report::of(setup, Program::Common, cases, &variables);
        assert!(!stderr.contains("broken rule"), "on {setup}:\n{stderr}");
        for line in lines {
            let printed = stdout.lines().any(|printed| printed.trim_end() == *line);
            assert!(printed, "on {setup}: no `{line}` in\n{stdout}");
        }
    }
}

const V2: Option<Adapter> = Some(Adapter::IntelV2);
const PEERS: &str = "peers_reach_or_copy_each_others_memory";

#[test]
fn sub_devices_and_queue_indices_work() {
    on_hardware(
        V2,
        ("profile=sub-devices,profile=compute-slices", "COMPOSITE"),
        &[
            "sub_devices_share_work",
            "queues_of_each_priority_and_index",
        ],
        &["worked: sub-devices", "worked: several queue indices"],
    );
}

/// v2 cannot make a context for slices: it needs a number that it gives only to other devices.
#[test]
fn compute_slices_work() {
    on_hardware(
        None,
        ("profile=sub-devices,profile=compute-slices", "COMPOSITE"),
        &["compute_slices_share_work"],
        &["worked: compute slices"],
    );
}

#[test]
fn composite_devices_work() {
    on_hardware(
        V2,
        ("profile=sub-devices", "COMBINED"),
        &["composite_device_and_its_components_share_work"],
        &["worked: ext_oneapi_is_component"],
    );
}

#[test]
fn peer_access_works() {
    on_hardware(
        V2,
        ("profile=peers", "COMPOSITE"),
        &[PEERS],
        &["worked: peer access"],
    );
}

/// v2 copies straight between such devices, and lets a program enable access that they lack.
#[test]
fn devices_that_are_not_peers_copy_and_refuse_access() {
    on_hardware(
        None,
        ("profile=two-devices", "COMPOSITE"),
        &[PEERS],
        &["worked: two devices", "refused: peer access"],
    );
}

#[test]
fn sensors_give_the_drivers_readings() {
    on_hardware(
        V2,
        ("profile=sensors,profile=sub-devices", "COMPOSITE"),
        &["sensors_give_readings"],
        &["fan: 45", "power: 75000 to 190000", "throttled by: 0 2 6"],
    );
}
