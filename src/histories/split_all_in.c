/* The winners of a main pot do not tell who gets the halves of a side pot. So all pots are settled
 * on each class of boards, and each player's takings are counted by their amount. */
#include "histories/split_all_in.h"

#include "equity/omaha_runouts.h"

#include <string.h>

typedef struct {
    const sh_side_pot *pots;
    int pot_count;
    double boards;
    bool is_full;
    sh_split_odds *out;
} split_count;

/* `strengths` are those of the main pot's contenders, in turn. */
static unsigned seats_that_win(const split_count *count, int pot, const sh_strengths *strengths,
                               int lane)
{
    int32_t by_seat[SH_MAX_SEATS] = {0};
    for (unsigned rest = count->pots[0].contenders; rest; rest &= rest - 1, strengths++)
        if (rest & -rest & count->pots[pot].contenders)
            by_seat[sh_lowest_bit(rest)] = strengths->in[lane];
    return sh_winners_among(by_seat, SH_MAX_SEATS);
}

static void count_payoff(split_count *count, sh_split_chances *own, double amount, double boards)
{
    int place = 0;
    while (place < own->count && own->payoffs[place].value != amount) place++;
    count->is_full |= place == SH_MOST_PAYOFFS;
    if (count->is_full) return;
    if (place == own->count) own->payoffs[own->count++] = (sh_payoff){amount, 0};
    own->payoffs[place].chance += boards;
}

static void settle_split_boards(void *context, const sh_runout_room *room, int lanes)
{
    split_count *count = context;
    for (int lane = 0; lane < lanes; lane++) {
        double boards = room->weights[lane], takings[SH_MAX_SEATS] = {0};
        count->boards += boards;
        for (int pot = 0; pot < count->pot_count; pot++) {
            sh_pot_winners winners = {seats_that_win(count, pot, room->highs, lane),
                                      seats_that_win(count, pot, room->lows, lane)};
            for (unsigned rest = winners.highs | winners.lows; rest; rest &= rest - 1) {
                int seat = sh_lowest_bit(rest);
                double share = sh_share_won(winners, seat);
                count->out->of[seat].equities[pot] += boards * share;
                takings[seat] += count->pots[pot].size * share;
            }
        }
        for (unsigned rest = count->pots[0].contenders; rest; rest &= rest - 1)
            count_payoff(count, &count->out->of[sh_lowest_bit(rest)], takings[sh_lowest_bit(rest)],
                         boards);
    }
}

bool sh_count_split_pots(const sh_runouts *runouts, sh_runout_room *room, const sh_side_pot *pots,
                         int pot_count, const sh_history_player *players, sh_split_odds *out)
{
    sh_pack hands[SH_MAX_PLAYERS], *hand = hands;
    for (unsigned rest = pots[0].contenders; rest; rest &= rest - 1)
        *hand++ = sh_pack_of_row(players[sh_lowest_bit(rest)].cards);
    memset(out, 0, sizeof *out);
    split_count count = {.pots = pots, .pot_count = pot_count, .out = out};
    sh_visit_omaha_runouts(runouts, hands, room, settle_split_boards, &count);
    for (sh_split_chances *own = out->of; own < out->of + SH_MAX_SEATS; own++) {
        for (int pot = 0; pot < pot_count; pot++) own->equities[pot] /= count.boards;
        for (int i = 0; i < own->count; i++) own->payoffs[i].chance /= count.boards;
    }
    return !count.is_full;
}
