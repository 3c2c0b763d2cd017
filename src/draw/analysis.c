/* A whole pay table, exactly.
 *
 * One hand of each class under renaming the suits is played. Its draws are a signed sum of "all
 * hands that contain this part", so it only adds to the coefficients of some parts. Those are then
 * spread, a card at a time, onto whole hands. */
#include "draw/strategy.h"

#include "base/integers.h"
#include "run/run.h"

#include <stdlib.h>

__extension__ typedef __int128 wide_count;

/* Spreading reaches a hand once for each order of the cards added, and 5! clears all those factors.
 */
enum { ALL_ORDERS = 120 };

typedef struct {
    const sh_strategy *strategy;
    wide_count *coefficients; /* by part */
    wide_count drawn[SH_MAX_PAY_ROWS], dealt[SH_MAX_PAY_ROWS];
} pay_census;

/* The deals that a hand stands for; 0 unless its suits are in falling order of their cards. */
static int64_t deals_like(const sh_strategy *strategy, const sh_code hand[5])
{
    uint32_t suits[SH_SUITS] = {0};
    for (int i = 0; i < 5 && hand[i] != SH_JOKER; i++)
        suits[hand[i] % SH_SUITS] = suits[hand[i] % SH_SUITS] << 4 | (hand[i] / SH_SUITS + 1U);
    if (suits[0] < suits[1] || suits[1] < suits[2] || suits[2] < suits[3]) return 0;
    int64_t deals = 24;
    for (int suit = 1, run = 1; suit < SH_SUITS; suit++)
        deals /= run = suits[suit] == suits[suit - 1] ? run + 1 : 1;
    for (int i = 0, run = 0; i < 5; i++) {
        run = i > 0 && hand[i] == hand[i - 1] ? run + 1 : 1;
        deals = deals * (strategy->copies[hand[i]] - run + 1) / run;
    }
    return deals;
}

static void play_hand(pay_census *census, const sh_code hand[5], int64_t deals)
{
    static const int spreads_to_clear[] = {1, 5, 20, 60, 120, 120}; /* 5! / (5 - size)! */
    const sh_strategy *strategy = census->strategy;
    unsigned hold = sh_best_hold_of(strategy, hand);
    int row = sh_row_of_codes(strategy, hand), held = sh_count_bits(hold);
    uint32_t parts[SH_HOLDS];
    sh_number_parts(strategy, hand, parts);
    census->dealt[row] += deals;
    for (unsigned part = hold; part < SH_HOLDS; part = (part + 1) | hold) {
        int size = sh_count_bits(part);
        wide_count term = (wide_count)deals * strategy->weights[held] * spreads_to_clear[size];
        *(size == 5 ? &census->drawn[row] : &census->coefficients[parts[part]]) +=
            (size - held) % 2 ? -term : term;
    }
}

static void spread_parts(pay_census *census, int size)
{
    const sh_strategy *strategy = census->strategy;
    for (sh_part_walk walk = {.size = size}; sh_next_part(strategy, &walk);) {
        wide_count coefficient = census->coefficients[sh_part_number(strategy, walk.codes, size)];
        for (sh_code code = 0; coefficient && code <= SH_JOKER; code++) {
            sh_code grown[5] = {0};
            int left = sh_grow_part(strategy, walk.codes, size, code, grown);
            if (left == 0) continue;
            *(size == 4 ? &census->drawn[sh_row_of_codes(strategy, grown)]
                        : &census->coefficients[sh_part_number(strategy, grown, size + 1)]) +=
                coefficient * left;
        }
    }
}

static void write_wide(wide_count number, char out[SH_BIG_DIGITS])
{
    int length = 1;
    for (wide_count rest = number / 10; rest; rest /= 10) length++;
    for (out[length] = '\0'; length-- > 0; number /= 10) out[length] = (char)('0' + number % 10);
}

static void summarise_rows(const sh_strategy *strategy, const wide_count *counts, int factor,
                           sh_pay_analysis *out)
{
    wide_count total = 0, paid = 0;
    for (int row = 0; row < strategy->row_count; row++) {
        total += counts[row] / factor;
        paid += counts[row] / factor * strategy->pays[row];
        write_wide(counts[row] / factor, out->combinations[row]);
    }
    write_wide(paid, out->numerator);
    write_wide(total * strategy->stake, out->denominator);
    out->expected_return = (double)paid / (double)(total * strategy->stake);
    out->variance = 0;
    for (int row = 0; row < strategy->row_count; row++) {
        double pay = (double)strategy->pays[row] / strategy->stake;
        out->probabilities[row] = (double)counts[row] / (double)(total * factor);
        out->shares[row] = out->probabilities[row] * pay;
        out->variance +=
            out->probabilities[row] * (pay - out->expected_return) * (pay - out->expected_return);
    }
}

static sh_status take_pay_census(pay_census *census, const sh_run *run, sh_error *error)
{
    sh_pacer pacer = sh_pacer_start(run);
    unsigned seen = 0;
    for (sh_part_walk walk = {.size = 5}; sh_next_part(census->strategy, &walk);) {
        int64_t deals = deals_like(census->strategy, walk.codes);
        if (deals) play_hand(census, walk.codes, deals);
        if (++seen % 0x10000 == 0)
            SH_TRY(sh_pace(&pacer, (double)walk.codes[4] / SH_CARD_KINDS, error));
    }
    for (int size = 0; size < 5; size++) spread_parts(census, size);
    return SH_OK;
}

sh_status sh_analyze_paytable(const sh_strategy *strategy, const sh_run *run, sh_pay_analysis *best,
                              sh_pay_analysis *no_draw, sh_error *error)
{
    pay_census census = {.strategy = strategy,
                         .coefficients = calloc(SH_PARTS, sizeof(wide_count))};
    if (!census.coefficients) return SH_OUT_OF_MEMORY(error);
    sh_status status = take_pay_census(&census, run, error);
    free(census.coefficients);
    SH_TRY(status);
    summarise_rows(strategy, census.drawn, ALL_ORDERS, best);
    summarise_rows(strategy, census.dealt, 1, no_draw);
    return SH_OK;
}
