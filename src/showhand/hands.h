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

/* Judges deals of `players` consecutive rows each, and writes 1 for each row that wins or ties its
 * deal, else 0. `boards` is NULL or has a row for each deal, which all its players share. The cards
 * of one deal must come from one deck. Any five cards play. Four to six hole cards beside a board
 * look like Omaha, where that is not so, and are refused: name the game to sh_game_showdown. */
SH_API SH_MUST_CHECK sh_status sh_showdown(const sh_hands *hands, size_t players,
                                           const sh_hands *boards, const sh_rules *rules,
                                           const sh_run *run, uint8_t *out, sh_error *error);

/* As sh_showdown, for a `game`, which says what a player has and which cards may play:
 *
 *     "holdem"     two hole cards, and a board of 3 to 5; any five play
 *     "omaha"      four hole cards, and such a board; exactly two and three of them play
 *     "stud"       five cards, and no board
 *     "best_five"  any cards, of which any five play
 *     NULL         as in sh_showdown */
SH_API SH_MUST_CHECK sh_status sh_game_showdown(const sh_hands *hands, size_t players,
                                                const sh_hands *boards, const char *game,
                                                const sh_rules *rules, const sh_run *run,
                                                uint8_t *out, sh_error *error);

#endif
