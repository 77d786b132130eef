// The C API of Ferroze. docs/c-api.md gives the ownership and thread rules.
// Written by `cargo xtask generate`. Do not edit.

#ifndef FERROZE_H
#define FERROZE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A flag for `ferroze_queue_create`: events get times.
#define FERROZE_QUEUE_PROFILING 1

// The outcome of a call. After a failure, `ferroze_last_error` says more.
typedef enum {
  FERROZE_STATUS_OK = 0,
  FERROZE_STATUS_INVALID_ARGUMENT = 1,
  FERROZE_STATUS_NO_DEVICE = 2,
  FERROZE_STATUS_OUT_OF_MEMORY = 3,
  FERROZE_STATUS_UNSUPPORTED = 4,
  // The last error holds the compiler's log.
  FERROZE_STATUS_BUILD_FAILED = 5,
  FERROZE_STATUS_DEVICE_LOST = 6,
  // Any other failure of the driver, or of a command that this one waits for.
  FERROZE_STATUS_DRIVER_FAILED = 7,
  // A fault in Ferroze.
  FERROZE_STATUS_INTERNAL_ERROR = 8,
} FerrozeStatus;

// The owner of one device's memory, programs and queues, and of an event pool.
typedef struct FerrozeContext FerrozeContext;

// A device. It lasts as long as the process, and is not released.
typedef struct FerrozeDevice FerrozeDevice;

// The completion of one command.
typedef struct FerrozeEvent FerrozeEvent;

// A function of a program. It holds no arguments, so threads can share it.
typedef struct FerrozeKernel FerrozeKernel;

// A SPIR-V module, built for its context's device.
typedef struct FerrozeProgram FerrozeProgram;

// Commands that run in the order in which they were enqueued.
typedef struct FerrozeQueue FerrozeQueue;

// One count of what a context has done. Look counters up by name: new releases add more.
typedef struct {
  // Lasts as long as the process.
  const char *name;
  uint64_t value;
} FerrozeCounter;

// Who can touch an allocation directly.
typedef uint32_t FerrozeMemoryKind;

// What `ferroze_device_limit` can tell.
typedef uint32_t FerrozeLimit;

// The work items of a launch. Every unused dimension has a global size of 1.
typedef struct {
  size_t global[3];
  // The size of a work-group, which divides `global`. All 0 leaves the choice to the driver.
  size_t local[3];
  size_t offset[3];
} FerrozeRange;

typedef uint32_t FerrozeArgumentKind;

// One argument of a kernel.
typedef struct {
  FerrozeArgumentKind kind;
  const void *data;
  size_t size;
} FerrozeArgument;

// Only the device.
#define FERROZE_MEMORY_DEVICE 0

// Both. It stays in host memory.
#define FERROZE_MEMORY_HOST 1

// Both. It moves to where it is used.
#define FERROZE_MEMORY_SHARED 2

// Bytes of device memory.
#define FERROZE_LIMIT_MEMORY 0

// Bytes in one allocation.
#define FERROZE_LIMIT_ALLOCATION 1

// Bytes of local memory in one work-group.
#define FERROZE_LIMIT_LOCAL_MEMORY 2

// Work items in one work-group.
#define FERROZE_LIMIT_GROUP_SIZE 3

// `size` bytes at `data`, which are copied during the call.
#define FERROZE_ARGUMENT_VALUE 0

// `data` itself: null, or an address in an allocation. `size` is ignored.
#define FERROZE_ARGUMENT_POINTER 1

// `size` bytes of work-group local memory. `data` is ignored.
#define FERROZE_ARGUMENT_LOCAL 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The library's version, as in "0.1.0".
const char *ferroze_version(void);

FerrozeStatus ferroze_context_create(const FerrozeDevice *device, FerrozeContext **context);

// The context goes with its last queue, program and kernel. That release waits for its commands.
void ferroze_context_release(FerrozeContext *context);

// Gives pooled memory that is not in use back to the driver.
FerrozeStatus ferroze_context_trim(const FerrozeContext *context);

// Writes up to `capacity` counters, and to `count`, unless it is null, how many there are.
// `counters` is null if `capacity` is 0.
FerrozeStatus ferroze_context_statistics(const FerrozeContext *context,
                                         FerrozeCounter *counters,
                                         uint32_t capacity,
                                         uint32_t *count);

// The same for a `ur_context_handle_t` of this library. Returns a `ur_result_t`.
uint32_t ferroze_ur_context_statistics(void *context,
                                       FerrozeCounter *counters,
                                       uint32_t capacity,
                                       uint32_t *count);

// `alignment` is a power of two, or 0 for one that suits every type.
FerrozeStatus ferroze_memory_allocate(const FerrozeContext *context,
                                      FerrozeMemoryKind kind,
                                      size_t size,
                                      size_t alignment,
                                      void **memory);

// Commands that were enqueued before this call may go on using the memory. Null is ignored.
FerrozeStatus ferroze_memory_free(const FerrozeContext *context, void *memory);

// Counts the devices of all drivers. Having none is not a failure.
FerrozeStatus ferroze_device_count(uint32_t *count);

FerrozeStatus ferroze_device_get(uint32_t index, const FerrozeDevice **device);

// The name lasts as long as the process.
FerrozeStatus ferroze_device_name(const FerrozeDevice *device, const char **name);

FerrozeStatus ferroze_device_limit(const FerrozeDevice *device,
                                   FerrozeLimit limit,
                                   uint64_t *value);

// Returns once the command is complete, or with its failure.
FerrozeStatus ferroze_event_wait(const FerrozeEvent *event);

// Tells, without waiting, whether the command is complete.
FerrozeStatus ferroze_event_query(const FerrozeEvent *event, bool *complete);

// Waits for a command of a profiling queue, and gives its times in device nanoseconds.
FerrozeStatus ferroze_event_times(const FerrozeEvent *event, uint64_t *start, uint64_t *end);

// The command still runs.
void ferroze_event_release(FerrozeEvent *event);

// Builds `size` bytes of SPIR-V. `options` are the driver's build flags, or null.
FerrozeStatus ferroze_program_create(const FerrozeContext *context,
                                     const void *spirv,
                                     size_t size,
                                     const char *options,
                                     FerrozeProgram **program);

void ferroze_program_release(FerrozeProgram *program);

// The kernel may follow pointers that it finds in memory, to any allocation of the context.
FerrozeStatus ferroze_kernel_create(const FerrozeProgram *program,
                                    const char *name,
                                    FerrozeKernel **kernel);

// Launches that are already enqueued still run.
void ferroze_kernel_release(FerrozeKernel *kernel);

// `flags` is 0 or `FERROZE_QUEUE_PROFILING`.
FerrozeStatus ferroze_queue_create(const FerrozeContext *context,
                                   uint32_t flags,
                                   FerrozeQueue **queue);

// Its commands still run.
void ferroze_queue_release(FerrozeQueue *queue);

// Waits for every command of the queue, and lets go of what they used.
FerrozeStatus ferroze_queue_finish(const FerrozeQueue *queue);

// Runs `kernel` with all of its arguments, in their order. `event` may be null, here and below.
FerrozeStatus ferroze_queue_launch(const FerrozeQueue *queue,
                                   const FerrozeKernel *kernel,
                                   const FerrozeRange *range,
                                   const FerrozeArgument *arguments,
                                   uint32_t argument_count,
                                   FerrozeEvent **event);

// Copies between any two ranges that do not overlap. Either may be ordinary host memory.
FerrozeStatus ferroze_queue_copy(const FerrozeQueue *queue,
                                 void *to,
                                 const void *from,
                                 size_t size,
                                 FerrozeEvent **event);

// Repeats a pattern, which is copied during the call, over `size` bytes: a multiple of its size.
FerrozeStatus ferroze_queue_fill(const FerrozeQueue *queue,
                                 void *to,
                                 size_t size,
                                 const void *pattern,
                                 size_t pattern_size,
                                 FerrozeEvent **event);

// Holds the queue's later commands back until `count` events, of any queues, are complete.
FerrozeStatus ferroze_queue_barrier(const FerrozeQueue *queue,
                                    FerrozeEvent *const *after,
                                    uint32_t count,
                                    FerrozeEvent **event);

// Why this thread's latest failed call failed, or "". It lasts until the thread's next failure.
const char *ferroze_last_error(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FERROZE_H */
