// A program that links to Ferroze and runs a kernel. Usage: saxpy saxpy.spv
#include <ferroze.h>

#include "support.h"

enum { ITEMS = 1024, STEPS = 100 };

int main(int argc, char **argv) {
  size_t size;
  void *spirv = read_argument(argc, argv, 1, &size);

  const FerrozeDevice *device;
  const char *name;
  FerrozeContext *context;
  FerrozeQueue *queue;
  FerrozeProgram *program;
  FerrozeKernel *kernel;
  TRY(ferroze_device_get(0, &device));
  TRY(ferroze_device_name(device, &name));
  TRY(ferroze_context_create(device, &context));
  TRY(ferroze_queue_create(context, 0, &queue));
  TRY(ferroze_program_create(context, spirv, size, NULL, &program));
  TRY(ferroze_kernel_create(program, "saxpy", &kernel));
  free(spirv);

  float host[ITEMS], zero = 0, a = 2;
  for (int i = 0; i < ITEMS; i++) host[i] = (float)i;
  void *x, *y;
  TRY(ferroze_memory_allocate(context, FERROZE_MEMORY_DEVICE, sizeof host, 0, &x));
  TRY(ferroze_memory_allocate(context, FERROZE_MEMORY_DEVICE, sizeof host, 0, &y));
  TRY(ferroze_queue_copy(queue, x, host, sizeof host, NULL));
  TRY(ferroze_queue_fill(queue, y, sizeof host, &zero, sizeof zero, NULL));

  FerrozeRange range = {.global = {ITEMS, 1, 1}};
  FerrozeArgument arguments[] = {{FERROZE_ARGUMENT_POINTER, y, 0},
                                 {FERROZE_ARGUMENT_POINTER, x, 0},
                                 {FERROZE_ARGUMENT_VALUE, &a, sizeof a}};
  for (int step = 0; step < STEPS; step++)
    TRY(ferroze_queue_launch(queue, kernel, &range, arguments, 3, NULL));
  TRY(ferroze_queue_copy(queue, host, y, sizeof host, NULL));
  TRY(ferroze_queue_finish(queue));

  int right = 0;
  for (int i = 0; i < ITEMS; i++) right += host[i] == a * (float)(STEPS * i);
  printf("%d of %d results are right on %s\n", right, ITEMS, name);

  TRY(ferroze_memory_free(context, x));
  TRY(ferroze_memory_free(context, y));
  ferroze_kernel_release(kernel);
  ferroze_program_release(program);
  ferroze_queue_release(queue);
  ferroze_context_release(context);
  return right != ITEMS;
}
