/* The browser's side of the binding. src/core/host.ts starts a call, gives it its arguments one by
 * one, runs it, and takes the results that were put. */
#include "front/front.h"

#include <stdlib.h>
#include <string.h>

#define EXPORTED(name) __attribute__((export_name(name)))
#define IMPORTED(name) __attribute__((import_module("page"), import_name(name)))

/* The page reads an array when the call has ended, since it is filled after it is put. */
IMPORTED("putNumber") void page_put_number(const char *name, double number);
IMPORTED("putText") void page_put_text(const char *name, const char *text);
IMPORTED("putTexts") void page_put_texts(const char *name, const char *const *texts, size_t count);
IMPORTED("putArray")
void page_put_array(const char *name, const void *data, int bytes_each, size_t rows,
                    size_t columns);
IMPORTED("fail") void page_fail(const char *code, const char *phrase, const char *message);

enum { MOST_ARGUMENTS = 256, MOST_FILES = 10000 };

typedef struct {
    front_call call; /* first, so that one pointer is the other */
    size_t count, file_count;
    const char *names[MOST_ARGUMENTS];
    front_value values[MOST_ARGUMENTS];
    front_piece unread[MOST_FILES];
} web_call;

static web_call *web_of(front_call *call)
{
    return (web_call *)call;
}

/* NULL if there is no memory. */
EXPORTED("start") web_call *web_start(void)
{
    web_call *web = calloc(1, sizeof *web);
    front_tame_gsl();
    if (web) web->call.run.threads = 1;
    return web;
}

/* Zeroed memory until the call is finished; NULL if the call has failed. */
EXPORTED("allocate") void *web_allocate(web_call *web, size_t bytes)
{
    return front_allocate(&web->call, bytes, 1);
}

/* `bytes_each` is 0 for texts. Numbers lie row by row. */
EXPORTED("give")
void web_give(web_call *web, const char *name, front_shape shape, const void *data, int bytes_each,
              size_t rows, size_t columns)
{
    if (web->count == MOST_ARGUMENTS) FRONT_DO(&web->call, SH_OUT_OF_MEMORY(&web->call.error));
    if (!front_ok(&web->call)) return;
    sh_hands view = {.data = data,
                     .element = bytes_each == 1   ? SH_UINT8
                                : bytes_each == 4 ? SH_INT32
                                                  : SH_DOUBLE,
                     .rows = rows,
                     .cards = columns,
                     .row_stride = bytes_each * (ptrdiff_t)columns,
                     .card_stride = bytes_each};
    web->names[web->count] = name;
    web->values[web->count++] =
        (front_value){shape, bytes_each ? view : sh_hands_of_text(data, rows), "this"};
}

/* The next of the files that the argument `read` stands for. */
EXPORTED("giveFile") void web_give_file(web_call *web, const char *bytes, size_t length)
{
    if (web->file_count == MOST_FILES) FRONT_DO(&web->call, SH_OUT_OF_MEMORY(&web->call.error));
    if (front_ok(&web->call)) web->unread[web->file_count++] = (front_piece){bytes, length};
}

EXPORTED("run") void web_run(web_call *web, const char *routine)
{
    const sh_error *error = &web->call.error;
    if (front_ok(&web->call)) front_dispatch(&web->call, routine);
    if (!front_ok(&web->call))
        page_fail(error->code ? error->code : "", error->phrase, error->message);
}

EXPORTED("finish") void web_finish(web_call *web)
{
    front_finish(&web->call);
    free(web);
}

front_value host_argument(front_call *call, const char *name)
{
    const web_call *web = web_of(call);
    for (size_t i = 0; front_ok(call) && i < web->count; i++)
        if (strcmp(web->names[i], name) == 0) return web->values[i];
    return (front_value){FRONT_NOTHING, {0}, "undefined"};
}

const char *host_key(front_call *call, size_t place)
{
    return place < web_of(call)->count ? web_of(call)->names[place] : NULL;
}

void host_put_number(front_call *call, const char *name, double number)
{
    if (front_ok(call)) page_put_number(name, number);
}

void host_put_whole(front_call *call, const char *name, int64_t number)
{
    host_put_number(call, name, (double)number);
}

void host_put_counts(front_call *call, const char *name, const uint64_t *counts, size_t count)
{
    FRONT_PUT_NUMBERS(call, name, count, counts[i]);
}

void host_put_text(front_call *call, const char *name, const char *text)
{
    if (front_ok(call)) page_put_text(name, text);
}

void host_put_texts(front_call *call, const char *name, const char *const *texts, size_t count)
{
    if (front_ok(call)) page_put_texts(name, texts, count);
}

sh_hands_out host_put_array(front_call *call, const char *name, sh_element element, size_t rows,
                            size_t columns)
{
    int bytes_each = element == SH_UINT8 ? 1 : element == SH_INT32 ? 4 : 8;
    size_t width = columns ? columns : 1;
    void *data = front_allocate(call, rows * width, (size_t)bytes_each);
    if (data) page_put_array(name, data, bytes_each, rows, columns);
    return (sh_hands_out){data, element, width, 1, 0};
}

/* A worker has one thread, and long work is stopped by ending the worker. */
void host_leave(front_call *call)
{
    (void)call;
}

void host_return(front_call *call)
{
    (void)call;
}

/* The page has no player that is a function. */
bool host_ask(front_call *call, const char *question, char answer[FRONT_ANSWER_SIZE])
{
    (void)call, (void)question;
    *answer = '\0';
    return false;
}

bool host_read(front_call *call, size_t place, front_piece *out)
{
    web_call *web = web_of(call);
    if (place >= web->file_count) return false;
    *out = web->unread[place];
    web->unread[place].length = 0;
    return true;
}
