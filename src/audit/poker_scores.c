/* Coolers, in which two strong hands meet, and cards that change the leader. */
#include "audit/suspicions.h"

#include "base/integers.h"
#include "cards/card_phrases.h"

/* 3 for QQ+ and AK; 2 for 99+ and AQ+; 1 for any pair, or two cards from ten up. */
static int tier_of_start(const sh_card *hand)
{
    enum { NINE = SH_ACE - 5, TEN, QUEEN = SH_ACE - 2, KING };
    int high = sh_max(sh_rank_of(hand[0]), sh_rank_of(hand[1]));
    int low = sh_min(sh_rank_of(hand[0]), sh_rank_of(hand[1]));
    if (high == low) return 1 + (low >= NINE) + (low >= QUEEN);
    if (high == SH_ACE && low >= QUEEN) return 2 + (low == KING);
    return low >= TEN;
}

/* 0 for a hand that owes its category to the board, which would hide the meetings that matter. */
static int level_of_seat(const sh_scored_deal *deal, int seat)
{
    int level = deal->strengths[0][seat] >> SH_LEVEL_SHIFT;
    bool has_board = deal->record->shared == SH_WHOLE_BOARD;
    return has_board && level < (deal->board_strength >> SH_LEVEL_SHIFT) + 2 ? 0 : level;
}

typedef struct {
    int best, second;
} top_two;

static top_two with_value(top_two top, int value)
{
    return (top_two){sh_max(top.best, value), sh_max(top.second, sh_min(top.best, value))};
}

enum { LOWEST_LEVEL_MET = 2 };

void sh_score_coolers(const sh_scored_deal *deal, sh_suspicions *out)
{
    const sh_deal_record *record = deal->record;
    bool has_starts = sh_has_starting_hands(record);
    top_two levels = {0}, tiers = {0};
    for (int seat = 0; seat < deal->seats; seat++) {
        if (record->ranked) levels = with_value(levels, level_of_seat(deal, seat));
        if (has_starts) tiers = with_value(tiers, tier_of_start(sh_seat_of(deal, seat)));
    }
    for (int level = LOWEST_LEVEL_MET; record->ranked && level <= SH_CATEGORIES; level++)
        sh_add_score(&out->meetings[level], levels.second >= level, deal->number);
    for (int tier = 0; has_starts && tier < SH_STARTING_TIERS; tier++)
        sh_add_score(&out->starting_meetings[tier], tiers.second > tier, deal->number);
}

sh_measure sh_test_coolers(const sh_suspicions *pools, const sh_deal_record *record,
                           sh_test_report *report)
{
    static const char *const tiers[SH_STARTING_TIERS] = {NULL, "99+, AQ+", "QQ+, AK"};
    const char *code =
        record->shared == SH_WHOLE_BOARD ? "suspicion.met_above_board" : "suspicion.met";
    sh_measure measure = {0};
    int lowest = LOWEST_LEVEL_MET + (record->shared == SH_WHOLE_BOARD);
    for (int level = lowest; level <= record->rules->category_count; level++) {
        sh_phrase category = sh_category_phrase(sh_category_at(record->rules, level));
        sh_test_pool(&pools->meetings[level], SH_TOO_MANY, SH_PHRASE(code, category), report,
                     &measure);
    }
    for (int tier = 0; tier < SH_STARTING_TIERS; tier++) {
        sh_phrase what = tier ? SH_PHRASE("suspicion.starts_met", tiers[tier])
                              : SH_PHRASE("suspicion.playable_met");
        sh_test_pool(&pools->starting_meetings[tier], SH_TOO_MANY, what, report, &measure);
    }
    return measure;
}

/* Whether none of the seats that led `before` is among those that lead `after`. */
static bool has_lost_lead(const int32_t *before, const int32_t *after, int seats)
{
    int32_t best_before = 0, best_after = 0;
    for (int seat = 0; seat < seats; seat++) {
        if (before[seat] > best_before) best_before = before[seat];
        if (after[seat] > best_after) best_after = after[seat];
    }
    for (int seat = 0; seat < seats; seat++)
        if (before[seat] == best_before && after[seat] == best_after) return false;
    return true;
}

void sh_score_leaders(const sh_scored_deal *deal, sh_suspicions *out)
{
    const int32_t *river = deal->strengths[0], *turn = deal->strengths[1],
                  *flop = deal->strengths[2];
    sh_add_score(&out->river, has_lost_lead(turn, river, deal->seats), deal->number);
    sh_add_score(&out->turn, has_lost_lead(flop, turn, deal->seats), deal->number);
}

sh_measure sh_test_leaders(const sh_suspicions *pools, sh_test_report *report)
{
    sh_measure measure = {0};
    sh_test_pool(&pools->river, SH_TOO_MANY_OR_FEW, SH_PHRASE("suspicion.river"), report, &measure);
    sh_test_pool(&pools->turn, SH_TOO_MANY_OR_FEW, SH_PHRASE("suspicion.turn"), report, &measure);
    return measure;
}
