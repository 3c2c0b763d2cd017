/* Each player's share of the pot, if all the cards to come are dealt and nobody folds. */
#ifndef SHOWHAND_EQUITY_H
#define SHOWHAND_EQUITY_H

#include "cards.h"
#include "rules.h"

enum { SH_MAX_PLAYERS = 9, SH_COMBINATIONS = 1326 };

typedef struct {
    int count;
    sh_card hands[SH_COMBINATIONS][2]; /* the higher card first */
    double weights[SH_COMBINATIONS];
    /* The mean weight of each kind of hand, from the aces down: suited ones above the diagonal. */
    double grid[13][13];
} sh_range;

/* Lists a range, such as "TT+, A5s-A2s, AsKd, QQ:0.5" or "15%, !AA", without the hands that hold a
 * dead card. A hand that several terms name has the weight of the last. docs/equity.md has all the
 * notation. */
SH_API SH_MUST_CHECK sh_status sh_list_range(const char *text, const sh_rules *rules,
                                             const sh_card *dead, size_t dead_count, sh_range *out,
                                             sh_error *error);

typedef struct {
    const char *const *players; /* each some cards, "random", or in Hold'em a range */
    size_t player_count;
    const sh_card *board, *dead;
    size_t board_count, dead_count;
    const char *game;   /* any name from sh_game_name but "best_five" */
    const char *method; /* "auto", "exact" or "monte_carlo" */
    uint64_t deals;     /* for Monte Carlo; 0 for a million, or for as many as `precision` takes */
    double precision;   /* the standard error that is wanted, or 0 */
    uint64_t seed;
    bool categories; /* find what each player ends with */
} sh_equity_options;

/* In an exact result, an outcome counts as the product of its hands' weights. */
typedef struct {
    double equity, standard_error;
    double wins, ties;            /* outcomes with the whole pot alone, and with a part of it */
    double highs, lows, quarters; /* in a split game: with some of that half, and with a quarter */
    double categories[SH_CATEGORIES]; /* outcomes */
} sh_player_equity;

typedef struct {
    bool exact, is_split;
    double outcomes;
    sh_player_equity players[SH_MAX_PLAYERS];
} sh_equities;

/* Hold'em by the method "auto", with no players yet. */
SH_API void sh_equity_options_init(sh_equity_options *options);

/* Finds each player's equity. Hold'em and Omaha take one deck with no wild cards, no ranking of
 * suits and the usual straights; stud takes any rules with one deck; the lows and three-card poker
 * take the standard rules. "auto" is exact if that should take at most 1.5 s on one thread. The
 * estimate reads no clock, so the choice is the same on every machine. An exact request that should
 * take more than half an hour fails with SH_TOO_LARGE. */
SH_API SH_MUST_CHECK sh_status sh_equity(const sh_equity_options *options, const sh_rules *rules,
                                         const sh_run *run, sh_equities *out, sh_error *error);

/* The first player's outcomes with one hand, or on one next card. `equity` is NaN if there are
 * none, and so is a Monte Carlo `standard_error` if there are fewer than two. */
typedef struct {
    sh_card cards[2];
    double probability; /* of that hand or card, given what the other players can hold */
    double equity, standard_error;
    double outcomes, wins, ties;
} sh_equity_part;

typedef struct {
    bool exact;
    double equity, outcomes; /* of all the parts together */
    int count, cards_each;
    sh_equity_part parts[SH_COMBINATIONS];
    double grid[13][13]; /* the equity of each kind of hand, laid out as in sh_range, or NaN */
} sh_equity_parts;

/* The first player's equity `by` "hand", for each hand of a Hold'em range, or by "next_card", for
 * each turn or river in Hold'em and Omaha. It chooses its method, and makes its deals, just as
 * sh_equity does, and costs about as much. `precision` is that of the whole equity. */
SH_API SH_MUST_CHECK sh_status sh_equity_by(const sh_equity_options *options, const char *by,
                                            const sh_rules *rules, const sh_run *run,
                                            sh_equity_parts *out, sh_error *error);

#endif
