/* Walker's alias table over the hands of one range, or over the pairs of hands that two can hold
 * together. */
#ifndef SH_EQUITY_ALIAS_H
#define SH_EQUITY_ALIAS_H

#include "equity/contenders.h"

/* Four cards, a byte each, as places among the cards that are left. One hand alone stands twice. */
typedef uint32_t sh_places;

typedef struct {
    uint64_t threshold;
    sh_places choices[2];
} sh_alias_column;

typedef struct {
    uint32_t size;            /* 0 if two ranges have no such pair */
    sh_alias_column *columns; /* release it with free, also after a failure */
} sh_alias_table;

sh_places sh_places_of(sh_pack first, sh_pack second, sh_pack left);

static inline sh_pack sh_pack_of_places(sh_places places)
{
    sh_pack cards = 0;
    for (int shift = 0; shift < 32; shift += 8)
        cards |= sh_pack_of_code((int)(places >> shift & 63));
    return cards;
}

/* What a table is made from. Release it in any case. */
typedef struct {
    uint32_t count;
    sh_places *places;
    double *weights;
    uint32_t *stacks; /* room to work in */
} sh_choices;

SH_MUST_CHECK sh_status sh_choices_init(sh_choices *choices, size_t most, sh_error *error);
void sh_choices_free(sh_choices *choices);

static inline void sh_add_choice(sh_choices *choices, sh_places places, double weight)
{
    choices->places[choices->count] = places;
    choices->weights[choices->count++] = weight;
}

/* The hands of a range, or with a `second` the pairs of hands that share no card. */
SH_MUST_CHECK sh_status sh_list_choices(sh_choices *out, const sh_entrant *first,
                                        const sh_entrant *second, sh_pack left, sh_error *error);

/* These two use up the weights. The first takes the choices from `first` until `end`. */
sh_alias_table sh_alias_table_in(sh_alias_column *columns, sh_choices *choices, uint32_t first,
                                 uint32_t end);
SH_MUST_CHECK sh_status sh_alias_init(sh_alias_table *table, sh_choices *choices, sh_error *error);

/* The high half of a product picks the column, and the low half one of its choices. */
static inline sh_places sh_draw_places(sh_alias_table table, uint64_t bits)
{
    __extension__ unsigned __int128 product = (unsigned __int128)bits * table.size;
    const sh_alias_column *column = &table.columns[product >> 64];
    return column->choices[(uint64_t)product >= column->threshold];
}

#endif
