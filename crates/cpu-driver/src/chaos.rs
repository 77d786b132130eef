//! The choices of hostile scheduling. Delays follow from the seed and the order of submission.

use std::time::Duration;

use fastrand::Rng;

pub struct Chaos {
    delays: Rng,
    /// Apart from `delays`, because how often it is drawn from depends on the threads' timing.
    choices: Rng,
}

impl Chaos {
    pub fn new(seed: u64) -> Self {
        let mut delays = Rng::with_seed(seed);
        Self {
            choices: delays.fork(),
            delays,
        }
    }

    /// How long an idle stream takes to start, which lets the host run ahead and work pile up.
    pub fn start_delay(&mut self) -> Duration {
        self.delay(2, 1000)
    }

    /// How much longer a command takes, which lets other streams overtake.
    pub fn command_delay(&mut self) -> Duration {
        self.delay(16, 500)
    }

    fn delay(&mut self, one_in: u32, most_microseconds: u64) -> Duration {
        let microseconds = self.delays.u64(1..=most_microseconds);
        let strikes = self.delays.u32(..one_in) == 0;
        Duration::from_micros(if strikes { microseconds } else { 0 })
    }

    pub fn choose<T>(&mut self, candidates: impl Iterator<Item = T>) -> Option<T> {
        self.choices.choice(Vec::from_iter(candidates))
    }
}
