//! Intel's adapters accept every wrapper's calls. Their driver runs on the mock, so no data moves.

use ferroze_toolchain::{self as toolchain, Driver, Gpu, Release, Setup};
use ferroze_ur_client::sys::*;
use ferroze_ur_client::*;

fn on_both_adapters(body: impl Fn(&Device, &Context) -> Result<()>) {
    for adapter in [toolchain::Adapter::IntelV1, toolchain::Adapter::IntelV2] {
        let setup = Setup::new(Release::newest(), adapter, Driver::Intel(Gpu::Bmg));
        setup.test(|| {
            let adapter = Adapter::open(adapter.library(setup.release).unwrap()).unwrap();
            let device = adapter.first_device().unwrap();
            body(&device, &device.context().unwrap()).unwrap();
        });
    }
}

#[test]
fn queries_reach_the_device() {
    on_both_adapters(|device, context| {
        assert!(device.info_text(UR_DEVICE_INFO_NAME)?.contains("B580"));
        assert_eq!(device.info::<u32>(UR_DEVICE_INFO_VENDOR_ID)?, 0x8086);
        assert_eq!(
            context.info_list::<usize>(UR_CONTEXT_INFO_DEVICES)?,
            [device.raw() as usize]
        );
        Ok(())
    });
}

#[test]
fn a_clone_holds_a_reference() {
    on_both_adapters(|_, context| {
        let count = || context.info::<u32>(UR_CONTEXT_INFO_REFERENCE_COUNT);
        let (before, clone) = (count()?, context.clone());
        assert_eq!(count()?, before + 1);
        drop(clone);
        assert_eq!(count()?, before);
        Ok(())
    });
}

#[test]
fn every_command_completes() {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/reverse.cl");
    let spirv = std::fs::read(toolchain::spirv(source).unwrap()).unwrap();
    on_both_adapters(|device, context| {
        let queue = context.queue(device, UR_QUEUE_FLAG_PROFILING_ENABLE)?;
        let kernel = context.program(device, &spirv)?.kernel(c"reverse")?;
        let memory = context.allocate(UsmKind::Device(device), 512)?;
        let buffer = context.buffer(256)?;
        let (target, source) = (memory.bytes(0..256), memory.bytes(256..512));
        let arguments = &[
            Argument::buffer(0, &buffer),
            Argument::pointer(1, source),
            Argument::local(2, 256),
            Argument::value(3, &1_i32),
        ];
        queue.write(source, &[1; 64])?;
        queue.write_buffer(&buffer, &[2; 64])?;
        let mut events = Vec::new();
        for command in [
            Command::Launch {
                kernel: &kernel,
                global: &[64],
                local: &[64],
                arguments,
            },
            Command::Fill {
                target,
                pattern: &[1, 2],
            },
            Command::Copy { target, source },
            Command::Marker,
            Command::Barrier,
        ] {
            queue.submit(command, &[])?;
            events.push(queue.submit_with_event(command, &events)?);
        }
        queue.flush()?;
        Event::wait_all(&events)?;
        for event in &events {
            assert_eq!(event.status()?, UR_EVENT_STATUS_COMPLETE);
        }
        let end = events[0].time(UR_PROFILING_INFO_COMMAND_END)?;
        assert!(
            (events[0].time(UR_PROFILING_INFO_COMMAND_START)?..device.timestamp()?).contains(&end)
        );
        assert_eq!(queue.read::<i32>(target)?.len(), 64);
        assert_eq!(queue.read_buffer::<i32>(&buffer, 64)?.len(), 64);
        queue.finish()
    });
}

#[test]
fn the_host_reaches_host_and_shared_memory() {
    on_both_adapters(|device, context| {
        for kind in [UsmKind::Host, UsmKind::Shared(device)] {
            let mut memory = context.allocate(kind, 8)?;
            memory.store(&[3, 4]);
            assert_eq!(memory.load::<i32>(), [3, 4]);
        }
        Ok(())
    });
}

#[test]
fn an_error_names_its_call() {
    on_both_adapters(|device, context| {
        let error = context
            .program(device, b"not a SPIR-V module.")
            .unwrap_err();
        assert_eq!(error.function, "urProgramCreateWithIL");
        Ok(())
    });
}
