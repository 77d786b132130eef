//! The application's pools, and allocation in a queue's order.

use std::ptr::null;

use super::*;

type Pool = ur_usm_pool_handle_t;

fn create(rig: &Rig, flags: ur_usm_pool_flags_t, maximum: usize, keep: usize) -> Result<Pool> {
    let limits = ur_usm_pool_limits_desc_t {
        stype: UR_STRUCTURE_TYPE_USM_POOL_LIMITS_DESC,
        pNext: null(),
        maxPoolableSize: maximum,
        minDriverAllocSize: keep,
    };
    let mut description = ur_usm_pool_desc_t {
        stype: UR_STRUCTURE_TYPE_USM_POOL_DESC,
        pNext: (&raw const limits).cast(),
        flags,
    };
    let (context, device) = (&rig.context, rig.device.raw());
    created(|out| ur! { context, urUSMPoolCreateExp(context.raw(), device, &mut description, out) })
}

fn destroy(rig: &Rig, pool: Pool) -> Result<()> {
    ur! { rig.context, urUSMPoolDestroyExp(rig.context.raw(), rig.device.raw(), pool) }
}

fn info(rig: &Rig, pool: Pool, what: ur_usm_pool_info_t) -> usize {
    let mut value = 0_usize;
    ur! { rig.context, urUSMPoolGetInfoExp(pool, what, (&raw mut value).cast(), null_mut()) }
        .unwrap();
    value
}

#[test]
fn a_block_freed_in_order_is_reused_at_once_by_its_own_queue() {
    on_both_drivers(|rig, _| {
        let queue = rig.queue()?;
        let first = allocate_in_order(&queue, null_mut(), 64)?;
        let gate = gated(rig, &queue)?;
        rig.slow_add(first, 1).on(&queue)?;
        free_in_order(&queue, first)?;
        let next = allocate_in_order(&queue, null_mut(), 64)?;
        assert_eq!(next.raw(), first.raw());
        fill(&queue, next, 9)?;
        gate.open();
        assert_result!(queue.read::<u8>(next)?, [9; 64]);
        free_in_order(&queue, next)?;
        queue.finish()
    });
}

#[test]
fn a_pool_counts_its_memory_and_trims_to_what_is_asked() {
    on_both_drivers(|rig, _| {
        let (queue, pool) = (rig.queue()?, create(rig, 0, 0, usize::MAX)?);
        let counts = || {
            let queries = [
                UR_USM_POOL_INFO_USED_CURRENT_EXP,
                UR_USM_POOL_INFO_USED_HIGH_EXP,
                UR_USM_POOL_INFO_RESERVED_CURRENT_EXP,
                UR_USM_POOL_INFO_RESERVED_HIGH_EXP,
            ];
            queries.map(|what| info(rig, pool, what) / MIB)
        };
        let blocks = [(); 3].map(|()| allocate_in_order(&queue, pool, 8 * MIB).unwrap());
        assert_eq!(
            pointer_info(&rig.context, blocks[0].raw(), UR_USM_ALLOC_INFO_POOL)?,
            pool.addr()
        );
        blocks[1..]
            .iter()
            .try_for_each(|&block| free_in_order(&queue, block))?;
        queue.finish()?;
        assert_eq!(counts(), [8, 24, 24, 24]);
        for (keep, left) in [(9 * MIB, 16), (0, 8)] {
            ur! { queue, urUSMPoolTrimToExp(rig.context.raw(), rig.device.raw(), pool, keep) }?;
            assert_eq!(counts(), [8, 24, left, 24]);
        }
        for peak in [
            UR_USM_POOL_INFO_USED_HIGH_EXP,
            UR_USM_POOL_INFO_RESERVED_HIGH_EXP,
        ] {
            ur! { queue, urUSMPoolSetInfoExp(pool, peak, [0_usize].as_mut_ptr().cast(), 8) }?;
        }
        assert_eq!(counts(), [8; 4]);
        // A block may outlive its pool.
        destroy(rig, pool)?;
        fill(&queue, blocks[0], 1)?;
        free_in_order(&queue, blocks[0])
    });
}

#[test]
fn a_pool_keeps_its_threshold_while_other_idle_memory_goes() {
    test(|rig| {
        let (queue, pool) = (rig.queue()?, create(rig, 0, 0, 8 * MIB)?);
        let blocks = [(); 3].map(|()| allocate_in_order(&queue, pool, 8 * MIB).unwrap());
        blocks
            .into_iter()
            .try_for_each(|block| free_in_order(&queue, block))?;
        queue.finish()?;
        drop(rig.allocate(MIB)?);
        eventually("the rest has gone", || {
            rig.statistics()["memory_reserved"] <= 8 << 20
        });
        assert_eq!(
            info(rig, pool, UR_USM_POOL_INFO_RESERVED_CURRENT_EXP),
            8 * MIB
        );
        destroy(rig, pool)
    });
}

#[test]
fn a_pool_stays_within_its_maximum_and_zeroes_on_request() {
    on_both_drivers(|rig, _| {
        let queue = rig.queue()?;
        let pool = create(rig, UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK, 10 * MIB, 0)?;
        let first = allocate_in_order(&queue, pool, 8 * MIB)?;
        assert_eq!(
            code(allocate_in_order(&queue, pool, 4 * MIB)),
            UR_RESULT_ERROR_OUT_OF_RESOURCES
        );
        fill(&queue, first, 7)?;
        free_in_order(&queue, first)?;
        let second = allocate_in_order(&queue, pool, 8 * MIB)?;
        assert_result!(queue.read::<u8>(span(second.raw(), 64))?, [0; 64]);
        fill(&queue, second, 7)?;
        free_in_order(&queue, second)?;
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let third = created(
            |out| ur! { queue, urUSMDeviceAlloc(context, device, null(), pool, 8 * MIB, out) },
        )?;
        assert_result!(rig.queue()?.read::<u8>(span(third, 64))?, [0; 64]);
        ur! { queue, urUSMFree(context, third) }?;
        destroy(rig, pool)
    });
}

#[test]
fn an_allocation_that_names_no_pool_uses_the_devices() {
    on_both_drivers(|rig, _| {
        let (queue, context, device) = (rig.queue()?, rig.context.raw(), rig.device.raw());
        let default =
            created(|out| ur! { queue, urUSMPoolGetDefaultDevicePoolExp(context, device, out) })?;
        let assert_serves = |pool: Pool| {
            assert_eq!(
                created(|out| ur! { queue, urUSMPoolGetDevicePoolExp(context, device, out) })?,
                pool
            );
            let block = allocate_in_order(&queue, null_mut(), 64)?;
            assert_eq!(info(rig, pool, UR_USM_POOL_INFO_USED_CURRENT_EXP), 64);
            free_in_order(&queue, block)
        };
        assert_serves(default)?;
        let own = create(rig, 0, 0, 0)?;
        ur! { queue, urUSMPoolSetDevicePoolExp(context, device, own) }?;
        assert_serves(own)?;
        destroy(rig, own)?;
        assert!(destroy(rig, default).is_err());
        assert_serves(default)
    });
}
