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
    uint32_t sharings[SH_BATCH];                /* of the contested cards, by draw */
    sh_places places[SH_MAX_PLAYERS][SH_BATCH]; /* by group and draw */
} draw_sieve;

static sh_pack with_places(sh_pack used, sh_places places)
{
    sh_pack cards = sh_pack_of_places(places);
    return used | cards | (-(used & cards) & CLASH);
}

static void draw_group(sh_alias_table table, sh_stream *shared_stream, int count, sh_places *out)
{
    sh_stream stream = *shared_stream;
    for (int i = 0; i < count; i++) out[i] = sh_draw_places(table, sh_next_bits(&stream));
    *shared_stream = stream;
}

static void draw_within_claims(const sh_contested *contested, int group, sh_stream *shared_stream,
                               const draw_sieve *sieve, sh_places *restrict out)
{
    sh_stream stream = *shared_stream;
    for (int i = 0; i < sieve->count; i++)
        out[i] =
            sh_draw_places(sh_table_of_claim(contested, sieve->sharings[sieve->draws[i]], group),
                           sh_next_bits(&stream));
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
    if (sampler->contested)
        draw_within_claims(sampler->contested, group, stream, sieve, places);
    else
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
    if (sampler->contested)
        draw_group(sampler->contested->sharings, stream, draws, sieve->sharings);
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

static sh_status list_group(const sh_sampler *sampler, int group, sh_choices *out, sh_error *error)
{
    const sh_entrant *const *ranges = sampler->ranges + sampler->groups[group].first;
    return sh_list_choices(out, ranges[0], sampler->groups[group].ranges > 1 ? ranges[1] : NULL,
                           sampler->field->left, error);
}

static sh_status make_group_table(sh_sampler *sampler, int group, sh_error *error)
{
    sh_choices choices;
    sh_status status = list_group(sampler, group, &choices, error);
    if (status == SH_OK && choices.count == 0) status = SH_REFUSE_AS(error, "equity.no_deal");
    if (status == SH_OK) status = sh_alias_init(&sampler->groups[group].table, &choices, error);
    sh_choices_free(&choices);
    return status;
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
        sampler->groups[group].first = i;
        i += sampler->groups[group].ranges = 1 + paired;
        if (!joined) SH_TRY(make_group_table(sampler, group, error));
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

static sh_status share_contested_cards(sh_sampler *sampler, sh_error *error)
{
    sh_choices groups[SH_MAX_PLAYERS] = {{0}};
    sampler->contested = calloc(1, sizeof *sampler->contested);
    sh_status status = sampler->contested ? SH_OK : SH_OUT_OF_MEMORY(error);
    for (int group = 0; status == SH_OK && group < sampler->group_count; group++)
        status = list_group(sampler, group, &groups[group], error);
    if (status == SH_OK)
        status = sh_contested_init(sampler->contested, groups, sampler->group_count, error);
    for (int group = 0; group < sampler->group_count; group++) sh_choices_free(&groups[group]);
    if (status == SH_OK) count_fits(sampler, FITS_WHEN_EASY);
    return status;
}

/* The best number goes as the root of what a draw costs over what a board costs, and the more cards
 * are to come, the more of the variance is the board's. */
static int choose_boards(const sh_sampler *sampler)
{
    const sh_field *field = sampler->field;
    int spare = sh_pack_size(field->left) - 2 * sampler->count;
    for (int i = 0; i < field->count; i++) spare -= field->players[i].unknown;
    double wanted = sampler->unions.count
                        ? SH_MOST_BOARDS
                        : field->to_come * sqrt((double)sampler->draws / sampler->fits);
    return sh_min((int)fmin(round(wanted), SH_MOST_BOARDS), spare / field->to_come);
}

sh_status sh_prepare_long_run(sh_sampler *sampler, sh_error *error)
{
    enum { DRAWS_FOR_A_FIT_WHEN_HEAVY = 3 };
    bool is_joined = sampler->unions.count > 0;
    if (!is_joined && sampler->draws < DRAWS_FOR_A_FIT_WHEN_HEAVY * sampler->fits) return SH_OK;
    if (!is_joined) SH_TRY(share_contested_cards(sampler, error));
    sampler->slow = is_joined;
    /* The parts of a breakdown have standard errors that need independent deals. */
    if (sampler->field->to_come && sampler->field->by == SH_WHOLE)
        sampler->boards = choose_boards(sampler);
    return SH_OK;
}

void sh_sampler_free(sh_sampler *sampler)
{
    drop_groups(sampler);
    if (sampler->contested) sh_contested_free(sampler->contested);
    free(sampler->contested);
    sh_unions_free(&sampler->unions);
}
