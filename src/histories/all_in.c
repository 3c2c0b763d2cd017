/* The exact odds of an all-in with side pots, by enumerating the run-outs (the boards to come).
 *
 * Each pot's run-outs are counted by their set of winners. That also gives the joint odds of all
 * pots. A player who shares one pot shares each later pot that they can win, with those of the
 * same winners who can win it too. So what a player gets from a run-out follows from the first
 * pot that they share.
 *
 * Example: A, B and C play for the main pot, and B and C for a side pot. If A and B split the
 * main pot, B has beaten C, and so wins all of the side pot. */
#include "histories/all_in.h"

#include <math.h>

unsigned sh_players_all_in(const sh_history_hand *hand, const sh_history_player *players)
{
    if (hand->settled == 5 || sh_row_size(hand->boards[0]) < 5) return 0;
    unsigned left = sh_players_left(hand, players, 6);
    return sh_has_several(left) ? left : 0;
}

static int count_boards(const sh_history_hand *hand)
{
    return sh_has_two_boards(hand) ? sh_runs_of(hand) : 1;
}

/* Cards that were shown after a fold are not used: whether they are shown may hang on the board. */
static void set_all_in_field(sh_all_in_room *room, const sh_rules *rules,
                             const sh_history_hand *hand, const sh_history_player *players, int run)
{
    sh_field *field = &room->field;
    sh_pack board = sh_pack_of_row(sh_row_start(hand->boards[run], hand->settled));
    room->has_tables = room->has_tables && field->rules == rules &&
                       field->hole_size == sh_hole_size(hand) && field->board == board;
    field->categories = false;
    field->by = SH_WHOLE;
    field->rules = rules;
    field->game = sh_game_of_hand(hand);
    field->hole_size = sh_hole_size(hand);
    field->board = board;
    field->to_come = 5 - hand->settled;
    field->left = sh_deck_of_hand(hand);
    for (int each = 0; each < count_boards(hand); each++)
        field->left &= ~sh_pack_of_row(sh_row_start(hand->boards[each], hand->settled));
    for (int i = 0; i < hand->seats; i++)
        if (players[i].folded < 0 || players[i].source == SH_DEALT_CARDS)
            field->left &= ~sh_pack_of_row(players[i].cards);
}

static const sh_runouts *runouts_for(sh_all_in_room *room, unsigned contenders)
{
    room->field.count = sh_count_bits(contenders);
    if (!room->has_tables) sh_runouts_init(&room->runouts, &room->field);
    room->has_tables |= !sh_has_two_hands(&room->field);
    return &room->runouts;
}

static void count_pot_winners(sh_all_in_room *room, int pot, unsigned contenders,
                              const sh_history_player *players, sh_runout_counts *out)
{
    sh_pack hands[SH_MAX_PLAYERS];
    if (!sh_has_several(contenders)) { /* a side pot that the others have given up */
        out->wins[pot][contenders] = (uint32_t)out->total;
        return;
    }
    int count = 0;
    for (unsigned rest = contenders; rest; rest &= rest - 1)
        hands[count++] = sh_pack_of_row(players[sh_lowest_bit(rest)].cards);
    sh_outcomes outcomes = {0};
    sh_count_runouts(runouts_for(room, contenders), hands, &room->room, &outcomes);
    out->total = 0;
    /* The sets of contenders, in rising order, are those of `outcomes`. */
    unsigned set = 0;
    for (int i = 1; i < 1 << count; i++) {
        set = (set - contenders) & contenders;
        out->wins[pot][set] = (uint32_t)outcomes.winners[i];
        out->total += (double)outcomes.winners[i];
    }
}

bool sh_count_all_in(const sh_referee *referee, const sh_history_hand *hand,
                     const sh_history_player *players, sh_all_in_room *room, sh_all_in_odds *odds)
{
    double total = hand->added;
    for (int i = 0; i < hand->seats; i++) {
        if (players[i].folded < 0 && !players[i].cards) return false;
        total += players[i].put_in;
    }
    odds->pot_count = sh_list_pots(hand, players, odds->pots);
    double kept = 1 - fmax(0, hand->rake) / total;
    if (sh_count_bits(odds->pots[0].contenders) > SH_MAX_PLAYERS || !(hand->big_blind > 0) ||
        !(odds->pots[0].size * kept > 0))
        return false;
    odds->runs = sh_runs_of(hand);
    odds->boards = count_boards(hand);
    odds->is_split = sh_is_split_hand(hand);
    for (int pot = 0; pot < odds->pot_count; pot++) odds->pots[pot].size *= kept;
    for (int board = 0; board < odds->boards; board++) {
        set_all_in_field(room, referee->rules[sh_ranking_of(hand)], hand, players, board);
        if (odds->is_split &&
            !sh_count_split_pots(runouts_for(room, odds->pots[0].contenders), &room->room,
                                 odds->pots, odds->pot_count, players, &odds->splits[board]))
            return false;
        for (int pot = 0; !odds->is_split && pot < odds->pot_count; pot++)
            count_pot_winners(room, pot, odds->pots[pot].contenders, players, &odds->counts[board]);
    }
    for (int pot = 0; pot < odds->pot_count; pot++) {
        unsigned contenders = odds->pots[pot].contenders;
        for (int run = 0; run < odds->runs; run++)
            odds->winners[run][pot] =
                (sh_pot_winners){sh_leaders_on(&referee->rankers[sh_ranking_of(hand)], players,
                                               contenders, hand->boards[run]),
                                 sh_low_leaders_on(hand, players, contenders, hand->boards[run])};
    }
    return true;
}

static double share_among(unsigned winners, int player)
{
    return winners >> player & 1 ? 1.0 / sh_count_bits(winners) : 0;
}

double sh_pot_equity(const sh_all_in_odds *odds, int pot, int player)
{
    double shares = 0;
    unsigned contenders = odds->pots[pot].contenders;
    for (int board = 0; board < odds->boards; board++) {
        if (odds->is_split) {
            shares += odds->splits[board].of[player].equities[pot];
            continue;
        }
        const sh_runout_counts *own = &odds->counts[board];
        double wins = 0;
        for (unsigned set = contenders; set; set = (set - 1) & contenders)
            wins += own->wins[pot][set] * share_among(set, player);
        shares += wins / own->total;
    }
    return shares / odds->boards;
}

double sh_pot_share(const sh_all_in_odds *odds, int pot, int player)
{
    double shares = 0;
    for (int run = 0; run < odds->runs; run++)
        shares += sh_share_won(odds->winners[run][pot], player);
    return shares / odds->runs;
}

double sh_pots_in_reach(const sh_all_in_odds *odds, int player)
{
    double sum = 0;
    for (int pot = 0; pot < odds->pot_count; pot++)
        if (odds->pots[pot].contenders >> player & 1) sum += odds->pots[pot].size;
    return sum;
}

/* What a player takes from the pots from `first` on, given the winners of that one. */
static double takings_from(const sh_all_in_odds *odds, int first, unsigned winners, int player)
{
    double sum = 0;
    for (int pot = first; pot < odds->pot_count; pot++)
        sum += odds->pots[pot].size * share_among(winners & odds->pots[pot].contenders, player);
    return sum;
}

/* The run-outs on which just these players share a pot, and shared the one before it too. */
static double won_before(const sh_all_in_odds *odds, const sh_runout_counts *counts, int pot,
                         unsigned winners)
{
    if (pot == 0) return 0;
    double boards = counts->wins[pot - 1][winners];
    unsigned shorter = odds->pots[pot - 1].contenders & ~odds->pots[pot].contenders;
    for (unsigned set = shorter; set; set = (set - 1) & shorter)
        boards += counts->wins[pot - 1][winners | set];
    return boards;
}

static int list_payoffs(const sh_all_in_odds *odds, const sh_runout_counts *counts, int player,
                        sh_payoff out[SH_MOST_PAYOFFS])
{
    int count = 0;
    double losing = counts->total;
    for (int pot = 0; pot < odds->pot_count; pot++) {
        unsigned contenders = odds->pots[pot].contenders;
        for (unsigned set = contenders; set; set = (set - 1) & contenders) {
            double boards =
                set >> player & 1 ? counts->wins[pot][set] - won_before(odds, counts, pot, set) : 0;
            if (boards == 0) continue;
            out[count++] =
                (sh_payoff){takings_from(odds, pot, set, player), boards / counts->total};
            losing -= boards;
        }
    }
    if (losing > 0) out[count++] = (sh_payoff){0, losing / counts->total};
    return count;
}

sh_status sh_add_all_in(sh_gambles *to, const sh_all_in_odds *odds, int player, double unit,
                        sh_error *error)
{
    sh_payoff payoffs[SH_MOST_PAYOFFS];
    for (int run = 0; run < odds->runs; run++) {
        const sh_split_chances *split = &odds->splits[run % odds->boards].of[player];
        int count = odds->is_split
                        ? split->count
                        : list_payoffs(odds, &odds->counts[run % odds->boards], player, payoffs);
        double won = 0;
        for (int pot = 0; pot < odds->pot_count; pot++)
            won += odds->pots[pot].size * sh_share_won(odds->winners[run][pot], player);
        SH_TRY(sh_add_gamble(to, odds->is_split ? split->payoffs : payoffs, count, won,
                             1 / (unit * odds->runs), error));
    }
    return SH_OK;
}
