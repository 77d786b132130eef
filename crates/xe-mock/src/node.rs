//! The render node: what each ioctl does.

use std::collections::HashMap;
use std::ffi::c_void;
use std::io;
use std::os::fd::RawFd;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::address_space::AddressSpace;
use crate::buffers::{BARRIER_PAGE_OFFSET, Buffers};
use crate::engine::Job;
use crate::gpu::Gpu;
use crate::settings::Settings;
use crate::streamer::{self, Banned, Request};
use crate::uapi::*;
use crate::{Errno, query};

type Outcome = Result<(), Errno>;

static HUNG: AtomicBool = AtomicBool::new(false);

/// For tests: from now on every queue is reported as banned, as after a GPU hang.
#[unsafe(no_mangle)]
pub extern "C" fn xe_mock_report_hang() {
    HUNG.store(true, Release);
}

/// The streamer takes neither of these locks. All of the driver's VMs share one address space.
pub struct Node {
    gpu: &'static Gpu,
    buffers: Mutex<Buffers>,
    queues: Mutex<HashMap<u32, Banned>>,
    address_space: Arc<AddressSpace>,
    streamer: Sender<Request>,
    next_id: AtomicU32,
}

impl Node {
    pub fn new(settings: &Settings) -> io::Result<Self> {
        let (address_space, tlb) = AddressSpace::with_cache();
        Ok(Self {
            gpu: settings.gpu,
            buffers: Mutex::new(Buffers::new()?),
            queues: Mutex::default(),
            address_space,
            streamer: streamer::start(settings, tlb)?,
            next_id: AtomicU32::new(1),
        })
    }

    /// The file that buffers are mapped from.
    pub fn descriptor(&self) -> RawFd {
        self.buffers.lock().descriptor()
    }

    /// # Safety
    /// `argument`, and every pointer in it, is what the kernel expects for the request.
    pub unsafe fn ioctl(&self, request: u32, argument: *mut c_void) -> Outcome {
        let [number, ioctl::DRM_TYPE, ..] = request.to_le_bytes() else {
            return Err(libc::ENOTTY);
        };
        // SAFETY: the caller's promise.
        unsafe {
            match number {
                ioctl::VERSION => version(&mut *argument.cast()),
                ioctl::DEVICE_QUERY => self.query(&mut *argument.cast()),
                ioctl::GEM_CREATE => self.create_buffer(&mut *argument.cast()),
                ioctl::GEM_CLOSE => self.buffers.lock().close(*argument.cast()),
                ioctl::GEM_MMAP_OFFSET => self.buffer_offset(&mut *argument.cast()),
                ioctl::VM_CREATE => self.create_vm(&mut *argument.cast()),
                ioctl::VM_DESTROY => Ok(()),
                ioctl::VM_BIND => self.bind(&*argument.cast()),
                ioctl::EXEC_QUEUE_CREATE => self.create_queue(&mut *argument.cast()),
                ioctl::EXEC_QUEUE_DESTROY => self.destroy_queue(*argument.cast()),
                ioctl::EXEC_QUEUE_GET_PROPERTY => self.report_ban(&mut *argument.cast()),
                ioctl::EXEC => self.exec(&*argument.cast()),
                ioctl::WAIT_USER_FENCE => wait(&*argument.cast()),
                ioctl::PRIME_FD_TO_HANDLE => self.import_buffer(&mut *argument.cast()),
                ioctl::SYNCOBJ_FD_TO_HANDLE => {
                    (*argument.cast::<FileToHandle>()).handle = self.next_id.fetch_add(1, Relaxed);
                    Ok(())
                }
                // No one else holds an imported semaphore, so it is always signalled.
                ioctl::SYNCOBJ_WAIT
                | ioctl::SYNCOBJ_SIGNAL
                | ioctl::SYNCOBJ_TIMELINE_WAIT
                | ioctl::SYNCOBJ_TIMELINE_SIGNAL
                | ioctl::SYNCOBJ_DESTROY => Ok(()),
                _ => Err(libc::EINVAL),
            }
        }
    }

    /// Any file passes for shared memory. The buffer has its size, and none of its contents.
    fn import_buffer(&self, call: &mut FileToHandle) -> Outcome {
        // SAFETY: the call takes no pointer.
        let size = unsafe { libc::lseek(call.descriptor, 0, libc::SEEK_END) };
        let size = size.try_into().map_err(|_| libc::EBADF)?;
        call.handle = self.buffers.lock().create(size)?;
        Ok(())
    }

    unsafe fn query(&self, call: &mut DeviceQuery) -> Outcome {
        let answer = query::answer(self.gpu, call.query).ok_or(libc::EINVAL)?;
        if call.size == 0 || call.data == 0 {
            call.size = answer.len() as u32;
        } else {
            // SAFETY: `data` has room for `size` bytes.
            unsafe { copy_out(&answer, call.data as *mut u8, call.size as usize) };
        }
        Ok(())
    }

    fn create_buffer(&self, call: &mut GemCreate) -> Outcome {
        call.handle = self.buffers.lock().create(call.size)?;
        Ok(())
    }

    fn buffer_offset(&self, call: &mut GemMmapOffset) -> Outcome {
        call.offset = match call.flags {
            GemMmapOffset::PCI_BARRIER => BARRIER_PAGE_OFFSET,
            _ => self.buffers.lock().file_offset(call.handle)?,
        };
        Ok(())
    }

    fn create_vm(&self, call: &mut VmCreate) -> Outcome {
        // The streamer cannot recover from a page fault.
        if call.flags & VmCreate::FAULT_MODE != 0 {
            return Err(libc::EINVAL);
        }
        call.vm_id = self.next_id.fetch_add(1, Relaxed);
        Ok(())
    }

    unsafe fn bind(&self, call: &VmBind) -> Outcome {
        let space = &self.address_space;
        // SAFETY: the count selects the union's member, and the arrays are as long as their
        // counts. The driver unbinds host memory before freeing it, and buffers stay mapped.
        unsafe {
            let operations = match call.operation_count {
                1 => std::slice::from_ref(&call.operations.one),
                count => array(call.operations.many, count),
            };
            for &BindOperation {
                kind,
                buffer,
                source,
                address,
                length,
                ..
            } in operations
            {
                match (kind, buffer) {
                    (BindOperation::MAP_HOST_MEMORY, _) => space.map(address, length, source),
                    // With no buffer, a mapping only reserves its range.
                    (BindOperation::UNMAP, _) | (BindOperation::MAP, 0) => {
                        space.unmap(address, length)
                    }
                    (BindOperation::MAP, _) => {
                        let start = self.buffers.lock().host_address(buffer)?;
                        space.map(address, length, start + source);
                    }
                    _ => {}
                }
            }
            for fence in array(call.fences, call.fence_count) {
                if let Some(word) = (fence.address as *const AtomicU64).as_ref() {
                    word.store(fence.value, Release);
                }
            }
        }
        Ok(())
    }

    fn send(&self, request: Request) -> Outcome {
        self.streamer.send(request).map_err(|_| libc::EIO)
    }

    fn create_queue(&self, call: &mut ExecQueueCreate) -> Outcome {
        let banned = Banned::default();
        call.queue = self.next_id.fetch_add(1, Relaxed);
        self.queues.lock().insert(call.queue, Arc::clone(&banned));
        self.send(Request::CreateQueue(call.queue, banned))
    }

    fn destroy_queue(&self, queue: u32) -> Outcome {
        self.queues.lock().remove(&queue).ok_or(libc::ENOENT)?;
        self.send(Request::DestroyQueue(queue))
    }

    fn report_ban(&self, call: &mut ExecQueueGetProperty) -> Outcome {
        let queues = self.queues.lock();
        let banned = queues.get(&call.queue).ok_or(libc::ENOENT)?;
        call.value = (banned.load(Acquire) || HUNG.load(Acquire)).into();
        Ok(())
    }

    unsafe fn exec(&self, call: &Exec) -> Outcome {
        // SAFETY: the array is as long as its count.
        let fence = unsafe { array(call.fences, call.fence_count) }.first();
        let fence = fence
            .filter(|fence| fence.address != 0)
            .map(|fence| (fence.address, fence.value));
        self.send(Request::Run(
            call.queue,
            Job {
                next_command: call.address,
                fence,
            },
        ))
    }
}

unsafe fn version(call: &mut Version) -> Outcome {
    const NAME: &std::ffi::CStr = c"xe";
    if !call.name.is_null() {
        // SAFETY: `name` has room for `name_length` bytes.
        unsafe { copy_out(NAME.to_bytes_with_nul(), call.name, call.name_length) };
    }
    call.name_length = NAME.count_bytes();
    call.major = 1;
    Ok(())
}

unsafe fn wait(call: &WaitUserFence) -> Outcome {
    const COMPARISONS: [fn(&u64, &u64) -> bool; 6] =
        [u64::eq, u64::ne, u64::gt, u64::ge, u64::lt, u64::le];
    let reached = COMPARISONS
        .get(usize::from(call.comparison))
        .ok_or(libc::EINVAL)?;
    // SAFETY: the address is that of an aligned qword, which outlives the call.
    let fence = unsafe { &*(call.address as *const AtomicU64) };
    let limit = u64::try_from(call.timeout).map_or(Duration::MAX, Duration::from_nanos);
    let started = Instant::now();
    while !reached(
        &(fence.load(Acquire) & call.mask),
        &(call.value & call.mask),
    ) {
        if started.elapsed() >= limit {
            return Err(libc::ETIME);
        }
        std::thread::sleep(Duration::from_micros(20));
    }
    Ok(())
}

/// A C array, whose pointer may be null when it is empty.
unsafe fn array<'a, T>(first: *const T, count: u32) -> &'a [T] {
    if count == 0 {
        return &[];
    }
    // SAFETY: the caller passes an array with its length.
    unsafe { std::slice::from_raw_parts(first, count as usize) }
}

unsafe fn copy_out(bytes: &[u8], target: *mut u8, room: usize) {
    // SAFETY: the caller passes a buffer with its size.
    unsafe { target.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len().min(room)) };
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node() -> Node {
        Node::new(&Settings::read(|_| None).unwrap()).unwrap()
    }

    fn call<T>(node: &Node, number: u8, argument: &mut T) -> Outcome {
        let request = u32::from_le_bytes([number, ioctl::DRM_TYPE, 0, 0]);
        // SAFETY: each test passes the request's own type.
        unsafe { node.ioctl(request, std::ptr::from_mut(argument).cast()) }
    }

    #[test]
    fn a_query_gives_its_size_and_then_no_more_than_fits() {
        let (node, mut query, mut data) = (node(), DeviceQuery::default(), [0xff_u8; 2]);
        call(&node, ioctl::DEVICE_QUERY, &mut query).unwrap();
        assert_eq!(query.size, 8 + 3 * 32);
        (query.size, query.data) = (1, data.as_mut_ptr() as u64);
        call(&node, ioctl::DEVICE_QUERY, &mut query).unwrap();
        assert_eq!(data, [3, 0xff]);
    }

    #[test]
    fn a_wait_ends_on_its_value_or_its_timeout() {
        let (node, fence, mut wait) = (node(), AtomicU64::new(4), WaitUserFence::default());
        (wait.address, wait.value, wait.mask) = (fence.as_ptr() as u64, 5, u64::MAX);
        assert_eq!(
            call(&node, ioctl::WAIT_USER_FENCE, &mut wait),
            Err(libc::ETIME)
        );
        fence.store(5, Release);
        assert_eq!(call(&node, ioctl::WAIT_USER_FENCE, &mut wait), Ok(()));
    }

    #[test]
    fn a_fault_bans_its_queue() {
        let (node, banned) = (node(), Banned::default());
        node.send(Request::CreateQueue(1, Arc::clone(&banned)))
            .unwrap();
        node.send(Request::Run(
            1,
            Job {
                next_command: 0x1000,
                fence: None,
            },
        ))
        .unwrap();
        let started = Instant::now();
        while !banned.load(Acquire) {
            assert!(started.elapsed() < Duration::from_secs(30));
            std::thread::yield_now();
        }
    }

    #[test]
    fn an_unknown_request_is_refused() {
        assert_eq!(call(&node(), 0x7f, &mut ()), Err(libc::EINVAL));
    }
}
