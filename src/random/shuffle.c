#include "random/shuffle.h"

#include <string.h>

sh_status sh_shuffler_init(sh_shuffler *shuffler, const sh_shuffling *shuffling, sh_error *error)
{
    static const char *const names[] = {"fisher_yates", "naive", "sattolo", "riffle", "overhand"};
    int kind = SH_FISHER_YATES;
    if (shuffling->shuffle)
        SH_TRY(sh_choose("shuffle", shuffling->shuffle, names, SH_COUNT_OF(names), &kind, error));
    if (shuffling->passes < 0 || shuffling->passes > SH_MAX_PASSES)
        return SH_REFUSE_AS(error, "common.out_of_range", sh_option_phrase("passes"), 1,
                            SH_MAX_PASSES, shuffling->passes);
    *shuffler = (sh_shuffler){(sh_shuffle_kind)kind, shuffling->passes ? shuffling->passes : 1,
                              shuffling->carry_over};
    return SH_OK;
}

static int place_below(const gsl_rng *generator, int bound)
{
    return (int)gsl_rng_uniform_int(generator, (unsigned long)bound);
}

static void swap_cards(uint8_t *deck, int a, int b)
{
    uint8_t card = deck[a];
    deck[a] = deck[b];
    deck[b] = card;
}

/* Gilbert, Shannon and Reeds' model: a coin says from which pile each place is filled, and the
 * number of heads is the cut. */
static void riffle_once(const gsl_rng *generator, uint8_t *deck, int size)
{
    uint8_t before[SH_MAX_SHUFFLED], pile_of[SH_MAX_SHUFFLED];
    int next[2] = {0, size};
    memcpy(before, deck, (size_t)size);
    for (int i = 0; i < size; i++) next[1] -= pile_of[i] = (uint8_t)place_below(generator, 2);
    for (int i = 0; i < size; i++) deck[i] = before[next[pile_of[i]]++];
}

/* Pemantle's model: the deck is cut into packets, whose order is reversed. */
static void overhand_once(const gsl_rng *generator, uint8_t *deck, int size)
{
    uint8_t before[SH_MAX_SHUFFLED];
    memcpy(before, deck, (size_t)size);
    for (int start = 0, end = 1; end <= size; end++) {
        if (end < size && place_below(generator, SH_OVERHAND_PACKET) != 0) continue;
        memcpy(deck + size - end, before + start, (size_t)(end - start));
        start = end;
    }
}

void sh_shuffle(const sh_shuffler *shuffler, const gsl_rng *generator, uint8_t *deck, int size,
                int wanted)
{
    if (!sh_is_one_fair_pass(shuffler)) wanted = size;
    for (int pass = 0; pass < shuffler->passes; pass++) {
        switch (shuffler->kind) {
        case SH_FISHER_YATES:
            for (int i = 0; i < wanted; i++)
                swap_cards(deck, i, i + place_below(generator, size - i));
            break;
        case SH_NAIVE:
            for (int i = 0; i < size; i++) swap_cards(deck, i, place_below(generator, size));
            break;
        case SH_SATTOLO:
            for (int i = size - 1; i > 0; i--) swap_cards(deck, i, place_below(generator, i));
            break;
        case SH_RIFFLE: riffle_once(generator, deck, size); break;
        case SH_OVERHAND: overhand_once(generator, deck, size); break;
        }
    }
}
