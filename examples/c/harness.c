// A test harness that opens Ferroze at run time, and checks by counts that events are reused.
// Usage: harness path/to/libferroze.so saxpy.spv
#include <dlfcn.h>
#include <inttypes.h>
#include <string.h>

#include <ferroze.h>

#include "support.h"

enum { LAUNCHES = 20000, HELD = 64, MOST_COUNTERS = 256 };

// Declares a pointer that has the function's name and type, and so hides it.
#define LOAD(name)                                                                                 \
  typedef __typeof__(name) name##_type;                                                            \
  name##_type *name;                                                                               \
  *(void **)&name = dlsym(library, #name);                                                         \
  if (!name) return fprintf(stderr, "%s\n", dlerror()), 1

static uint64_t value_of(const char *name, const FerrozeCounter *counters) {
  for (; counters->name; counters++)
    if (strcmp(counters->name, name) == 0) return counters->value;
  fprintf(stderr, "there is no counter %s\n", name);
  exit(1);
}

int main(int argc, char **argv) {
  size_t size;
  void *spirv = read_argument(argc, argv, 2, &size);
  void *library = dlopen(argv[1], RTLD_NOW);
  if (!library) return fprintf(stderr, "%s\n", dlerror()), 1;
  LOAD(ferroze_last_error);
  LOAD(ferroze_device_get);
  LOAD(ferroze_context_create);
  LOAD(ferroze_context_statistics);
  LOAD(ferroze_context_release);
  LOAD(ferroze_memory_allocate);
  LOAD(ferroze_memory_free);
  LOAD(ferroze_program_create);
  LOAD(ferroze_program_release);
  LOAD(ferroze_kernel_create);
  LOAD(ferroze_kernel_release);
  LOAD(ferroze_queue_create);
  LOAD(ferroze_queue_launch);
  LOAD(ferroze_queue_finish);
  LOAD(ferroze_queue_release);
  LOAD(ferroze_event_wait);
  LOAD(ferroze_event_release);

  const FerrozeDevice *device;
  FerrozeContext *context;
  FerrozeQueue *queue;
  FerrozeProgram *program;
  FerrozeKernel *kernel;
  void *memory;
  TRY(ferroze_device_get(0, &device));
  TRY(ferroze_context_create(device, &context));
  TRY(ferroze_queue_create(context, 0, &queue));
  TRY(ferroze_program_create(context, spirv, size, NULL, &program));
  TRY(ferroze_kernel_create(program, "saxpy", &kernel));
  TRY(ferroze_memory_allocate(context, FERROZE_MEMORY_HOST, 2 * sizeof(float), 0, &memory));
  free(spirv);

  float *y = memory, *x = y + 1, a = 1;
  *y = 0, *x = 1;
  FerrozeRange range = {.global = {1, 1, 1}};
  FerrozeArgument arguments[] = {{FERROZE_ARGUMENT_POINTER, y, 0},
                                 {FERROZE_ARGUMENT_POINTER, x, 0},
                                 {FERROZE_ARGUMENT_VALUE, &a, sizeof a}};
  FerrozeEvent *held[HELD] = {0};
  for (int i = 0; i < LAUNCHES; i++) {
    FerrozeEvent **slot = &held[i % HELD];
    if (*slot) TRY(ferroze_event_wait(*slot));
    ferroze_event_release(*slot);
    TRY(ferroze_queue_launch(queue, kernel, &range, arguments, 3, slot));
  }
  for (int i = 0; i < HELD; i++) ferroze_event_release(held[i]);
  TRY(ferroze_queue_finish(queue));

  // The slot that is left over ends the list.
  FerrozeCounter counters[MOST_COUNTERS + 1] = {{0}};
  TRY(ferroze_context_statistics(context, counters, MOST_COUNTERS, NULL));
  for (const FerrozeCounter *counter = counters; counter->name; counter++)
    printf("%-28s %" PRIu64 "\n", counter->name, counter->value);
  bool passed = *y == LAUNCHES && value_of("launches", counters) == LAUNCHES &&
                value_of("commands_retired", counters) == value_of("commands", counters) &&
                value_of("events_created", counters) < LAUNCHES / 20;
  puts(passed ? "passed" : "FAILED");

  TRY(ferroze_memory_free(context, memory));
  ferroze_kernel_release(kernel);
  ferroze_program_release(program);
  ferroze_queue_release(queue);
  ferroze_context_release(context);
  return !passed;
}
