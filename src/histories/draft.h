/* A hand while its lines are read. A format says what happened, and the draft keeps the books. */
#ifndef SH_HISTORIES_DRAFT_H
#define SH_HISTORIES_DRAFT_H

#include "histories/scan.h"
#include "histories/seated_hand.h"

typedef struct {
    sh_span name;
    sh_history_player record;
    int place; /* in the order of seating, which goes round the table */
    double stack, ante;
    double bet; /* in this round */
    bool dealt_in, is_hero, mucked;
} sh_draft_player;

typedef enum { SH_FINISHED_HAND, SH_CUT_SHORT, SH_OTHER_GAME, SH_NO_HAND } sh_draft_kind;

typedef struct {
    sh_draft_kind kind;
    int line; /* the place of the one at fault among the hand's lines */
    sh_history_hand hand;
    sh_span id, site, table;
    int count;
    sh_draft_player players[SH_MAX_SEATS];
    int button, big_blind; /* places, or -1 */
    double pot, fees;      /* as stated, or NaN */
    bool cashed_out;       /* someone was paid by the site, and not from the pot */
    bool awards_by_cards;  /* the record does not say who won */
    bool antes_are_dead, names_may_repeat;
    sh_card_row own_cards; /* those of a hero who is not named */
} sh_draft;

void sh_start_draft(sh_draft *draft);

SH_MUST_CHECK sh_status sh_seat_player(sh_draft *draft, sh_span name, double seat, double stack,
                                       sh_error *error);

/* The player with the longest name that starts the text and is followed by one of `after`, or by
 * nothing. Passes the name. */
sh_draft_player *sh_pass_player(sh_draft *draft, sh_span *text, const char *after);

typedef enum {
    SH_FOLDS,
    SH_CHECKS,
    SH_ADDS,    /* so much more */
    SH_BETS_TO, /* so much in this round */
    SH_POSTS_ANTE,
    SH_POSTS_SMALL, /* a second one is dead */
    SH_POSTS_BIG,
    SH_POSTS_BOTH,
    SH_POSTS_TO,
    SH_POSTS_DEAD,
    SH_TAKES_BACK,
    SH_COLLECTS,
    SH_CASHES_OUT,
    SH_IS_DEALT,
    SH_SHOWS
} sh_deed;

SH_MUST_CHECK sh_status sh_record_deed(sh_draft *draft, sh_draft_player *player, sh_deed deed,
                                       double amount, sh_error *error);

/* A show of only some of the cards is passed over. */
SH_MUST_CHECK sh_status sh_record_cards(sh_draft *draft, sh_draft_player *player, sh_card_row cards,
                                        sh_card_source source, sh_error *error);

/* How a format words a deed. The amount or the cards follow the words. */
typedef struct {
    const char *words;
    size_t length;
    sh_deed deed;
} sh_wording;

#define SH_WORDING(words, deed)                                                                    \
    {                                                                                              \
        words, sizeof(words) - 1, deed                                                             \
    }

/* Records the first phrase that starts the text, if any does. The list ends with {0}. */
SH_MUST_CHECK sh_status sh_record_phrase(sh_draft *draft, sh_draft_player *player, sh_span text,
                                         const sh_wording *phrases, sh_error *error);

/* Brings the board of a run to `size` cards. `cards` are the new ones, or all so far. */
SH_MUST_CHECK sh_status sh_record_board(sh_draft *draft, int run, int size, sh_card_row cards,
                                        sh_error *error);

/* Drops those who sat out, puts the rest in order, and checks the cards and the chips. */
SH_MUST_CHECK sh_status sh_settle_draft(sh_draft *draft, const sh_referee *referee,
                                        sh_error *error);

#endif
