#include "equity/alias.h"

#include <math.h>
#include <stdlib.h>

static sh_places places_of_hand(sh_pack hand, sh_pack left)
{
    sh_pack below_low = (hand & -hand) - 1, below_high = (hand & (hand - 1)) - 1;
    return (sh_places)(sh_pack_size(left & below_low) | sh_pack_size(left & below_high) << 8);
}

sh_places sh_places_of(sh_pack first, sh_pack second, sh_pack left)
{
    return places_of_hand(first, left) | places_of_hand(second, left) << 16;
}

sh_status sh_choices_init(sh_choices *choices, size_t most, sh_error *error)
{
    *choices = (sh_choices){0, malloc(most * sizeof *choices->places),
                            malloc(most * sizeof *choices->weights),
                            malloc(most * sizeof *choices->stacks)};
    return choices->places && choices->weights && choices->stacks ? SH_OK : SH_OUT_OF_MEMORY(error);
}

void sh_choices_free(sh_choices *choices)
{
    free(choices->places);
    free(choices->weights);
    free(choices->stacks);
}

sh_status sh_list_choices(sh_choices *out, const sh_entrant *first, const sh_entrant *second,
                          sh_pack left, sh_error *error)
{
    size_t most = (size_t)first->range_size * (size_t)(second ? second->range_size : 1);
    SH_TRY(sh_choices_init(out, most, error));
    sh_places others[SH_COMBINATIONS];
    int other_count = second ? second->range_size : 0;
    for (int i = 0; i < other_count; i++)
        others[i] = places_of_hand(second->range[i].cards, left) << 16;
    for (const sh_weighted_cards *hand = first->range; hand < first->range + first->range_size;
         hand++) {
        sh_places places = places_of_hand(hand->cards, left);
        if (!second) sh_add_choice(out, places | places << 16, hand->weight);
        for (int i = 0; i < other_count; i++)
            if (!(hand->cards & second->range[i].cards))
                sh_add_choice(out, places | others[i], hand->weight * second->range[i].weight);
    }
    return SH_OK;
}

/* Vose's way to top up each light column from a heavy one. The two kinds are stacked from the two
 * ends. */
static void level_columns(sh_alias_table *table, double *shares, uint32_t *stacks)
{
    uint32_t size = table->size, lights = 0, heavy = size;
    double total = 0;
    for (uint32_t i = 0; i < size; i++) total += shares[i];
    for (uint32_t i = 0; i < size; i++) {
        shares[i] = shares[i] * size / total;
        stacks[shares[i] < 1 ? lights++ : --heavy] = i;
    }
    while (lights > 0 && heavy < size) {
        uint32_t column = stacks[--lights], donor = stacks[heavy];
        table->columns[column].threshold = (uint64_t)ldexp(fmax(0, shares[column]), 64);
        table->columns[column].choices[1] = table->columns[donor].choices[0];
        shares[donor] -= 1 - shares[column];
        if (shares[donor] < 1) stacks[lights++] = stacks[heavy++];
    }
}

sh_alias_table sh_alias_table_in(sh_alias_column *columns, sh_choices *choices, uint32_t first,
                                 uint32_t end)
{
    sh_alias_table table = {end - first, columns};
    for (uint32_t i = first; i < end; i++)
        columns[i - first] = (sh_alias_column){0, {choices->places[i], choices->places[i]}};
    level_columns(&table, choices->weights + first, choices->stacks);
    return table;
}

sh_status sh_alias_init(sh_alias_table *table, sh_choices *choices, sh_error *error)
{
    table->columns = malloc((choices->count + 1) * sizeof *table->columns);
    if (!table->columns) return SH_OUT_OF_MEMORY(error);
    *table = sh_alias_table_in(table->columns, choices, 0, choices->count);
    return SH_OK;
}
