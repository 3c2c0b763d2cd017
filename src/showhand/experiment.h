/* What hands were dealt from, and how. Card numbers alone do not say it, so it travels with them.
 */
#ifndef SHOWHAND_EXPERIMENT_H
#define SHOWHAND_EXPERIMENT_H

#include "deals.h"

typedef struct {
    sh_deal_options deal; /* has neither rules nor a deck where they are not known */
    bool ordered;         /* the cards of each hand stand in the order dealt */
    bool has_known_seats; /* it is known which hands came from one shuffle */
} sh_experiment;

/* Nothing is known. */
SH_API void sh_experiment_init(sh_experiment *experiment);

/* How much of its deals a selection has kept, from least to most. */
typedef enum {
    SH_SOME_CARDS,    /* cards were taken out of the hands, or moved within them */
    SH_CHANGED_HANDS, /* cards were replaced where they stood */
    SH_WHOLE_HANDS,   /* the hands are whole, but no longer deal by deal */
    SH_WHOLE_DEALS
} sh_selection;

/* Leaves what still holds of a selection. A board that is no longer part of the hands joins the
 * dead cards, which then lie in `room`. */
SH_API void sh_narrow_experiment(sh_experiment *experiment, sh_selection selection,
                                 sh_card room[SH_MAX_DECK]);

/* For hands whose deck is not known, before they are compared with the standard deck. Fails if they
 * look like those of a smaller one: they have most of the cards of some ranks and suits, and no
 * other, which the standard deck would do less than once in a million records. */
SH_API SH_MUST_CHECK sh_status sh_check_standard_deck(const sh_hands *hands, sh_error *error);

#endif
