//! The thread that plays the GPU. It owns every engine, and gets work through a channel.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use crate::address_space::{Fault, Tlb};
use crate::engine::{Engine, Job, KernelModel};
use crate::settings::Settings;

/// Set once a queue has faulted.
pub type Banned = Arc<AtomicBool>;

pub enum Request {
    CreateQueue(u32, Banned),
    DestroyQueue(u32),
    Run(u32, Job),
}

/// The thread ends when the sender is dropped.
pub fn start(settings: &Settings, mut memory: Tlb) -> io::Result<Sender<Request>> {
    let (sender, requests) = mpsc::channel();
    let idle_sleep = settings.idle_sleep;
    let mut streamer = Streamer {
        requests,
        queues: BTreeMap::new(),
        spins: idle_sleep == Duration::ZERO,
        kernels: KernelModel {
            duration: settings.kernel_duration,
            wide_timestamps: settings.gpu.has_wide_timestamps(),
        },
    };
    std::thread::Builder::new()
        .name("xe-mock".into())
        .spawn(move || {
            while memory.in_use(|memory| streamer.run_until_idle(memory)) {
                std::thread::sleep(idle_sleep);
            }
        })?;
    Ok(sender)
}

struct Streamer {
    requests: Receiver<Request>,
    queues: BTreeMap<u32, (Engine, Banned)>,
    spins: bool,
    kernels: KernelModel,
}

impl Streamer {
    /// Returns whether more work can come.
    fn run_until_idle(&mut self, memory: &mut Tlb) -> bool {
        loop {
            match self.requests.try_recv() {
                Ok(request) => self.accept(request),
                Err(TryRecvError::Disconnected) => return false,
                Err(TryRecvError::Empty) if self.take_turns(memory) || self.spins => {
                    memory.refresh()
                }
                Err(TryRecvError::Empty) => return true,
            }
        }
    }

    fn accept(&mut self, request: Request) {
        match request {
            Request::CreateQueue(id, banned) => {
                self.queues.insert(id, (Engine::new(self.kernels), banned));
            }
            Request::DestroyQueue(id) => {
                self.queues.remove(&id);
            }
            Request::Run(id, job) => {
                if let Some((engine, _)) = self.queues.get_mut(&id) {
                    engine.jobs.push_back(job);
                }
            }
        }
    }

    /// Returns whether any queue advanced.
    fn take_turns(&mut self, memory: &mut Tlb) -> bool {
        let mut advanced = false;
        for (id, (engine, banned)) in &mut self.queues {
            match engine.take_turn(memory) {
                Ok(ran) => advanced |= ran,
                Err(Fault(address)) => {
                    eprintln!("xe-mock: queue {id} is banned after a page fault at {address:#x}");
                    engine.jobs.clear();
                    banned.store(true, Ordering::Release);
                }
            }
        }
        advanced
    }
}
