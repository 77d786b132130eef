//! A short program that takes most paths through an adapter, and checks its results.

use super::*;

pub fn broad_workload(rig: &Rig) -> Result<()> {
    const STEP: u32 = 24;
    let (first, second) = (rig.queue()?, rig.queue_with(OUT_OF_ORDER | PROFILING)?);
    let (data, large, host) = (rig.zeros(4)?, rig.allocate(3 << 20)?, rig.host_zeros(4)?);
    let (buffer, copy) = (rig.context.buffer(16)?, large.bytes(0..16));
    let kernel = rig.program.kernel(c"blend")?;

    for _ in 0..4 {
        (0..STEP).try_for_each(|_| rig.add(data.all(), 1).on(&first))?;
        first.finish()?;
    }
    let events: Vec<_> = (0..8)
        .map(|_| rig.add(data.all(), 1).event(&first, &[]))
        .collect::<Result<_>>()?;
    second.submit(
        Command::Fill {
            target: large.bytes(0..24),
            pattern: &[0; 12],
        },
        &[],
    )?;
    second.submit(Command::Barrier, &[])?;
    let blended = Launch::new(&kernel, 4)
        .pointer(copy)
        .pointer(data.all())
        .value(1)
        .event(&second, &events[7..])?;
    assert!(
        blended
            .wait()
            .and_then(|()| blended.time(UR_PROFILING_INFO_COMMAND_END))?
            > 0
    );
    first
        .submit_with_event(
            Command::Copy {
                target: host.all(),
                source: copy,
            },
            &[blended],
        )?
        .wait()?;
    assert_eq!(host.load::<u32>(), [4 * STEP + 9; 4]);

    let mut shared = rig.context.allocate(UsmKind::Shared(&rig.device), 16)?;
    shared.store(&[5_u32; 4]);
    first.write_buffer(&buffer, &[1_u32; 4])?;
    Launch::new(&kernel, 4)
        .buffer(&buffer)
        .pointer(shared.all())
        .value(1)
        .on(&first)?;
    assert_eq!(first.read_buffer::<u32>(&buffer, 4)?, [37; 4]);
    first.finish().and(second.finish())
}
