/* From a draft to a hand whose books balance. */
#include "histories/draft.h"

#include <math.h>

static sh_excerpt chips_in_full(double chips)
{
    return sh_figure("%.15g", chips);
}

static bool same_chips(double a, double b)
{
    return fabs(a - b) < SH_CHIP_DUST;
}

static int seats_after_button(const sh_draft *draft, const sh_draft_player *player)
{
    return (player->place - draft->button - 1 + 2 * SH_MAX_SEATS) % SH_MAX_SEATS;
}

/* Without a known button, the two blinds come first. */
static void find_button(sh_draft *draft)
{
    draft->button = draft->big_blind - 1;
    const sh_draft_player *last = draft->players;
    for (int i = 1; i < draft->count; i++)
        if (seats_after_button(draft, &draft->players[i]) > seats_after_button(draft, last))
            last = &draft->players[i];
    if (draft->count > 2 && draft->hand.small_blind > 0) draft->button = last->place - 1;
}

static void order_from_button(sh_draft *draft)
{
    int count = 0;
    for (int i = 0; i < draft->count; i++)
        if (draft->players[i].dealt_in) draft->players[count++] = draft->players[i];
    draft->count = count;
    if (draft->button < 0) find_button(draft);
    for (int i = 1; i < count; i++) {
        sh_draft_player player = draft->players[i];
        int at = i, distance = seats_after_button(draft, &player);
        for (; at > 0 && seats_after_button(draft, &draft->players[at - 1]) > distance; at--)
            draft->players[at] = draft->players[at - 1];
        draft->players[at] = player;
    }
}

static sh_table_position position_at(int place, int blinds, int count)
{
    if (place < blinds) return place == blinds - 1 ? SH_BIG_BLIND_SEAT : SH_SMALL_BLIND_SEAT;
    if (place >= count - 2) return place == count - 1 ? SH_BUTTON : SH_CUTOFF;
    return place == count - 3 && place > blinds ? SH_HIJACK : SH_UNDER_THE_GUN + place - blinds;
}

static void name_positions(sh_draft *draft)
{
    int blinds = 0;
    for (int i = 0; i < 2 && i < draft->count - 1; i++)
        if (draft->players[i].place == draft->big_blind) blinds = i + 1;
    for (int i = 0; i < draft->count; i++)
        draft->players[i].record.position = (int8_t)position_at(i, blinds, draft->count);
}

/* An ante that one player pays for the table is dead money. */
static void mark_dead_antes(sh_draft *draft)
{
    int payers = 0;
    for (int i = 0; i < draft->count; i++) payers += draft->players[i].ante > 0;
    for (int i = 0; (payers == 1 || draft->antes_are_dead) && i < draft->count; i++)
        draft->players[i].record.dead += draft->players[i].ante;
}

typedef struct {
    double pot, won;
} chip_sums;

static chip_sums add_up_chips(const sh_draft *draft)
{
    chip_sums sums = {draft->hand.added, 0};
    for (int i = 0; i < draft->count; i++) {
        sums.pot += draft->players[i].record.put_in;
        sums.won += draft->players[i].record.won;
    }
    return sums;
}

/* Some records never return a bet that nobody called, and some count it as won. */
static void return_uncalled_bet(sh_draft *draft)
{
    sh_history_player *top = &draft->players[0].record;
    double second = 0;
    for (int i = 1; i < draft->count; i++) {
        sh_history_player *other = &draft->players[i].record;
        double stake = other->put_in - other->dead, most = top->put_in - top->dead;
        second = fmax(second, fmin(stake, most));
        if (stake > most) top = other;
    }
    double excess = top->put_in - top->dead - second;
    if (excess < SH_CHIP_DUST) return;
    chip_sums sums = add_up_chips(draft);
    bool in_stated_pot = same_chips(draft->pot, sums.pot);
    if (in_stated_pot || sums.won > sums.pot - excess + SH_CHIP_DUST) {
        if (top->won < excess) return;
        top->won -= excess;
    }
    if (in_stated_pot) draft->pot -= excess;
    top->put_in -= excess;
}

/* Whole chips stay whole, and the odd ones go to the first winner. */
static void share_pot(sh_history_player *players, unsigned winners, double size, bool whole)
{
    double share = size / sh_count_bits(winners);
    if (whole) share = floor(share);
    players[sh_lowest_bit(winners)].won += size - share * sh_count_bits(winners);
    for (; winners; winners &= winners - 1) players[sh_lowest_bit(winners)].won += share;
}

/* The high half of a split pot gets the odd chip. */
static void share_by_cards(const sh_history_hand *hand, const sh_referee *referee,
                           sh_history_player *players, sh_side_pot pot, sh_card_row board,
                           bool whole)
{
    const sh_ranker *ranker = &referee->rankers[sh_ranking_of(hand)];
    unsigned lows = sh_low_leaders_on(hand, players, pot.contenders, board);
    double low_half = 0;
    if (lows) {
        low_half = whole ? floor(pot.size / 2) : pot.size / 2;
        share_pot(players, lows, low_half, whole);
    }
    share_pot(players, sh_leaders_on(ranker, players, pot.contenders, board), pot.size - low_half,
              whole);
}

static void award_by_cards(const sh_draft *draft, const sh_referee *referee,
                           sh_history_player *players)
{
    const sh_history_hand *hand = &draft->hand;
    unsigned mucked = 0, unknown = 0;
    bool whole = true;
    for (int i = 0; i < hand->seats; i++) {
        mucked |= (unsigned)draft->players[i].mucked << i;
        unknown |= (unsigned)!players[i].cards << i;
        whole &= players[i].put_in == floor(players[i].put_in);
    }
    sh_side_pot pots[SH_MAX_SEATS];
    int count = sh_list_pots(hand, players, pots), runs = sh_runs_of(hand);
    for (int p = 0; p < count; p++) {
        unsigned left = pots[p].contenders;
        if (left & ~mucked) left &= ~mucked;
        if (!sh_has_several(left))
            share_pot(players, left, pots[p].size, whole);
        else if (left & unknown)
            share_pot(players, left, NAN, whole);
        else
            for (int run = 0; run < runs; run++)
                share_by_cards(hand, referee, players, (sh_side_pot){pots[p].size / runs, left},
                               hand->boards[run], whole);
    }
}

static sh_status balance_chips(sh_draft *draft, sh_error *error)
{
    for (int i = 0; i < draft->count; i++) {
        const sh_draft_player *player = &draft->players[i];
        if (player->record.put_in > player->stack + SH_CHIP_DUST)
            return SH_REFUSE_AS(error, "history.beyond_stack", sh_quote_span(player->name).text,
                                chips_in_full(player->record.put_in).text,
                                chips_in_full(player->stack).text);
    }
    chip_sums sums = add_up_chips(draft);
    if (!isnan(draft->pot) && !same_chips(draft->pot, sums.pot))
        return SH_REFUSE_AS(error, "history.wrong_pot", chips_in_full(sh_tidy_chips(sums.pot)).text,
                            chips_in_full(sh_tidy_chips(draft->pot)).text);
    bool site_keeps_share = false;
    for (int i = 0; i < draft->count; i++) site_keeps_share |= draft->players[i].left_share;
    double rake = sums.pot - sums.won, fees = fmax(draft->fees, 0);
    bool is_explained = site_keeps_share ? rake > fees - SH_CHIP_DUST
                                         : isnan(draft->fees) || same_chips(rake, fees) ||
                                               same_chips(rake, fees + draft->tax);
    bool is_unpaid = sums.won == 0 && sums.pot > SH_CHIP_DUST && !site_keeps_share;
    if (rake < -SH_CHIP_DUST || is_unpaid || (!is_explained && !isnan(rake)))
        return SH_REFUSE_AS(error, "history.wrong_payout",
                            chips_in_full(sh_tidy_chips(sums.pot)).text,
                            chips_in_full(sh_tidy_chips(sums.won + fees)).text);
    if (site_keeps_share) rake = draft->fees;
    draft->hand.rake = rake < SH_CHIP_DUST ? 0 : sh_tidy_chips(rake);
    return SH_OK;
}

/* Luck is counted in big blinds. Where none is posted, the least stake takes its place. */
static void stand_in_for_blind(sh_draft *draft)
{
    double least = INFINITY;
    for (int i = 0; i < draft->count; i++) {
        const sh_draft_player *player = &draft->players[i];
        double stake = player->ante > 0 ? player->ante : player->record.put_in;
        if (stake > 0) least = fmin(least, stake);
    }
    draft->hand.big_blind = isfinite(least) ? sh_tidy_chips(least) : 0;
    draft->blinds_in_doubt = true;
}

sh_status sh_settle_draft(sh_draft *draft, const sh_referee *referee, sh_error *error)
{
    sh_history_hand *hand = &draft->hand;
    order_from_button(draft);
    if (draft->count < 2) return SH_REFUSE_AS(error, "history.too_few_players");
    hand->seats = (int8_t)draft->count;
    name_positions(draft);
    mark_dead_antes(draft);
    return_uncalled_bet(draft);
    for (int i = 0; draft->flop_first && hand->boards[0] && i < draft->count; i++)
        if (draft->players[i].record.folded == 0) draft->players[i].record.folded = 3;
    if (hand->big_blind == 0) stand_in_for_blind(draft);

    sh_history_player players[SH_MAX_SEATS] = {{0}};
    for (int i = 0; i < draft->count; i++) {
        players[i] = draft->players[i].record;
        players[i].dead = sh_tidy_chips(players[i].dead);
        players[i].put_in = fmax(players[i].dead, sh_tidy_chips(players[i].put_in));
    }
    SH_TRY(sh_check_hand_cards(hand, players, error));
    if (!sh_players_left(hand, players, 6)) return SH_REFUSE_AS(error, "history.all_folded");
    if (draft->awards_by_cards) award_by_cards(draft, referee, players);
    for (int i = 0; i < draft->count; i++) {
        players[i].won = sh_tidy_chips(players[i].won);
        draft->players[i].record = players[i];
    }
    return balance_chips(draft, error);
}
