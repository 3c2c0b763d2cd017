/* What a deal has kept of the one before, as after too few riffles.
 *
 * Three riffles interleave eight packets, so cards that lay together stay in their order, and about
 * eight places apart. A record does not say how the cards were gathered or dealt. So the order is
 * compared for dealing in blocks and for dealing round the table. Where hands were sorted, only the
 * seats of the cards are left to compare.
 *
 * Whatever the deal before was, a fair deal gives these scores the same distribution. So they are
 * independent from deal to deal, as audit/score_pool.h needs. */
#include "audit/suspicions.h"

#include <string.h>

enum {
    SAME_SEAT,
    TOGETHER_AGAIN,
    NEIGHBOURS_TOGETHER,
    NEIGHBOURS_IN_TURN,
    ORDER_OF_BLOCKS,
    ORDER_OF_ROUNDS,
    ORDER_GATHERED_AND_DEALT_ROUND
};
enum { NO_PLACE = UINT8_MAX };

/* The cards of a deal as they left the deck, with the board last. Returns their number. */
static int list_as_dealt(const sh_scored_deal *deal, bool is_round, sh_card out[SH_CARD_KINDS])
{
    int own = sh_own_cards(deal->record), count = deal->seats * own;
    for (int seat = 0; seat < deal->seats; seat++)
        for (int i = 0; i < own; i++)
            out[is_round ? i * deal->seats + seat : seat * own + i] = sh_seat_of(deal, seat)[i];
    memcpy(out + count, deal->cards + own, (size_t)deal->record->shared);
    return count + deal->record->shared;
}

/* Among the cards of both deals, in the order of the first: the steps that also go forward in the
 * second. */
static int steps_kept(const sh_scored_deal *before, bool was_round, const sh_scored_deal *deal,
                      bool is_round)
{
    sh_card order[SH_CARD_KINDS];
    uint8_t places[SH_CARD_KINDS], last = NO_PLACE;
    memset(places, NO_PLACE, sizeof places);
    for (int i = list_as_dealt(deal, is_round, order); i-- > 0;) places[order[i]] = (uint8_t)i;
    int kept = 0;
    for (int i = 0, count = list_as_dealt(before, was_round, order); i < count; i++) {
        if (places[order[i]] == NO_PLACE) continue;
        kept += places[order[i]] > last;
        last = places[order[i]];
    }
    return kept;
}

static void score_seats_kept(const sh_scored_deal *before, const sh_scored_deal *deal, int *scores)
{
    int own = sh_own_cards(deal->record);
    uint8_t seats[SH_CARD_KINDS];
    memset(seats, NO_PLACE, sizeof seats);
    for (int seat = 0; seat < deal->seats; seat++)
        for (int i = 0; i < own; i++) seats[sh_seat_of(deal, seat)[i]] = (uint8_t)seat;
    for (int seat = 0; seat < before->seats; seat++) {
        uint8_t went_to[SH_CARD_KINDS] = {0}, last = NO_PLACE;
        for (int i = 0; i < own; i++) {
            uint8_t now = seats[sh_seat_of(before, seat)[i]];
            if (now != NO_PLACE) {
                scores[SAME_SEAT] += now == seat;
                scores[TOGETHER_AGAIN] += went_to[now]++;
                scores[NEIGHBOURS_TOGETHER] += now == last;
                scores[NEIGHBOURS_IN_TURN] += last != NO_PLACE && now == (last + 1) % deal->seats;
            }
            last = now;
        }
    }
}

void sh_score_carry(const sh_scored_deal *before, const sh_scored_deal *deal, sh_suspicions *out)
{
    int scores[SH_CARRY_SCORES] = {0};
    bool has_seats = before->seats > 1 && deal->seats > 1;
    if (has_seats) score_seats_kept(before, deal, scores);
    if (!deal->record->is_sorted) {
        scores[ORDER_OF_BLOCKS] = steps_kept(before, false, deal, false);
        if (has_seats) {
            scores[ORDER_OF_ROUNDS] = steps_kept(before, true, deal, true);
            scores[ORDER_GATHERED_AND_DEALT_ROUND] = steps_kept(before, false, deal, true);
        }
    }
    for (int i = 0; i < SH_CARRY_SCORES; i++)
        sh_add_score(&out->carried[i], scores[i], deal->number);
}

sh_measure sh_test_carry(const sh_suspicions *pools, sh_test_report *report)
{
    static const char *const codes[SH_CARRY_SCORES] = {
        "suspicion.same_seat",           "suspicion.together_again",
        "suspicion.neighbours_together", "suspicion.neighbours_in_turn",
        "suspicion.order_of_blocks",     "suspicion.order_of_rounds",
        "suspicion.order_gathered"};
    return sh_test_pools(pools->carried, codes, SH_CARRY_SCORES, report);
}
