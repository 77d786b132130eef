//! No input makes the reader panic, and each part of a divisible module is complete in itself.

#![no_main]

use ferroze_spirv::{Index, Interface, Verdict};

libfuzzer_sys::fuzz_target!(|module: &[u8]| {
    _ = Interface::read(module);
    _ = ferroze_spirv::bindless::lower(module, true);
    let Ok(Verdict::Divisible(index)) = Index::read(module) else {
        return;
    };
    for (number, kernel) in index.kernels().iter().enumerate().take(4) {
        let Ok(Verdict::Divisible(part)) = Index::read(index.cut(&[number])) else {
            panic!("the part for {} is damaged", kernel.name);
        };
        assert!(part.number_of(&kernel.name).is_some());
    }
});
