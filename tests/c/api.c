// The rules of docs/c-api.md. Usage: api KERNEL_NAME kernels.spv
#include <pthread.h>
#include <string.h>

#include <ferroze.h>

#include "../../examples/c/support.h"

#define CHECK(condition)                                                                           \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      fprintf(stderr, "line %d: %s (%s)\n", __LINE__, #condition, ferroze_last_error());           \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)
#define FAILS(call, status, text)                                                                  \
  CHECK((call) == FERROZE_STATUS_##status && strstr(ferroze_last_error(), text))

enum { ITEMS = 64, GROUP = 8, BYTES = ITEMS * sizeof(uint32_t), THREADS = 4, LAUNCHES = 200 };

static const FerrozeDevice *device;
static FerrozeContext *context;
static FerrozeProgram *program;
static FerrozeKernel *kernel;
static FerrozeQueue *queue;

static FerrozeStatus launch(FerrozeQueue *on, FerrozeRange range, uint32_t *data,
                            FerrozeEvent **event) {
  uint32_t one = 1;
  FerrozeArgument arguments[] = {{FERROZE_ARGUMENT_POINTER, data, 0},
                                 {FERROZE_ARGUMENT_LOCAL, NULL, BYTES},
                                 {FERROZE_ARGUMENT_VALUE, &one, sizeof one}};
  return ferroze_queue_launch(on, kernel, &range, arguments, 3, event);
}

static const FerrozeRange ALL = {{ITEMS, 1, 1}, {GROUP, 1, 1}, {0}};

static uint32_t *counting_array(FerrozeMemoryKind kind) {
  void *memory;
  TRY(ferroze_memory_allocate(context, kind, BYTES, 256, &memory));
  CHECK((uintptr_t)memory % 256 == 0);
  uint32_t *data = memory;
  for (uint32_t i = 0; i < ITEMS; i++) data[i] = i;
  return data;
}

static void devices(void) {
  uint32_t count;
  uint64_t memory, allocation;
  const FerrozeDevice *untouched = NULL;
  TRY(ferroze_device_count(&count));
  CHECK(count == 1 && *ferroze_last_error() == 0 && strchr(ferroze_version(), '.'));
  FAILS(ferroze_device_get(1, &untouched), NO_DEVICE, "no device 1");
  CHECK(!untouched);
  TRY(ferroze_device_get(0, &device));
  TRY(ferroze_device_limit(device, FERROZE_LIMIT_MEMORY, &memory));
  TRY(ferroze_device_limit(device, FERROZE_LIMIT_ALLOCATION, &allocation));
  CHECK(0 < allocation && allocation <= memory);
  FAILS(ferroze_device_limit(device, 99, &memory), INVALID_ARGUMENT, "99");
}

static void bad_input_is_named_and_writes_nothing(void) {
  void *memory = NULL;
  FerrozeEvent *event = NULL;
  FerrozeKernel *no_kernel = NULL;
  FerrozeProgram *no_program = NULL;
  FerrozeQueue *no_queue = NULL;
  FAILS(ferroze_queue_finish(NULL), INVALID_ARGUMENT, "`queue`");
  FAILS(ferroze_context_create(device, NULL), INVALID_ARGUMENT, "`context`");
  FAILS(ferroze_queue_create(context, 2, &no_queue), INVALID_ARGUMENT, "flag");
  FAILS(ferroze_memory_allocate(context, 9, 8, 0, &memory), INVALID_ARGUMENT, "kind 9");
  FAILS(ferroze_memory_allocate(context, 0, 0, 0, &memory), INVALID_ARGUMENT, "empty");
  FAILS(ferroze_memory_allocate(context, 0, 8, 3, &memory), INVALID_ARGUMENT, "power of two");
  FAILS(ferroze_memory_free(context, &memory), INVALID_ARGUMENT, "allocation");
  FAILS(ferroze_kernel_create(program, "absent", &no_kernel), INVALID_ARGUMENT, "absent");
  FAILS(ferroze_program_create(context, "not SPIR-V!", 12, NULL, &no_program), BUILD_FAILED, "");
  FAILS(ferroze_queue_launch(queue, kernel, &ALL, NULL, 0, &event), INVALID_ARGUMENT, "takes 3");
  FAILS(ferroze_queue_launch(queue, kernel, &ALL, NULL, 3, &event), INVALID_ARGUMENT, "arguments");
  FerrozeRange uneven = {{ITEMS, 1, 1}, {7, 1, 1}, {0}}, flat = {{ITEMS}, {0}, {0}};
  FAILS(launch(queue, uneven, NULL, &event), INVALID_ARGUMENT, "work-group");
  FAILS(launch(queue, flat, NULL, &event), INVALID_ARGUMENT, "unused");
  FAILS(ferroze_queue_barrier(queue, &event, 1, NULL), INVALID_ARGUMENT, "null event");
  FAILS(ferroze_queue_fill(queue, &memory, 8, "abc", 3, &event), INVALID_ARGUMENT, "size");
  CHECK(!memory && !event && !no_kernel && !no_program && !no_queue);
  TRY(ferroze_memory_free(context, NULL));
  ferroze_event_release(NULL);
}

static void events_order_queues_and_have_times(void) {
  uint32_t *data = counting_array(FERROZE_MEMORY_SHARED);
  FerrozeQueue *timed;
  FerrozeEvent *first, *second;
  uint64_t start, end;
  bool complete;
  FerrozeRange upper_half = {{ITEMS / 2, 1, 1}, {GROUP, 1, 1}, {ITEMS / 2, 0, 0}};
  TRY(ferroze_queue_create(context, FERROZE_QUEUE_PROFILING, &timed));
  TRY(launch(queue, ALL, data, &first));
  TRY(ferroze_queue_barrier(timed, &first, 1, NULL));
  TRY(launch(timed, upper_half, data, &second));
  TRY(ferroze_event_times(second, &start, &end));
  TRY(ferroze_event_query(first, &complete));
  CHECK(complete && 0 < start && start <= end);
  CHECK(data[0] == GROUP && data[ITEMS - 1] == ITEMS + 1);
  FAILS(ferroze_event_times(first, &start, &end), INVALID_ARGUMENT, "timestamps");
  ferroze_event_release(first);
  ferroze_event_release(second);
  ferroze_queue_release(timed);
  TRY(ferroze_memory_free(context, data));
}

static void *launch_many(void *data) {
  CHECK(*ferroze_last_error() == 0);
  for (int i = 0; i < LAUNCHES; i++) TRY(launch(queue, ALL, data, NULL));
  return NULL;
}

static void threads_share_a_queue_and_a_kernel(void) {
  uint32_t *data = counting_array(FERROZE_MEMORY_HOST);
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) CHECK(!pthread_create(&threads[i], NULL, launch_many, data));
  for (int i = 0; i < THREADS; i++) CHECK(!pthread_join(threads[i], NULL));
  TRY(ferroze_queue_finish(queue));
  for (uint32_t i = 0; i < ITEMS; i++) CHECK(data[i] == i + THREADS * LAUNCHES);
  TRY(ferroze_memory_free(context, data));
}

static void statistics_fill_only_the_room_given(void) {
  FerrozeCounter counters[2] = {{0}};
  uint32_t count;
  TRY(ferroze_context_statistics(context, counters, 1, &count));
  CHECK(count > 2 && counters[0].name && !counters[1].name);
}

static uint64_t counter(const char *name) {
  FerrozeCounter counters[256] = {{0}};
  TRY(ferroze_context_statistics(context, counters, 255, NULL));
  const FerrozeCounter *found = counters;
  while (found->name && strcmp(found->name, name)) found++;
  CHECK(found->name);
  return found->value;
}

static void trim_returns_all_but_live_memory(void) {
  uint32_t *data = counting_array(FERROZE_MEMORY_HOST);
  TRY(ferroze_context_trim(context));
  CHECK(counter("memory_reserved") >= BYTES && data[ITEMS - 1] == ITEMS - 1);
  TRY(ferroze_memory_free(context, data));
  TRY(ferroze_queue_finish(queue));
  TRY(ferroze_context_trim(context));
  CHECK(counter("memory_reserved") == 0);
}

static void objects_are_released_in_any_order(void) {
  uint32_t *data = counting_array(FERROZE_MEMORY_HOST), copy[ITEMS] = {0};
  FerrozeEvent *event;
  for (int i = 0; i < LAUNCHES; i++) TRY(launch(queue, ALL, data, NULL));
  TRY(ferroze_queue_copy(queue, copy, data, BYTES, &event));
  TRY(ferroze_memory_free(context, data));
  ferroze_context_release(context);
  ferroze_program_release(program);
  ferroze_kernel_release(kernel);
  ferroze_queue_release(queue);
  TRY(ferroze_event_wait(event));
  ferroze_event_release(event);
  for (uint32_t i = 0; i < ITEMS; i++) CHECK(copy[i] == i + LAUNCHES);
}

int main(int argc, char **argv) {
  size_t size;
  void *spirv = read_argument(argc, argv, 2, &size);
  devices();
  TRY(ferroze_context_create(device, &context));
  TRY(ferroze_queue_create(context, 0, &queue));
  TRY(ferroze_program_create(context, spirv, size, "", &program));
  TRY(ferroze_kernel_create(program, argv[1], &kernel));
  free(spirv);
  bad_input_is_named_and_writes_nothing();
  events_order_queues_and_have_times();
  threads_share_a_queue_and_a_kernel();
  statistics_fill_only_the_room_given();
  trim_returns_all_but_live_memory();
  objects_are_released_in_any_order();
  return 0;
}
