#include "audit/seat_tests.h"

#include <math.h>

void sh_add_table(sh_seat_scores *scores, const double *values, int seats)
{
    double mean = 0, squares = 0;
    for (int seat = 0; seat < seats; seat++) mean += values[seat];
    mean /= seats;
    for (int seat = 0; seat < seats; seat++) {
        double excess = values[seat] - mean;
        scores->observed[seat] += values[seat];
        scores->expected[seat] += mean;
        squares += excess * excess;
        if (fabs(excess) > scores->step) scores->step = fabs(excess);
    }
    scores->tables[seats]++;
    scores->spread[seats] += squares / (seats - 1);
}

void sh_add_winners(sh_seat_scores *scores, const int64_t *strengths, int seats)
{
    int64_t best = strengths[0];
    double winners = 0, shares[SH_SEATS_COMPARED];
    for (int seat = 1; seat < seats; seat++)
        if (strengths[seat] > best) best = strengths[seat];
    for (int seat = 0; seat < seats; seat++) winners += strengths[seat] == best;
    for (int seat = 0; seat < seats; seat++)
        shares[seat] = strengths[seat] == best ? 1 / winners : 0;
    sh_add_table(scores, shares, seats);
}

static void report_seats(const sh_seat_scores *scores, sh_test_report *report)
{
    for (int seat = 0; seat < SH_SEATS_COMPARED; seat++) {
        double variance = 0;
        for (int seats = seat + 1; seats <= SH_SEATS_COMPARED; seats++)
            variance += scores->spread[seats] * (seats - 1) / seats;
        if (variance < 1e-9) return;
        sh_bound_sum(report, scores->observed[seat] - scores->expected[seat], variance,
                     scores->step);
        SH_SHOW_CELL(report, scores->observed[seat], scores->expected[seat], variance, "audit.seat",
                     seat + 1);
    }
}

/* Helmert's contrasts set each seat against all those before it. They are uncorrelated at tables of
 * every size, so their squares add up to a chi-square. A seat that was seldom taken is left out of
 * it, unless all were. */
sh_measure sh_compare_seats(const sh_seat_scores *scores, sh_test_report *report)
{
    enum { TABLES_PER_SEAT = 10 };
    double tables = 0, spread = 0, before = 0;
    int usual_seats = 0;
    for (int seats = 2; seats <= SH_SEATS_COMPARED; seats++) {
        tables += scores->tables[seats];
        spread += scores->spread[seats];
        if (scores->tables[seats] > scores->tables[usual_seats]) usual_seats = seats;
    }
    sh_measure measure = {.small = tables < TABLES_PER_SEAT * usual_seats};
    for (int seat = 1; seat < SH_SEATS_COMPARED && spread > 1e-6; seat++) {
        if (!measure.small && tables < TABLES_PER_SEAT * (seat + 1)) break;
        before += scores->observed[seat - 1] - scores->expected[seat - 1];
        double contrast = before - seat * (scores->observed[seat] - scores->expected[seat]);
        measure.statistic += contrast * contrast / (seat * (seat + 1) * spread);
        measure.df++;
        tables -= scores->tables[seat + 1];
        spread -= scores->spread[seat + 1];
    }
    if (report) report_seats(scores, report);
    return measure;
}
