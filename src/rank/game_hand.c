#include "rank/game_hand.h"

#include "rank/batch_strengths.h"
#include "rank/ranker.h"

#include <string.h>

static int low_place_of(sh_card card)
{
    return (sh_rank_of(card) + 1) % SH_RANKS;
}

/* Its levels are those of razz. */
static int32_t ace_to_five_strength(const sh_card five[5])
{
    enum { NO_PAIR = 1, ONE_PAIR, TWO_PAIR, THREE_ALIKE, FULL_HOUSE, FOUR_ALIKE };
    sh_rank_sets sets = {0};
    for (int i = 0; i < 5; i++) sets = sh_with_ranks(sets, 1U << low_place_of(five[i]));
    unsigned groups = sets.thrice ? sets.thrice : sets.twice, level = NO_PAIR;
    if (sets.twice) level = sh_has_several(sets.twice) ? TWO_PAIR : ONE_PAIR;
    if (sets.thrice) level = level == TWO_PAIR ? FULL_HOUSE : THREE_ALIKE;
    if (sets.four_times) level = FOUR_ALIKE;
    return (int32_t)(level << SH_LEVEL_SHIFT | groups << SH_RANKS | (sets.once & ~groups)) ^
           SH_LOW_FLIP;
}

/* The set of a low's ranks, with the ace at bit 0; or 0 if it has a pair. */
static unsigned ranks_of_low(int32_t strength)
{
    unsigned plain = (unsigned)strength ^ SH_LOW_FLIP;
    return plain >> SH_LEVEL_SHIFT == 1 ? plain & SH_ALL_RANKS : 0;
}

/* A-2-3 is the lowest straight. */
static int32_t three_card_strength(const sh_rules *rules, const sh_card *cards)
{
    enum { ACE_TWO_THREE = 1 << SH_ACE | 3 };
    sh_rank_sets sets = {0};
    for (int i = 0; i < 3; i++) sets = sh_with_ranks(sets, 1U << sh_rank_of(cards[i]));
    bool is_suited = sh_suit_of(cards[0]) == sh_suit_of(cards[1]) &&
                     sh_suit_of(cards[1]) == sh_suit_of(cards[2]);
    bool is_run = sets.once == ACE_TWO_THREE || sets.once == 7 * (sets.once & -sets.once);
    sh_category category = is_suited ? SH_FLUSH : SH_HIGH_CARD;
    if (is_run) category = is_suited ? SH_STRAIGHT_FLUSH : SH_STRAIGHT;
    if (sets.twice) category = sets.thrice ? SH_THREE_OF_A_KIND : SH_ONE_PAIR;
    unsigned left = sets.once == ACE_TWO_THREE ? 3 : sets.once;
    int32_t strength = rules->level[category] << SH_LEVEL_SHIFT;
    for (int place = 0; left; place++) {
        int rank = sh_highest_bit(place == 0 && sets.twice ? sets.twice : left);
        strength |= rank << sh_rank_shift(place);
        left &= ~(1U << rank);
    }
    return strength;
}

/* The most telling first: by how often a rank is held, and then from the top. */
static void put_in_telling_order(sh_card *cards, int count, bool ace_is_low)
{
    int keys[5] = {0};
    for (int i = 0; i < count; i++) {
        keys[i] = ace_is_low ? low_place_of(cards[i]) : sh_rank_of(cards[i]);
        for (int k = 0; k < count; k++)
            keys[i] += SH_RANKS * (sh_rank_of(cards[k]) == sh_rank_of(cards[i]));
    }
    sh_card sorted[5] = {0};
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int k = 0; k < count; k++) place += keys[k] > keys[i] || (keys[k] == keys[i] && k < i);
        sorted[place] = cards[i];
    }
    memcpy(cards, sorted, (size_t)count);
}

/* Copies the cards of a set, if those are five that may play. */
static bool take_playing_cards(const sh_poker_game *game, const sh_card *cards, int own,
                               unsigned set, sh_card five[5])
{
    if (sh_count_bits(set) != 5 || (game->plays_two && sh_count_bits(set >> own) != 3))
        return false;
    for (; set; set &= set - 1) *five++ = cards[sh_lowest_bit(set)];
    return true;
}

int32_t sh_eight_low_in_game(const sh_poker_game *game, const sh_card *cards, int own, int count)
{
    unsigned low_cards = 0;
    for (int i = 0; i < count; i++)
        low_cards |= (unsigned)(1 << low_place_of(cards[i]) <= SH_UP_TO_EIGHT) << i;
    int32_t best = 0;
    for (unsigned set = low_cards; set; set = (set - 1) & low_cards) {
        sh_card five[5] = {0};
        if (!take_playing_cards(game, cards, own, set, five)) continue;
        int32_t low = ace_to_five_strength(five);
        if (ranks_of_low(low)) best = sh_max(best, low);
    }
    return best;
}

sh_game_hand sh_best_in_game(const sh_poker_game *game, const sh_rules *rules, const sh_card *cards,
                             int own, int count)
{
    sh_game_hand best = {.low = game->is_split ? sh_eight_low_in_game(game, cards, own, count) : 0};
    if (game->order == SH_THREE_CARDS) {
        best.strength = three_card_strength(rules, cards);
        memcpy(best.cards, cards, 3);
        bool is_led_by_three = (best.strength >> sh_rank_shift(0) & 0xF) == 1 &&
                               sh_level_in_game(game, best.strength) > rules->level[SH_FLUSH];
        put_in_telling_order(best.cards, 3, is_led_by_three);
        return best;
    }
    if (sh_plays_any_five(game)) {
        sh_best_hand hand = sh_best_hand_of(rules, cards, count);
        best.strength = sh_unflipped(game, hand.strength);
        memcpy(best.cards, hand.cards, 5);
        return best;
    }
    for (unsigned set = 0; set < 1U << count; set++) {
        sh_best_hand five = {0};
        if (!take_playing_cards(game, cards, own, set, five.cards)) continue;
        if (game->order == SH_ACE_TO_FIVE)
            five.strength = ace_to_five_strength(five.cards);
        else
            five = sh_best_hand_of(rules, five.cards, 5);
        if (five.strength <= best.strength) continue;
        best.strength = five.strength;
        memcpy(best.cards, five.cards, 5);
    }
    if (game->order == SH_ACE_TO_FIVE) put_in_telling_order(best.cards, 5, true);
    return best;
}

static void judge_by_lane(const sh_poker_game *game, const sh_rules *rules, const sh_batch *batch,
                          int own, int32_t *out)
{
    for (int lane = 0; lane < batch->lanes; lane++) {
        sh_card cards[SH_MAX_HAND];
        sh_cards_in_lane(batch, lane, cards);
        if (!batch->valid[lane])
            out[lane] = 1 << SH_LEVEL_SHIFT;
        else if (game->order == SH_THREE_CARDS)
            out[lane] = three_card_strength(rules, cards);
        else
            out[lane] = sh_best_in_game(game, rules, cards, own, batch->cards).strength;
    }
}

void sh_judge_batch(const sh_kernels *kernels, const sh_poker_game *game, const sh_rules *rules,
                    const sh_batch *batch, int own, int32_t *strengths, int32_t *lows)
{
    if (game->is_split && lows) kernels->evaluate_eight_lows(batch, own, game->plays_two, lows);
    if (!strengths) return;
    if (sh_plays_any_five(game))
        sh_evaluate_batch(kernels, rules, batch, strengths);
    else if (game->order == SH_ACE_TO_FIVE)
        kernels->evaluate_razz(rules, batch, strengths);
    else if (game->plays_two && sh_has_plain_strengths(rules, 5))
        kernels->evaluate_omaha(rules, batch, own, strengths);
    else
        judge_by_lane(game, rules, batch, own, strengths);
    for (int lane = 0; game->order == SH_DEUCE_TO_SEVEN && lane < batch->lanes; lane++)
        strengths[lane] ^= SH_LOW_FLIP;
}

int sh_leading_rank_in_game(const sh_poker_game *game, const sh_rules *rules, int32_t strength)
{
    int32_t plain = sh_unflipped(game, strength);
    if (game->order == SH_ACE_TO_FIVE) {
        unsigned groups = plain >> SH_RANKS & SH_ALL_RANKS;
        int place = sh_highest_bit(groups ? groups : (plain & SH_ALL_RANKS) | 1);
        return place ? place + 1 : SH_ACE + 2;
    }
    sh_category category = sh_category_at(rules, plain >> SH_LEVEL_SHIFT);
    int first = plain >> sh_rank_shift(0) & 0xF;
    bool is_straight =
        category == SH_STRAIGHT || category == SH_STRAIGHT_FLUSH || category == SH_ROYAL_FLUSH;
    for (int i = 0; is_straight && i < rules->straight_count; i++)
        if (rules->straights[i].value == first) return rules->straights[i].ranks[0] + 2;
    return first + 2;
}

int sh_top_of_low(const sh_poker_game *game, int32_t strength, int32_t low)
{
    int32_t plain = strength ^ SH_LOW_FLIP;
    if (game->order == SH_DEUCE_TO_SEVEN)
        return plain >> SH_LEVEL_SHIFT == 1 ? (plain >> sh_rank_shift(0) & 0xF) + 2 : 0;
    unsigned ranks = ranks_of_low(game->is_split ? low : strength);
    return ranks ? sh_highest_bit(ranks) + 1 : 0;
}
