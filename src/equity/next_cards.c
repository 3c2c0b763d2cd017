/* As in runouts.c, boards are first judged by their ranks alone, and flushes are a correction. With
 * two cards to come, a turned queen starts from the sum over the river's 13 ranks, each as often as
 * it is left. Where spades can make a flush, each board with enough of them is then judged again,
 * and the difference goes to both its cards. */
#include "equity/next_cards.h"

#include "equity/hole.h"

#include <string.h>

/* The first player's wins, ties and shares as the digits of one number, so that one addition counts
 * all three. A difference may wrap around, since the final sums are not below 0. */
typedef uint64_t packed_results;

enum { TIES_SHIFT = 16, SHARES_SHIFT = 32, NO_CARD = SH_RANKS };

/* The results for each card: the sum of what holds for its rank, and for it alone. */
typedef struct {
    const sh_runouts *runouts;
    int players;
    sh_hole holes[SH_MAX_PLAYERS];
    sh_suits board, left;
    int left_of_rank[SH_RANKS];

    /* By the ranks to come, the higher first. The second is NO_CARD where only one is to come. */
    int32_t unsuited[SH_RANKS][SH_RANKS + 1][SH_MAX_PLAYERS];
    packed_results by_ranks[SH_RANKS][SH_RANKS + 1];

    packed_results of_rank[SH_RANKS], of_card[SH_JOKER];
} card_walk;

static packed_results results_among(const int32_t *unsuited, const int32_t *suited, int players)
{
    int32_t own = sh_max(unsuited[0], suited[0]);
    unsigned sharers = 1;
    for (int player = 1; player < players; player++) {
        int32_t other = sh_max(unsuited[player], suited[player]);
        if (other > own) return 0;
        sharers += other == own;
    }
    return sharers == 1 ? (packed_results)SH_POT << SHARES_SHIFT | 1
                        : (packed_results)(SH_POT / sharers) << SHARES_SHIFT | 1 << TIES_SHIFT;
}

static packed_results judge_ranks(card_walk *walk, int pattern, int high, int low)
{
    static const int32_t no_flush[SH_MAX_PLAYERS] = {0};
    int32_t *strengths = walk->unsuited[high][low];
    for (int player = 0; player < walk->players; player++)
        strengths[player] = sh_unsuited_on(&walk->runouts->ranker, &walk->holes[player],
                                           walk->runouts->patterns.ranks[pattern]);
    return walk->by_ranks[high][low] = results_among(strengths, no_flush, walk->players);
}

/* Credits the cards of two ranks with results on each pair of them. `left` counts them by rank. */
static void credit_ranks(packed_results *of_rank, const int *left, int high, int low,
                         packed_results results)
{
    of_rank[high] += results * (packed_results)(left[low] - (high == low));
    if (high != low) of_rank[low] += results * (packed_results)left[high];
}

static void settle_by_ranks(card_walk *walk)
{
    const sh_field *field = walk->runouts->field;
    const sh_patterns *patterns = &walk->runouts->patterns;
    for (int high = field->rules->lowest_rank; high < SH_RANKS; high++) {
        int first = patterns->with[0][high];
        if (field->to_come == 1) walk->of_rank[high] = judge_ranks(walk, first, high, NO_CARD);
        for (int low = field->rules->lowest_rank; field->to_come == 2 && low <= high; low++)
            credit_ranks(walk->of_rank, walk->left_of_rank, high, low,
                         judge_ranks(walk, patterns->with[first][low], high, low));
    }
}

static void evaluate_in_suit(const card_walk *walk, int suit, unsigned new_ranks, int32_t *out)
{
    for (int player = 0; player < walk->players; player++)
        out[player] = sh_suited_on(&walk->runouts->ranker, &walk->holes[player], suit,
                                   walk->board.of[suit] | new_ranks);
}

/* What these strengths in a suit change, where cards of these two ranks come. */
static packed_results change_by_flush(const card_walk *walk, const int32_t *suited, int a, int b)
{
    int high = b == NO_CARD ? a : sh_max(a, b), low = a + b - high;
    return results_among(walk->unsuited[high][low], suited, walk->players) -
           walk->by_ranks[high][low];
}

/* A flush needs so many more cards of the suit, at the least. */
static void correct_rivers(card_walk *walk, int suit, int needs)
{
    int32_t suited[SH_MAX_PLAYERS] = {0};
    sh_pack rest = walk->runouts->field->left;
    for (rest &= needs > 0 ? SH_ALL_SPADES << suit : rest; rest; rest &= rest - 1) {
        int card = sh_lowest_bit(rest), rank = card / SH_SUITS;
        unsigned in_suit = card % SH_SUITS == suit;
        evaluate_in_suit(walk, suit, in_suit << rank, suited);
        walk->of_card[card] += change_by_flush(walk, suited, rank, NO_CARD);
    }
}

static void correct_turns(card_walk *walk, int suit, int needs)
{
    int32_t suited[SH_MAX_PLAYERS] = {0};
    int lowest = walk->runouts->field->rules->lowest_rank, left_off_suit[SH_RANKS];
    packed_results off_suit[SH_RANKS] = {0};
    for (int rank = 0; rank < SH_RANKS; rank++)
        left_off_suit[rank] = walk->left_of_rank[rank] - (walk->left.of[suit] >> rank & 1);
    for (unsigned rest = walk->left.of[suit]; rest; rest &= rest - 1) {
        int rank = sh_lowest_bit(rest);
        packed_results *own = &walk->of_card[rank * SH_SUITS + suit];
        for (unsigned higher = rest & (rest - 1); higher; higher &= higher - 1) {
            evaluate_in_suit(walk, suit, 1U << rank | (higher & -higher), suited);
            packed_results change = change_by_flush(walk, suited, rank, sh_lowest_bit(higher));
            *own += change;
            walk->of_card[sh_lowest_bit(higher) * SH_SUITS + suit] += change;
        }
        if (needs > 1) continue;
        evaluate_in_suit(walk, suit, 1U << rank, suited);
        for (int other = lowest; other < SH_RANKS; other++) {
            packed_results change = change_by_flush(walk, suited, rank, other);
            *own += change * (packed_results)left_off_suit[other];
            off_suit[other] += change;
        }
    }
    if (needs > 1) return;
    evaluate_in_suit(walk, suit, 0, suited);
    for (int high = lowest; needs <= 0 && high < SH_RANKS; high++)
        for (int low = lowest; low <= high; low++)
            credit_ranks(off_suit, left_off_suit, high, low,
                         change_by_flush(walk, suited, high, low));
    for (int rank = lowest; rank < SH_RANKS; rank++) {
        walk->of_rank[rank] += off_suit[rank];
        walk->of_card[rank * SH_SUITS + suit] -= off_suit[rank];
    }
}

void sh_count_next_cards(const sh_runouts *runouts, const sh_pack *hands, double weight,
                         sh_part_sums *parts)
{
    const sh_field *field = runouts->field;
    card_walk walk; /* its two large tables need no first value */
    walk.runouts = runouts;
    walk.players = field->count;
    memset(walk.of_rank, 0, sizeof walk.of_rank);
    memset(walk.of_card, 0, sizeof walk.of_card);
    sh_pack left = field->left;
    for (int player = 0; player < field->count; player++) {
        walk.holes[player] = sh_hole_of(hands[player]);
        left &= ~hands[player];
    }
    walk.board = sh_suits_of(field->board);
    walk.left = sh_suits_of(left);
    for (int rank = 0; rank < SH_RANKS; rank++)
        walk.left_of_rank[rank] = (int)sh_cards_of_rank(left, rank);

    settle_by_ranks(&walk);
    for (int suit = 0; suit < SH_SUITS; suit++) {
        int needs =
            sh_cards_for_flush(walk.holes, field->count, suit) - sh_count_bits(walk.board.of[suit]);
        if (needs <= field->to_come)
            (field->to_come == 1 ? correct_rivers : correct_turns)(&walk, suit, needs);
    }
    double outcomes = weight * (field->to_come == 1 ? 1 : sh_pack_size(left) - 1);
    for (; left; left &= left - 1) {
        int card = sh_lowest_bit(left);
        packed_results results = walk.of_rank[card / SH_SUITS] + walk.of_card[card];
        parts[card].outcomes += outcomes;
        parts[card].wins += weight * (uint16_t)results;
        parts[card].ties += weight * (uint16_t)(results >> TIES_SHIFT);
        parts[card].shares += weight * (int32_t)(results >> SHARES_SHIFT);
    }
}
