/* The value of every hold, when some cards have left the deck.
 *
 * A hand's row depends only on its ranks, and on whether its natural cards are of one suit. So the
 * draws are counted by their ranks: how many there are in all, and how many in each single suit.
 * That is at most 27,000 sets of ranks for the 32 holds, where there are millions of draws.
 *
 * Example: with three kings and two nines left, a king and a nine come in 3 * 2 ways. If the king
 * and the nine of hearts are among them, one of those ways is all hearts. */
#include "draw/strategy.h"

#include "base/integers.h"

enum { RANKS_AND_JOKER = SH_RANKS + 1, IN_ANY_SUIT = SH_SUITS };

/* By suit, and then for any. A wild card goes with every suit. */
typedef struct {
    int64_t in[SH_SUITS + 1];
} draw_ways;

typedef struct {
    const sh_strategy *strategy;
    draw_ways choices[RANKS_AND_JOKER][6]; /* to take so many cards of a rank */
    sh_code hand[5];                       /* the held cards, and then one for each rank drawn */
} draw_count;

static void count_choices(draw_count *count, const sh_card *left, int size)
{
    int cards[RANKS_AND_JOKER][SH_SUITS + 1] = {{0}};
    for (int i = 0; i < size; i++) {
        sh_code code = sh_code_of(left[i]);
        bool is_wild = !count->strategy->suit_bits[code];
        for (int suit = 0; suit <= IN_ANY_SUIT; suit++)
            cards[code / SH_SUITS][suit] +=
                is_wild || suit == IN_ANY_SUIT || suit == code % SH_SUITS;
    }
    for (int rank = 0; rank < RANKS_AND_JOKER; rank++)
        for (int taken = 0; taken <= 5; taken++)
            for (int suit = 0; suit <= IN_ANY_SUIT; suit++)
                count->choices[rank][taken].in[suit] =
                    (int64_t)sh_binomial(cards[rank][suit], taken);
}

/* A hand of wild cards alone is in every suit, and must count once. */
static int64_t pays_of_ranks(const draw_count *count, draw_ways ways)
{
    const sh_strategy *strategy = count->strategy;
    sh_code hand[5];
    for (int i = 0; i < 5; i++) hand[i] = count->hand[i];
    sh_sort_five(hand);
    const uint8_t *rows = strategy->rows[sh_rank_pattern_of(strategy, hand)];
    int64_t suited = 0;
    for (int suit = 0; suit < SH_SUITS; suit++) suited += ways.in[suit];
    suited = sh_min_i64(suited, ways.in[IN_ANY_SUIT]);
    return suited * strategy->pays[rows[true]] +
           (ways.in[IN_ANY_SUIT] - suited) * strategy->pays[rows[false]];
}

/* The sum of the pays of all draws that fill the hand with cards from the rank `lowest` up. */
// NOLINTNEXTLINE(misc-no-recursion): five deep
static int64_t pays_of_draws(draw_count *count, int filled, int lowest, draw_ways ways)
{
    if (filled == 5) return pays_of_ranks(count, ways);
    int64_t sum = 0;
    for (int rank = lowest; rank < RANKS_AND_JOKER; rank++) {
        const draw_ways *choices = count->choices[rank];
        for (int taken = 1; filled + taken <= 5 && choices[taken].in[IN_ANY_SUIT]; taken++) {
            draw_ways more = ways;
            for (int suit = 0; suit <= IN_ANY_SUIT; suit++)
                more.in[suit] *= choices[taken].in[suit];
            count->hand[filled + taken - 1] = (sh_code)(rank * SH_SUITS);
            sum += pays_of_draws(count, filled + taken, rank + 1, more);
        }
    }
    return sum;
}

static int64_t pays_of_hold(draw_count *count, const sh_card hand[5], unsigned mask)
{
    int held = 0;
    unsigned suits = 0;
    for (int i = 0; i < 5; i++) {
        if (!(mask >> i & 1)) continue;
        count->hand[held] = sh_code_of(hand[i]);
        suits |= count->strategy->suit_bits[count->hand[held++]];
    }
    draw_ways ways = {.in[IN_ANY_SUIT] = 1};
    for (int suit = 0; suit < SH_SUITS; suit++) ways.in[suit] = !(suits & ~(1U << suit));
    return pays_of_draws(count, held, 0, ways);
}

static void value_holds_for_cards_left(const sh_game *game, const sh_strategy *strategy,
                                       sh_game_advice *out)
{
    int left = strategy->deck_size - game->next;
    draw_count count = {.strategy = strategy};
    count_choices(&count, game->deck + game->next, left);
    int64_t weights[6], values[SH_HOLDS];
    out->denominator = sh_weigh_draws(left, weights) * strategy->stake;
    for (unsigned mask = 0; mask < SH_HOLDS; mask++)
        values[mask] = pays_of_hold(&count, game->hand, mask) * weights[sh_count_bits(mask)];

    sh_hold usual = out->holds[0];
    sh_order_holds(game->hand, values, out->holds);
    out->gain = (double)(out->holds[0].numerator - values[usual.mask]) / (double)out->denominator;
}

sh_status sh_advise_game(const sh_game *game, const sh_strategy *strategy, sh_game_advice *out,
                         sh_error *error)
{
    if (!game->drawing) return SH_REFUSE_AS(error, "game.not_dealt");
    *out = (sh_game_advice){.denominator = sh_strategy_denominator(strategy)};
    sh_best_holds(strategy, game->hand, out->holds);
    bool has_dealt_others = game->next > 5;
    if (has_dealt_others) value_holds_for_cards_left(game, strategy, out);
    return SH_OK;
}
