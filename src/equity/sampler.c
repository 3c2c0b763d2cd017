#include "equity/sampler.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CLASH (UINT64_C(1) << 63)
enum { MOST_PAIRS_OF_HANDS = 1 << 16 };
enum { TRIAL_DRAWS = 1 << 14, FITS_WHEN_EASY = 256, FITS_WHEN_BEARABLE = 32, FITS_AT_LEAST = 8 };

/* Draws that are still free of clashes. */
typedef struct {
    int count;
    uint16_t draws[SH_BATCH];
    sh_pack used[SH_BATCH];
    sh_places places[SH_MAX_PLAYERS][SH_BATCH]; /* by group and draw */
} draw_sieve;

static sh_pack with_places(sh_pack used, sh_places places)
{
    sh_pack cards = 0;
    for (int shift = 0; shift < 32; shift += 8)
        cards |= sh_pack_of_code((int)(places >> shift & 63));
    return used | cards | (-(used & cards) & CLASH);
}

static void draw_group(sh_alias_table table, sh_stream *shared_stream, int count, sh_places *out)
{
    sh_stream stream = *shared_stream;
    for (int i = 0; i < count; i++) out[i] = sh_draw_places(table, sh_next_bits(&stream));
    *shared_stream = stream;
}

static void draw_joined_ranges(const sh_sampler *sampler, sh_stream *stream, draw_sieve *sieve)
{
    for (int draw = 0; draw < sieve->count; draw++) {
        sh_pack hands[SH_MAX_PLAYERS];
        sh_draw_union(&sampler->unions, stream, hands);
        for (int i = 0; i < sampler->unions.count; i++) {
            sieve->places[i][draw] = sh_places_of(hands[i], hands[i], sampler->field->left);
            sieve->used[draw] = with_places(sieve->used[draw], sieve->places[i][draw]);
        }
    }
}

static void sift_by_group(const sh_sampler *sampler, int group, sh_stream *stream,
                          draw_sieve *sieve)
{
    sh_places places[SH_BATCH];
    int count = sieve->count, kept = 0;
    draw_group(sampler->groups[group].table, stream, count, places);
    for (int i = 0; i < count; i++) {
        sh_pack used = sieve->used[kept] = with_places(sieve->used[i], places[i]);
        uint16_t draw = sieve->draws[kept] = sieve->draws[i];
        sieve->places[group][draw] = places[i];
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
    for (int group = sampler->unions.count; group < sampler->group_count; group++)
        sift_by_group(sampler, group, stream, sieve);
}

static void draw_through_sieve(const sh_sampler *sampler, sh_stream *stream, int lanes,
                               sh_places out[][SH_BATCH])
{
    draw_sieve sieve;
    for (int lane = 0; lane < lanes; lane += sieve.count) {
        sift_draws(sampler, sh_min(SH_BATCH, (lanes - lane + 8) * sampler->draws / sampler->fits),
                   stream, &sieve);
        int count = sh_min(lanes - lane, sieve.count);
        for (int group = 0; group < sampler->group_count; group++)
            for (int i = 0; i < count; i++)
                out[group][lane + i] = sieve.places[group][sieve.draws[i]];
    }
}

static void unpack_hands(const sh_places *restrict places, int shift, sh_code *restrict first,
                         sh_code *restrict second)
{
    for (int lane = 0; lane < SH_BATCH; lane++) {
        first[lane] = (sh_code)(places[lane] >> shift);
        second[lane] = (sh_code)(places[lane] >> (shift + 8));
    }
}

void sh_sample_ranges(const sh_sampler *sampler, sh_stream *stream,
                      sh_places places[SH_MAX_PLAYERS][SH_BATCH], sh_batch *batch)
{
    memset(places, 0, (size_t)sampler->group_count * sizeof *places);
    if (sampler->group_count == 1)
        draw_group(sampler->groups[0].table, stream, batch->lanes, places[0]);
    else
        draw_through_sieve(sampler, stream, batch->lanes, places);
    for (int group = 0, plane = 0; group < sampler->group_count; group++)
        for (int range = 0; range < sampler->groups[group].ranges; range++, plane += 2)
            unpack_hands(places[group], 16 * range, batch->planes[plane], batch->planes[plane + 1]);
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

static void drop_groups(sh_sampler *sampler)
{
    while (sampler->group_count > 0) free(sampler->groups[--sampler->group_count].table.columns);
    memset(sampler->groups, 0, sizeof sampler->groups);
}

/* Two ranges in one table take one draw, and never clash with each other. */
static sh_status form_groups(sh_sampler *sampler, bool in_pairs, sh_error *error)
{
    const sh_entrant **ranges = sampler->ranges;
    drop_groups(sampler);
    for (int i = 0; i < sampler->count;) {
        int group = sampler->group_count++;
        bool joined = i < sampler->unions.count;
        bool paired = in_pairs && !joined && i + 1 < sampler->count &&
                      ranges[i]->range_size * ranges[i + 1]->range_size <= MOST_PAIRS_OF_HANDS;
        sh_alias_table *table = &sampler->groups[group].table;
        if (!joined)
            SH_TRY(sh_alias_init(table, ranges[i], paired ? ranges[i + 1] : NULL,
                                 sampler->field->left, error));
        if (!joined && table->size == 0) return SH_REFUSE_AS(error, "equity.no_deal");
        i += sampler->groups[group].ranges = 1 + paired;
    }
    return SH_OK;
}

sh_status sh_sampler_init(sh_sampler *sampler, const sh_field *field, bool drawing, sh_error *error)
{
    sampler->field = field;
    sampler->boards = 1;
    sampler->count = sh_ranged_players(field, sampler->order);
    for (int i = 0; i < sampler->count; i++)
        sampler->ranges[i] = &field->players[sampler->order[i]];
    SH_TRY(form_groups(sampler, drawing, error));
    int fits = count_fits(sampler, drawing ? FITS_WHEN_EASY : 1);
    sampler->slow = fits < FITS_WHEN_EASY;
    if (fits >= (drawing ? FITS_WHEN_BEARABLE : 1)) return SH_OK;

    SH_TRY(sh_join_ranges(&sampler->unions, sampler->ranges, sampler->count, error));
    if (sampler->unions.layers[sampler->unions.count].size == 0)
        return SH_REFUSE_AS(error, "equity.no_deal");
    SH_TRY(form_groups(sampler, drawing, error));
    int enough = drawing ? FITS_AT_LEAST : 1;
    return count_fits(sampler, enough) >= enough ? SH_OK
                                                 : SH_REFUSE_AS(error, "equity.too_few_deals");
}

/* The best number goes as the root of what a draw costs over what a board costs. The parts of a
 * breakdown have standard errors that need independent deals. */
void sh_choose_boards(sh_sampler *sampler)
{
    enum { DRAWS_FOR_A_FIT_WHEN_HEAVY = 3 };
    const sh_field *field = sampler->field;
    double draws = (double)sampler->draws / sampler->fits;
    if (!field->to_come || field->by != SH_WHOLE) return;
    if (draws < DRAWS_FOR_A_FIT_WHEN_HEAVY && !sampler->unions.count) return;
    int spare = sh_pack_size(field->left) - 2 * sampler->count;
    for (int i = 0; i < field->count; i++) spare -= field->players[i].unknown;
    double wanted = sampler->unions.count ? SH_MOST_BOARDS : sqrt(field->to_come * draws);
    sampler->boards = sh_min((int)fmin(round(wanted), SH_MOST_BOARDS), spare / field->to_come);
    sampler->slow = sampler->unions.count > 0;
}

void sh_sampler_free(sh_sampler *sampler)
{
    drop_groups(sampler);
    sh_unions_free(&sampler->unions);
}
