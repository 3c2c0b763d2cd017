/* Exact equity, by a depth-first search over the match-ups: a hand for each player.
 *
 * Each player has a list of hands, and the search takes one from each, the shortest list first.
 * The state is the cards used, the product of the weights, and the permutations of suits that
 * leave the chosen hands as they are. Of the hands that those permutations turn into each other,
 * only one is tried. Invariant: the weight is that of all the match-ups that the chosen hands
 * stand for.
 *
 * Example: AA against KK has 36 match-ups, but only three are counted. The hands share two
 * suits, one or none, with the weights 6, 24 and 6.
 *
 * For threads, the choices of the first few hands are dealt out in turn among chunks. Each chunk
 * has its own sums, so that weights add up in one order at any thread count. For equity by hand,
 * the first player's list comes first, and a chunk keeps to one hand of it. */
#include "equity/matchups.h"

#include "equity/next_cards.h"
#include "equity/omaha_runouts.h"
#include "random/streams.h"
#include "run/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS_PER_CHUNK 0.002

/* Rough estimates, for choosing a method and sizing the chunks. A change can move the point at
 * which "auto" starts to deal, and so change a seeded result.
 *
 * They were checked on whole counts, with callgrind on x86-64. An estimated nanosecond is 11 to 14
 * instructions for AA, KK and QQ, for ranges on a
 * flop and on a river, for Omaha and for stud. `scripts/bench equity` times whole calls. */
#define SECONDS_PER_VISIT 1.5e-9
#define SECONDS_PER_SHOWDOWN 4e-9 /* for each player */
#define SECONDS_PER_STRENGTH 2.5e-7

enum { MOST_MATCHUP_CHUNKS = 1 << 15, LONGEST_LIST = 10000000 };

typedef struct {
    int player;
    size_t size;
    sh_weighted_cards *hands;
    int32_t *strengths, *lows; /* where no card is to come */
} hand_list;

typedef struct {
    const sh_field *field;
    sh_runouts *runouts;
    sh_runout_room *first_room; /* for the first chunk */
    sh_symmetry symmetry;
    hand_list lists[SH_MAX_PLAYERS];
    const hand_list *being_evaluated;
    int shared_depth; /* the lists whose choices are shared among the chunks */
    uint64_t shared_choices, chunks;
    sh_standing *standings;
    sh_part_sums (*next_cards)[SH_JOKER]; /* for each chunk, if they are wanted */
} matchup_plan;

typedef struct {
    const matchup_plan *plan;
    sh_standing *standing;
    sh_part_sums *next_cards;
    sh_pack hands[SH_MAX_PLAYERS];
    int32_t strengths[SH_MAX_PLAYERS], lows[SH_MAX_PLAYERS];
    sh_outcomes outcomes;
    sh_runout_room *room;
} matchup_walk;

static size_t list_size(const sh_field *field, const sh_entrant *player)
{
    return player->range_size ? (size_t)player->range_size
                              : sh_binomial(sh_pack_size(field->left), player->unknown);
}

/* Knuth's estimate of the size of a tree, from random paths through the ranges. */
static void probe_ranges(const sh_field *field, double *matchups, double *visits)
{
    enum { PROBES = 64 };
    int order[SH_MAX_PLAYERS], count = sh_ranged_players(field, order);
    sh_stream stream = sh_seed_stream(0, SH_EQUITY_STREAMS);
    for (int probe = 0; probe < PROBES; probe++) {
        sh_pack used = 0;
        double paths = 1.0 / PROBES;
        for (int i = 0; i < count && paths > 0; i++) {
            const sh_entrant *player = &field->players[order[i]];
            sh_pack fitting[SH_COMBINATIONS];
            uint32_t fits = 0;
            for (int hand = 0; hand < player->range_size; hand++)
                if (!(player->range[hand].cards & used))
                    fitting[fits++] = player->range[hand].cards;
            *visits += paths * player->range_size;
            paths *= fits;
            if (fits) used |= fitting[sh_next_below(&stream, fits)];
        }
        *matchups += paths;
    }
}

static sh_symmetry useful_symmetry(const sh_field *field)
{
    return field->to_come ? sh_symmetry_of(field) : SH_NO_SYMMETRY;
}

double sh_matchup_seconds(const sh_field *field)
{
    double matchups = 0, visits = 0, listed = 0;
    int order[SH_MAX_PLAYERS],
        left = sh_pack_size(field->left) - 2 * sh_ranged_players(field, order);
    probe_ranges(field, &matchups, &visits);
    for (const sh_entrant *player = field->players; player < field->players + field->count;
         player++) {
        if (!player->unknown) continue;
        listed += (double)list_size(field, player);
        visits += matchups * (double)list_size(field, player);
        matchups *= (double)sh_binomial(left, player->unknown);
        left -= player->unknown;
    }
    double each = field->to_come ? sh_runout_seconds(field) : SECONDS_PER_SHOWDOWN * field->count;
    return listed * SECONDS_PER_STRENGTH +
           (visits * SECONDS_PER_VISIT + matchups * each) / sh_pack_size(useful_symmetry(field));
}

static sh_weighted_cards *list_draws(sh_pack held, sh_pack left, int draws, sh_weighted_cards *out)
{
    if (draws == 0) {
        *out = (sh_weighted_cards){held, 1};
        return out + 1;
    }
    for (; left; left &= left - 1)
        out = list_draws(held | (left & -left), left & (left - 1), draws - 1, out);
    return out;
}

/* A chunk is a batch. */
static sh_status evaluate_listed_hands(const void *context, uint64_t chunk, uint64_t *sums,
                                       sh_error *error)
{
    (void)sums, (void)error;
    const matchup_plan *plan = context;
    const sh_field *field = plan->field;
    const hand_list *list = plan->being_evaluated;
    size_t first = chunk * SH_BATCH;
    int lanes = (int)sh_min_u64(SH_BATCH, list->size - first);
    sh_batch batch;
    batch.cards = field->hole_size + field->game->shared;
    sh_code cards[SH_MAX_HAND] = {0};
    sh_unpack(field->board, cards + field->hole_size);
    for (int lane = 0; lane < lanes; lane++) {
        sh_unpack(list->hands[first + (size_t)lane].cards, cards);
        for (int i = 0; i < batch.cards; i++) batch.planes[i][lane] = cards[i];
    }
    sh_fill_batch(&batch, lanes);
    sh_judge_batch(sh_choose_kernels(), field->game, field->rules, &batch, field->hole_size,
                   list->strengths + first, list->lows + first);
    return SH_OK;
}

static sh_status fill_list(matchup_plan *plan, hand_list *list, const sh_run *run, sh_error *error)
{
    const sh_field *field = plan->field;
    const sh_entrant *player = &field->players[list->player];
    if (list->size > LONGEST_LIST) return SH_FAIL_AS(error, SH_TOO_LARGE, "family.too_many_hands");
    size_t padded = list->size + SH_ROUND;
    list->hands = malloc(list->size * sizeof *list->hands);
    list->strengths = calloc(2 * padded, sizeof *list->strengths);
    if (!list->hands || !list->strengths) return SH_OUT_OF_MEMORY(error);
    list->lows = list->strengths + padded;
    if (player->range_size)
        memcpy(list->hands, player->range, list->size * sizeof *list->hands);
    else
        list_draws(player->known, field->left, player->unknown, list->hands);
    if (field->to_come) return SH_OK;
    plan->being_evaluated = list;
    sh_job job = {.chunks = sh_divide_up(list->size, SH_BATCH),
                  .context = plan,
                  .do_chunk = evaluate_listed_hands};
    return sh_run_job(&job, run, error);
}

static void settle_showdown(matchup_walk *walk, double weight)
{
    const sh_field *field = walk->plan->field;
    unsigned highs = sh_winners_among(walk->strengths, field->count);
    if (field->game->is_split) {
        unsigned lows = sh_winners_among(walk->lows, field->count);
        for (int player = 0; player < field->count; player++)
            sh_credit_portion(walk->standing, player, sh_portion_of(highs, lows, player), weight);
    } else {
        sh_credit_winners(walk->standing, highs, weight);
    }
    for (int player = 0; field->categories && player < field->count; player++)
        walk->standing->of[player].levels[sh_level_in_game(field->game, walk->strengths[player])] +=
            weight;
}

static void settle_matchup(matchup_walk *walk, double weight)
{
    const sh_field *field = walk->plan->field;
    const sh_runouts *runouts = walk->plan->runouts;
    if (!field->to_come) {
        settle_showdown(walk, weight);
    } else if (!walk->next_cards) {
        sh_count_runouts(runouts, walk->hands, walk->room, &walk->outcomes);
        sh_credit_outcomes(walk->standing, field, &walk->outcomes, weight);
    } else if (field->game->plays_two) {
        sh_count_omaha_next_cards(runouts, walk->hands, walk->room, weight, walk->next_cards);
    } else {
        sh_count_next_cards(runouts, walk->hands, weight, walk->next_cards);
    }
}

/* `choice` has a digit for each of the shared lists that are still to come. */
static void choose_hands(matchup_walk *walk, int depth, uint64_t choice, sh_pack used,
                         sh_symmetry symmetry, double weight)
{
    const matchup_plan *plan = walk->plan;
    const hand_list *list = &plan->lists[depth];
    size_t first = 0, end = list->size;
    if (depth < plan->shared_depth) {
        first = choice % list->size;
        end = first + 1;
        choice /= list->size;
    }
    for (size_t i = first; i < end; i++) {
        sh_weighted_cards hand = list->hands[i];
        if (hand.cards & used) continue;
        sh_symmetry keeping = symmetry;
        int alike = symmetry == SH_NO_SYMMETRY ? 1 : sh_count_alike(hand.cards, &keeping);
        if (!alike) continue;
        walk->hands[list->player] = hand.cards;
        walk->strengths[list->player] = list->strengths[i];
        walk->lows[list->player] = list->lows[i];
        if (depth + 1 == plan->field->count)
            settle_matchup(walk, weight * hand.weight * alike);
        else
            choose_hands(walk, depth + 1, choice, used | hand.cards, keeping,
                         weight * hand.weight * alike);
    }
}

static sh_status walk_matchups(const void *context, uint64_t chunk, uint64_t *sums, sh_error *error)
{
    (void)sums;
    const matchup_plan *plan = context;
    sh_standing standing = {0};
    matchup_walk walk = {.plan = plan,
                         .standing = &standing,
                         .room = chunk ? sh_allocate_aligned(sizeof *walk.room) : plan->first_room};
    if (!walk.room) return SH_OUT_OF_MEMORY(error);
    if (plan->next_cards) walk.next_cards = plan->next_cards[chunk];
    for (uint64_t choice = chunk; choice < plan->shared_choices; choice += plan->chunks)
        choose_hands(&walk, 0, choice, 0, plan->symmetry, 1);
    plan->standings[chunk] = standing;
    if (chunk) sh_free_aligned(walk.room);
    return SH_OK;
}

/* With symmetry, few choices have any work, so a chunk needs many, and a stride that shares no
 * factor with them. With no card to come, a match-up is too quick to be worth a choice of its own.
 */
static void share_among_chunks(matchup_plan *plan, double seconds)
{
    uint64_t groups = plan->field->by == SH_BY_HAND ? plan->lists[plan->shared_depth++].size : 1;
    uint64_t chunks = sh_divide_up(
        (uint64_t)fmin(MOST_MATCHUP_CHUNKS, ceil(seconds / SECONDS_PER_CHUNK)), groups);
    uint64_t wanted = plan->field->to_come ? 32 * chunks : chunks / 8, choices = 1;
    while (plan->shared_depth < plan->field->count && choices < wanted)
        choices *= plan->lists[plan->shared_depth++].size;
    while (sh_common_divisor((int64_t)chunks, (int64_t)choices) > 1) chunks++;
    plan->chunks = groups * chunks;
    plan->shared_choices = groups * choices;
}

static int compare_list_sizes(const void *first, const void *second)
{
    const hand_list *a = first, *b = second;
    return a->size == b->size ? a->player - b->player : a->size > b->size ? 1 : -1;
}

static void gather_parts(const matchup_plan *plan, sh_part_sums *parts)
{
    const hand_list *first = &plan->lists[0];
    for (uint64_t chunk = 0; chunk < plan->chunks; chunk++) {
        if (plan->next_cards) {
            sh_add_parts(parts, plan->next_cards[chunk], SH_JOKER);
        } else {
            sh_part_sums part = sh_part_of_first(&plan->standings[chunk]);
            sh_add_parts(&parts[sh_index_of_hand(first->hands[chunk % first->size].cards)], &part,
                         1);
        }
    }
    sh_spread_parts(plan->field, plan->symmetry, parts);
}

static sh_status carry_out_matchups(matchup_plan *plan, double seconds, const sh_run *run,
                                    sh_standing *out, sh_part_sums *parts, sh_error *error)
{
    const sh_field *field = plan->field;
    if (field->to_come) sh_runouts_init(plan->runouts, field);
    plan->symmetry = useful_symmetry(field);
    for (int player = 0; player < field->count; player++)
        plan->lists[player] =
            (hand_list){.player = player, .size = list_size(field, &field->players[player])};
    size_t fixed = field->by == SH_BY_HAND;
    qsort(plan->lists + fixed, (size_t)field->count - fixed, sizeof *plan->lists,
          compare_list_sizes);
    for (int i = 0; i < field->count; i++) SH_TRY(fill_list(plan, &plan->lists[i], run, error));

    share_among_chunks(plan, seconds);
    plan->standings = malloc(plan->chunks * sizeof *plan->standings);
    if (!plan->standings) return SH_OUT_OF_MEMORY(error);
    if (field->by == SH_BY_NEXT_CARD) {
        plan->next_cards = calloc(plan->chunks, sizeof *plan->next_cards);
        if (!plan->next_cards) return SH_OUT_OF_MEMORY(error);
    }
    SH_TRY(sh_run_job(&(sh_job){.chunks = plan->chunks, .context = plan, .do_chunk = walk_matchups},
                      run, error));
    for (uint64_t chunk = 0; chunk < plan->chunks; chunk++)
        sh_add_standing(out, &plan->standings[chunk]);
    if (field->by != SH_WHOLE) gather_parts(plan, parts);
    return SH_OK;
}

sh_status sh_count_matchups(const sh_field *field, double seconds, const sh_run *run,
                            sh_standing *out, sh_part_sums *parts, sh_error *error)
{
    /* One block, and not cleared: getting several anew would take longer than one match-up. */
    struct {
        sh_runout_room room;
        sh_runouts runouts;
        matchup_plan plan;
    } *memory = sh_allocate_aligned(sizeof *memory);
    if (!memory) return SH_OUT_OF_MEMORY(error);
    matchup_plan *plan = &memory->plan;
    *plan =
        (matchup_plan){.field = field, .runouts = &memory->runouts, .first_room = &memory->room};
    sh_status status = carry_out_matchups(plan, seconds, run, out, parts, error);
    for (int i = 0; i < field->count; i++) {
        free(plan->lists[i].hands);
        free(plan->lists[i].strengths);
    }
    free(plan->standings);
    free(plan->next_cards);
    sh_free_aligned(memory);
    return status;
}
