/* An experiment in words. Each reads the facts that front_deal reads. */
#ifndef SH_RESULTS_DEAL_WORDS_H
#define SH_RESULTS_DEAL_WORDS_H

#include "results/results.h"

/* Adds a comma, and then a part of a heading. */
#define RESULT_ADD_PART(text, ...) (SH_SAY(text, "plot.comma"), SH_SAY(text, __VA_ARGS__))

/* Such as "hands of 5 cards", to follow their number. */
sh_phrase result_deals(front_call *call, double total, bool is_exact);

/* Whether it has a source or `until`, and is then told as in "2 throws of a die". */
bool result_has_items(front_call *call);
sh_phrase result_draws(front_call *call);

/* Whether exact counts with this total are of equally likely outcomes, and short enough to read. */
bool result_shows_counts(front_call *call, const char *total);

/* Adds such parts as ", 5 shared" and ", known As Ks". */
void result_add_seen_cards(front_call *call, sh_text *heading);

/* Adds a part with the cards of the fact `name`, if it has any. `code` takes them as one value. */
void result_add_cards(front_call *call, sh_text *heading, const char *code, const char *name);

/* A remark that describes the deck or the rules, unless they are the standard ones. */
void result_remark_on_deck(front_call *call, sh_report *report);

const char *result_source_in_words(sh_store *store, const sh_source *source);
const char *result_deck_in_words(sh_store *store, const sh_card_deck *deck);

#endif
