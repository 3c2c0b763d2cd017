/* Bridge hands that are too flat or too wild, in their suits or in their high-card points. */
#include "audit/suspicions.h"

#include <stdlib.h>

enum { BALANCED_HANDS, SINGLETONS, VOIDS, LONG_SUITS };
enum { ALL_POINTS, POINTS_FROM_MEAN, STRONG_HANDS, POINTS_BETWEEN_SIDES };
enum { LONG_SUIT = 6, MEAN_POINTS = 10, STRONG_HAND = 16, WHOLE_TABLE = 4 };

static void add_suit_lengths(const sh_card *hand, int scores[SH_SHAPE_SCORES])
{
    int lengths[SH_SUITS] = {0}, of_length[SH_RANKS + 1] = {0};
    for (int i = 0; i < SH_RANKS; i++) lengths[sh_suit_of(hand[i])]++;
    for (int suit = 0; suit < SH_SUITS; suit++) {
        of_length[lengths[suit]]++;
        scores[LONG_SUITS] += lengths[suit] >= LONG_SUIT;
    }
    scores[VOIDS] += of_length[0];
    scores[SINGLETONS] += of_length[1];
    scores[BALANCED_HANDS] += !of_length[0] && !of_length[1] && of_length[2] <= 1;
}

/* 4 for an ace, down to 1 for a jack. */
static int high_card_points(const sh_card *hand)
{
    int points = 0;
    for (int i = 0; i < SH_RANKS; i++) {
        int own = sh_rank_of(hand[i]) - SH_ACE + 4;
        if (own > 0) points += own;
    }
    return points;
}

/* Partners sit opposite each other. */
void sh_score_bridge(const sh_scored_deal *deal, sh_suspicions *out)
{
    int shapes[SH_SHAPE_SCORES] = {0}, points[SH_POINT_SCORES] = {0}, sides[2] = {0};
    for (int seat = 0; seat < deal->seats; seat++) {
        add_suit_lengths(sh_seat_of(deal, seat), shapes);
        int own = high_card_points(sh_seat_of(deal, seat));
        points[POINTS_FROM_MEAN] += abs(own - MEAN_POINTS);
        points[STRONG_HANDS] += own >= STRONG_HAND;
        sides[seat % 2] += own;
    }
    if (deal->seats == WHOLE_TABLE)
        points[POINTS_BETWEEN_SIDES] = abs(sides[0] - sides[1]);
    else
        points[ALL_POINTS] = sides[0] + sides[1];
    for (int i = 0; i < SH_SHAPE_SCORES; i++)
        sh_add_score(&out->shapes[i], shapes[i], deal->number);
    for (int i = 0; i < SH_POINT_SCORES; i++)
        sh_add_score(&out->points[i], points[i], deal->number);
}

sh_measure sh_test_shapes(const sh_suspicions *pools, sh_test_report *report)
{
    static const char *const codes[SH_SHAPE_SCORES] = {"suspicion.balanced", "suspicion.singletons",
                                                       "suspicion.voids", "suspicion.long_suits"};
    return sh_test_pools(pools->shapes, codes, SH_SHAPE_SCORES, report);
}

sh_measure sh_test_points(const sh_suspicions *pools, sh_test_report *report)
{
    static const char *const codes[SH_POINT_SCORES] = {
        "suspicion.points", "suspicion.points_from_mean", "suspicion.strong_hands",
        "suspicion.points_between_sides"};
    return sh_test_pools(pools->points, codes, SH_POINT_SCORES, report);
}
