#include "equity/sampler.h"

#include <math.h>
#include <stdlib.h>

enum { TRIAL_DRAWS = 1 << 14, FITS_WHEN_EASY = 256, FITS_WHEN_BEARABLE = 32, FITS_AT_LEAST = 8 };

static sh_pack places_of(sh_pack cards, sh_pack left)
{
    sh_pack places = 0;
    for (; cards; cards &= cards - 1)
        places |= sh_pack_of_code(sh_pack_size(left & ((cards & -cards) - 1)));
    return places;
}

/* Vose's way to pair each light hand with a heavy one. */
static void fill_alias_table(const sh_entrant *player, sh_pack left, sh_alias *table)
{
    int size = player->range_size, light[SH_STARTING_HANDS], heavy[SH_STARTING_HANDS], lights = 0,
        heavies = 0;
    double total = 0, shares[SH_STARTING_HANDS];
    for (int i = 0; i < size; i++) total += player->range[i].weight;
    for (int i = 0; i < size; i++) {
        sh_pack places = places_of(player->range[i].cards, left);
        table[i] = (sh_alias){0, {places, places}};
        shares[i] = player->range[i].weight * size / total;
        *(shares[i] < 1 ? &light[lights++] : &heavy[heavies++]) = i;
    }
    while (lights && heavies) {
        int column = light[--lights], donor = heavy[heavies - 1];
        table[column].threshold = (uint64_t)ldexp(fmax(0, shares[column]), 64);
        table[column].hands[1] = table[donor].hands[0];
        shares[donor] -= 1 - shares[column];
        if (shares[donor] < 1) light[lights++] = heavy[--heavies];
    }
}

/* Returns whether the hands fit together. */
static inline bool draw_hands(const sh_sampler *sampler, sh_stream *stream, sh_batch *batch,
                              int lane)
{
    sh_pack used = 0, clashes = 0, joined[SH_MAX_PLAYERS];
    int joined_count = sampler->unions.count, count = sampler->count;
    if (joined_count) sh_draw_union(&sampler->unions, stream, joined);
    for (int i = 0; i < count; i++) {
        sh_pack hand;
        if (i < joined_count) {
            hand = places_of(joined[i], sampler->field->left);
        } else {
            __extension__ unsigned __int128 product =
                (unsigned __int128)sh_next_bits(stream) *
                (unsigned)sampler->field->players[sampler->order[i]].range_size;
            const sh_alias *column = &sampler->tables[i][product >> 64];
            hand = column->hands[(uint64_t)product >= column->threshold];
        }
        clashes |= used & hand;
        used |= hand;
        batch->planes[2 * i][lane] = (sh_code)sh_lowest_bit(hand);
        batch->planes[2 * i + 1][lane] = (sh_code)sh_highest_bit(hand);
    }
    return !clashes;
}

void sh_sample_ranges(const sh_sampler *sampler, sh_stream *stream, sh_batch *batch)
{
    for (int lane = 0, lanes = batch->lanes; lane < lanes;)
        lane += draw_hands(sampler, stream, batch, lane);
}

/* How many trial draws fit, up to `enough`. They follow no seed, so that one question has one
 * sampler. */
static int count_fits(const sh_sampler *sampler, int enough)
{
    sh_stream stream = sh_seed_stream(0, SH_EQUITY_STREAMS);
    sh_batch batch;
    int fits = 0;
    for (int draw = 0; draw < TRIAL_DRAWS && fits < enough; draw++)
        fits += draw_hands(sampler, &stream, &batch, 0);
    return fits;
}

static sh_status join_narrow_ranges(sh_sampler *sampler, bool drawing, sh_error *error)
{
    const sh_entrant *ranges[SH_MAX_PLAYERS];
    for (int i = 0; i < sampler->count; i++)
        ranges[i] = &sampler->field->players[sampler->order[i]];
    SH_TRY(sh_join_ranges(&sampler->unions, ranges, sampler->count, error));
    if (sampler->unions.layers[sampler->unions.count].size == 0)
        return SH_REFUSE(error, "there is no possible deal: the ranges need the same cards");
    int enough = drawing ? FITS_AT_LEAST : 1;
    if (count_fits(sampler, enough) == enough) return SH_OK;
    return SH_REFUSE(
        error, "there is no possible deal, or too few to find: the ranges need the same cards");
}

sh_status sh_sampler_init(sh_sampler *sampler, const sh_field *field, bool drawing, sh_error *error)
{
    sampler->field = field;
    sampler->count = sh_ranged_players(field, sampler->order);
    for (int i = 0; i < sampler->count; i++) {
        const sh_entrant *player = &field->players[sampler->order[i]];
        sampler->tables[i] = malloc((size_t)player->range_size * sizeof(sh_alias));
        if (!sampler->tables[i]) return SH_OUT_OF_MEMORY(error);
        fill_alias_table(player, field->left, sampler->tables[i]);
    }
    int fits = count_fits(sampler, drawing ? FITS_WHEN_EASY : 1);
    sampler->slow = fits < FITS_WHEN_EASY;
    return fits >= (drawing ? FITS_WHEN_BEARABLE : 1) ? SH_OK
                                                      : join_narrow_ranges(sampler, drawing, error);
}

void sh_sampler_free(sh_sampler *sampler)
{
    for (int i = 0; i < sampler->count; i++) free(sampler->tables[i]);
    sh_unions_free(&sampler->unions);
}
