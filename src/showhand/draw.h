/* Five-card draw against a pay table. */
#ifndef SHOWHAND_DRAW_H
#define SHOWHAND_DRAW_H

#include "simulate.h"

enum { SH_MAX_PAY_ROWS = 32, SH_MAX_PAY = 1000000, SH_HOLDS = 32 };

/* Which of the five cards are held: bit i for card i. A draw is then the question in which those
 * are known, and the others dead. */
SH_API SH_MUST_CHECK sh_status sh_hold_mask(const sh_rules *rules, const sh_card *hand,
                                            size_t cards, const sh_card *hold, size_t held,
                                            unsigned *out, sh_error *error);

typedef struct sh_paytable sh_paytable;

/* "show_hand", "jacks_or_better", "bonus_poker", "double_bonus", "double_double_bonus",
 * "deuces_wild" or "joker_poker". Or "custom": a row that pays nothing for each category of
 * `rules`, which only it needs. */
SH_API SH_MUST_CHECK sh_status sh_paytable_new(const char *preset, const sh_rules *rules,
                                               sh_paytable **out, sh_error *error);

/* A table whose rows are events in the language of questions, and then "other". All pay nothing,
 * for a stake of 1. Fails for a row that asks about suits, other than whether the natural cards are
 * all of one: the strategy treats the suits alike. Fails too if earlier rows take all the hands of
 * a later one. */
SH_API SH_MUST_CHECK sh_status sh_paytable_of_events(const sh_rules *rules,
                                                     const char *const *names,
                                                     const char *const *events, size_t count,
                                                     const sh_run *run, sh_paytable **out,
                                                     sh_error *error);

/* The event of a row from sh_paytable_of_events, in its usual spelling; NULL for any other row. */
SH_API const char *sh_paytable_event(const sh_paytable *table, int row);

/* Releases a pay table. Accepts NULL. */
SH_API void sh_paytable_free(sh_paytable *table);

/* Sets what the named row returns, the stake included. */
SH_API SH_MUST_CHECK sh_status sh_paytable_set_pay(sh_paytable *table, const char *row, int pay,
                                                   sh_error *error);

/* Sets the stake and the named pays. The other pays are scaled with the stake, and must stay whole
 * numbers. A failure leaves the table as it was. */
SH_API SH_MUST_CHECK sh_status sh_paytable_change(sh_paytable *table, int stake,
                                                  const char *const *rows, const int *pays,
                                                  size_t count, sh_error *error);

/* Sets the stake alone, which changes what the table returns. */
SH_API SH_MUST_CHECK sh_status sh_paytable_set_stake(sh_paytable *table, int stake,
                                                     sh_error *error);

/* A hand takes the first row that it fits. */
typedef struct {
    const sh_rules *rules;
    int stake, count;
    const char *names[SH_MAX_PAY_ROWS];
    int pays[SH_MAX_PAY_ROWS];
} sh_pay_rows;

/* The table's rules, stake, rows and pays. They live as long as the table. */
SH_API const sh_pay_rows *sh_paytable_rows(const sh_paytable *table);

/* What judging holds under one table needs: a few megabytes with no pointers in them, which the
 * caller allocates. Returns are exact fractions of the stake, over sh_strategy_denominator. */
typedef struct sh_strategy sh_strategy;

/* The bytes to allocate for a strategy. */
SH_API size_t sh_strategy_size(void);

/* Works out the strategy for a table, in memory of sh_strategy_size bytes. Call it again after
 * the pays or the stake have changed. */
SH_API void sh_strategy_init(sh_strategy *strategy, const sh_paytable *table);

/* The number by which to divide a hold's numerator, to get its expected return for a stake of 1. */
SH_API int64_t sh_strategy_denominator(const sh_strategy *strategy);

typedef struct {
    unsigned mask;
    int64_t numerator;
} sh_hold;

/* Writes all 32 ways to hold cards of a hand, best first. Of equal holds, that with fewer cards
 * comes first, and then that with the higher ones. The hand must have passed sh_hold_mask. */
SH_API void sh_best_holds(const sh_strategy *strategy, const sh_card hand[5],
                          sh_hold out[SH_HOLDS]);

enum { SH_BIG_DIGITS = 40 };

typedef struct {
    char combinations[SH_MAX_PAY_ROWS]
                     [SH_BIG_DIGITS]; /* by row, in decimal: they may pass 64 bits */
    char numerator[SH_BIG_DIGITS], denominator[SH_BIG_DIGITS]; /* of the return, not reduced */
    double probabilities[SH_MAX_PAY_ROWS],
        shares[SH_MAX_PAY_ROWS];      /* the shares add up to the return */
    double expected_return, variance; /* for a stake of 1 */
} sh_pay_analysis;

/* Finds the exact probability of each row, and the table's return: under the best play, and with
 * no draw. */
SH_API SH_MUST_CHECK sh_status sh_analyze_paytable(const sh_strategy *strategy, const sh_run *run,
                                                   sh_pay_analysis *best, sh_pay_analysis *no_draw,
                                                   sh_error *error);

/* Plays rounds at their best, each from a fresh deck, and counts them by row. */
SH_API SH_MUST_CHECK sh_status sh_simulate_play(const sh_strategy *strategy, uint64_t rounds,
                                                uint64_t seed, const sh_run *run,
                                                uint64_t out[SH_MAX_PAY_ROWS], sh_error *error);

/* A game ends when the score cannot cover the stake, or reaches the goal. */
typedef struct {
    const sh_pay_rows *rows;
    const double *probabilities; /* by row */
    int bankroll, rounds;
    int goal; /* 0 for none */
} sh_bankroll;

enum { SH_SCORE_BANDS = 5, SH_MAX_ROUNDS = 1000000 };

typedef struct {
    double ruined, reached;       /* by the end of this round */
    double bands[SH_SCORE_BANDS]; /* the score's 5th, 25th, 50th, 75th and 95th percentiles */
} sh_round_odds;

typedef struct {
    double ruin, goal;      /* in a game of any length */
    double expected_rounds; /* infinite where the game need not end */
    sh_round_odds *rounds;  /* from round 0; release it with sh_free, also after a failure */
    double *scores;         /* the probability of each, from 0, after the last round; likewise */
    size_t score_count;
} sh_bankroll_result;

/* Finds the chances of ruin and of the goal, and the distribution of the score round by round.
 * Fails with SH_TOO_LARGE if there are too many scores and rounds to follow. */
SH_API SH_MUST_CHECK sh_status sh_bankroll_odds(const sh_bankroll *question, const sh_run *run,
                                                sh_bankroll_result *out, sh_error *error);

/* Writes the scores of one game, from round 0, with each round drawn by the probabilities. */
SH_API void sh_bankroll_path(const sh_bankroll *question, uint64_t seed, uint64_t number,
                             double *out);

/* A game at the slot machine. A refused move leaves it as it was. */
typedef struct {
    uint64_t seed, shuffles;
    sh_shuffling
        shuffling;   /* each shuffle starts from the last order, whatever `carry_over` says */
    bool fresh_deck; /* shuffle before every deal */
    int64_t score;
    int next; /* the place in the deck of the next card */
    bool drawing;
    sh_card hand[5];
    sh_card deck[SH_MAX_DECK];
} sh_game;

/* Whether the table is a preset of video poker, whose machines shuffle before every deal. */
SH_API bool sh_is_video_poker(const sh_paytable *table);

/* Starts a game. The seed, the shuffling, `fresh_deck` and the score are the caller's to set
 * first. */
SH_API SH_MUST_CHECK sh_status sh_game_start(sh_game *game, const sh_paytable *table,
                                             sh_error *error);

/* Whether no hand awaits its draw, and the score cannot cover the stake. */
SH_API bool sh_game_is_over(const sh_game *game, const sh_paytable *table);

/* Takes the stake and deals, after a shuffle if ten cards or fewer are left. */
SH_API SH_MUST_CHECK sh_status sh_game_deal(sh_game *game, const sh_paytable *table,
                                            sh_error *error);

/* Replaces the cards that are not held, and pays the row that the hand fits. */
SH_API SH_MUST_CHECK sh_status sh_game_draw(sh_game *game, const sh_paytable *table,
                                            const sh_card *hold, size_t held, int *row,
                                            sh_error *error);

/* The holds of a game's hand, for the cards that are left in its deck. */
typedef struct {
    sh_hold holds[SH_HOLDS]; /* best first, as from sh_best_holds */
    int64_t denominator;     /* of their numerators */
    double gain; /* how much more the first returns than the hold that is best for a fresh deck */
} sh_game_advice;

/* Fails unless a hand awaits its draw. The strategy is that of the game's table. */
SH_API SH_MUST_CHECK sh_status sh_advise_game(const sh_game *game, const sh_strategy *strategy,
                                              sh_game_advice *out, sh_error *error);

/* Shuffles all cards but those of a hand that awaits its draw. */
SH_API SH_MUST_CHECK sh_status sh_game_reshuffle(sh_game *game, const sh_paytable *table,
                                                 sh_error *error);

/* Where the points of a game went. The points won, `net`, are the sum of the other three. */
typedef struct {
    double net;
    double edge;     /* what the best play wins on average; below 0 at most tables */
    double mistakes; /* what the holds gave away on average: 0 or less */
    double luck;
} sh_game_summary;

/* Splits a game's result into its causes. For each round, `pays` has what it paid, and `costs`
 * what its hold gave away on average against the best one, in points. `expected_return` is that
 * of the table under the best play, for a stake of 1, plus the mean `gain` of the rounds' advice.
 */
SH_API sh_game_summary sh_summarize_game(int stake, double expected_return, const double *pays,
                                         const double *costs, size_t rounds);

#endif
