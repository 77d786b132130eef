/* Lets a program that icpx 2025.3 compiled run on the 2026 runtimes, which have no packaged
 * compiler. Their device image records (version 3) lack two manifest pointers, so the records are
 * repacked on their way to libsycl. Link with
 *   -Wl,--wrap=__sycl_register_lib,--wrap=__sycl_unregister_lib
 */
#include <stdint.h>
#include <stdlib.h>

typedef struct {
  uint16_t version;
  uint8_t kind, format;
  const char *target, *compile_options, *link_options;
} Header;

typedef struct {
  const void *binary_begin, *binary_end;
  const void *entries_begin, *entries_end;
  const void *properties_begin, *properties_end;
} Contents;

typedef struct {
  Header header;
  const char *manifest_begin, *manifest_end;
  Contents contents;
} OldImage;

typedef struct {
  Header header;
  Contents contents;
} NewImage;

typedef struct {
  uint16_t version, count;
  void *images;
  void *entries_begin, *entries_end;
} ImageList;

void __real___sycl_register_lib(ImageList *);
void __real___sycl_unregister_lib(ImageList *);

/* A binary registers one list, which must live as long as the process. */
static ImageList repacked;

void __wrap___sycl_register_lib(ImageList *list) {
  const OldImage *from = list->images;
  NewImage *to = calloc(list->count, sizeof *to);
  if (!to) abort();
  for (int i = 0; i < list->count; i++) {
    to[i] = (NewImage){from[i].header, from[i].contents};
    to[i].header.version = 3;
  }
  repacked = *list;
  repacked.images = to;
  __real___sycl_register_lib(&repacked);
}

void __wrap___sycl_unregister_lib(ImageList *list) {
  (void)list;
  __real___sycl_unregister_lib(&repacked);
}
