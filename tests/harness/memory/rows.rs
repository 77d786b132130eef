//! Fills that take several commands.

use std::ptr::null;

use super::*;

#[test]
fn an_odd_pattern_fills_exactly_in_a_logarithmic_number_of_commands() {
    test(|rig| {
        let queue = rig.queue()?;
        for (length, repeats) in [(12, 20_000), (3, 1366), (5000, 33)] {
            let pattern = &Vec::from_iter((0..length).map(|index| (index % 251) as u8));
            let memory = rig.allocate(length * repeats + 2)?;
            fill(&queue, memory.all(), 0xEE)?;
            let (before, target) = (
                rig.statistics()["commands"],
                memory.bytes(1..length * repeats + 1),
            );
            queue.submit(Command::Fill { target, pattern }, &[])?;
            assert!(rig.statistics()["commands"] - before <= 7);
            let expected = [&[0xEE][..], &pattern.repeat(repeats), &[0xEE]].concat();
            assert!(
                queue.read::<u8>(memory.all())? == expected,
                "{length} bytes"
            );
        }
        Ok(())
    });
}

#[test]
fn a_2d_fill_leaves_the_padding_and_runs_its_pattern_on_across_rows() {
    on_both_drivers(|rig, _| {
        let queue = rig.queue()?;
        let fill_rows = |memory: &Usm, pitch, pattern: &[u8], width, height| {
            let (length, pattern) = (pattern.len(), pattern.as_ptr().cast());
            ur! { queue, urEnqueueUSMFill2D(queue.raw(), memory.raw(), pitch, length, pattern, width, height, 0, null(), null_mut()) }
        };
        for (pitch, width, height, length) in [
            (40, 32, 9, 4),
            (50, 36, 7, 12),
            (24, 24, 5, 8),
            (20, 12, 10, 8),
            (9, 8, 1, 2),
        ] {
            let (memory, pattern) = (rig.allocate(pitch * height)?, Vec::from_iter(1..=length));
            fill(&queue, memory.all(), 0)?;
            fill_rows(&memory, pitch, &pattern, width, height)?;
            let mut bytes = pattern.iter().cycle();
            let byte = |index| {
                if index % pitch < width {
                    *bytes.next().unwrap()
                } else {
                    0
                }
            };
            assert_result!(
                queue.read::<u8>(memory.all())?,
                Vec::from_iter((0..pitch * height).map(byte))
            );
        }
        let memory = rig.allocate(KIB)?;
        for (pitch, width, height) in [(8, 16, 2), (16, 0, 2), (16, 8, 0), (16, 6, 3)] {
            let refused = code(fill_rows(&memory, pitch, &[1, 2, 3, 4], width, height));
            assert_eq!(refused, UR_RESULT_ERROR_INVALID_SIZE);
        }
        Ok(())
    });
}
