//! Why a call failed.

use crate::ze;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Driver(#[from] ze::Error),
    #[error("{0} is not supported")]
    Unsupported(&'static str),
    #[error("the device is not one of this object's devices")]
    ForeignDevice,
    #[error("the objects belong to different contexts")]
    ForeignContext,
    #[error("a size or range is empty, too large or out of bounds")]
    Size,
    #[error("the allocation is empty, or larger than the device allows")]
    AllocationSize,
    #[error("the pool has reached its maximum size")]
    PoolFull,
    #[error("the range is not made of whole pages")]
    Pages,
    #[error("this memory cannot be shared with another process or API")]
    NotShareable,
    #[error("the handle names no memory that this process can open")]
    Ticket,
    #[error("the device cannot access the other device's memory")]
    NoPeerAccess,
    #[error("the alignment is not a power of two")]
    Alignment,
    #[error("the pointer is not the start of a live allocation")]
    NotAllocated,
    #[error("the pointer is not a mapping of this buffer")]
    NotMapped,
    #[error("the image is empty, or larger than the device allows")]
    ImageSize,
    #[error("the image's format is not supported, or not that of the other image")]
    ImageFormat,
    #[error("an event in the wait list has failed")]
    FailedDependency,
    #[error("the event is not a reusable one")]
    NotReusable,
    #[error("the event belongs to a captured command, which has no status of its own")]
    RecordedEvent,
    #[error("this cannot be part of a graph, or of a capture on this queue and driver")]
    NotRecordable,
    #[error("the queue or the graph is already part of a capture")]
    CaptureState,
    #[error("cannot write the file: {0}")]
    Write(std::io::ErrorKind),
    #[error("cannot start a thread")]
    NoThread,
    #[error("the event has no timestamps")]
    NotProfiled,
    #[error(
        "the work-group size does not divide the range, or the kernel or device does not allow it"
    )]
    GroupSize,
    #[error("the program has no kernel of this name")]
    KernelName,
    #[error("the kernel has no argument with this index")]
    ArgumentIndex,
    #[error("the kernel's argument has another size")]
    ArgumentSize,
    #[error("the specialization constant is wider than 8 bytes")]
    ConstantSize,
    #[error("the program is not in a state that allows this step")]
    ProgramState,
    #[error("the program is not built for this device")]
    NotBuilt,
    #[error("the build failed; the program's log says why")]
    Build,
    #[error("the link failed; the program's log says why")]
    Link,
}

impl Error {
    pub(crate) fn is_out_of_memory(self) -> bool {
        match self {
            Self::Driver(error) => error.is_out_of_memory(),
            other => other == Self::PoolFull,
        }
    }
}
