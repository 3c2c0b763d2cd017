#include "limit/betting.h"

#include "base/integers.h"
#include "base/utf8.h"

#include <string.h>

const char *const sh_street_names[] = {"preflop", "flop", "turn", "river"};
const char *const sh_street_phrases[] = {SH_FIXED("limit.preflop"), SH_FIXED("limit.flop"),
                                         SH_FIXED("limit.turn"), SH_FIXED("limit.river")};

static int next_to_act(unsigned waiting, int after)
{
    unsigned later = waiting & -(2U << after);
    return sh_lowest_bit(later ? later : waiting);
}

sh_status sh_check_seats(int seats, sh_error *error)
{
    if (seats >= 2 && seats <= SH_MAX_PLAYERS) return SH_OK;
    return SH_REFUSE_AS(error, "limit.seat_count", SH_MAX_PLAYERS, seats);
}

void sh_start_betting(sh_betting *betting, int seats)
{
    int big = sh_big_blind_seat(seats);
    betting->seats = seats;
    betting->street = SH_PREFLOP;
    betting->active = betting->waiting = (1U << seats) - 1;
    betting->round = betting->before =
        (sh_betting_round){1, {SH_NOBODY, (int8_t)big}, betting->active, 0};
    memset(betting->put, 0, sizeof betting->put);
    betting->put[big] = betting->level = SH_BIG_BLIND;
    betting->put[1 - big] = SH_BIG_BLIND / 2;
    betting->pot = SH_BIG_BLIND + SH_BIG_BLIND / 2;
    betting->actor = next_to_act(betting->waiting, big);
    betting->length = 0;
}

static void start_next_round(sh_betting *betting)
{
    betting->street++;
    betting->history[betting->length++] = '/';
    betting->before = betting->round;
    betting->round = (sh_betting_round){0, {SH_NOBODY}, betting->active, 0};
    betting->waiting = betting->active;
    betting->actor = sh_lowest_bit(betting->active);
}

void sh_act(sh_betting *betting, sh_action action)
{
    int seat = betting->actor;
    betting->history[betting->length++] = "fcr"[action];
    if (action == SH_RAISE) {
        betting->round.makers[++betting->round.bets] = (int8_t)seat;
        betting->level += sh_bet_size(betting->street);
        betting->waiting = betting->active;
    }
    if (action == SH_FOLD) {
        betting->active &= ~(1U << seat);
    } else {
        betting->round.checkers |= (unsigned)(betting->round.bets == 0) << seat;
        betting->pot += betting->level - betting->put[seat];
        betting->put[seat] = betting->level;
    }
    betting->waiting &= ~(1U << seat);
    if (!sh_has_several(betting->active) || (!betting->waiting && betting->street == SH_RIVER))
        betting->actor = SH_NOBODY;
    else if (betting->waiting)
        betting->actor = next_to_act(betting->waiting, seat);
    else
        start_next_round(betting);
}

const char *sh_action_word(const sh_betting *betting, sh_action action)
{
    if (action == SH_CALL) return sh_to_call(betting) ? "call" : "check";
    if (action == SH_RAISE) return betting->round.bets ? "raise" : "bet";
    return "fold";
}

sh_status sh_read_action(const sh_betting *betting, const char *text, size_t length, sh_action *out,
                         sh_error *error)
{
    static const struct {
        const char *word;
        sh_action action;
        bool free;
    } words[] = {{"fold", SH_FOLD, false},   {"f", SH_FOLD, false},    {"check", SH_CALL, true},
                 {"k", SH_CALL, true},       {"x", SH_CALL, true},     {"call", SH_CALL, false},
                 {"c", SH_CALL, false},      {"bet", SH_RAISE, false}, {"b", SH_RAISE, false},
                 {"raise", SH_RAISE, false}, {"r", SH_RAISE, false}};
    for (size_t i = 0; i < SH_COUNT_OF(words); i++) {
        if (!sh_spells(text, text + length, words[i].word)) continue;
        *out = words[i].action;
        if (words[i].free && sh_to_call(betting))
            return SH_REFUSE_AS(error, "limit.illegal_check", sh_to_call(betting));
        if (*out == SH_RAISE && !sh_can_raise(betting))
            return SH_REFUSE_AS(error, "limit.illegal_raise", SH_MOST_BETS);
        return SH_OK;
    }
    return SH_REFUSE_AS(error, "limit.unknown_action", sh_excerpt_of(text, length).text);
}

sh_status sh_replay_history(sh_betting *betting, int seats, const char *history, sh_error *error)
{
    SH_TRY(sh_check_seats(seats, error));
    sh_start_betting(betting, seats);
    for (const char *at = history; *(at += strspn(at, " ,\t\n"));) {
        size_t length = strcspn(at, " ,\t\n/");
        if (strspn(at, "fcrkxbFCRKXB") >= length) length = 1;
        if (betting->actor == SH_NOBODY) break;
        sh_action action = SH_CALL;
        if (*at != '/') {
            SH_TRY(sh_read_action(betting, at, length, &action, error));
            sh_act(betting, action);
        } else if (betting->length == 0 || betting->history[betting->length - 1] != '/') {
            return SH_REFUSE_AS(error, "limit.round_not_over", seats,
                                SH_KEPT(sh_street_phrases[betting->street]),
                                sh_excerpt_of(history, (size_t)(at - history)).text);
        }
        at += length;
    }
    if (betting->actor != SH_NOBODY) return SH_OK;
    return SH_REFUSE_AS(error, "limit.hand_over", seats,
                        sh_excerpt_of(betting->history, (size_t)betting->length).text);
}
