/* Does a seat fare better than the others at its table?
 *
 * A fair deal gives the hands of a table to its seats in any order with the same chance. So given
 * the scores of the hands, the total of each seat has a known mean and covariance, whatever the
 * score is. This is Friedman's test, for tables of any sizes. */
#ifndef SH_AUDIT_SEAT_TESTS_H
#define SH_AUDIT_SEAT_TESTS_H

#include "audit/measure.h"

enum { SH_SEATS_COMPARED = SH_MAX_DEALT };

typedef struct {
    double observed[SH_SEATS_COMPARED], expected[SH_SEATS_COMPARED];
    /* By the number of seats: the tables, and the sum of their scores' sample variances. */
    double tables[SH_SEATS_COMPARED + 1], spread[SH_SEATS_COMPARED + 1];
    double step; /* the furthest that a score has been from its table's mean */
} sh_seat_scores;

void sh_add_table(sh_seat_scores *scores, const double *values, int seats);

/* Scores 1 for the strongest hand, which those that tie share. */
void sh_add_winners(sh_seat_scores *scores, const int64_t *strengths, int seats);

/* `report` may be NULL. It gets a cell for each seat, and no finding. */
sh_measure sh_compare_seats(const sh_seat_scores *scores, sh_test_report *report);

#endif
