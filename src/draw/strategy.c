#include "draw/strategy.h"

#include "base/integers.h"
#include "rank/category.h"

#include <string.h>

size_t sh_strategy_size(void)
{
    return sizeof(sh_strategy);
}

int64_t sh_strategy_denominator(const sh_strategy *strategy)
{
    return strategy->common_draws * strategy->stake;
}

/* The combinatorial number system, for multisets. */
static uint32_t multiset_step(int place, int member)
{
    return (uint32_t)sh_binomial(member + place, place + 1);
}

int sh_row_of_codes(const sh_strategy *strategy, const sh_code hand[5])
{
    unsigned suits = 0;
#pragma GCC unroll 5
    for (int i = 0; i < 5; i++) suits |= strategy->suit_bits[hand[i]];
    return strategy->rows[sh_rank_pattern_of(strategy, hand)][(suits & (suits - 1)) == 0];
}

bool sh_next_part(const sh_strategy *strategy, sh_part_walk *walk)
{
    sh_code *codes = walk->codes;
    for (;;) {
        if (walk->started) {
            int i = 0;
            for (; i < walk->size && codes[i] == (i + 1 < walk->size ? codes[i + 1] : SH_JOKER);
                 i++)
                codes[i] = 0;
            if (i == walk->size) return false;
            codes[i]++;
        }
        walk->started = true;
        bool possible = true;
        for (int i = 0, run = 0; i < walk->size; i++) {
            run = i > 0 && codes[i] == codes[i - 1] ? run + 1 : 1;
            possible &= run <= strategy->copies[codes[i]];
        }
        if (possible) return true;
    }
}

/* Judges one hand for each pattern of ranks, all in spades, and one in changing suits. Some of them
 * the deck cannot make, and those are never looked up. */
static void fill_rows(sh_strategy *strategy, const sh_paytable *table, sh_code hand[5], int filled)
{
    if (filled < 5) {
        for (int code = filled ? hand[filled - 1] : 0; code <= SH_JOKER; code += SH_SUITS) {
            hand[filled] = (sh_code)code;
            if (strategy->copies[code]) fill_rows(strategy, table, hand, filled + 1);
        }
        return;
    }
    for (int suited = 0; suited < 2; suited++) {
        sh_card cards[5];
        for (int i = 0, naturals = 0; i < 5; i++) {
            bool changes = !suited && strategy->suit_bits[hand[i]];
            cards[i] = sh_card_of_code((sh_code)(hand[i] + (changes ? naturals++ % SH_SUITS : 0)));
        }
        strategy->rows[sh_rank_pattern_of(strategy, hand)][suited] =
            (uint8_t)sh_pay_row_of(table, cards);
    }
}

/* Adding each card to a part reaches every hand that contains it, once for each card that it lacks.
 */
static void fill_sums(sh_strategy *strategy, int size)
{
    for (sh_part_walk walk = {.size = size}; sh_next_part(strategy, &walk);) {
        int64_t sum = 0;
        for (sh_code code = 0; code <= SH_JOKER; code++) {
            sh_code grown[5] = {0};
            int left = sh_grow_part(strategy, walk.codes, size, code, grown);
            if (left == 0) continue;
            sum += left * (size == 4 ? strategy->pays[sh_row_of_codes(strategy, grown)]
                                     : strategy->sums[sh_part_number(strategy, grown, size + 1)]);
        }
        strategy->sums[sh_part_number(strategy, walk.codes, size)] = sum / (5 - size);
    }
}

int64_t sh_weigh_draws(int cards_left, int64_t weights[6])
{
    int64_t draws[6], common = 1;
    for (int held = 0; held <= 5; held++) {
        draws[held] = sh_max_i64(1, (int64_t)sh_binomial(cards_left, 5 - held));
        common *= draws[held] / sh_common_divisor(common, draws[held]);
    }
    for (int held = 0; held <= 5; held++) weights[held] = common / draws[held];
    return common;
}

void sh_strategy_init(sh_strategy *strategy, const sh_paytable *table)
{
    memset(strategy, 0, sizeof *strategy);
    strategy->deck_size = sh_deck_size(&table->rules);
    strategy->stake = table->rows.stake;
    strategy->row_count = table->rows.count;
    memcpy(strategy->pays, table->rows.pays, sizeof strategy->pays);
    for (sh_code code = 0; code <= SH_JOKER; code++) {
        sh_card card = sh_card_of_code(code);
        strategy->copies[code] = (uint8_t)sh_copies_of(&table->rules, card);
        strategy->suit_bits[code] =
            sh_is_wild(&table->rules, card) ? 0 : (uint8_t)(1U << code % SH_SUITS);
        for (int i = 0; i < 5; i++)
            strategy->steps[i][code] =
                multiset_step(i, code) + (i ? multiset_step(i - 1, SH_CARD_KINDS) : 1);
    }
    strategy->common_draws = sh_weigh_draws(strategy->deck_size - 5, strategy->weights);
    fill_rows(strategy, table, (sh_code[5]){0}, 0);
    for (int size = 4; size >= 0; size--) fill_sums(strategy, size);
}

void sh_number_parts(const sh_strategy *strategy, const sh_code hand[5], uint32_t out[SH_HOLDS])
{
    out[0] = 0;
#pragma GCC unroll 32
    for (unsigned mask = 1; mask < SH_WHOLE_HAND; mask++) {
        int top = sh_highest_bit(mask);
        out[mask] = out[mask ^ 1U << top] + strategy->steps[sh_count_bits(mask) - 1][hand[top]];
    }
}

static void value_holds(const sh_strategy *strategy, const sh_code hand[5],
                        int64_t values[SH_HOLDS])
{
    uint32_t parts[SH_HOLDS];
    sh_number_parts(strategy, hand, parts);
#pragma GCC unroll 32
    for (int mask = 0; mask < SH_WHOLE_HAND; mask++) values[mask] = strategy->sums[parts[mask]];
    values[SH_WHOLE_HAND] = strategy->pays[sh_row_of_codes(strategy, hand)];
#pragma GCC unroll 5
    for (int card = 1; card < SH_HOLDS; card *= 2)
#pragma GCC unroll 32
        for (int mask = 0; mask < SH_HOLDS; mask++)
            if (!(mask & card)) values[mask] -= values[mask | card];
#pragma GCC unroll 32
    for (unsigned mask = 0; mask < SH_HOLDS; mask++)
        values[mask] *= strategy->weights[sh_count_bits(mask)];
}

/* Of equal holds, the greater key comes first. It goes by ranks before suits, so that renaming the
 * suits does not change the play. */
static uint32_t tie_key(const sh_code hand[5], unsigned mask)
{
    uint32_t ranks = 0;
    for (int i = 4; i >= 0; i--)
        if (mask >> i & 1) ranks = ranks << 4 | hand[i] / SH_SUITS;
    return (uint32_t)(5 - sh_count_bits(mask)) << 25 | ranks << 5 | (SH_WHOLE_HAND - mask);
}

static bool comes_before(const sh_code hand[5], const int64_t *values, unsigned a, unsigned b)
{
    return values[a] != values[b] ? values[a] > values[b] : tie_key(hand, a) > tie_key(hand, b);
}

unsigned sh_best_hold_of(const sh_strategy *strategy, const sh_code hand[5])
{
    int64_t values[SH_HOLDS], most = 0;
    uint32_t reaching = 0;
    value_holds(strategy, hand, values);
#pragma GCC unroll 32
    for (int mask = 0; mask < SH_HOLDS; mask++) most = values[mask] > most ? values[mask] : most;
#pragma GCC unroll 32
    for (int mask = 0; mask < SH_HOLDS; mask++)
        reaching |= (uint32_t)(values[mask] == most) << mask;
    unsigned best = (unsigned)sh_lowest_bit(reaching);
    while (reaching &= reaching - 1)
        if (comes_before(hand, values, (unsigned)sh_lowest_bit(reaching), best))
            best = (unsigned)sh_lowest_bit(reaching);
    return best;
}

/* A hand as rising codes, with each of its holds as a mask of the caller's order. */
typedef struct {
    sh_code codes[5];
    unsigned mask_of[SH_HOLDS];
} sorted_hand;

static sorted_hand sort_for_holds(const sh_card hand[5])
{
    sorted_hand sorted = {0};
    for (int i = 0; i < 5; i++) {
        int place = 0;
        for (int j = 0; j < 5; j++) place += sh_code_of(hand[j]) < sh_code_of(hand[i]) + (j < i);
        sorted.codes[place] = sh_code_of(hand[i]);
        for (unsigned mask = 0; mask < SH_HOLDS; mask++)
            sorted.mask_of[mask] |= (mask >> place & 1) << i;
    }
    return sorted;
}

static void list_holds(const sorted_hand *hand, const int64_t *values, sh_hold out[SH_HOLDS])
{
    for (unsigned mask = 0; mask < SH_HOLDS; mask++) {
        int place = 0;
        for (unsigned other = 0; other < SH_HOLDS; other++)
            place += comes_before(hand->codes, values, other, mask);
        out[place] = (sh_hold){hand->mask_of[mask], values[mask]};
    }
}

void sh_order_holds(const sh_card hand[5], const int64_t values[SH_HOLDS], sh_hold out[SH_HOLDS])
{
    sorted_hand sorted = sort_for_holds(hand);
    int64_t moved[SH_HOLDS];
    for (unsigned mask = 0; mask < SH_HOLDS; mask++) moved[mask] = values[sorted.mask_of[mask]];
    list_holds(&sorted, moved, out);
}

void sh_best_holds(const sh_strategy *strategy, const sh_card hand[5], sh_hold out[SH_HOLDS])
{
    sorted_hand sorted = sort_for_holds(hand);
    int64_t values[SH_HOLDS];
    value_holds(strategy, sorted.codes, values);
    list_holds(&sorted, values, out);
}
