//! Two devices, with and without peer access.

use std::ffi::c_void;
use std::ptr::{null, null_mut};

use crate::support::calls::*;
use crate::support::*;

pub const WORDS: usize = 256;
const ON_PEERS: &str = "bytes.resident_on_peer";

struct Pair {
    queues: [Queue; 2],
    adders: [Kernel; 2],
    indirect: Kernel,
    context: Context,
    devices: Vec<Device>,
    peers: bool,
}

impl Pair {
    fn test(body: impl Fn(&Self) -> Result<()>) {
        for (profile, peers) in [("profile=peers", true), ("profile=two-devices", false)] {
            Process::new().driver(profile).run(|| {
                let adapter = Adapter::open(adapter_file()).unwrap();
                body(&Self::open(&adapter, peers).unwrap()).unwrap();
                drop(adapter);
                if is_ferroze() {
                    assert_nothing_is_left();
                }
            });
        }
    }

    fn open(adapter: &Adapter, peers: bool) -> Result<Self> {
        let devices = adapter.platforms()?[0].devices()?;
        let context = Context::new(&devices)?;
        let kernel = |device, name| context.program(&devices[device], &spirv())?.kernel(name);
        Ok(Self {
            queues: [
                context.queue(&devices[0], 0)?,
                context.queue(&devices[1], 0)?,
            ],
            adders: [kernel(0_usize, c"slow_add")?, kernel(1, c"slow_add")?],
            indirect: kernel(1, c"add_indirectly")?,
            context,
            devices,
            peers,
        })
    }

    fn add(&self, device: usize, buffer: &Buffer, value: u32, after: &[Event]) -> Result<Event> {
        let words = buffer.info::<usize>(UR_MEM_INFO_SIZE)? / 4;
        let launch = Launch::new(&self.adders[device], 1)
            .buffer(buffer)
            .value(value);
        launch
            .value(words as u32)
            .event(&self.queues[device], after)
    }
}

pub fn buffer_of(context: &Context, flags: ur_mem_flags_t, host: *mut c_void) -> Result<Buffer> {
    let properties = ur_buffer_properties_t {
        stype: UR_STRUCTURE_TYPE_BUFFER_PROPERTIES,
        pNext: null_mut(),
        pHost: host,
    };
    let raw = created(
        |out| ur! { context, urMemBufferCreate(context.raw(), flags, WORDS * 4, &properties, out) },
    )?;
    // SAFETY: the new handle is ours.
    Ok(unsafe { Buffer::from_raw(raw) })
}

pub fn zeros(context: &Context) -> Result<Buffer> {
    buffer_of(
        context,
        UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER,
        [0_u32; WORDS].as_mut_ptr().cast(),
    )
}

pub fn native(buffer: &Buffer, device: &Device) -> Result<Span<'static>> {
    let mut start = 0;
    ur! { buffer, urMemGetNativeHandle(buffer.raw(), device.raw(), &mut start) }?;
    Ok(span(start as _, WORDS * 4))
}

#[test]
fn a_buffer_follows_its_kernels_from_device_to_device() {
    Pair::test(|pair| {
        let buffer = zeros(&pair.context)?;
        let first = pair.add(0, &buffer, 1, &[])?;
        let second = pair.add(1, &buffer, 100, &[first])?;
        second.wait()?;
        for queue in &pair.queues {
            assert_eq!(queue.read_buffer::<u32>(&buffer, WORDS)?, [101; WORDS]);
        }
        // Both replicas are current now, and a write outdates the other.
        pair.add(0, &buffer, 1000, &[])?.wait()?;
        let there = native(&buffer, &pair.devices[1])?;
        assert_eq!(pair.queues[1].read::<u32>(there)?, [1101; WORDS]);
        Ok(())
    });
}

#[test]
fn two_devices_may_write_two_parts_of_a_buffer_at_once() {
    Pair::test(|pair| {
        let buffer = zeros(&pair.context)?;
        let part = |index| super::buffers::part(&buffer, index * WORDS * 2, WORDS * 2);
        let mut events = Vec::new();
        for device in [0, 1, 0, 1] {
            events.push(pair.add(device, &part(device)?, 1 + device as u32, &[])?);
        }
        Event::wait_all(&events)?;
        let expected = [[2; WORDS / 2], [4; WORDS / 2]].concat();
        assert_eq!(pair.queues[0].read_buffer::<u32>(&buffer, WORDS)?, expected);
        Ok(())
    });
}

#[test]
fn borrowed_memory_gets_back_what_another_device_wrote() {
    Pair::test(|pair| {
        let (context, queue) = (&pair.context, &pair.queues[0]);
        let memory = context.allocate(UsmKind::Device(&pair.devices[0]), WORDS * 4)?;
        queue.write(memory.all(), &[5_u32; WORDS])?;
        let start = memory.raw().addr();
        let raw = created(
            |out| ur! { queue, urMemBufferCreateWithNativeHandle(start, context.raw(), null(), out) },
        )?;
        // SAFETY: the new handle is ours.
        pair.add(1, &unsafe { Buffer::from_raw(raw) }, 1, &[])?
            .wait()?;
        assert_eq!(queue.read::<u32>(memory.all())?, [6; WORDS]);
        Ok(())
    });
}

#[test]
fn either_device_copies_between_the_two() {
    Pair::test(|pair| {
        let on = |device: usize| {
            pair.context
                .allocate(UsmKind::Device(&pair.devices[device]), 8)
        };
        let (from, to) = (on(0)?, on(1)?);
        for (value, queue) in (1..).zip(&pair.queues) {
            queue.write(from.all(), &[value; 8])?;
            queue.submit(
                Command::Copy {
                    target: to.all(),
                    source: from.all(),
                },
                &[],
            )?;
            queue.write(from.all(), &[0_u8, 1, 2, 3, 4, 5, 6, 7])?;
            ur! { queue, urEnqueueUSMMemcpy2D(queue.raw(), true, to.raw(), 3, from.raw(), 4, 2, 2, 0, null(), null_mut()) }?;
            assert_eq!(
                pair.queues[1].read::<u8>(to.all())?,
                [0, 1, value, 4, 5, value, value, value]
            );
        }
        Ok(())
    });
}

#[test]
fn memory_is_resident_on_a_peer_only_while_access_is_enabled() {
    Pair::test(|pair| {
        let (context, [owner, peer]) =
            (&pair.context, [0, 1].map(|index| pair.devices[index].raw()));
        let allocate = |size| context.allocate(UsmKind::Device(&pair.devices[0]), size);
        let (mut access, what) = (0_i32, UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT);
        ur! { context, urUsmP2PPeerAccessGetInfoExp(peer, owner, what, 4, (&raw mut access).cast(), null_mut()) }?;
        assert_eq!(access != 0, pair.peers);

        let earlier = allocate(1 << 30)?;
        pair.add(1, &zeros(context)?, 1, &[])?.wait()?;
        assert_eq!(count(ON_PEERS), 0);
        let enabled = ur! { context, urUsmP2PEnablePeerAccessExp(peer, owner) };
        assert_eq!(enabled.is_ok(), pair.peers);
        if pair.peers {
            let (later, mut address) = (allocate(8 * MIB)?, context.allocate(UsmKind::Host, 8)?);
            assert!(count(ON_PEERS) >= (1 << 30) + (8 << 20));
            for word in [earlier.bytes(0..4), later.bytes(0..4)] {
                pair.queues[0].write(word, &[1_u32])?;
                address.store(&[word.raw().addr()]);
                let launch = Launch::new(&pair.indirect, 1)
                    .pointer(address.all())
                    .value(2);
                launch.event(&pair.queues[1], &[])?.wait()?;
                assert_eq!(pair.queues[0].read::<u32>(word)?, [3]);
            }
            ur! { context, urUsmP2PDisablePeerAccessExp(peer, owner) }?;
        }
        assert_eq!(count(ON_PEERS), 0);
        Ok(())
    });
}

#[test]
fn an_imported_kernel_runs_on_the_second_device() {
    Pair::test(|pair| {
        let (context, device) = (&pair.context, &pair.devices[1]);
        let program = context.program(device, &spirv())?;
        let original = program.kernel(c"add")?;
        let (mut module, mut native) = (0, 0);
        let (mut imported, mut kernel) = (null_mut(), null_mut());
        ur! { context, urProgramGetNativeHandle(program.raw(), &mut module) }?;
        ur! { context, urKernelGetNativeHandle(original.raw(), &mut native) }?;
        let (raw, borrowed) = (context.raw(), Default::default());
        ur! { context, urProgramCreateWithNativeHandle(module, raw, null(), &mut imported) }?;
        ur! { context, urKernelCreateWithNativeHandle(native, raw, imported, &borrowed, &mut kernel) }?;
        // SAFETY: both handles are new, and ours.
        let (_imported, kernel) =
            unsafe { (Program::from_raw(imported), Kernel::from_raw(kernel)) };

        let (queue, data) = (
            &pair.queues[1],
            context.allocate(UsmKind::Device(device), 4)?,
        );
        queue.write(data.all(), &[1_u32])?;
        let launch = Launch::new(&kernel, 1).pointer(data.all()).value(2);
        launch.on(queue)?;
        assert_eq!(queue.read::<u32>(data.all())?, [3]);
        queue.finish()
    });
}
