/* A source in the form that the library works with.
 *
 * A source is one stage or several. A stage draws from one of its pools, and a pool is an urn or a
 * die: kinds of items, each with a weight. Every kind has a code. The codes run through the pools
 * in order, so a code also tells its pool and its stage. */
#ifndef SH_SOURCES_SOURCE_H
#define SH_SOURCES_SOURCE_H

#include "showhand/sources.h"

#include "sources/name_set.h"

typedef uint16_t sh_item; /* a code */

enum {
    SH_NO_ITEM = UINT16_MAX, /* ends a deal whose length varies */
    SH_MOST_POOLS = 200,
    SH_MOST_COLUMNS = 100,
    SH_VALUE_COLUMN = 0,
    SH_GREATEST_VALUE = 1000000000,
    SH_FIRST_LABEL = 1500000000, /* in a column, a name is this plus its place among the labels */
    SH_NOT_RANKED = 31           /* the rank or suit of an item that has none */
};

typedef enum { SH_URN, SH_DIE, SH_COIN, SH_CARDS } sh_pool_kind;

typedef struct {
    sh_pool_kind kind;
    int first, end; /* its codes */
    int64_t total;  /* of their weights */
    int64_t change; /* of a kind's weight when it is drawn: -1 unless the item goes back */
    int draws;      /* or -1 if they are not given, or a question gives them */
    const char *draws_question;
    const char *event; /* that picks this pool, or NULL for always */
} sh_pool;

typedef struct {
    const char *name; /* NULL for the one stage of a plain source */
    int first_pool, end_pool;
    int first, end; /* its codes */
} sh_stage;

/* The sets are of stages. */
typedef struct {
    const char *name;
    const char **cells;  /* by code: see kind_columns.h; NULL where a pool lacks the column */
    int32_t *values;     /* by code: a label, or a number times the denominator */
    int32_t denominator; /* 0 if the numbers are too large or too fine to be used */
    uint32_t has_names, has_numbers, has_truths, is_absent;
} sh_source_column;

typedef struct {
    int64_t weight;
    int item;           /* its place among the source's items */
    uint8_t rank, suit; /* of a card. A number up to 10 has a rank too, for words such as `sixes` */
    uint8_t pool;
} sh_kind;

struct sh_source {
    const char *text;
    int count, pool_count, stage_count, column_count;
    sh_kind kinds[SH_MAX_KINDS];
    sh_pool pools[SH_MOST_POOLS];
    sh_stage stages[SH_MAX_STAGES];
    sh_source_column columns[SH_MOST_COLUMNS];
    sh_names items, labels;
    sh_names memory; /* keeps all other text */
};

static inline bool sh_has_stages(const sh_source *source)
{
    return source && source->stages[0].name;
}

static inline bool sh_is_label(int32_t value)
{
    return value >= SH_FIRST_LABEL;
}

/* Whether all of a pool's kinds have one weight. */
bool sh_is_even_pool(const sh_source *source, const sh_pool *pool);

/* Whether a pool has just the numbers from 1 up, once each. */
bool sh_is_numbered_pool(const sh_source *source, const sh_pool *pool);

/* Whether its outcomes can be counted as equally likely, as those of a bent coin cannot. */
bool sh_has_equal_outcomes(const sh_source *source);

#endif
