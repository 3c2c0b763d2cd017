/* The life of a call. */
#include "front/routines.h"

#include "base/memory_limit.h"
#include "words/text.h"

#include <gsl/gsl_errno.h>

#include <stdlib.h>
#include <string.h>

struct front_cleanup {
    void *resource;
    void (*release)(void *);
    front_cleanup *next;
};

void *front_keep(front_call *call, void *resource, void (*release)(void *))
{
    front_cleanup *cleanup = resource ? malloc(sizeof *cleanup) : NULL;
    if (!cleanup) {
        if (resource) release(resource);
        FRONT_DO(call, SH_OUT_OF_MEMORY(&call->error));
        return NULL;
    }
    *cleanup = (front_cleanup){resource, release, call->cleanups};
    call->cleanups = cleanup;
    return front_ok(call) ? resource : NULL;
}

void front_finish(front_call *call)
{
    while (call->cleanups) {
        front_cleanup *cleanup = call->cleanups;
        call->cleanups = cleanup->next;
        cleanup->release(cleanup->resource);
        free(cleanup);
    }
}

void *front_allocate(front_call *call, size_t count, size_t size)
{
    return front_ok(call) ? front_keep(call, calloc(count + 1, size), free) : NULL;
}

/* A system that overcommits would grant more than it has, and kill the process as it is filled. */
sh_hands_out front_put_array(front_call *call, const char *name, sh_element element, size_t rows,
                             size_t columns)
{
    size_t size = element == SH_DOUBLE ? sizeof(double) : 1;
    if (element == SH_INT32) size = sizeof(int32_t);
    double bytes = (double)rows * (double)(columns ? columns : 1) * (double)size;
    if (bytes > 1e8 && bytes > 0.8 * sh_memory_limit())
        FRONT_DO(call, SH_FAIL_AS(&call->error, SH_TOO_LARGE, "argument.result_too_large",
                                  sh_grouped(rows).text, sh_figure("%.3g", bytes / 1e9).text,
                                  sh_figure("%.3g", sh_memory_limit() / 1e9).text));
    return front_ok(call) ? host_put_array(call, name, element, rows, columns) : (sh_hands_out){0};
}

void front_put_matrix(front_call *call, const char *name, const double *values, size_t rows,
                      size_t columns)
{
    sh_hands_out out = front_put_array(call, name, SH_DOUBLE, rows, columns);
    for (size_t row = 0; out.data && row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            ((double *)out.data)[row * out.row_stride + column * out.card_stride] =
                values[row * columns + column];
}

static bool is_among_keys(const char *key, const char *keys)
{
    for (size_t length = 0; *keys; keys += length + (keys[length] == ' ')) {
        length = strcspn(keys, " ");
        if (length == strlen(key) && strncmp(keys, key, length) == 0) return true;
    }
    return strcmp(key, "threads") == 0 || *key == '.'; /* a fact of a result or of an experiment */
}

/* A key that was mistyped would otherwise leave its argument at the default. */
static void check_keys(front_call *call, const front_routine *routine)
{
    const char *key = NULL;
    for (size_t place = 0; front_ok(call) && (key = host_key(call, place)); place++)
        if (!is_among_keys(key, routine->keys))
            FRONT_REFUSE_AS(call, "argument.unknown_key", routine->name, sh_quote(key).text);
}

void front_dispatch(front_call *call, const char *routine)
{
    static const front_routine *const topics[] = {FRONT_TOPICS};
    for (size_t topic = 0; topic < SH_COUNT_OF(topics); topic++) {
        for (const front_routine *known = topics[topic]; known->name; known++) {
            if (strcmp(known->name, routine) != 0) continue;
            check_keys(call, known);
            if (front_ok(call)) known->run(call);
            return;
        }
    }
    FRONT_REFUSE_AS(call, "argument.unknown_routine", sh_quote(routine).text);
}

void front_tame_gsl(void)
{
    gsl_error_handler_t *before = gsl_set_error_handler_off();
    if (before) gsl_set_error_handler(before);
}
