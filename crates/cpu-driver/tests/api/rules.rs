//! Each rule of the strict driver, broken on purpose.

use std::ptr::{self, null_mut};
use std::thread;

use level_zero_sys::*;

use crate::harness::*;
use crate::mutable;

fn execute(queue: ze_command_queue_handle_t, mut list: List, fence: ze_fence_handle_t) {
    ok!(zeCommandQueueExecuteCommandLists(
        queue, 1, &mut list, fence
    ));
}

#[test]
fn nothing_is_destroyed_reset_updated_or_submitted_while_in_use() {
    with_options("strict", |gpu| {
        let (module, memory, event) = (gpu.load("basic"), gpu.memory(4), gpu.pool_event());
        let digits = Digits {
            kernel: kernel(module, c"digit"),
            memory,
        };
        set_argument(digits.kernel, 0, memory);
        let ((regular, id), (immediate, _)) = (mutable::record(gpu, &digits), gpu.gated_list());
        submit(immediate, regular, event, &[]);
        assert_eq!(count("violations"), 0);

        breaks("submit-in-use", || {
            submit(immediate, regular, NO_EVENT, &[])
        });
        breaks("update-in-use", || mutable::update(regular, id, 1, 3));
        breaks("reset-in-use", || ok!(zeCommandListReset(regular)));
        breaks("reset-in-use", || ok!(zeEventHostReset(event)));
        breaks("destroy-in-use", || ok!(zeEventDestroy(event)));
        breaks("destroy-in-use", || ok!(zeKernelDestroy(digits.kernel)));
        breaks("destroy-in-use", || ok!(zeModuleDestroy(module)));
        breaks("destroy-in-use", || ok!(zeMemFree(gpu.context, memory)));
        breaks("destroy-in-use", || ok!(zeCommandListDestroy(regular)));
        breaks("destroy-in-use", || ok!(zeCommandListDestroy(immediate)));
        breaks("destroy-in-use", || ok!(zeContextDestroy(gpu.context)));
        // The blocked commands have kept its pages.
        assert_eq!(digits.number(), 0xdbdb_dbdb);
    });
}

#[test]
fn a_queue_and_its_fence_are_in_use_until_the_fence_is_set() {
    with_options("strict", |gpu| {
        let queue = get!(zeCommandQueueCreate(
            gpu.context,
            gpu.device,
            &Default::default()
        ));
        let (fence, list) = (
            get!(zeFenceCreate(queue, &Default::default())),
            gpu.regular_list(),
        );
        barrier(list, NO_EVENT, &[gpu.pool_event()]);
        ok!(zeCommandListClose(list));
        execute(queue, list, fence);
        breaks("reset-in-use", || ok!(zeFenceReset(fence)));
        breaks("destroy-in-use", || ok!(zeFenceDestroy(fence)));
        breaks("destroy-in-use", || ok!(zeCommandQueueDestroy(queue)));
    });
}

#[test]
fn what_the_specification_allows_breaks_no_rule() {
    with_options("strict,seed=1", |gpu| {
        let (digits, (list, gate), event) = (gpu.digits(), gpu.gated_list(), gpu.counter_event());
        digits.append(list, 1, event, &[]);
        digits.append(list, 2, event, &[event]);
        ok!(zeEventDestroy(event));
        ok!(zeEventHostSignal(gate));
        let (regular, done) = (mutable::record(gpu, &digits).0, gpu.pool_event());
        for _ in 0..200 {
            submit(list, regular, done, &[]);
            while call!(zeEventQueryStatus(done)) == ZE_RESULT_NOT_READY {
                thread::yield_now();
            }
            ok!(zeEventHostReset(done));
        }
        ok!(zeMemFree(gpu.context, digits.memory));
        ok!(zeKernelDestroy(digits.kernel));
        ok!(zeCommandListReset(regular));
        ok!(zeCommandListDestroy(list));
        assert_eq!(count("violations"), 0);
    });
}

#[test]
fn a_list_that_names_something_destroyed_is_neither_submitted_nor_updated() {
    with_options("strict", |gpu| {
        let (digits, list) = (gpu.digits(), mutable::create(gpu).unwrap());
        let id = get!(zeCommandListGetNextCommandIdExp(list, &Default::default()));
        digits.append(list, 1, NO_EVENT, &[]);
        ok!(zeCommandListClose(list));
        ok!(zeMemFree(gpu.context, digits.memory));
        breaks("use-after-destroy", || mutable::update(list, id, 1, 2));

        let digits = gpu.digits();
        ok!(zeCommandListReset(list));
        digits.append(list, 1, NO_EVENT, &[]);
        ok!(zeCommandListClose(list));
        ok!(zeKernelDestroy(digits.kernel));
        breaks("use-after-destroy", || {
            submit(gpu.immediate_list(), list, NO_EVENT, &[])
        });
    });
}

#[test]
fn a_parent_outlives_its_children() {
    with_options("strict", |gpu| {
        let (pool, module) = (
            get!(zeEventGetEventPool(gpu.pool_event())),
            gpu.load("basic"),
        );
        kernel(module, c"digit");
        let queue = get!(zeCommandQueueCreate(
            gpu.context,
            gpu.device,
            &Default::default()
        ));
        ok!(zeFenceCreate(queue, &Default::default(), &mut null_mut()));
        breaks("parent-first", || ok!(zeEventPoolDestroy(pool)));
        breaks("parent-first", || ok!(zeModuleDestroy(module)));
        breaks("parent-first", || ok!(zeCommandQueueDestroy(queue)));
    });
}

#[test]
fn a_call_keeps_to_one_context_and_to_what_its_device_can_use() {
    with_options("strict,profile=two-devices", |gpu| {
        let (list, own, other) = (gpu.immediate_list(), gpu.memory(4), Gpu::open());
        let (event, memory) = (other.pool_event(), other.memory(4));
        breaks("foreign-context", || barrier(list, event, &[]));
        breaks("foreign-context", || copy(list, own, memory, 4));
        finish(list);
        breaks("foreign-context", || ok!(zeMemFree(gpu.context, memory)));

        let (regular, memory) = (gpu.peer().regular_list(), gpu.peer().device_memory(4));
        ok!(zeCommandListClose(regular));
        breaks("wrong-engine", || submit(list, regular, NO_EVENT, &[]));
        breaks("unreachable-memory", || copy(list, own, memory, 4));
    });
}

#[test]
fn events_are_used_as_they_were_created() {
    with_options("strict", |gpu| {
        let event = gpu.counter_event();
        let unordered = get!(zeCommandListCreate(
            gpu.context,
            gpu.device,
            &Default::default()
        ));
        breaks("counter-event", || call!(zeEventHostReset(event)));
        breaks("counter-event", || call!(zeEventHostSignal(event)));
        breaks("counter-event", || barrier(unordered, event, &[]));
        let hidden = get!(zeEventCounterBasedCreate(
            gpu.context,
            gpu.device,
            &Default::default()
        ));
        breaks("hidden-event", || call!(zeEventQueryStatus(hidden)));
    });
}

#[test]
fn a_list_or_kernel_serves_one_thread_at_a_time() {
    with_options("strict", |gpu| {
        let desc = ze_command_queue_desc_t {
            mode: ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS,
            ..Default::default()
        };
        let list: List = get!(zeCommandListCreateImmediate(gpu.context, gpu.device, &desc));
        let (digits, gate) = (gpu.digits(), gpu.pool_event());
        set_argument(digits.kernel, 1, 1_u32);
        let handles = (list.addr(), digits.kernel.addr(), gate.addr());
        let blocked = thread::spawn(move || {
            use ptr::with_exposed_provenance_mut as handle;
            launch(
                handle(handles.0),
                handle(handles.1),
                NO_EVENT,
                &[handle(handles.2)],
            );
        });
        while count("appended.immediate") == 0 {
            thread::yield_now();
        }
        breaks("two-threads", || ok!(zeCommandListClose(list)));
        breaks("two-threads", || set_argument(digits.kernel, 1, 2_u32));
        ok!(zeEventHostSignal(gate));
        blocked.join().unwrap();
        set_argument(digits.kernel, 1, 3_u32);
        assert_eq!(count("violations"), 2);
    });
}

#[test]
fn an_endless_wait_ends_with_the_device_lost() {
    with_options("strict", |gpu| {
        let list = gpu.gated_list().0;
        let result = breaks("endless-wait", || {
            call!(zeCommandListHostSynchronize(list, FOREVER))
        });
        assert_eq!(result, ZE_RESULT_ERROR_DEVICE_LOST);
    });
}

fn dies_of_device_memory(body: impl FnOnce(Gpu)) {
    if let Some(outcome) = outcome_with("strict,seed=5", body) {
        assert!(
            outcome.status.code().is_none() && outcome.stdout.contains("so far"),
            "{outcome:?}"
        );
        assert!(
            outcome.stderr.contains("broken rule `device-memory`"),
            "{outcome:?}"
        );
        assert!(outcome.stderr.contains("(seed=5)"), "{outcome:?}");
    }
}

#[test]
fn device_memory_is_poisoned_and_out_of_the_hosts_reach() {
    dies_of_device_memory(|gpu| {
        let (list, device, host) = (gpu.immediate_list(), gpu.device_memory(4), gpu.memory(4));
        copy(list, host, device, 4);
        finish(list);
        assert_eq!(read::<u8>(host, 4), [0xdb; 4]);
        println!("so far, so good");
        println!("{:?}", read::<u8>(device, 1));
    });
}

#[test]
fn a_kernel_reaches_only_named_resident_or_indirect_memory() {
    dies_of_device_memory(|gpu| {
        let (list, device, host) = (gpu.immediate_list(), gpu.device_memory(4), gpu.memory(8));
        let follow = kernel(gpu.load("basic"), c"follow");
        copy(list, host, (&raw const device).cast(), 8);
        set_argument(follow, 0, host);
        let run = |indirect_access| {
            ok!(zeKernelSetIndirectAccess(follow, indirect_access));
            launch(list, follow, NO_EVENT, &[]);
            finish(list);
        };
        run(ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE);
        ok!(zeContextMakeMemoryResident(
            gpu.context,
            gpu.device,
            device,
            4
        ));
        run(0);
        ok!(zeContextEvictMemory(gpu.context, gpu.device, device, 4));
        println!("so far, so good");
        run(0);
    });
}

#[test]
fn a_failing_exit_tells_its_leaks_and_its_seed() {
    let outcome = outcome_with("strict,seed=9", |gpu| {
        gpu.memory(1);
        ok!(zeCommandListDestroy(gpu.regular_list()));
        std::process::exit(3);
    });
    let stderr = outcome.unwrap().stderr;
    assert!(
        stderr.contains("broken rule `leak`: left at exit: 1 context, 1 allocation"),
        "{stderr}"
    );
    assert!(stderr.contains("status 3 (seed=9)"), "{stderr}");
}
