// What the examples share.
#pragma once

#include <stdio.h>
#include <stdlib.h>

// Reads the file that the command line names at `position`, or ends the program.
static void *read_argument(int argc, char **argv, int position, size_t *size) {
  if (argc <= position) {
    fprintf(stderr, "%s: argument %d must be a SPIR-V file\n", argv[0], position);
    exit(2);
  }
  FILE *file = fopen(argv[position], "rb");
  long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  void *bytes = length > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length) : NULL;
  if (!bytes || fread(bytes, (size_t)length, 1, file) != 1) {
    fprintf(stderr, "cannot read %s\n", argv[position]);
    exit(2);
  }
  fclose(file);
  *size = (size_t)length;
  return bytes;
}

// Ends the program if a call fails.
#define TRY(call)                                                                                  \
  do {                                                                                             \
    if ((call) != FERROZE_STATUS_OK) {                                                             \
      fprintf(stderr, "%s: %s\n", #call, ferroze_last_error());                                    \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)
