//! Turns the runtime's errors into Unified Runtime results.

use std::cell::Cell;

use ferroze_runtime::Error;
use ferroze_runtime::ze::sys::*;
use ur_sys::*;

pub type Result<T = ()> = std::result::Result<T, Failure>;

#[derive(Clone, Copy, Debug)]
pub struct Failure(pub ur_result_t);

thread_local! {
    // No destructor, so it works during exit.
    static LAST: Cell<Option<Error>> = const { Cell::new(None) };
}

/// The calling thread's latest error from the runtime.
pub fn last_failure() -> Option<Error> {
    LAST.get()
}

impl From<ur_result_t> for Failure {
    fn from(code: ur_result_t) -> Self {
        Self(code)
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        log::debug!("{error}");
        LAST.set(Some(error));
        Self(match error {
            Error::Driver(error) => of_driver(error.code),
            Error::Unsupported(_) => UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
            Error::ForeignDevice => UR_RESULT_ERROR_INVALID_DEVICE,
            Error::ForeignContext => UR_RESULT_ERROR_INVALID_CONTEXT,
            Error::Size => UR_RESULT_ERROR_INVALID_SIZE,
            Error::PoolFull => UR_RESULT_ERROR_OUT_OF_RESOURCES,
            Error::Pages | Error::Ticket => UR_RESULT_ERROR_INVALID_VALUE,
            Error::NotShareable => UR_RESULT_ERROR_INVALID_ARGUMENT,
            Error::NoPeerAccess => UR_RESULT_ERROR_INVALID_OPERATION,
            Error::AllocationSize => UR_RESULT_ERROR_INVALID_USM_SIZE,
            Error::ConstantSize | Error::Alignment | Error::NotMapped => {
                UR_RESULT_ERROR_INVALID_VALUE
            }
            Error::NotAllocated => UR_RESULT_ERROR_INVALID_MEM_OBJECT,
            Error::FailedDependency => UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS,
            Error::NotReusable => UR_RESULT_ERROR_INVALID_EVENT,
            Error::RecordedEvent => UR_RESULT_ERROR_GRAPH_INTERNAL_EVENT,
            Error::NotRecordable => UR_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED,
            Error::CaptureState => UR_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT,
            Error::NoThread => UR_RESULT_ERROR_OUT_OF_RESOURCES,
            Error::ImageSize => UR_RESULT_ERROR_INVALID_IMAGE_SIZE,
            Error::ImageFormat => UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT,
            Error::NotProfiled => UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE,
            Error::GroupSize => UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE,
            Error::KernelName => UR_RESULT_ERROR_INVALID_KERNEL_NAME,
            Error::ArgumentIndex => UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX,
            Error::ArgumentSize => UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE,
            Error::ProgramState => UR_RESULT_ERROR_INVALID_OPERATION,
            Error::NotBuilt => UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE,
            Error::Build => UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE,
            Error::Link => UR_RESULT_ERROR_PROGRAM_LINK_FAILURE,
        })
    }
}

fn of_driver(code: ze_result_t) -> ur_result_t {
    match code {
        ZE_RESULT_ERROR_DEVICE_LOST => UR_RESULT_ERROR_DEVICE_LOST,
        ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET => UR_RESULT_ERROR_DEVICE_REQUIRES_RESET,
        ZE_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE => UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE,
        ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY => UR_RESULT_ERROR_OUT_OF_HOST_MEMORY,
        ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY => UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY,
        ZE_RESULT_ERROR_UNINITIALIZED => UR_RESULT_ERROR_UNINITIALIZED,
        ZE_RESULT_ERROR_UNSUPPORTED_FEATURE => UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
        ZE_RESULT_ERROR_UNSUPPORTED_SIZE => UR_RESULT_ERROR_UNSUPPORTED_SIZE,
        ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT => UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT,
        ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION => UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION,
        ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT => UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT,
        ZE_RESULT_ERROR_INVALID_ARGUMENT => UR_RESULT_ERROR_INVALID_ARGUMENT,
        ZE_RESULT_ERROR_INVALID_NULL_HANDLE => UR_RESULT_ERROR_INVALID_NULL_HANDLE,
        ZE_RESULT_ERROR_INVALID_NULL_POINTER => UR_RESULT_ERROR_INVALID_NULL_POINTER,
        ZE_RESULT_ERROR_INVALID_SIZE => UR_RESULT_ERROR_INVALID_SIZE,
        ZE_RESULT_ERROR_INVALID_ENUMERATION => UR_RESULT_ERROR_INVALID_ENUMERATION,
        ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT => UR_RESULT_ERROR_INVALID_EVENT,
        ZE_RESULT_ERROR_INVALID_NATIVE_BINARY => UR_RESULT_ERROR_INVALID_BINARY,
        ZE_RESULT_ERROR_INVALID_GLOBAL_NAME => UR_RESULT_ERROR_INVALID_GLOBAL_NAME,
        ZE_RESULT_ERROR_INVALID_KERNEL_NAME | ZE_RESULT_ERROR_INVALID_FUNCTION_NAME => {
            UR_RESULT_ERROR_INVALID_KERNEL_NAME
        }
        ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION => UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE,
        ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION => UR_RESULT_ERROR_INVALID_WORK_DIMENSION,
        ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX => {
            UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX
        }
        ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE => {
            UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE
        }
        ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED => UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE,
        ZE_RESULT_ERROR_OVERLAPPING_REGIONS => UR_RESULT_ERROR_OVERLAPPING_REGIONS,
        // The SYCL runtime then asks for our message, which has the driver's code.
        _ => UR_RESULT_ERROR_ADAPTER_SPECIFIC,
    }
}
