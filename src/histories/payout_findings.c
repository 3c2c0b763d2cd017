#include "histories/payout_findings.h"

#include "words/text.h"

enum { MOST_HANDS_NAMED = 3 };

static sh_excerpt name_at(const sh_histories *histories, const sh_history_hand *hand, int place)
{
    return sh_quote(histories->labels[sh_players_of(histories, hand)[place].name]);
}

static void name_wrong_payout(const sh_histories *histories, size_t h, sh_audit_test *test)
{
    const sh_history_hand *hand = &histories->hands[h];
    sh_phrase which = *hand->id ? SH_PHRASE("audit.hand_with_id", sh_quote(hand->id).text)
                                : SH_PHRASE("audit.hand_at_place", sh_grouped(h + 1).text);
    if (test->finding[0]) SH_APPEND(test->finding, "common.semicolon");
    if (hand->payout.overpaid >= 0 && hand->payout.underpaid >= 0)
        SH_APPEND(test->finding, "audit.paid_to_loser", which,
                  name_at(histories, hand, hand->payout.overpaid).text,
                  name_at(histories, hand, hand->payout.underpaid).text);
    else if (hand->payout.overpaid >= 0)
        SH_APPEND(test->finding, "audit.paid_too_much", which,
                  name_at(histories, hand, hand->payout.overpaid).text);
    else if (hand->payout.underpaid >= 0)
        SH_APPEND(test->finding, "audit.paid_too_little", which,
                  name_at(histories, hand, hand->payout.underpaid).text);
}

void sh_find_wrong_payouts(const sh_histories *histories, sh_payout_findings *out)
{
    *out = (sh_payout_findings){.test = {.method = "check"}};
    uint64_t wrong = 0;
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        bool is_checked = hand->payout.verdict != SH_UNCHECKED_PAYOUT;
        bool is_showdown = sh_row_size(hand->boards[0]) == 5 &&
                           sh_has_several(sh_players_left(hand, sh_players_of(histories, hand), 6));
        out->showdowns += is_showdown && is_checked;
        out->unchecked += is_showdown && !is_checked;
        if (is_checked) out->test.name = "payouts";
        if (hand->payout.verdict != SH_WRONG_PAYOUT) continue;
        if (wrong++ < MOST_HANDS_NAMED) name_wrong_payout(histories, h, &out->test);
    }
    out->test.statistic = (double)wrong;
    out->test.pvalue = wrong == 0;
    if (wrong > MOST_HANDS_NAMED)
        SH_APPEND(out->test.finding, "audit.more_wrong_payouts",
                  sh_grouped(wrong - MOST_HANDS_NAMED).text);
}
