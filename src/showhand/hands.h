/* Judging given hands.
 *
 * Every row holds the same number of cards, 5 to SH_MAX_HAND, and plays its best five. A card that
 * the deck does not hold, or not that often, fails with SH_INVALID, naming the first such row.
 * Cost: linear in the number of rows. */
#ifndef SHOWHAND_HANDS_H
#define SHOWHAND_HANDS_H

#include "cards.h"
#include "rules.h"

enum { SH_DESCRIPTION_SIZE = 128 };

/* Writes the sh_category of each row. */
SH_API SH_MUST_CHECK sh_status sh_classify_hands(const sh_hands *hands, const sh_rules *rules,
                                                 const sh_run *run, uint8_t *out, sh_error *error);

/* Writes the place of each row's category in the order of the rules: 1 for the best. */
SH_API SH_MUST_CHECK sh_status sh_place_hands(const sh_hands *hands, const sh_rules *rules,
                                              const sh_run *run, int32_t *out, sh_error *error);

/* Writes a positive number for each row. Under the same rules, the greater one wins. */
SH_API SH_MUST_CHECK sh_status sh_hand_strength(const sh_hands *hands, const sh_rules *rules,
                                                const sh_run *run, int32_t *out, sh_error *error);

/* Writes five cards for each row: those that play, the most telling first. A wild card is written
 * as itself, in the place of the card that it stands for. */
SH_API SH_MUST_CHECK sh_status sh_best_five(const sh_hands *hands, const sh_rules *rules,
                                            const sh_run *run, sh_card *out, sh_error *error);

/* Puts a strength into words, such as "full house, nines over fours". For `language`, see words.h.
 */
SH_API SH_MUST_CHECK sh_status sh_describe_strength(int32_t strength, const sh_rules *rules,
                                                    const char *language,
                                                    char out[SH_DESCRIPTION_SIZE], sh_error *error);

/* How hands are judged in a game. A row has a player's own cards, and then the shared ones. */
typedef struct {
    const sh_rules *rules;
    const char *game; /* as sh_game_name has it. With NULL any five play, but four to six own cards
                         beside a board are refused */
    int shared;       /* the cards that end each row; below 0 for as many as the game has */
} sh_judge;

/* Each has an entry for every row, or is NULL. */
typedef struct {
    uint8_t *categories; /* an sh_category */
    int32_t *places; /* of the category among the game's: 1 for the one that beats all others as a
                        high hand */
    int32_t *strengths; /* the greater one wins, also in a low game */
    int32_t *lows;      /* the same for the low half of a split pot; 0 for a hand that has no low */
    sh_card *fives;     /* five for each row; in a game of three cards, those three */
} sh_judgements;

/* Judges hands as the functions above do, in a game. */
SH_API SH_MUST_CHECK sh_status sh_judge_hands(const sh_hands *hands, const sh_judge *judge,
                                              const sh_run *run, const sh_judgements *out,
                                              sh_error *error);

/* As sh_describe_strength, for a strength and a low of sh_judge_hands: such as "8-6-4-2-A". */
SH_API SH_MUST_CHECK sh_status sh_describe_game_hand(int32_t strength, int32_t low,
                                                     const sh_judge *judge, const char *language,
                                                     char out[SH_DESCRIPTION_SIZE],
                                                     sh_error *error);

/* Judges deals of `players` consecutive rows each, and writes each row's share of its pot. `boards`
 * is NULL or has a row for each deal, which all its players share. The cards of one deal must come
 * from one deck. `game` is as in sh_judge. */
SH_API SH_MUST_CHECK sh_status sh_pot_shares(const sh_hands *hands, size_t players,
                                             const sh_hands *boards, const char *game,
                                             const sh_rules *rules, const sh_run *run, double *out,
                                             sh_error *error);

/* The same, but it writes 1 for each row that gets any part of the pot, else 0. */
SH_API SH_MUST_CHECK sh_status sh_game_showdown(const sh_hands *hands, size_t players,
                                                const sh_hands *boards, const char *game,
                                                const sh_rules *rules, const sh_run *run,
                                                uint8_t *out, sh_error *error);

/* sh_game_showdown with no game. */
SH_API SH_MUST_CHECK sh_status sh_showdown(const sh_hands *hands, size_t players,
                                           const sh_hands *boards, const sh_rules *rules,
                                           const sh_run *run, uint8_t *out, sh_error *error);

#endif
