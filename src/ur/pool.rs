//! Memory pools, and allocation in a queue's order.

use std::ffi::c_void;

use ferroze_runtime::ze::MemoryKind;
use ferroze_runtime::{self as runtime, Error, Placement, PoolOptions};
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use ur_sys::*;

use super::{Context, Device, OutEvent, Queue, answer, enqueue, require};
use crate::abi::{Answered, Chain, FromAbi, Info, Out, Owned, Pointer, Ref, Result, WaitList};

pub struct Pool {
    pub inner: runtime::Pool,
    /// Not a reference, since a context holds its devices' pools.
    context: usize,
}

/// The pools that serve a queue's allocations when it names none.
#[derive(Default)]
pub struct DevicePools(Mutex<Vec<Choice>>);

struct Choice {
    device: &'static runtime::Device,
    default: Owned<Pool>,
    current: Owned<Pool>,
}

impl Pool {
    fn create(context: Ref<Context>, options: PoolOptions) -> Owned<Self> {
        let pool = Owned::new(Self {
            inner: runtime::Pool::new(&context.inner, options),
            context: context.raw() as usize,
        });
        pool.inner.label(pool.raw() as usize);
        pool
    }

    fn check(&self, context: Ref<Context>) -> Result {
        require(
            self.context == context.raw() as usize,
            UR_RESULT_ERROR_INVALID_CONTEXT,
        )
    }
}

fn choice<'a>(
    context: Ref<'a, Context>,
    device: &'static runtime::Device,
) -> Result<MappedMutexGuard<'a, Choice>> {
    let mut choices = context.get().pools.0.lock();
    let known = choices.iter().position(|choice| choice.device == device);
    let index = known.unwrap_or(choices.len());
    if known.is_none() {
        let member = |ancestor| context.inner.devices().contains(&ancestor);
        require(device.lineage().any(member), UR_RESULT_ERROR_INVALID_DEVICE)?;
        let default = Pool::create(context, PoolOptions::default());
        choices.push(Choice {
            device,
            current: default.clone(),
            default,
        });
    }
    Ok(MutexGuard::map(choices, |choices| &mut choices[index]))
}

fn options(description: &Chain<ur_usm_pool_desc_t>) -> Result<PoolOptions> {
    let head = description
        .head()
        .ok_or(UR_RESULT_ERROR_INVALID_NULL_POINTER)?;
    require(
        head.flags & UR_USM_POOL_FLAGS_MASK == 0,
        UR_RESULT_ERROR_INVALID_ENUMERATION,
    )?;
    if description.find::<ur_usm_pool_buffer_desc_t>().is_some() {
        return Err(Error::Unsupported("a pool in the application's own memory").into());
    }
    Ok(PoolOptions {
        zeroed: head.flags & UR_USM_POOL_FLAG_ZERO_INITIALIZE_BLOCK != 0,
        ..PoolOptions::default()
    })
}

/// The limits tune an allocator that pools only some sizes. Ours pools them all.
pub fn urUSMPoolCreate(
    context: Ref<Context>,
    description: Chain<ur_usm_pool_desc_t>,
    pool: Out<ur_usm_pool_handle_t>,
) -> Result {
    answer(
        pool,
        Pool::create(context, options(&description)?).into_raw(),
    )
}

/// The SYCL runtime passes a pool's maximum size and its release threshold as the two limits.
pub fn urUSMPoolCreateExp(
    context: Ref<Context>,
    device: Ref<Device>,
    description: Chain<ur_usm_pool_desc_t>,
    pool: Out<ur_usm_pool_handle_t>,
) -> Result {
    drop(choice(context, device.inner)?);
    let mut options = options(&description)?;
    if let Some(limits) = description.find::<ur_usm_pool_limits_desc_t>() {
        options.maximum = Some(limits.maxPoolableSize).filter(|&maximum| maximum != 0);
        options.keep = limits.minDriverAllocSize;
    }
    answer(pool, Pool::create(context, options).into_raw())
}

pub fn urUSMPoolDestroyExp(context: Ref<Context>, device: Ref<Device>, pool: Ref<Pool>) -> Result {
    pool.check(context)?;
    let mut choice = choice(context, device.inner)?;
    require(
        choice.default.raw() != pool.raw(),
        UR_RESULT_ERROR_INVALID_VALUE,
    )?;
    if choice.current.raw() == pool.raw() {
        choice.current = choice.default.clone();
    }
    drop(choice);
    // SAFETY: the handle is live, and this call takes the caller's reference.
    unsafe { Owned::<Pool>::from_abi(pool.raw()) }.map(drop)
}

pub fn urUSMPoolGetDefaultDevicePoolExp(
    context: Ref<Context>,
    device: Ref<Device>,
    pool: Out<ur_usm_pool_handle_t>,
) -> Result {
    answer(pool, choice(context, device.inner)?.default.raw())
}

pub fn urUSMPoolGetDevicePoolExp(
    context: Ref<Context>,
    device: Ref<Device>,
    pool: Out<ur_usm_pool_handle_t>,
) -> Result {
    answer(pool, choice(context, device.inner)?.current.raw())
}

pub fn urUSMPoolSetDevicePoolExp(
    context: Ref<Context>,
    device: Ref<Device>,
    pool: Ref<Pool>,
) -> Result {
    pool.check(context)?;
    choice(context, device.inner)?.current = pool.share();
    Ok(())
}

pub fn urUSMPoolTrimToExp(
    context: Ref<Context>,
    _: Ref<Device>,
    pool: Ref<Pool>,
    keep: usize,
) -> Result {
    pool.check(context).map(|()| pool.inner.trim(keep))
}

pub fn urUSMPoolGetInfo(
    pool: Ref<Pool>,
    property: ur_usm_pool_info_t,
    info: Info,
) -> Result<Answered> {
    let (options, usage) = (pool.inner.options(), pool.inner.usage());
    let value = match property {
        UR_USM_POOL_INFO_REFERENCE_COUNT => return info.value(pool.reference_count()),
        UR_USM_POOL_INFO_CONTEXT => pool.context,
        UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP => options.keep,
        UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP => options.maximum.unwrap_or(0),
        UR_USM_POOL_INFO_RESERVED_CURRENT_EXP => usage.reserved,
        UR_USM_POOL_INFO_RESERVED_HIGH_EXP => usage.reserved_peak,
        UR_USM_POOL_INFO_USED_CURRENT_EXP => usage.live,
        UR_USM_POOL_INFO_USED_HIGH_EXP => usage.live_peak,
        _ => return Err(UR_RESULT_ERROR_INVALID_ENUMERATION.into()),
    };
    info.value(value)
}

/// # Safety
/// `value` is null or has room for the property, and `size` is null or writable.
pub unsafe fn urUSMPoolGetInfoExp(
    pool: Ref<Pool>,
    property: ur_usm_pool_info_t,
    value: *mut c_void,
    size: *mut usize,
) -> Result<Answered> {
    let room = match property {
        _ if value.is_null() => 0,
        UR_USM_POOL_INFO_REFERENCE_COUNT => size_of::<u32>(),
        _ => size_of::<usize>(),
    };
    // SAFETY: the caller's promise.
    urUSMPoolGetInfo(pool, property, unsafe {
        Info::from_abi((value, room, size))
    }?)
}

/// # Safety
/// `value` is null or has `size` bytes.
pub unsafe fn urUSMPoolSetInfoExp(
    pool: Ref<Pool>,
    property: ur_usm_pool_info_t,
    value: *mut c_void,
    size: usize,
) -> Result {
    // SAFETY: the caller's promise.
    let value = unsafe { crate::abi::bytes(value, size) }?.first_chunk();
    let value = usize::from_ne_bytes(*value.ok_or(UR_RESULT_ERROR_INVALID_SIZE)?);
    match (property, value) {
        (UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP, _) => pool.inner.set_keep(value),
        (UR_USM_POOL_INFO_RESERVED_HIGH_EXP, 0) => pool.inner.reset_reserved_peak(),
        (UR_USM_POOL_INFO_USED_HIGH_EXP, 0) => pool.inner.reset_live_peak(),
        (UR_USM_POOL_INFO_RESERVED_HIGH_EXP | UR_USM_POOL_INFO_USED_HIGH_EXP, _) => {
            return Err(UR_RESULT_ERROR_INVALID_VALUE.into());
        }
        _ => return Err(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION.into()),
    }
    Ok(())
}

macro_rules! allocations {
    ($($name:ident $kind:ident $command:ident)*) => {$(
        pub fn $name(
            queue: Ref<Queue>,
            pool: Option<Ref<Pool>>,
            size: usize,
            properties: Option<&ur_exp_async_usm_alloc_properties_t>,
            waits: WaitList,
            start: Out<*mut c_void>,
            event: OutEvent,
        ) -> Result {
            let flags = properties.map_or(0, |properties| properties.flags);
            require(flags & UR_EXP_ASYNC_USM_ALLOC_FLAGS_MASK == 0, UR_RESULT_ERROR_INVALID_ENUMERATION)?;
            answer(start, allocate(queue, pool, MemoryKind::$kind, $command, size, waits, event)?)
        }
    )*};
}

allocations! {
    urEnqueueUSMDeviceAllocExp Device UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP
    urEnqueueUSMSharedAllocExp Shared UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP
    urEnqueueUSMHostAllocExp Host UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP
}

fn allocate(
    queue: Ref<Queue>,
    pool: Option<Ref<Pool>>,
    kind: MemoryKind,
    command: ur_command_t,
    size: usize,
    waits: WaitList,
    event: OutEvent,
) -> Result<*mut c_void> {
    let device = queue.inner.device();
    let current = match (pool, kind) {
        (None, MemoryKind::Device) => Some(choice(queue.context.as_ref(), device)?.current.clone()),
        _ => None,
    };
    let pool = pool
        .map(Ref::get)
        .or(current.as_deref())
        .map(|pool| &pool.inner);
    let device = (kind != MemoryKind::Host).then_some(device);
    let mut start = 0;
    enqueue(queue, command, false, waits, event, |queue, order| {
        let event;
        (start, event) = queue.allocate(pool, Placement { kind, device }, size, order)?;
        Ok(event)
    })?;
    Ok(start as _)
}

/// A block knows its pool.
pub fn urEnqueueUSMFreeExp(
    queue: Ref<Queue>,
    _: Option<Ref<Pool>>,
    Pointer(start): Pointer,
    waits: WaitList,
    event: OutEvent,
) -> Result {
    let command = UR_COMMAND_ENQUEUE_USM_FREE_EXP;
    enqueue(queue, command, false, waits, event, |queue, order| {
        queue.free(start, order)
    })
}
