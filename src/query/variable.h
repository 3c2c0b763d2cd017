/* A random variable is what is counted about a deal: its cells, the scalar definition of a deal's
 * cell, and where they exist a batch kernel and an exact counter. Simulating, enumerating, tallying
 * and tracing are written once, for any variable. There are two: the poker categories, and a
 * compiled question. */
#ifndef SH_QUERY_VARIABLE_H
#define SH_QUERY_VARIABLE_H

#include "query/naming.h"
#include "tally/sink.h"

/* How long an exact count may take. */
typedef enum { SH_A_GLANCE, SH_A_MOMENT, SH_SOME_SECONDS, SH_A_MINUTE } sh_effort;

typedef struct sh_variable sh_variable;
struct sh_variable {
    const sh_setup *setup;
    bool ordered; /* it looks at the order of the cards */

    /* Each cell has a value, which the naming turns into a name. A category's is its level. */
    sh_naming naming, parts[2];
    size_t cells; /* 0 if there could be too many to count deals into */
    const int32_t *values;
    int32_t excluded;    /* the value of the deals for which `given` fails, or one that none has */
    bool may_be_refused; /* for a `given` that never holds, or a step that fails */

    /* `scratch` has `scratch_size` bytes. The two tallies may be NULL, and add to `counts`. */
    sh_status (*cell_of)(const sh_variable *variable, const sh_item *deal, void *scratch,
                         size_t *out, sh_error *error);
    sh_status (*tally)(const sh_variable *variable, const sh_batch *batch, void *scratch,
                       uint64_t *counts, sh_error *error);
    void (*tally_joined)(const sh_variable *variable, const sh_head *heads, int head_count,
                         const sh_card_sets *tails, uint64_t *counts);
    const int32_t *summed; /* as a sink's */
    sh_status (*cell_of_sum)(const sh_variable *variable, int32_t sum, void *scratch, size_t *out,
                             sh_error *error);
    size_t scratch_size;
    double cost; /* roughly, in nanoseconds a deal */

    /* Adds the values that occur, by sh_add_value, and says `how`. */
    sh_status (*count)(const sh_variable *variable, sh_effort effort, const sh_run *run,
                       sh_counts *counts, sh_error *error);
};

/* Where the deals come from: a shard, given hands, or with neither all deals. */
typedef struct {
    const sh_shard *shard;
    const sh_hands *hands;
    const uint8_t *suits_alike; /* for all deals: as a sink's */
} sh_origin;

sh_sink sh_sink_of(const sh_variable *variable, uint64_t *totals);

/* Writes the number of deals in each cell. */
SH_MUST_CHECK sh_status sh_tally_deals(const sh_variable *variable, sh_origin origin,
                                       const sh_run *run, uint64_t *totals, sh_error *error);

/* The same, added to counts by sh_add_value. */
SH_MUST_CHECK sh_status sh_add_deals(const sh_variable *variable, sh_origin origin,
                                     const sh_run *run, sh_counts *counts, sh_error *error);

/* Counts with the cells that the variable always lists. Release them also after a failure. */
SH_MUST_CHECK sh_status sh_start_counts_of(const sh_variable *variable, sh_counts **out,
                                           sh_error *error);

/* Does nothing for the value that is excluded, and refuses a failure. */
SH_MUST_CHECK sh_status sh_add_value(const sh_variable *variable, int32_t value, sh_big count,
                                     sh_counts *counts, sh_error *error);

/* The cell that a value has in finished counts, or their size if it has none. */
size_t sh_cell_of_value(const sh_variable *variable, const sh_counts *counts, int32_t value);

/* These give finished counts. */
SH_MUST_CHECK sh_status sh_count_exactly(const sh_variable *variable, sh_effort effort,
                                         const sh_run *run, sh_counts **out, sh_error *error);
SH_MUST_CHECK sh_status sh_count_deals_from(const sh_variable *variable, sh_origin origin,
                                            const sh_run *run, sh_counts **out, sh_error *error);

#endif
