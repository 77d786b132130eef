//! The launches that adapters and the bare driver are both given.

use std::ffi::CStr;

use crate::rows::Series;

pub const KERNELS: [&CStr; 3] = [c"add", c"scale", c"accumulate"];
pub const WORK_ITEMS: u32 = 1024;
pub const GROUP_SIZE: u32 = 64;
pub const ARRAYS: usize = 64;
/// The arrays that take turns, where they are not picked at random.
const ROTATING_ARRAYS: usize = 4;
pub const ARRAY_BYTES: usize = WORK_ITEMS as usize * size_of::<f32>();

/// A kernel, two arrays and a value. The first three are indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    pub kernel: usize,
    pub output: usize,
    pub input: usize,
    pub value: u32,
}

/// An endless series, the same for every contender.
pub struct Launches {
    series: Series,
    count: u32,
    /// The place in the step, if the series has steps.
    place: u32,
    random: fastrand::Rng,
}

impl Launches {
    pub fn new(series: Series) -> Self {
        Self {
            series,
            count: 0,
            place: 0,
            random: fastrand::Rng::with_seed(1),
        }
    }

    pub fn next(&mut self) -> Launch {
        let (count, place) = (self.count, self.place);
        self.count = count.wrapping_add(1);
        self.place = place.wrapping_add(1);
        if self.series.period() == Some(self.place) {
            self.place = 0;
        }
        let number = place as usize;
        let mut launch = Launch {
            kernel: number % KERNELS.len(),
            output: (number + 1) % ROTATING_ARRAYS,
            input: number % ROTATING_ARRAYS,
            value: place,
        };
        if matches!(self.series, Series::NearlyRepeated(_)) && place % 20 == 7 {
            (launch.value, launch.output) = (count, self.random.usize(..ARRAYS));
        }
        if matches!(self.series, Series::RandomArrays | Series::Random) {
            (launch.output, launch.input) =
                (self.random.usize(..ARRAYS), self.random.usize(..ARRAYS));
        }
        if self.series == Series::Random {
            launch.kernel = self.random.usize(..KERNELS.len());
        }
        launch
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(count: usize, series: Series) -> Vec<Launch> {
        let mut launches = Launches::new(series);
        std::iter::repeat_with(|| launches.next())
            .take(count)
            .collect()
    }

    #[test]
    fn a_kernel_never_keeps_an_argument() {
        let launches = first(100, Series::NewArguments);
        for (old, new) in launches.iter().zip(&launches[KERNELS.len()..]) {
            assert_eq!(old.kernel, new.kernel);
            assert!(old.output != new.output && old.input != new.input && old.value < new.value);
        }
    }

    #[test]
    fn steps_differ_in_no_launch_or_in_one_of_twenty() {
        let changed = |series| {
            let launches = first(200, series);
            launches
                .iter()
                .zip(&launches[100..])
                .filter(|(old, new)| old != new)
                .count()
        };
        assert_eq!(
            [Series::Repeated(100), Series::NearlyRepeated(100)].map(changed),
            [0, 5]
        );
    }
}
