//! The launches that adapters and the bare driver are both given.

use std::ffi::CStr;

pub const KERNELS: [&CStr; 3] = [c"add", c"scale", c"accumulate"];
pub const WORK_ITEMS: u32 = 1024;
pub const GROUP_SIZE: u32 = 64;
pub const ARRAYS: usize = 4;
pub const ARRAY_BYTES: usize = WORK_ITEMS as usize * size_of::<f32>();

/// A kernel, two arrays and a value. The first three are indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    pub kernel: usize,
    pub output: usize,
    pub input: usize,
    pub value: u32,
}

/// An endless series. From one launch of a kernel to its next, every argument changes.
pub struct Launches {
    next: u32,
    period: Option<u32>,
}

impl Launches {
    pub fn new(period: Option<u32>) -> Self {
        Self { next: 0, period }
    }

    pub fn next(&mut self) -> Launch {
        let value = self.next;
        self.next = value.wrapping_add(1);
        if Some(self.next) == self.period {
            self.next = 0;
        }
        let number = value as usize;
        Launch {
            kernel: number % KERNELS.len(),
            output: (number + 1) % ARRAYS,
            input: number % ARRAYS,
            value,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_hundred(period: Option<u32>) -> [Launch; 100] {
        let mut launches = Launches::new(period);
        std::array::from_fn(|_| launches.next())
    }

    #[test]
    fn a_kernel_never_keeps_an_argument() {
        let launches = first_hundred(None);
        for (old, new) in launches.iter().zip(&launches[KERNELS.len()..]) {
            assert_eq!(old.kernel, new.kernel);
            assert!(old.output != new.output && old.input != new.input && old.value < new.value);
        }
    }

    #[test]
    fn a_period_repeats_whole_launches() {
        let launches = first_hundred(Some(50));
        assert_eq!(launches[..50], launches[50..]);
    }
}
