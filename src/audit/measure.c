#include "audit/measure.h"

#include "cards/card_phrases.h"
#include "stats/special.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

double sh_bound_of(const sh_test_report *report)
{
    return report->tails > 0 ? fmin(1, report->least_tail * report->tails) : 1;
}

void sh_add_tail(sh_test_report *report, double tail)
{
    report->least_tail = report->tails > 0 ? fmin(report->least_tail, tail) : tail;
    report->tails++;
}

/* By Hoeffding's theorem of 1956, trials of unequal chances have thinner tails than equal ones,
 * from one beyond the mean. Below a mean of 1, the binomial's tail at 1 is too thin by a little. */
void sh_bound_excess(sh_test_report *report, double count, double expected, double trials)
{
    sh_binomial_law law = {trials, expected, trials - expected};
    if (count >= expected + 1)
        sh_add_tail(report, exp(sh_log_binomial_tail(count, law)));
    else
        sh_add_tail(report, count >= 1 ? fmin(1, expected) : 1);
}

void sh_bound_count(sh_test_report *report, double count, double expected, double trials)
{
    sh_bound_excess(report, count, expected, trials);
    sh_bound_excess(report, trials - count, trials - expected, trials);
}

void sh_bound_sum(sh_test_report *report, double excess, double variance, double step)
{
    sh_add_tail(report, 2 * exp(-excess * excess / (2 * (variance + step * fabs(excess) / 3))));
}

void sh_show_cell(sh_test_report *report, double observed, double expected, double variance,
                  const sh_phrase_part *label)
{
    sh_audit_test *test = report->test;
    sh_audit_cell cell = {"", observed, expected, (observed - expected) / sqrt(variance)};
    if (test->cell_count == SH_MAX_AUDIT_CELLS) {
        sh_audit_cell *nearest = test->cells, *end = test->cells + test->cell_count;
        for (sh_audit_cell *other = test->cells; other < end; other++)
            if (fabs(other->residual) < fabs(nearest->residual)) nearest = other;
        if (fabs(cell.residual) <= fabs(nearest->residual)) return;
        memmove(nearest, nearest + 1, (size_t)(end - nearest - 1) * sizeof cell);
        test->cell_count--;
    }
    sh_append_sentence(cell.label, sizeof cell.label, label);
    test->cells[test->cell_count++] = cell;
}

const sh_audit_cell *sh_furthest_cell(const sh_test_report *report)
{
    const sh_audit_cell *cells = report->test->cells, *furthest = cells;
    for (int i = 1; i < report->test->cell_count; i++)
        if (fabs(cells[i].residual) > fabs(furthest->residual) * (1 + 1e-9)) furthest = &cells[i];
    return furthest;
}

void sh_add_count_finding(sh_audit_test *test, sh_phrase cell, double observed, double expected)
{
    SH_APPEND(test->finding, "audit.came", cell, sh_rounded(observed).text,
              sh_rounded(expected).text);
}

sh_phrase sh_name_card_cell(sh_card card)
{
    return card == SH_JOKER ? SH_PHRASE("rank.joker")
                            : SH_PHRASE("common.text", sh_card_name(card));
}

sh_phrase sh_name_rank_cell(int rank)
{
    return rank == SH_RANKS ? SH_PHRASE("rank.jokers")
                            : SH_PHRASE("audit.rank", sh_rank_phrase(rank, true));
}

sh_phrase sh_name_starting_cell(int cell)
{
    char name[4];
    sh_name_starting_hand(cell, name);
    return SH_PHRASE("common.text", name);
}

sh_digits sh_rounded(double count)
{
    sh_digits digits = sh_grouped((uint64_t)rint(count));
    if (count < 10) snprintf(digits.text, sizeof digits.text, "%.2g", count);
    return digits;
}
