#include "limit/dealt_hand.h"

#include "equity/standing.h"
#include "random/streams.h"

#include <stdlib.h>
#include <string.h>

enum { EQUITY_SAMPLES = 200 };

sh_status sh_new_standard_ranker(sh_ranker **out, sh_error *error)
{
    sh_rules *rules = NULL;
    *out = NULL;
    SH_TRY(sh_rules_preset("standard", &rules, error));
    *out = malloc(sizeof **out);
    if (*out) sh_ranker_init(*out, rules);
    sh_rules_free(rules);
    return *out ? SH_OK : SH_OUT_OF_MEMORY(error);
}

void sh_clear_deal(sh_deal *deal, const sh_ranker *ranker, int seats, uint64_t luck)
{
    deal->ranker = ranker;
    deal->seats = seats;
    deal->luck = luck;
    deal->classed_boards = 0;
    memset(deal->keyed, 0, sizeof deal->keyed);
    memset(deal->sampled, 0, sizeof deal->sampled);
    memset(deal->strengths, 0, sizeof deal->strengths);
}

static sh_code draw_free_code(sh_stream *stream, sh_pack *used)
{
    uint32_t code;
    do code = sh_next_below(stream, SH_JOKER);
    while (*used >> code & 1);
    *used |= sh_pack_of_code((int)code);
    return (sh_code)code;
}

void sh_shuffle_deal(sh_deal *deal, const sh_ranker *ranker, int seats, uint64_t seed,
                     uint64_t number)
{
    sh_stream stream = sh_seed_stream(seed, SH_MATCH_STREAMS + number);
    sh_pack used = 0;
    sh_clear_deal(deal, ranker, seats, sh_next_bits(&stream));
    for (int i = 0; i < 5; i++) deal->board[i] = draw_free_code(&stream, &used);
    for (int i = 0; i < 2 * seats; i++) deal->holes[i / 2][i % 2] = draw_free_code(&stream, &used);
}

static sh_suits suits_of_codes(const sh_code *codes, int count)
{
    sh_suits suits = {{0}};
    for (int i = 0; i < count; i++) sh_add_code(&suits, codes[i]);
    return suits;
}

static sh_card_key first_key_of_seat(sh_deal *deal, sh_street street, int seat)
{
    if (street == SH_PREFLOP) return sh_key_before_flop(deal->holes[seat]);
    if (!(deal->classed_boards >> street & 1))
        deal->boards[street] = sh_board_of(suits_of_codes(deal->board, sh_board_size(street)));
    deal->classed_boards |= 1U << street;
    return sh_key_on_board(&deal->boards[street], suits_of_codes(deal->holes[seat], 2));
}

const sh_card_key *sh_key_of_seat(sh_deal *deal, sh_street street, int seat, int format)
{
    sh_card_key *key = &deal->keys[street][seat];
    if (!(deal->keyed[street] >> seat & 1)) *key = first_key_of_seat(deal, street, seat);
    deal->keyed[street] |= 1U << seat;
    if (format > 1 && key->count == SH_FACET_FOUR_STRAIGHT)
        sh_complete_key(deal->ranker, &deal->boards[street], suits_of_codes(deal->holes[seat], 2),
                        key);
    return key;
}

static sh_pack pack_of_codes(const sh_code *codes, int count)
{
    sh_pack pack = 0;
    for (int i = 0; i < count; i++) pack |= sh_pack_of_code(codes[i]);
    return pack;
}

int sh_lot_of_seat(const sh_deal *deal, sh_street street, int seat, int situation)
{
    uint64_t hash = sh_mixed_in((uint64_t)situation << 54, pack_of_codes(deal->holes[seat], 2));
    hash = sh_mixed_in(hash, pack_of_codes(deal->board, sh_board_size(street)));
    return (int)((hash >> 32) * SH_LOTS >> 32);
}

/* One sample serves every number of opponents: they join one by one, until one of them wins. */
static void sample_equities(const sh_deal *deal, sh_street street, int seat, double *out)
{
    sh_stream stream = sh_seed_stream(deal->luck, (uint64_t)seat * SH_STREETS + street);
    int shown = sh_board_size(street), shares[SH_MAX_PLAYERS] = {0};
    sh_pack known = pack_of_codes(deal->holes[seat], 2) | pack_of_codes(deal->board, shown);
    sh_suits hole = suits_of_codes(deal->holes[seat], 2),
             board_so_far = suits_of_codes(deal->board, shown);
    for (int sample = 0; sample < EQUITY_SAMPLES; sample++) {
        sh_pack used = known;
        sh_suits board = board_so_far;
        for (int i = shown; i < 5; i++) sh_add_code(&board, draw_free_code(&stream, &used));
        int32_t ours = sh_strength_in(deal->ranker, sh_join_suits(hole, board));
        for (int opponents = 1, winners = 1; opponents < deal->seats; opponents++) {
            sh_suits hand = board;
            for (int i = 0; i < 2; i++) sh_add_code(&hand, draw_free_code(&stream, &used));
            int32_t theirs = sh_strength_in(deal->ranker, hand);
            if (theirs > ours) break;
            winners += theirs == ours;
            shares[opponents] += SH_POT / winners;
        }
    }
    for (int opponents = 1; opponents < deal->seats; opponents++)
        out[opponents] = shares[opponents] / (double)(SH_POT * EQUITY_SAMPLES);
}

double sh_equity_of_seat(sh_deal *deal, sh_street street, int seat, int opponents)
{
    if (!(deal->sampled[street] >> seat & 1))
        sample_equities(deal, street, seat, deal->equities[street][seat]);
    deal->sampled[street] |= 1U << seat;
    return deal->equities[street][seat][opponents];
}

unsigned sh_winners_at_showdown(sh_deal *deal, unsigned active)
{
    int32_t shown[SH_MAX_PLAYERS] = {0};
    for (; active; active &= active - 1) {
        int seat = sh_lowest_bit(active);
        if (!deal->strengths[seat])
            deal->strengths[seat] =
                sh_strength_in(deal->ranker, sh_join_suits(suits_of_codes(deal->holes[seat], 2),
                                                           suits_of_codes(deal->board, 5)));
        shown[seat] = deal->strengths[seat];
    }
    return sh_winners_among(shown, deal->seats);
}

void sh_settle_hand(sh_deal *deal, const sh_betting *betting, int out[SH_MAX_PLAYERS])
{
    unsigned active = betting->active,
             winners = sh_has_several(active) ? sh_winners_at_showdown(deal, active) : active;
    int count = sh_max(1, sh_count_bits(winners));
    for (int seat = 0; seat < deal->seats; seat++)
        out[seat] = (winners >> seat & 1 ? betting->pot / count : 0) - betting->put[seat];
    out[sh_lowest_bit(winners)] += betting->pot % count;
}
