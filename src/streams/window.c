#include "streams/window.h"

#include "streams/file.h"

#include <errno.h>
#include <stdlib.h>

typedef struct sh_opened_path {
    const char *name;
    FILE *stream;
} opened_path;

static sh_status read_from_path(void *context, char *buffer, size_t room, size_t *length,
                                sh_error *error)
{
    const opened_path *path = context;
    *length = feof(path->stream) ? 0 : fread(buffer, 1, room, path->stream);
    if (!ferror(path->stream)) return SH_OK;
    return SH_REFUSE_AS(error, "file.cannot_read", path->name, strerror(errno));
}

static sh_status open_path(sh_window *window, const char *path, sh_error *error)
{
    if (!path) return SH_REFUSE_AS(error, "file.no_source", window->name);
    window->opened = malloc(sizeof *window->opened);
    if (!window->opened) return SH_OUT_OF_MEMORY(error);
    *window->opened = (opened_path){window->name, sh_open_file(path)};
    if (!window->opened->stream)
        return SH_REFUSE_AS(error, "file.cannot_open", window->name, strerror(errno));
    window->read = read_from_path;
    window->context = window->opened;
    return SH_OK;
}

sh_status sh_open_window(sh_window *window, const sh_file *file, size_t size, sh_error *error)
{
    *window = (sh_window){.name = file->name ? file->name : "the file",
                          .read = file->read,
                          .context = file->context,
                          .size = size};
    if (file->text) {
        window->unread = (sh_span){file->text, file->text + file->length};
        return SH_OK;
    }
    if (!file->read) SH_TRY(open_path(window, file->path, error));
    window->buffer = malloc(size);
    if (!window->buffer) return SH_OUT_OF_MEMORY(error);
    window->unread = (sh_span){window->buffer, window->buffer};
    window->has_more = true;
    return sh_slide_window(window, error);
}

void sh_close_window(sh_window *window)
{
    if (window->opened && window->opened->stream) fclose(window->opened->stream);
    free(window->opened);
    free(window->buffer);
}

/* A callback may leave a whole error, only a message, or nothing. */
static sh_status read_piece(const sh_window *window, size_t filled, size_t *length, sh_error *error)
{
    sh_error fault;
    fault.message[0] = fault.phrase[0] = '\0';
    fault.code = "";
    sh_status status = window->read(window->context, window->buffer + filled, window->size - filled,
                                    length, &fault);
    if (status == SH_OK) return SH_OK;
    if (fault.phrase[0]) return sh_pass_on(error, status, &fault);
    if (fault.message[0])
        return SH_FAIL_AS(error, status, "file.cannot_read", window->name, fault.message);
    return SH_FAIL_AS(error, status, "file.read_failed", window->name);
}

/* The window is always filled, so that a result never depends on the size of the pieces. */
sh_status sh_slide_window(sh_window *window, sh_error *error)
{
    size_t filled = sh_length_of(window->unread);
    memmove(window->buffer, window->unread.start, filled);
    window->unread = (sh_span){window->buffer, window->buffer + filled};
    while (window->has_more && filled < window->size) {
        size_t length = 0;
        SH_TRY(read_piece(window, filled, &length, error));
        filled += length;
        window->unread.end += length;
        window->has_more = length > 0;
    }
    return SH_OK;
}
