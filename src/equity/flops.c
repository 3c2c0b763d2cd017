/* All flops by class. No class names a suit, so As Ks and Ah Kh have the same counts, and one hand
 * stands for all those of its kind in a range. */
#include "equity/board_classes.h"
#include "equity/holding.h"
#include "equity/range.h"

/* A hand with no cards stands for the flops alone. */
typedef struct {
    sh_pack cards;
    sh_suits suits;
    double weight;
} flopping_hand;

typedef struct {
    double pairings[SH_PAIRINGS], suitings[SH_SUITINGS], spacings[SH_SPACINGS],
        high_cards[SH_RANKS], made_hands[SH_MADE_HANDS], draws[SH_DRAWS];
} flop_tally;

static void tally_flop(const flopping_hand *hands, int count, sh_pack flop, flop_tally *tally)
{
    sh_board board = sh_board_of(sh_suits_of(flop));
    double weight = 0;
    for (const flopping_hand *hand = hands; hand < hands + count; hand++) {
        if (hand->cards & flop) continue;
        weight += hand->weight;
        if (!hand->cards) continue;
        sh_hand_class found = sh_class_hand(&board, hand->suits);
        tally->made_hands[found.made] += hand->weight;
        for (unsigned draws = found.draws; draws; draws &= draws - 1)
            tally->draws[sh_lowest_bit(draws)] += hand->weight;
    }
    tally->pairings[board.pairing] += weight;
    tally->suitings[board.suiting] += weight;
    tally->spacings[board.spacing] += weight;
    tally->high_cards[board.high_card] += weight;
}

/* Leaves out the classes that no flop has. */
static void list_feature(const char *feature, const char *const *names, const double *flops,
                         int count, sh_weighted_flops *out)
{
    for (int i = 0; i < count; i++) {
        if (flops[i] == 0) continue;
        out->classes[out->count].feature = feature;
        out->classes[out->count].name = names[i];
        out->classes[out->count++].flops = flops[i];
    }
}

static void count_flops_of(const flopping_hand *hands, int count, sh_weighted_flops *out)
{
    flop_tally tally = {0};
    for (sh_pack a = 1; a < sh_pack_of_code(SH_JOKER); a <<= 1)
        for (sh_pack b = 1; b < a; b <<= 1)
            for (sh_pack c = 1; c < b; c <<= 1) tally_flop(hands, count, a | b | c, &tally);

    *out = (sh_weighted_flops){0};
    for (int i = 0; i < count; i++)
        out->flops +=
            hands[i].weight * (double)sh_binomial(SH_JOKER - sh_pack_size(hands[i].cards), 3);
    list_feature("made_hand", sh_made_hand_names, tally.made_hands, SH_MADE_HANDS, out);
    list_feature("draw", sh_draw_names, tally.draws, SH_DRAWS, out);
    list_feature("pairing", sh_pairing_names, tally.pairings, SH_PAIRINGS, out);
    list_feature("suits", sh_suiting_names, tally.suitings, SH_SUITINGS, out);
    list_feature("connectedness", sh_spacing_names, tally.spacings, SH_SPACINGS, out);
    list_feature("high_card", sh_rank_names, tally.high_cards, SH_RANKS, out);
}

sh_status sh_count_flops(const sh_card *hole, size_t hole_count, sh_flop_counts *out,
                         sh_error *error)
{
    sh_pack held = 0;
    if (hole_count) {
        sh_rules *rules = NULL;
        SH_TRY(sh_rules_preset("standard", &rules, error));
        sh_status status = sh_take_hole(rules, hole, hole_count, &(sh_copies){{0}}, &held, error);
        sh_rules_free(rules);
        SH_TRY(status);
    }
    sh_weighted_flops found;
    count_flops_of(&(flopping_hand){held, sh_suits_of(held), 1}, 1, &found);
    *out = (sh_flop_counts){.flops = (int)found.flops, .count = found.count};
    for (int i = 0; i < found.count; i++) {
        out->classes[i].feature = found.classes[i].feature;
        out->classes[i].name = found.classes[i].name;
        out->classes[i].flops = (int)found.classes[i].flops;
    }
    return SH_OK;
}

sh_status sh_count_range_flops(const char *range, sh_weighted_flops *out, sh_error *error)
{
    sh_weighted_cards hands[SH_COMBINATIONS];
    int hand_count = 0, kind_count = 0;
    sh_rules *rules = NULL;
    SH_TRY(sh_rules_preset("standard", &rules, error));
    sh_status status = sh_deal_range(range, rules, sh_whole_pack(rules), hands, &hand_count, error);
    sh_rules_free(rules);
    SH_TRY(status);

    flopping_hand kinds[SH_STARTING_HANDS], *of_cell[SH_RANKS][SH_RANKS] = {0};
    for (int i = 0; i < hand_count; i++) {
        sh_grid_cell cell = sh_cell_of_hand(hands[i].cards);
        flopping_hand **kind = &of_cell[cell.row][cell.column];
        if (!*kind) {
            *kind = &kinds[kind_count++];
            **kind = (flopping_hand){hands[i].cards, sh_suits_of(hands[i].cards), 0};
        }
        (*kind)->weight += hands[i].weight;
    }
    count_flops_of(kinds, kind_count, out);
    return SH_OK;
}
