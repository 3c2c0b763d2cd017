/* Poker sites' hand histories: reading them, auditing them, and measuring all-in luck. */
#ifndef SHOWHAND_HISTORIES_H
#define SHOWHAND_HISTORIES_H

#include "audit.h"
#include "records.h"

enum {
    SH_MAX_SEATS = 10,
    SH_MAX_RUNS = 3,
    SH_MAX_NAME = 256, /* bytes */
    SH_MAX_HISTORY_LINES = 4096,
    SH_MAX_HISTORY_BYTES = 262144 /* of one hand */
};

typedef enum {
    SH_HOLDEM_HAND,
    SH_SHORT_DECK_HAND,
    SH_OMAHA_HAND,
    SH_OMAHA_HI_LO_HAND,
    SH_FIVE_CARD_OMAHA_HAND,
    SH_FIVE_CARD_HI_LO_HAND,
    SH_HAND_GAMES,
} sh_history_game;

/* Dealt cards were recorded before the play. Shown ones have been selected by it. */
typedef enum { SH_UNKNOWN_CARDS, SH_DEALT_CARDS, SH_SHOWN_CARDS } sh_card_source;

typedef enum {
    SH_SMALL_BLIND_SEAT,
    SH_BIG_BLIND_SEAT,
    SH_UNDER_THE_GUN, /* then UTG+1 to UTG+6 */
    SH_HIJACK = SH_UNDER_THE_GUN + 7,
    SH_CUTOFF,
    SH_BUTTON,
    SH_TABLE_POSITIONS
} sh_table_position;

/* Whether the pots of a hand went to those whom the cards name. That cannot be checked if the
 * record does not say who was paid, or lacks the cards of a player who was. */
typedef enum { SH_UNCHECKED_PAYOUT, SH_RIGHT_PAYOUT, SH_WRONG_PAYOUT } sh_payout;

typedef struct {
    int8_t verdict;             /* an sh_payout */
    int8_t overpaid, underpaid; /* if it is wrong, places among the players; one may be -1 */
} sh_payout_check;

/* Up to five cards: six bits for each, from the lowest, which hold its number plus 1. */
typedef int32_t sh_card_row;

/* The number of cards in a row. */
static inline int sh_row_size(sh_card_row row)
{
    return (row > 0) + (row >= 1 << 6) + (row >= 1 << 12) + (row >= 1 << 18) + (row >= 1 << 24);
}

/* The card at a place in a row, from 0. */
static inline sh_card sh_row_card(sh_card_row row, int place)
{
    return (sh_card)((row >> 6 * place & 63) - 1);
}

typedef struct {
    double put_in; /* without a bet that nobody called */
    double dead;   /* the part of that which others need not match, such as a missed blind */
    double won;    /* after the rake and any cash-out; NaN if the record does not tell */
    int32_t name;  /* a place in `labels` */
    sh_card_row cards;
    int32_t seat;
    int8_t position, source;
    int8_t folded; /* the cards on the board at the time, or -1 */
} sh_history_player;

typedef struct {
    double time; /* seconds since 1970 by the file's own clock, or NaN */
    double small_blind, big_blind;
    double added, rake; /* what the site put into the pot, and took out */
    const char *id;
    int32_t site, table;             /* places in `labels` */
    sh_card_row boards[SH_MAX_RUNS]; /* further ones are other runs, or a second board */
    uint32_t first_player;           /* its players follow, from the left of the button */
    int32_t origin, serial;          /* stand for the reading that gave it, and its place there */
    int8_t seats, game, tournament;
    int8_t trips_high; /* in short deck, three of a kind beats a straight */
    sh_payout_check payout;
    sh_payout_check if_reranked; /* in short deck, under the other ranking */
    int8_t open;    /* all hole cards are given, by a site that does so whatever they are */
    int8_t hero;    /* a place among its players, or -1 */
    int8_t settled; /* the cards on the board when the last player acted */
} sh_history_hand;

typedef struct {
    size_t hand_count, player_count, label_count;
    sh_history_hand *hands; /* in the order played */
    sh_history_player *players;
    const char *const *labels;
    uint64_t duplicates, other_games, unfinished;
    char *notes, *skipped; /* a phrase on each line: see words.h */
    void *storage;
} sh_histories;

typedef struct {
    const char *hero; /* NULL for the player whose history it is */
    bool skip_bad;
} sh_history_options;

/* The hero is the player whose history it is, and a bad hand is an error. */
SH_API void sh_history_options_init(sh_history_options *options);

/* Whether the file starts like a hand history in one of the formats. What a callback has given for
 * this is used up. */
SH_API bool sh_holds_histories(const sh_file *file);

/* Reads PokerStars, GGPoker, Bovada and Ignition text, PHH, PHHS, PokerNow logs and Open Hand
 * History. Fails if no hand can be read. Release the result in any case. Cost: linear in the size
 * of the files. */
SH_API SH_MUST_CHECK sh_status sh_read_histories(const sh_file *files, size_t count,
                                                 const sh_history_options *options,
                                                 const sh_run *run, sh_histories *out,
                                                 sh_error *error);

/* Copies the hands that are `chosen`, which has a flag for each. Fails if none is. The result has
 * no notes. Release it in any case. */
SH_API SH_MUST_CHECK sh_status sh_choose_histories(const sh_histories *histories,
                                                   const bool *chosen, sh_histories *out,
                                                   sh_error *error);

/* Copies the hands of all parts in the order played, and counts as `duplicates` those that it has
 * left out for standing twice. Where the parts rank a site's short deck in two ways, the pots of
 * all decide. The result has no notes. Release it in any case. */
SH_API SH_MUST_CHECK sh_status sh_join_histories(const sh_histories *parts, size_t count,
                                                 sh_histories *out, sh_error *error);

/* Releases what the functions above made. Also safe after a failure. */
SH_API void sh_histories_free(sh_histories *histories);

/* Checks histories that sh_read_histories did not make. Call it before any other function takes
 * them: they rely on what it checks. */
SH_API SH_MUST_CHECK sh_status sh_check_histories(const sh_histories *histories, sh_error *error);

/* Such as "omaha"; NULL if there is no such game. */
SH_API const char *sh_history_game_name(sh_history_game game);

/* Such as "UTG+1"; NULL if there is no such position. */
SH_API const char *sh_table_position_name(sh_table_position position);

/* "dealt" or "shown"; "" for unknown cards, and NULL if there is no such source. */
SH_API const char *sh_card_source_name(sh_card_source source);

/* "right" or "wrong"; "" for one that is unchecked, and NULL if there is no such payout. */
SH_API const char *sh_payout_name(sh_payout payout);

/* "preflop", "flop", "turn" or "river", for 0, 3, 4 or 5 cards on the board; else "". */
SH_API const char *sh_board_street_name(int cards);

enum { SH_ROW_TEXT_SIZE = 16 };

/* A row of cards as text, such as "As Kd". It ends before any number that is no card. */
SH_API void sh_row_text(sh_card_row row, char out[SH_ROW_TEXT_SIZE]);

typedef struct {
    const char *player; /* NULL for the hero, or if there is none, for everyone */
    const char *game;   /* NULL if there is only one */
    bool shown;         /* take shown cards too, which are no fair sample */
} sh_hole_choice;

/* Lists recorded hole cards. `out` needs room for a row for each of `player_count`. They are all
 * of one `game`, as sh_history_game_name has it. */
SH_API SH_MUST_CHECK sh_status sh_hole_cards(const sh_histories *histories,
                                             const sh_hole_choice *choice, sh_card_row *out,
                                             size_t *count, const char **game, sh_error *error);

/* A main or side pot that the player could win. Amounts are in big blinds, after the rake. */
typedef struct {
    size_t hand;
    int number, players; /* the main pot is number 0 */
    double size, equity, won;
} sh_all_in_pot;

typedef struct {
    size_t hand;
    int board, runs; /* the cards on the board when the betting ended */
    double put_in, pot, expected, won, deviation;
} sh_all_in;

typedef struct {
    double won, expected, standard_error;
    double pvalue; /* two-sided */
    bool exact;    /* or by the saddlepoint method */
} sh_luck_total;

typedef struct {
    size_t all_in_count, pot_count;
    sh_all_in *all_ins;
    sh_all_in_pot *pots;
    sh_luck_total in_big_blinds, in_pots;
    uint64_t missing; /* all-ins that were left out for lack of cards */
    char player[SH_MAX_NAME + 1];
    char verdict[SH_MESSAGE_SIZE], notes[4 * SH_MESSAGE_SIZE]; /* phrases; a note on each line */
} sh_luck;

/* What a player won where the betting ended before the river, against the exact mean over all
 * run-outs. `player` is NULL for the hero. Release the result in any case. */
SH_API SH_MUST_CHECK sh_status sh_all_in_luck(const sh_histories *histories, const char *player,
                                              const sh_run *run, sh_luck *out, sh_error *error);

/* Releases what sh_all_in_luck made. Also safe after a failure. */
SH_API void sh_luck_free(sh_luck *luck);

typedef struct {
    double alpha;
    const char *by; /* NULL, "player", "position", "table", "day", "week", "month" or "year" */
} sh_history_audit_options;

/* The level 0.05, and no parts. */
SH_API void sh_history_audit_options_init(sh_history_audit_options *options);

/* Runs the tests that are valid for what was recorded. A test that is only shown has NaN for its
 * adjusted p-value. The audit has 0 `cards`, and no residuals. Its texts are phrases: see audit.h.
 * Release `parts` with sh_free. */
SH_API SH_MUST_CHECK sh_status sh_audit_histories(const sh_histories *histories,
                                                  const sh_history_audit_options *options,
                                                  const sh_run *run, sh_audit *out,
                                                  sh_audit_part **parts, size_t *part_count,
                                                  sh_error *error);

#endif
