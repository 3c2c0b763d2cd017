/* The part of a file that is in memory. It slides along, so its size does not depend on the file's.
 * Every reader takes its bytes from here, whether they come from a path, memory or a callback. */
#ifndef SH_STREAMS_WINDOW_H
#define SH_STREAMS_WINDOW_H

#include "showhand/records.h"

#include "streams/span.h"

typedef struct {
    const char *name;
    sh_span unread;
    bool has_more; /* the file may go on after `unread` */
    sh_read_bytes *read;
    void *context;
    struct sh_opened_path *opened;
    char *buffer;
    size_t size;
} sh_window;

/* Reads the first `size` bytes. Text in memory is at hand whole. Close it in any case. */
SH_MUST_CHECK sh_status sh_open_window(sh_window *window, const sh_file *file, size_t size,
                                       sh_error *error);
void sh_close_window(sh_window *window);

/* Moves what is unread to the front, and fills the rest. Spans in the window become invalid. */
SH_MUST_CHECK sh_status sh_slide_window(sh_window *window, sh_error *error);

/* Afterwards more than `reach` bytes are unread, or all that is left of the file. `reach` must be
 * less than the window's size. */
SH_MUST_CHECK static inline sh_status sh_look_ahead(sh_window *window, size_t reach,
                                                    sh_error *error)
{
    if (!window->has_more || sh_length_of(window->unread) > reach) return SH_OK;
    return sh_slide_window(window, error);
}

#endif
