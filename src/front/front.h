/* The binding that R and Python share. It is no part of libshowhand.
 *
 * A front calls a routine by name, with named arguments, and gets named results. The routine reads
 * its arguments, makes one call to the library, and puts the results. A language supplies only the
 * host_ functions. Failure is sticky: after the first, readers return harmless values, library
 * calls are skipped and nothing is put, so that a routine needs no checks of its own. */
#ifndef SH_FRONT_FRONT_H
#define SH_FRONT_FRONT_H

#include "showhand.h"

#include "words/error.h"

typedef struct front_cleanup front_cleanup;

typedef struct {
    int origin; /* the language's first index */
    sh_run run;
    sh_status status;
    bool wrong_type; /* the failure is one of type */
    sh_error error;
    front_cleanup *cleanups;
    const char *prefix; /* of the names of arguments, or NULL: see results/facts.h */
} front_call;

typedef enum {
    FRONT_NOTHING,
    FRONT_FLAG,
    FRONT_SCALAR,
    FRONT_VECTOR,
    FRONT_MATRIX,
    FRONT_OTHER
} front_shape;

/* A scalar or a vector has an element a row. A flag is an SH_INT32_WITH_NA. */
typedef struct {
    front_shape shape;
    sh_hands view;
    const char *type_name;
} front_value;

/* Supplied by the host. A host that has raised an error of its own sets SH_CANCELLED. */
front_value host_argument(front_call *call, const char *name);
const char *host_key(front_call *call, size_t place); /* of each argument in turn, and then NULL */
void host_put_number(front_call *call, const char *name, double number);
void host_put_whole(front_call *call, const char *name, int64_t number);
void host_put_counts(front_call *call, const char *name, const uint64_t *counts, size_t count);
void host_put_text(front_call *call, const char *name, const char *text);
void host_put_texts(front_call *call, const char *name, const char *const *texts, size_t count);

/* Puts an array of SH_UINT8, SH_INT32 or SH_DOUBLE; a vector if `columns` is 0. */
sh_hands_out host_put_array(front_call *call, const char *name, sh_element element, size_t rows,
                            size_t columns);

/* Bracket a library call, during which the host may let other threads run. */
void host_leave(front_call *call);
void host_return(front_call *call);

enum { FRONT_ANSWER_SIZE = 64 };

/* During a library call, on the calling thread: calls the argument `ask`, a function from one
 * string to one string. Returns false if that has raised an error. */
bool host_ask(front_call *call, const char *question, char answer[FRONT_ANSWER_SIZE]);

typedef struct {
    const char *bytes; /* NULL for gzip that is damaged */
    size_t length;     /* 0 at the end of the file */
} front_piece;

/* The same for the argument `read`, a function from the place of a file, counted as the language
 * counts, to its next bytes. They last until the next piece is asked for. */
bool host_read(front_call *call, size_t place, front_piece *out);

/* For the host. */
void front_dispatch(front_call *call, const char *routine);
void front_finish(front_call *call);

/* Swaps GSL's handler, which aborts, for one that does nothing, unless it has been replaced. */
void front_tame_gsl(void);

/* For routines. */
typedef struct {
    const char *name;
    void (*run)(front_call *call);
    const char
        *keys; /* of its arguments, with spaces between them. Any other but `threads` is refused */
} front_routine;

static inline bool front_ok(const front_call *call)
{
    return call->status == SH_OK;
}

#define FRONT_DO(call, library_call)                                                               \
    do {                                                                                           \
        if (front_ok(call)) (call)->status = (library_call);                                       \
    } while (0)

/* The same, for a call that may take long. */
#define FRONT_RUN(call, library_call)                                                              \
    do {                                                                                           \
        if (!front_ok(call)) break;                                                                \
        host_leave(call);                                                                          \
        sh_status outcome = (library_call);                                                        \
        host_return(call);                                                                         \
        (call)->status = outcome;                                                                  \
    } while (0)

#define FRONT_REFUSE_AS(call, ...) FRONT_DO(call, SH_REFUSE_AS(&(call)->error, __VA_ARGS__))

/* Has `release(resource)` called when the call ends, however it ends. Returns the resource, or NULL
 * if the call has failed. */
void *front_keep(front_call *call, void *resource, void (*release)(void *));

/* Zeroed memory until the call ends. */
void *front_allocate(front_call *call, size_t count, size_t size);

/* host_put_array, if the machine has the memory. */
sh_hands_out front_put_array(front_call *call, const char *name, sh_element element, size_t rows,
                             size_t columns);

/* Puts a matrix that is given row by row. */
void front_put_matrix(front_call *call, const char *name, const double *values, size_t rows,
                      size_t columns);

/* A phrase in a language, until the call ends. NULL if the call has failed. */
const char *front_translate(front_call *call, const char *phrase, const char *language,
                            bool advice);

/* Put one phrase or several in English, and as they are under the name with "_phrase" added. */
void front_put_phrase(front_call *call, const char *name, const char *phrase);
void front_put_phrases(front_call *call, const char *name, const char *const *phrases,
                       size_t count);

/* Put a column whose element i is `value`, an expression in i. */
#define FRONT_PUT_NUMBERS(call, name, count, value)                                                \
    do {                                                                                           \
        double *column = front_put_array(call, name, SH_DOUBLE, count, 0).data;                    \
        for (size_t i = 0; column && i < (count); i++) column[i] = (double)(value);                \
    } while (0)

#define FRONT_PUT_TEXTS(call, name, count, value)                                                  \
    do {                                                                                           \
        const char **column = front_allocate(call, count, sizeof *column);                         \
        for (size_t i = 0; column && i < (count); i++) column[i] = (value);                        \
        if (column) host_put_texts(call, name, column, count);                                     \
    } while (0)

/* Readers of arguments. Those that take `otherwise` return it for an argument that is left out. */
front_value front_argument(front_call *call, const char *name);
bool front_has(front_call *call, const char *name);
bool front_flag(front_call *call, const char *name, bool otherwise);
double front_number(front_call *call, const char *name, double otherwise);
uint64_t front_whole(front_call *call, const char *name, uint64_t least, uint64_t greatest);
uint64_t front_whole_or(front_call *call, const char *name, uint64_t least, uint64_t greatest,
                        uint64_t otherwise);
int front_int(front_call *call, const char *name, int otherwise);
const char *front_text(front_call *call, const char *name, const char *otherwise);
const char *front_required_text(front_call *call, const char *name);
const char *const *front_texts(front_call *call, const char *name, size_t *count);
const double *front_numbers(front_call *call, const char *name, size_t *count);
void front_refuse_type(front_call *call, const char *name, const front_value *value,
                       const char *wanted);

/* Reads `threads` into the call's run. */
const sh_run *front_threads(front_call *call);

/* Reads `seed`, or else makes one of `entropy`, and puts it. */
uint64_t front_seed(front_call *call, const char *rng);

#endif
