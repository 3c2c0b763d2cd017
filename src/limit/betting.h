/* The betting of one hand. A set of seats is a bit mask. */
#ifndef SH_LIMIT_BETTING_H
#define SH_LIMIT_BETTING_H

#include "showhand/limit.h"

#include "words/error.h"

typedef enum { SH_PREFLOP, SH_FLOP, SH_TURN, SH_RIVER, SH_STREETS } sh_street;

/* A call of nothing is a check, and the first raise of a round is a bet. */
typedef enum { SH_FOLD, SH_CALL, SH_RAISE } sh_action;

enum { SH_BIG_BLIND = 100, SH_MOST_BETS = 4, SH_NOBODY = -1 };
enum { SH_HISTORY_SIZE = SH_STREETS * (SH_MOST_BETS + 1) * SH_MAX_PLAYERS };

typedef struct {
    int bets;                        /* the big blind is one */
    int8_t makers[SH_MOST_BETS + 1]; /* the seat that made each */
    unsigned starters, checkers;
} sh_betting_round;

typedef struct {
    int seats, actor; /* SH_NOBODY once the hand is over */
    sh_street street;
    unsigned active, waiting;
    sh_betting_round round, before;
    int pot, level; /* the level is what each has to have put in */
    int put[SH_MAX_PLAYERS];
    int length;
    char history[SH_HISTORY_SIZE]; /* f, c or r for each action, and / between rounds; not
                                      terminated */
} sh_betting;

extern const char *const sh_street_names[SH_STREETS];
extern const char *const sh_street_phrases[SH_STREETS]; /* the same, for messages */

static inline int sh_bet_size(sh_street street)
{
    return street < SH_TURN ? SH_BIG_BLIND : 2 * SH_BIG_BLIND;
}

static inline int sh_board_size(sh_street street)
{
    return street == SH_PREFLOP ? 0 : 2 + (int)street;
}

static inline int sh_round_bet(const sh_betting *betting)
{
    return betting->round.bets * sh_bet_size(betting->street);
}

static inline int sh_to_call(const sh_betting *betting)
{
    return betting->level - betting->put[betting->actor];
}

static inline bool sh_can_raise(const sh_betting *betting)
{
    return betting->round.bets < SH_MOST_BETS;
}

/* The actions on offer run from the meekest to the boldest. A player who can check does not fold.
 */
static inline sh_action sh_meekest_action(const sh_betting *betting)
{
    return sh_to_call(betting) ? SH_FOLD : SH_CALL;
}

static inline sh_action sh_boldest_action(const sh_betting *betting)
{
    return sh_can_raise(betting) ? SH_RAISE : SH_CALL;
}

/* Heads-up, the button has the small blind. */
static inline int sh_big_blind_seat(int seats)
{
    return seats == 2 ? 0 : 1;
}

SH_MUST_CHECK sh_status sh_check_seats(int seats, sh_error *error);
void sh_start_betting(sh_betting *betting, int seats);

/* For a legal action. */
void sh_act(sh_betting *betting, sh_action action);

/* The word for it, for the player in turn. */
const char *sh_action_word(const sh_betting *betting, sh_action action);

/* Reads a word or a letter, and fails unless it is a legal action. */
SH_MUST_CHECK sh_status sh_read_action(const sh_betting *betting, const char *text, size_t length,
                                       sh_action *out, sh_error *error);

/* Starts a hand and plays its history. Fails unless someone is then to act. */
SH_MUST_CHECK sh_status sh_replay_history(sh_betting *betting, int seats, const char *history,
                                          sh_error *error);

#endif
