//! Memory and semaphores of another API, whose part the test plays through a file.

use std::fs::File;
use std::os::fd::{FromRawFd, IntoRawFd};
use std::os::unix::fs::FileExt;
use std::ptr::null_mut;

use super::*;

const FILE_SIZE: usize = 1 << 16;

struct Shared(File);

impl Shared {
    fn new() -> Self {
        // SAFETY: the name is a C string, and the new descriptor is ours.
        let file = unsafe { File::from_raw_fd(libc::memfd_create(c"shared".as_ptr(), 0)) };
        file.set_len(FILE_SIZE as u64).unwrap();
        Self(file)
    }

    /// A descriptor that the driver may close.
    fn give(&self) -> ur_exp_file_descriptor_t {
        ur_exp_file_descriptor_t {
            stype: UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR,
            fd: self.0.try_clone().unwrap().into_raw_fd(),
            ..Default::default()
        }
    }

    fn store(&self, offset: u64, word: u32) {
        self.0.write_all_at(&word.to_ne_bytes(), offset).unwrap();
    }

    fn load(&self, offset: u64) -> u32 {
        let mut word = [0; 4];
        self.0.read_exact_at(&mut word, offset).unwrap();
        u32::from_ne_bytes(word)
    }

    fn as_memory(&self, rig: &Rig) -> Result<ur_exp_external_mem_handle_t> {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let (kind, file, mut supported) = (UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD, self.give(), 0);
        ur!(
            rig,
            urBindlessImagesSupportsImportingHandleTypeExp(device, kind, &mut supported)
        )?;
        assert_eq!(supported, 1);
        let mut description = ur_exp_external_mem_desc_t {
            stype: UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC,
            pNext: (&raw const file).cast(),
        };
        created(|out| {
            ur!(
                rig,
                urBindlessImagesImportExternalMemoryExp(
                    context,
                    device,
                    FILE_SIZE,
                    kind,
                    &mut description,
                    out
                )
            )
        })
    }

    fn as_semaphore(
        &self,
        rig: &Rig,
        kind: ur_exp_external_semaphore_type_t,
    ) -> Result<ur_exp_external_semaphore_handle_t> {
        let (context, device, file) = (rig.context.raw(), rig.device.raw(), self.give());
        assert_eq!(
            rig.device
                .info::<u8>(UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP)?,
            1
        );
        let mut description = ur_exp_external_semaphore_desc_t {
            stype: UR_STRUCTURE_TYPE_EXP_EXTERNAL_SEMAPHORE_DESC,
            pNext: (&raw const file).cast(),
        };
        created(|out| {
            ur!(
                rig,
                urBindlessImagesImportExternalSemaphoreExp(
                    context,
                    device,
                    kind,
                    &mut description,
                    out
                )
            )
        })
    }
}

#[test]
fn kernels_work_in_each_mapping_of_a_file() {
    on_both_drivers(|rig, executes| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let (file, queue) = (Shared::new(), rig.queue()?);
        let memory = file.as_memory(rig)?;
        let map = |offset, size| {
            created(|out| {
                ur!(
                    rig,
                    urBindlessImagesMapExternalLinearMemoryExp(
                        context, device, offset, size, memory, out
                    )
                )
            })
        };
        assert_eq!(
            refusal(map(8, FILE_SIZE as u64)),
            UR_RESULT_ERROR_INVALID_SIZE
        );
        file.store(4096, 30);
        let mappings = [map(0, 4)?, map(4096, 4)?];
        ur!(
            rig,
            urBindlessImagesReleaseExternalMemoryExp(context, device, memory)
        )?;
        for start in mappings {
            // SAFETY: the last unmapping waits for the launches.
            rig.slow_add(unsafe { Span::from_raw(start, 4) }, 5)
                .on(&queue)?;
            ur!(
                rig,
                urBindlessImagesFreeMappedLinearMemoryExp(context, device, start)
            )?;
        }
        assert!(!executes || [file.load(0), file.load(4096)] == [5, 35]);
        Ok(())
    });
}

#[test]
fn a_file_holds_the_pixels_of_an_image() {
    on_both_drivers(|rig, executes| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let (file, queue) = (Shared::new(), rig.queue()?);
        let (memory, plane, mut image) = (
            file.as_memory(rig)?,
            shape(UR_MEM_TYPE_IMAGE2D, [4, 2, 1]),
            0,
        );
        let mut map = || {
            ur!(
                rig,
                urBindlessImagesMapExternalArrayExp(
                    context, device, &WORDS, &plane, memory, &mut image
                )
            )
        };
        map()?;
        assert_eq!(refusal(map()), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
        file.store(20, 77);

        let mut pixel = 0_u32;
        let mut part = ur_exp_image_copy_region_t {
            stype: UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION,
            srcOffset: at([4, 1, 0]),
            copyExtent: region([4, 1, 1]),
            ..Default::default()
        };
        let (from, to) = (image as _, (&raw mut pixel).cast());
        let (flags, sides) = (
            UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST,
            UR_EXP_IMAGE_COPY_INPUT_TYPES_IMAGE_TO_MEM,
        );
        ur!(rig, urBindlessImagesImageCopyExp(queue.raw(), from, to, &plane, &plane, &WORDS, &WORDS, &mut part, flags, sides; enqueue))?;
        ur!(rig, urBindlessImagesImageFreeExp(context, device, image))?;
        ur!(
            rig,
            urBindlessImagesReleaseExternalMemoryExp(context, device, memory)
        )?;
        queue.finish()?;
        assert!(!executes || pixel == 77);
        Ok(())
    });
}

#[test]
fn work_runs_between_a_wait_for_one_semaphore_and_the_signal_of_another() {
    on_both_drivers(|rig, executes| {
        let (context, device) = (rig.context.raw(), rig.device.raw());
        let kinds = [
            (UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD, 1),
            (UR_EXP_EXTERNAL_SEMAPHORE_TYPE_TIMELINE_FD, 9),
        ];
        for (kind, value) in kinds {
            let (start, end, queue) = (Shared::new(), Shared::new(), rig.queue()?);
            let [first, second] = [start.as_semaphore(rig, kind)?, end.as_semaphore(rig, kind)?];
            let (data, timeline, mut waited) = (rig.host_zeros(1)?, value > 1, null_mut());
            start.store(0, value - 1);
            ur!(
                rig,
                urBindlessImagesWaitExternalSemaphoreExp(
                    queue.raw(),
                    first,
                    timeline,
                    value.into(),
                    0,
                    null(),
                    &mut waited
                )
            )?;
            // SAFETY: the new event is ours.
            let waited = unsafe { Event::from_raw(waited) };
            rig.slow_add(data.all(), 3).on(&queue)?;
            ur!(rig, urBindlessImagesSignalExternalSemaphoreExp(queue.raw(), second, timeline, value.into(); enqueue))?;
            for semaphore in [first, second] {
                ur!(
                    rig,
                    urBindlessImagesReleaseExternalSemaphoreExp(context, device, semaphore)
                )?;
            }
            if executes {
                // Time for a wait that does not hold to show it.
                rig.slow_add(rig.zeros(1)?.all(), 1)
                    .event(&rig.queue()?, &[])?
                    .wait()?;
                assert_ne!(waited.status()?, UR_EVENT_STATUS_COMPLETE);
                start.store(0, value);
                eventually("the signal arrives", || end.load(0) == value);
                assert_eq!(data.load::<u32>(), [3]);
            }
            queue.finish()?;
            assert_eq!(waited.status()?, UR_EVENT_STATUS_COMPLETE);
        }
        Ok(())
    });
}
