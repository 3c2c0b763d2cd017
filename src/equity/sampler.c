#include "equity/sampler.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CLASH (UINT64_C(1) << 63)

enum { TRIAL_DRAWS = 1 << 14, FITS_WHEN_EASY = 256, FITS_WHEN_BEARABLE = 32, FITS_AT_LEAST = 8 };

static sh_pack places_of(sh_pack cards, sh_pack left)
{
    sh_pack places = 0;
    for (; cards; cards &= cards - 1)
        places |= sh_pack_of_code(sh_pack_size(left & ((cards & -cards) - 1)));
    return places;
}

static uint16_t pair_of_places(sh_pack places)
{
    return (uint16_t)(sh_lowest_bit(places) | sh_highest_bit(places) << 8);
}

/* Vose's way to pair each light hand with a heavy one. */
static void fill_alias_table(const sh_entrant *player, sh_pack left, sh_alias *table)
{
    int size = player->range_size, light[SH_COMBINATIONS], heavy[SH_COMBINATIONS], lights = 0,
        heavies = 0;
    double total = 0, shares[SH_COMBINATIONS];
    for (int i = 0; i < size; i++) total += player->range[i].weight;
    for (int i = 0; i < size; i++) {
        sh_pack places = places_of(player->range[i].cards, left);
        table[i] =
            (sh_alias){0, {places, places}, {pair_of_places(places), pair_of_places(places)}};
        shares[i] = player->range[i].weight * size / total;
        *(shares[i] < 1 ? &light[lights++] : &heavy[heavies++]) = i;
    }
    while (lights && heavies) {
        int column = light[--lights], donor = heavy[heavies - 1];
        table[column].threshold = (uint64_t)ldexp(fmax(0, shares[column]), 64);
        table[column].hands[1] = table[donor].hands[0];
        table[column].pairs[1] = table[donor].pairs[0];
        shares[donor] -= 1 - shares[column];
        if (shares[donor] < 1) light[lights++] = heavy[--heavies];
    }
}

/* Draws that are still free of clashes. A hand is stored as its two places, a byte each. */
typedef struct {
    int count;
    uint16_t draws[SH_BATCH], hands[SH_MAX_PLAYERS][SH_BATCH];
    sh_pack used[SH_BATCH];
} draw_sieve;

static void draw_joined_ranges(const sh_sampler *sampler, sh_stream *stream, draw_sieve *sieve)
{
    for (int draw = 0; draw < sieve->count; draw++) {
        sh_pack hands[SH_MAX_PLAYERS];
        sieve->used[draw] =
            places_of(sh_draw_union(&sampler->unions, stream, hands), sampler->field->left);
        for (int i = 0; i < sampler->unions.count; i++)
            sieve->hands[i][draw] = pair_of_places(places_of(hands[i], sampler->field->left));
    }
}

/* Draws a hand for each of `count` lanes, and adds it to those `used`, with CLASH if it does not
 * fit. The high half of a product picks the column, and the low half one of its two hands. */
static void draw_range(const sh_sampler *sampler, int range, sh_stream *shared_stream, int count,
                       sh_pack *restrict used, uint16_t *restrict pairs)
{
    const sh_alias *table = sampler->tables[range];
    unsigned size = (unsigned)sampler->field->players[sampler->order[range]].range_size;
    sh_stream stream = *shared_stream;
    for (int i = 0; i < count; i++) {
        __extension__ unsigned __int128 product = (unsigned __int128)sh_next_bits(&stream) * size;
        const sh_alias *column = &table[product >> 64];
        bool second = (uint64_t)product >= column->threshold;
        sh_pack hand = column->hands[second];
        pairs[i] = column->pairs[second];
        used[i] |= hand | (-(used[i] & hand) & CLASH);
    }
    *shared_stream = stream;
}

static void sift_by_range(const sh_sampler *sampler, int range, sh_stream *stream,
                          draw_sieve *sieve)
{
    uint16_t pairs[SH_BATCH];
    int count = sieve->count, kept = 0;
    draw_range(sampler, range, stream, count, sieve->used, pairs);
    for (int i = 0; i < count; i++) {
        sh_pack used = sieve->used[kept] = sieve->used[i];
        uint16_t draw = sieve->draws[kept] = sieve->draws[i];
        sieve->hands[range][draw] = pairs[i];
        kept += !(used & CLASH);
    }
    sieve->count = kept;
}

static void sift_draws(const sh_sampler *sampler, int draws, sh_stream *stream, draw_sieve *sieve)
{
    sieve->count = draws;
    for (int draw = 0; draw < SH_BATCH; draw++) sieve->draws[draw] = (uint16_t)draw;
    memset(sieve->used, 0, sizeof sieve->used);
    if (sampler->unions.count) draw_joined_ranges(sampler, stream, sieve);
    for (int range = sampler->unions.count; range < sampler->count; range++)
        sift_by_range(sampler, range, stream, sieve);
}

static void split_pairs(const uint16_t *restrict pairs, sh_code *restrict first,
                        sh_code *restrict second)
{
    for (int lane = 0; lane < SH_BATCH; lane++) {
        first[lane] = (sh_code)pairs[lane];
        second[lane] = (sh_code)(pairs[lane] >> 8);
    }
}

/* Where most draws fit, a clash just empties its lane. */
static void draw_in_place(const sh_sampler *sampler, sh_stream *stream, sh_batch *batch,
                          uint16_t pairs[][SH_BATCH])
{
    sh_pack used[SH_BATCH] = {0};
    int lanes = batch->lanes, hands = 0;
    for (int range = 0; range < sampler->count; range++)
        draw_range(sampler, range, stream, lanes, used, pairs[range]);
    if (sampler->count == 1) return;
    for (int lane = 0; lane < lanes; lane++)
        hands += (batch->valid[lane] &= (uint8_t)((used[lane] >> 63) - 1)) & 1;
    batch->hands = hands;
}

static void draw_through_sieve(const sh_sampler *sampler, sh_stream *stream, int lanes,
                               uint16_t pairs[][SH_BATCH])
{
    draw_sieve sieve;
    for (int lane = 0; lane < lanes; lane += sieve.count) {
        sift_draws(sampler, sh_min(SH_BATCH, (lanes - lane + 8) * sampler->draws / sampler->fits),
                   stream, &sieve);
        for (int range = 0; range < sampler->count; range++)
            for (int i = 0; i < sh_min(lanes - lane, sieve.count); i++)
                pairs[range][lane + i] = sieve.hands[range][sieve.draws[i]];
    }
}

void sh_sample_ranges(const sh_sampler *sampler, sh_stream *stream, sh_batch *batch)
{
    uint16_t pairs[SH_MAX_PLAYERS][SH_BATCH];
    memset(pairs, 0, (size_t)sampler->count * sizeof *pairs);
    if (2 * sampler->fits > sampler->draws && !sampler->unions.count)
        draw_in_place(sampler, stream, batch, pairs);
    else
        draw_through_sieve(sampler, stream, batch->lanes, pairs);
    for (int range = 0; range < sampler->count; range++)
        split_pairs(pairs[range], batch->planes[2 * range], batch->planes[2 * range + 1]);
}

/* Makes trial draws until enough fit. They follow no seed, so that one question has one sampler. */
static int count_fits(sh_sampler *sampler, int enough)
{
    sh_stream stream = sh_seed_stream(0, SH_EQUITY_STREAMS);
    draw_sieve sieve;
    sampler->draws = sampler->fits = 0;
    while (sampler->draws < TRIAL_DRAWS && sampler->fits < enough) {
        sift_draws(sampler, SH_BATCH, &stream, &sieve);
        sampler->draws += SH_BATCH;
        sampler->fits += sieve.count;
    }
    return sampler->fits;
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
    if (count_fits(sampler, enough) >= enough) return SH_OK;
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
