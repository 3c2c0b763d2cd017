/* A hand while its lines are read. A format says what happened, and the draft keeps the books. */
#ifndef SH_HISTORIES_DRAFT_H
#define SH_HISTORIES_DRAFT_H

#include "histories/scan.h"
#include "histories/seated_hand.h"

typedef struct {
    sh_span name;
    sh_span key; /* " @ id", where a site has ids for players whose names may change */
    sh_history_player record;
    int place; /* in the order of seating, which goes round the table */
    double stack, ante;
    double bet;       /* in this round */
    double from_site; /* by a cash-out or insurance. Until the end, `won` is only from the pot */
    sh_card_row partly_shown;
    bool dealt_in, is_hero, mucked;
    bool left_share; /* has cashed out, so the site keeps what the cards would have won */
} sh_draft_player;

typedef struct {
    sh_span before, after;
} sh_id_change;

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
    double tax;            /* as stated. It may or may not have come out of the pot */
    bool flop_first;       /* the flop was seen before anyone acted */
    bool blinds_in_doubt;  /* none was posted, or one was all that the player had */
    bool awards_by_cards;  /* the record does not say who won */
    bool antes_are_dead, names_may_repeat;
    sh_card_row own_cards; /* those of a hero who is not named */
    int id_change_count;
    sh_id_change id_changes[SH_MAX_SEATS];
} sh_draft;

void sh_start_draft(sh_draft *draft);

SH_MUST_CHECK sh_status sh_seat_player(sh_draft *draft, sh_span name, double seat, double stack,
                                       sh_error *error);

/* After all are seated. The seat may be NaN; or empty, and then the player before it acts last. */
void sh_place_button(sh_draft *draft, double seat);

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
    SH_CASHES_OUT, /* in place of the pot */
    SH_GETS_FROM_SITE,
    SH_PAYS_SITE,
    SH_IS_DEALT,
    SH_SHOWS
} sh_deed;

SH_MUST_CHECK sh_status sh_record_deed(sh_draft *draft, sh_draft_player *player, sh_deed deed,
                                       double amount, sh_error *error);

/* Cards that are shown a few at a time count once all of them have been. */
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

/* Drops those who sat out, puts the rest in order, and checks the cards and the chips. `won` is
 * still only what came from the pot. */
SH_MUST_CHECK sh_status sh_settle_draft(sh_draft *draft, const sh_referee *referee,
                                        sh_error *error);

#endif
