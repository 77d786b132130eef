//! Reserved ranges and physical memory.

use std::ptr::null;

use super::*;
use crate::support::second::{Second, send};

/// One page of address space, given back on drop.
struct Page<'a> {
    context: &'a Context,
    start: *mut c_void,
    size: usize,
}

impl<'a> Page<'a> {
    fn reserve(rig: &'a Rig) -> Result<Self> {
        let (context, device, mut size) = (&rig.context, rig.device.raw(), 0_usize);
        let (what, out) = (
            UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM,
            (&raw mut size).cast(),
        );
        ur! { context, urVirtualMemGranularityGetInfo(context.raw(), device, 1, what, 8, out, null_mut()) }?;
        let start =
            created(|out| ur! { context, urVirtualMemReserve(context.raw(), null(), size, out) })?;
        Ok(Self {
            context,
            start,
            size,
        })
    }

    fn map(&self, memory: ur_physical_mem_handle_t) -> Result<Span<'_>> {
        let (
            &Self {
                context,
                start,
                size,
            },
            access,
        ) = (self, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE);
        ur! { context, urVirtualMemMap(context.raw(), start, size, memory, 0, access) }?;
        Ok(span(start, 4))
    }

    fn unmap(&self) -> Result<()> {
        ur! { self.context, urVirtualMemUnmap(self.context.raw(), self.start, self.size) }
    }

    fn access(&self) -> Result<ur_virtual_mem_access_flags_t> {
        let (
            &Self {
                context,
                start,
                size,
            },
            mut flags,
        ) = (self, 0_u32);
        let (what, out) = (UR_VIRTUAL_MEM_INFO_ACCESS_MODE, (&raw mut flags).cast());
        ur! { context, urVirtualMemGetInfo(context.raw(), start, size, what, 4, out, null_mut()) }
            .map(|()| flags)
    }
}

impl Drop for Page<'_> {
    fn drop(&mut self) {
        let freed =
            ur! { self.context, urVirtualMemFree(self.context.raw(), self.start, self.size) };
        assert!(freed.is_ok() || std::thread::panicking());
    }
}

fn physical(
    rig: &Rig,
    size: usize,
    flags: ur_physical_mem_flags_t,
) -> Result<ur_physical_mem_handle_t> {
    let properties = ur_physical_mem_properties_t {
        stype: UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES,
        pNext: null_mut(),
        flags,
    };
    let (context, device) = (&rig.context, rig.device.raw());
    created(
        |out| ur! { context, urPhysicalMemCreate(context.raw(), device, size, &properties, out) },
    )
}

/// Returns what the kernels left in the memory.
fn move_between_ranges(rig: &Rig) -> Result<Vec<u32>> {
    assert!(supports(&rig.device, UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT));
    let (queue, first, second) = (rig.queue()?, Page::reserve(rig)?, Page::reserve(rig)?);
    assert_eq!(
        code(physical(rig, first.size + 1, 0)),
        UR_RESULT_ERROR_INVALID_SIZE
    );
    let memory = physical(rig, first.size, 0)?;
    let word = first.map(memory)?;
    fill(&queue, word, 0)?;
    rig.slow_add(word, 1).on(&queue)?;
    rig.burst(&queue, word)?;
    first.unmap()?;

    let word = second.map(memory)?;
    ur! { queue, urPhysicalMemRelease(memory) }?;
    assert_eq!(second.access()?, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE);
    let read_only = UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY;
    ur! { queue, urVirtualMemSetAccess(rig.context.raw(), second.start, second.size, read_only) }?;
    assert_eq!(second.access()?, read_only);
    let result = queue.read(word);
    second.unmap().and(result)
}

#[test]
fn physical_memory_keeps_its_bytes_from_one_mapping_to_the_next() {
    test(|rig| move_between_ranges(rig).map(|words| assert_eq!(words, [1 + BURST])));
    Process::on_intel_driver().test(|rig| move_between_ranges(rig).map(drop));
}

#[test]
fn physical_memory_opens_through_its_handle_if_the_device_says_so() {
    let body = |executes: bool| {
        move |rig: &Rig| {
            let (queue, context, device) = (rig.queue()?, rig.context.raw(), rig.device.raw());
            let (first, second) = (Page::reserve(rig)?, Page::reserve(rig)?);
            let mut size = 0;
            let mut handle_of = |memory| {
                created(
                    |out| ur! { queue, urIPCGetPhysMemHandleExp(context, memory, out, &mut size) },
                )
            };
            let private = physical(rig, first.size, 0)?;
            assert!(handle_of(private).is_err());
            ur! { queue, urPhysicalMemRelease(private) }?;

            let shared = physical(rig, first.size, UR_PHYSICAL_MEM_FLAG_ENABLE_IPC)
                .and_then(|memory| Ok((memory, handle_of(memory)?)));
            assert_eq!(
                shared.is_ok(),
                supports(&rig.device, UR_DEVICE_INFO_IPC_PHYSICAL_MEMORY_SUPPORT_EXP)
            );
            if !executes && shared.is_err() {
                // The mock of the kernel has no descriptors to give.
                return Ok(());
            }
            let (memory, handle) = shared?;
            let opened = created(
                |out| ur! { queue, urIPCOpenPhysMemHandleExp(context, device, handle, size, out) },
            )?;
            queue.write(first.map(memory)?, &[7_u32])?;
            assert!(queue.read::<u32>(second.map(opened)?)? == [7] || !executes);
            first.unmap().and(second.unmap())?;
            ur! { queue, urIPCClosePhysMemHandleExp(context, opened) }?;
            ur! { queue, urIPCPutPhysMemHandleExp(context, handle) }?;
            ur! { queue, urPhysicalMemRelease(memory) }
        }
    };
    test(body(true));
    Process::on_intel_driver().test(body(false));
}

#[test]
fn another_process_writes_physical_memory_through_its_handle() {
    test(|rig| {
        let (queue, context, device) = (rig.queue()?, rig.context.raw(), rig.device.raw());
        let page = Page::reserve(rig)?;
        let Some(mut owner) = Second::start() else {
            let (memory, mut size) = (
                physical(rig, page.size, UR_PHYSICAL_MEM_FLAG_ENABLE_IPC)?,
                0,
            );
            let word = page.map(memory)?;
            queue.write(word, &[7_u32])?;
            let handle = created(
                |out| ur! { queue, urIPCGetPhysMemHandleExp(context, memory, out, &mut size) },
            )?;
            // SAFETY: the handle has this size.
            unsafe { send(handle, size) };
            assert_eq!(queue.read::<u32>(word)?, [17]);
            ur! { queue, urIPCPutPhysMemHandleExp(context, handle) }?;
            return page
                .unmap()
                .and(ur! { queue, urPhysicalMemRelease(memory) });
        };
        let handle = owner.receive();
        let (data, size) = (handle.as_ptr().cast(), handle.len());
        let opened = created(
            |out| ur! { queue, urIPCOpenPhysMemHandleExp(context, device, data, size, out) },
        )?;
        rig.slow_add(page.map(opened)?, 10).on(&queue)?;
        page.unmap()?;
        ur! { queue, urIPCClosePhysMemHandleExp(context, opened) }?;
        owner.finish();
        Ok(())
    });
}

#[test]
fn physical_memory_describes_itself_and_counts_its_references() {
    on_both_drivers(|rig, _| {
        let (context, size) = (&rig.context, Page::reserve(rig)?.size);
        let memory = physical(rig, size, 0)?;
        let ask = |what| {
            let mut value = 0_usize;
            let out = (&raw mut value).cast();
            ur! { context, urPhysicalMemGetInfo(memory, what, 8, out, null_mut()) }.map(|()| value)
        };
        assert_eq!(ask(UR_PHYSICAL_MEM_INFO_SIZE)?, size);
        assert_eq!(ask(UR_PHYSICAL_MEM_INFO_CONTEXT)?, context.raw().addr());
        assert_eq!(ask(UR_PHYSICAL_MEM_INFO_DEVICE)?, rig.device.raw().addr());
        ur! { context, urPhysicalMemRetain(memory) }?;
        for references in [2, 1] {
            assert_eq!(ask(UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT)?, references);
            ur! { context, urPhysicalMemRelease(memory) }?;
        }
        Ok(())
    });
}
