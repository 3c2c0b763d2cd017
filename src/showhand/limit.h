/* Fixed-limit Hold'em, played from tables. docs/limit-player.md defines the game, the situations
 * and the file format. Seat 0 is left of the button, and the last seat is the button. */
#ifndef SHOWHAND_LIMIT_H
#define SHOWHAND_LIMIT_H

#include "equity.h"
#include "records.h"

/* SH_POLICY_FORMAT is the latest format of policy files. All earlier ones are read too. */
enum { SH_POLICY_FORMAT = 3, SH_MAX_POLICY_ROWS = 16384, SH_NAME_SIZE = 96 };

typedef struct sh_policy sh_policy;

typedef struct {
    int raise_to, call_up_to, odds;
} sh_limits;

/* The text lives as long as the policy. */
typedef struct {
    const char *street, *board, *hand, *situation, *note;
    sh_limits limits;
    uint64_t line; /* in its file, or 0 */
} sh_policy_row;

/* Each from -1 to 1: the share of hands that call a bet less, and that raise a bet further. */
typedef struct {
    double tightness, aggression;
} sh_character;

/* "default" and its rows before balancing, "outline"; "classic" and its rows before tuning,
 * "blank"; "always_call" and "always_raise"; and two that have no table, "random" and "threshold".
 */
SH_API SH_MUST_CHECK sh_status sh_policy_preset(const char *name, sh_policy **out, sh_error *error);

/* Reads a policy file of any format up to SH_POLICY_FORMAT. Release the policy with
 * sh_policy_free. */
SH_API SH_MUST_CHECK sh_status sh_read_policy(const sh_file *file, sh_policy **out,
                                              sh_error *error);

/* The policy as the text of a CSV file. Release it with sh_free. */
SH_API SH_MUST_CHECK sh_status sh_format_policy(const sh_policy *policy, char **out,
                                                sh_error *error);

/* Releases a policy. Accepts NULL. */
SH_API void sh_policy_free(sh_policy *policy);

/* The number of rows; 0 for a policy that has no table. */
SH_API size_t sh_policy_size(const sh_policy *policy);

/* A row, from 0 to below sh_policy_size. */
SH_API sh_policy_row sh_policy_row_at(const sh_policy *policy, size_t row);

/* The policy's tightness and aggression. */
SH_API sh_character sh_policy_character(const sh_policy *policy);

/* Sets the tightness and the aggression, rounded to six decimals. Fails if one is outside -1 to
 * 1, or is not 0 for a policy that has no table. */
SH_API SH_MUST_CHECK sh_status sh_set_character(sh_policy *policy, sh_character character,
                                                sh_error *error);

/* Writes for each row whether it can never apply, and a line of `gaps` for each situation that is
 * not wholly covered, in a `language` of words.h. Release that text with sh_free. */
SH_API SH_MUST_CHECK sh_status sh_review_policy(const sh_policy *policy, const sh_run *run,
                                                const char *language, bool *idle, char **gaps,
                                                sh_error *error);

/* Sums up what sh_review_policy found, as a warning about the file of this `name`. It is empty
 * if there is nothing to warn of. `gaps` is in the same language, or phrases. Release it with
 * sh_free. */
SH_API SH_MUST_CHECK sh_status sh_describe_review(const sh_policy *policy, const char *name,
                                                  const bool *idle, const char *gaps,
                                                  const char *language, char **out,
                                                  sh_error *error);

typedef struct {
    const char *street;
    char name[SH_NAME_SIZE];
    char key[SH_NAME_SIZE]; /* in Japanese; empty before the flop */
} sh_situation;

/* Writes the situation at a place in the list of all of them, or returns false past its end. */
SH_API bool sh_situation_at(int place, sh_situation *out);

/* All that the player in turn knows. */
typedef struct {
    int seats;
    const sh_card *hole, *board;
    size_t hole_count, board_count;
    const char *history; /* such as "rc/cr", or "raise call / check bet" */
} sh_turn;

enum { SH_REASON_SIZE = 512 };

typedef struct {
    const char *action; /* "fold", "check", "call", "bet" or "raise" */
    int seat, pot, to_call, round_bet;
    sh_situation situation;
    char board_class[SH_NAME_SIZE], hand_class[SH_NAME_SIZE];
    int row;                      /* the one that applied, or -1 */
    sh_limits limits;             /* after the character has had its say */
    char reason[SH_MESSAGE_SIZE]; /* what the player sees, in plain words */
    char rule[SH_MESSAGE_SIZE];   /* how the action follows from the numbers */
    double frequency; /* how often a policy that mixes takes this action at such a turn; else 1 */
    char reason_phrase[SH_REASON_SIZE], rule_phrase[SH_MESSAGE_SIZE]; /* for sh_translate */
} sh_decision;

/* Finds what the policy does at a turn, and why. The seed matters only to "random" and
 * "threshold". */
SH_API SH_MUST_CHECK sh_status sh_decide(const sh_policy *policy, const sh_turn *turn,
                                         uint64_t seed, sh_decision *out, sh_error *error);

typedef struct {
    sh_turn turn;
    const char *street;
    int seat, pot, to_call;
    int action_count;
    const char *actions[3]; /* the legal ones */
} sh_prompt;

/* Names an action, with text that lasts until its next call. Any other status ends the match. */
typedef sh_status sh_actor(const sh_prompt *prompt, void *context, const char **action,
                           sh_error *error);

/* If there is no policy, `act` is asked, always on the calling thread. */
typedef struct {
    const char *name;
    const sh_policy *policy;
    sh_actor *act;
    void *context;
} sh_player;

enum { SH_MAX_CURVE = 200, SH_MAX_HISTORIES = 200000, SH_MAX_MATCH = 1000000000 };

/* In thousandths of a big blind a hand, with a 95% interval that is NaN for a single group of
 * hands. */
typedef struct {
    double mean, lower, upper;
} sh_win_rate;

typedef struct {
    uint64_t hands;
    int64_t chips[SH_MAX_PLAYERS];
    sh_win_rate rates[SH_MAX_PLAYERS];
    int points; /* of the curve of winnings */
    uint64_t hands_by[SH_MAX_CURVE];
    int64_t chips_by[SH_MAX_CURVE][SH_MAX_PLAYERS];
    char **histories; /* one PHH document a hand, or NULL */
} sh_match;

/* Plays each deal once for each rotation of the seats, until there are at least `hands`. */
SH_API SH_MUST_CHECK sh_status sh_play_match(const sh_player *players, size_t count, uint64_t hands,
                                             uint64_t seed, bool histories, const sh_run *run,
                                             sh_match *out, sh_error *error);

/* Releases the histories. Also safe after a failed match. */
SH_API void sh_match_free(sh_match *match);

enum { SH_MAX_TUNING_TABLES = 64 };

typedef struct {
    const sh_policy *const *opponents; /* NULL among them stands for the policy itself */
    size_t opponent_count;
    const int *seats;
    size_t seat_count;
    uint64_t hands; /* in each round, and to measure the gain */
    int rounds;
    uint64_t seed;
    const char *situations; /* as in a row: only rows that lie within them change. NULL for all */
} sh_tuning_options;

/* The gain over the policy as it was, on deals that the tuning never saw. */
typedef struct {
    sh_win_rate overall;
    sh_win_rate by_table[SH_MAX_TUNING_TABLES]; /* for each opponent, each number of seats */
    int changed_rows;
} sh_tuning_gain;

/* Against itself, at two and six seats. */
SH_API void sh_tuning_options_init(sh_tuning_options *options);

/* Makes a policy with the same rows and better numbers. */
SH_API SH_MUST_CHECK sh_status sh_tune_policy(const sh_policy *policy,
                                              const sh_tuning_options *options, const sh_run *run,
                                              sh_policy **out, sh_tuning_gain *gain,
                                              sh_error *error);

typedef struct {
    const char *situations; /* as in a row: only rows that lie within them change. NULL for all */
    uint64_t hands;
    uint64_t seed;
} sh_balance_options;

/* All rows, and ten million hands. */
SH_API void sh_balance_options_init(sh_balance_options *options);

/* Moves a table toward a heads-up equilibrium, by regret matching in play against itself. A row
 * that is better off mixing its actions becomes several rows, with mix words. Rows that play never
 * reached stay as they are. Fails for a policy with a character, and for a mixed row that is not
 * followed by a row for the rest of its hands. Cost: linear in the hands. */
SH_API SH_MUST_CHECK sh_status sh_balance_policy(const sh_policy *policy,
                                                 const sh_balance_options *options,
                                                 const sh_run *run, sh_policy **out,
                                                 sh_error *error);

typedef struct {
    sh_win_rate rate;        /* of the counter-table */
    uint64_t measured_hands; /* in the match that gave that rate */
} sh_exploitability;

/* Searches for the table that wins most from the policy heads-up, for `hands` hands, and then plays
 * a match of a quarter as many with the same seed, whose deals the search never saw. The rate is a
 * lower bound of the true exploitability: a longer search, or a player that is no table, may win
 * more. Release the counter-table with sh_policy_free. */
SH_API SH_MUST_CHECK sh_status sh_exploit_policy(const sh_policy *policy, uint64_t hands,
                                                 uint64_t seed, const sh_run *run,
                                                 sh_policy **counter, sh_exploitability *out,
                                                 sh_error *error);

#endif
