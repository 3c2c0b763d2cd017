#include "histories/payouts.h"

#include <math.h>

typedef struct {
    const sh_history_hand *hand;
    const sh_ranker *ranker;
    sh_history_player players[SH_MAX_SEATS];
    unsigned unknown, given_up;
    double odd_chip;
    double least[SH_MAX_SEATS], most[SH_MAX_SEATS];
    bool is_in_doubt;
} settlement;

/* Where a record does not state the rake, no more than this passes for it. */
#define MOST_RAKE_SHARE 0.2
#define MOST_RAKE_BLINDS 2

static uint64_t with_divisor(uint64_t cents, double amount)
{
    for (uint64_t other = (uint64_t)llrint(100 * fmin(amount, 1e15)); other > 0;) {
        uint64_t rest = cents % other;
        cents = other;
        other = rest;
    }
    return cents;
}

/* The largest chip in which all amounts could have been paid. A live game may have none below 100.
 */
static double odd_chip_of(const sh_draft *draft)
{
    uint64_t cents = with_divisor(with_divisor(0, draft->hand.small_blind), draft->hand.big_blind);
    for (const sh_draft_player *own = draft->players; own < draft->players + draft->count; own++)
        cents = with_divisor(with_divisor(cents, own->record.put_in), own->record.won);
    return fmax(1, (double)cents) / 100;
}

static double rake_explained(const sh_draft *draft)
{
    const sh_history_hand *hand = &draft->hand;
    if (!isnan(draft->fees) || hand->rake <= MOST_RAKE_BLINDS * hand->big_blind) return hand->rake;
    double pot = hand->added;
    for (int i = 0; i < draft->count; i++) pot += draft->players[i].record.put_in;
    return fmin(hand->rake, MOST_RAKE_SHARE * pot + MOST_RAKE_BLINDS * hand->big_blind);
}

/* A player who neither shows nor is paid has given up. So has one who mucks in a live game. */
static void start_settlement(const sh_draft *draft, settlement *work)
{
    work->odd_chip = odd_chip_of(draft);
    for (int i = 0; i < draft->count; i++) {
        const sh_draft_player *player = &draft->players[i];
        work->players[i] = player->record;
        bool is_unpaid = player->record.won == 0 && !player->left_share;
        work->unknown |= (unsigned)!player->record.cards << i;
        work->given_up |= (unsigned)(is_unpaid && (player->mucked || !player->record.cards)) << i;
    }
}

/* Against cards that are unknown, the best of the known hands may get anything, or nothing. */
static void settle_share(settlement *work, unsigned winners, unsigned unknown, double size,
                         bool is_part)
{
    double share = unknown ? size : size / sh_count_bits(winners);
    bool is_split = is_part || sh_has_several(winners);
    bool has_odd_chip = is_split && fabs(remainder(share, work->odd_chip)) > SH_CHIP_DUST;
    double slack = has_odd_chip ? work->odd_chip : 0;
    work->is_in_doubt |= unknown != 0;
    for (unsigned rest = winners | unknown; rest; rest &= rest - 1) {
        int i = sh_lowest_bit(rest);
        work->most[i] += share + slack;
        if (!unknown) work->least[i] += share - slack;
    }
}

static void settle_on_board(settlement *work, unsigned contenders, sh_card_row board, double size)
{
    unsigned unknown = sh_has_several(contenders) ? contenders & work->unknown : 0;
    unsigned known = contenders & ~unknown, highs = known, lows = 0;
    if (sh_has_several(known)) {
        highs = sh_leaders_on(work->ranker, work->players, known, board);
        lows = sh_low_leaders_on(work->hand, work->players, known, board);
    }
    if (lows) {
        size /= 2;
        settle_share(work, lows, unknown, size, true);
    }
    settle_share(work, highs, unknown, size, lows || work->hand->boards[1]);
}

static void settle_pots(settlement *work)
{
    const sh_history_hand *hand = work->hand;
    sh_side_pot pots[SH_MAX_SEATS];
    int count = sh_list_pots(hand, work->players, pots), runs = sh_runs_of(hand);
    if (sh_row_size(hand->boards[0]) < 5) work->unknown = ~0U;
    for (const sh_side_pot *pot = pots; pot < pots + count; pot++) {
        unsigned claiming = pot->contenders & ~work->given_up;
        for (int run = 0; run < runs; run++)
            settle_on_board(work, claiming ? claiming : pot->contenders, hand->boards[run],
                            pot->size / runs);
    }
}

/* Most hands end with one player, who has taken all that was paid. */
static bool is_plain_win(const sh_draft *draft)
{
    int left = 0;
    for (int i = 0; i < draft->count; i++) {
        const sh_history_player *player = &draft->players[i].record;
        if (player->folded >= 0 && player->won != 0) return false;
        left += player->folded < 0;
    }
    return left == 1;
}

sh_payout_check sh_check_payout(const sh_draft *draft, const sh_ranker *ranker)
{
    sh_payout_check check = {SH_UNCHECKED_PAYOUT, -1, -1};
    if (draft->awards_by_cards) return check;
    check.verdict = SH_RIGHT_PAYOUT;
    double rake = rake_explained(draft);
    if (rake == draft->hand.rake && is_plain_win(draft)) return check;

    settlement work = {.hand = &draft->hand, .ranker = ranker};
    start_settlement(draft, &work);
    settle_pots(&work);
    double most_over = SH_CHIP_DUST, most_under = SH_CHIP_DUST;
    for (int i = 0; i < draft->count; i++) {
        double paid = work.players[i].won, over = paid - work.most[i];
        double under = draft->players[i].left_share ? 0 : work.least[i] - rake - paid;
        if (over > most_over) check.overpaid = (int8_t)i;
        if (under > most_under) check.underpaid = (int8_t)i;
        most_over = fmax(most_over, over);
        most_under = fmax(most_under, under);
    }
    if (work.is_in_doubt) check.verdict = SH_UNCHECKED_PAYOUT;
    if (check.overpaid >= 0 || check.underpaid >= 0) check.verdict = SH_WRONG_PAYOUT;
    return check;
}
