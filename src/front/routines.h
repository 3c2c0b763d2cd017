/* The routines by topic, and the readers that topics share. Each list ends with an empty entry. */
#ifndef SH_FRONT_ROUTINES_H
#define SH_FRONT_ROUTINES_H

#include "front/front.h"

extern const front_routine front_card_routines[], front_hand_routines[], front_lesson_routines[],
    front_distribution_routines[], front_stats_routines[], front_record_routines[],
    front_audit_routines[], front_draw_routines[], front_equity_routines[], front_policy_routines[],
    front_match_routines[], front_question_routines[], front_paytable_routines[],
    front_history_routines[], front_word_routines[], front_explain_routines[],
    front_report_routines[], front_source_routines[], front_bet_routines[];

#define FRONT_TOPICS                                                                               \
    front_card_routines, front_hand_routines, front_lesson_routines, front_distribution_routines,  \
        front_stats_routines, front_record_routines, front_audit_routines, front_draw_routines,    \
        front_equity_routines, front_policy_routines, front_match_routines,                        \
        front_question_routines, front_paytable_routines, front_history_routines,                  \
        front_word_routines, front_explain_routines, front_report_routines, front_source_routines, \
        front_bet_routines

/* The keys that the shared readers below take, for a routine's list. */
#define FRONT_RULES                                                                                \
    "preset lowest_rank decks jokers wild bug order straights tie_break suit_order royal "
#define FRONT_DECK "ranks top_ranks suits copies replace "
#define FRONT_DEAL                                                                                 \
    FRONT_RULES FRONT_DECK "drawn_from until cards players shared known board dead game "
#define FRONT_QUERY "event of second_of events names given "
#define FRONT_COUNTS "cells categories digits exact_mean exact_variance "
#define FRONT_PAYTABLE FRONT_RULES "table events names pays rows stake "
#define FRONT_FILE "name path read "
#define FRONT_SHUFFLING "shuffle passes carry_over "
#define FRONT_SEED "seed entropy "
#define FRONT_SHARD FRONT_SHUFFLING FRONT_SEED "n skip rng "

/* Reads `preset`, and any of the options that change it. NULL if the call has failed. */
const sh_rules *front_rules(front_call *call);

/* The same, for a `game`. Stud has no usual deck, so its rules must be given. */
const sh_rules *front_rules_of_game(front_call *call);

/* Whether the call has rules, by `preset` or as all their options. */
bool front_has_rules(front_call *call);

/* One hand or many. A list of single cards is one hand, and `single` says so. */
sh_hands front_hands(front_call *call, const char *name, bool *single);

/* A row for each string, however few cards it has. */
sh_hands front_rows(front_call *call, const char *name);

/* Any number of cards as one list; none if the argument is left out. */
const sh_card *front_cards(front_call *call, const char *name, size_t *count);

/* Reads `ranks` or `top_ranks`, `suits`, `copies` and `replace`. NULL if the call has failed. */
const sh_card_deck *front_deck(front_call *call);

/* Reads `drawn_from`. NULL if the call has failed. */
const sh_source *front_source(front_call *call);

/* The deals of a source's items. A flat list is one deal, or else a deal for each item. */
sh_hands front_item_rows(front_call *call, const char *name, const sh_source *source,
                         bool list_is_a_deal, bool *single);

/* What the hands of the call have brought with them; nothing, for bare cards. */
sh_experiment front_carried_experiment(front_call *call);

/* The same, with what the call gives: the rules, a deck or a source, `until`, `cards`, `players`,
 * `shared`, `known`, `board`, `dead`, `game` and `ordered`. */
sh_experiment front_experiment(front_call *call);

/* Its deal, under the standard rules if no deck is known. */
sh_deal_options front_deal(front_call *call);

/* The rules that are given, or else those that were carried, or else the standard ones. */
const sh_rules *front_rules_of_hands(front_call *call, const sh_experiment *carried);

/* Whether a deck is given or carried. If not, a card that the standard deck has refused may be of
 * another, which front_advise_on_deck adds to the error. */
bool front_knows_deck(front_call *call);
void front_advise_on_deck(front_call *call);

/* Reads `event`, `of`, or `events` with their `names`; and `given`. NULL if the call has failed. */
const sh_query *front_query(front_call *call, sh_deal_options deal);

/* Until the call ends. NULL if it has failed. */
const sh_query *front_new_query(front_call *call, const sh_query_options *options);

/* Reads the kind of `cells`, their `categories` and the `digits` of their counts. */
const sh_counts *front_counts(front_call *call);

/* Until the call ends. NULL if it has failed. */
const sh_joint *front_joint(front_call *call, const sh_counts *counts);

/* Releases the counts when the call ends. NULL if it has failed. */
const sh_counts *front_keep_counts(front_call *call, sh_counts *counts);

/* Reads the rules, a `table` or `events` with their `names`, `stake`, and `pays` with their `rows`.
 * Events that have been `checked` once need not be again. NULL if the call has failed. */
const sh_paytable *front_paytable(front_call *call, bool checked);

/* Reads a pay table, the `probabilities` of its rows, `bankroll`, `goal` and `rounds`. */
sh_bankroll front_bankroll(front_call *call);

/* Reads `name`, and `text` as bytes or else `path`. */
sh_file front_file(front_call *call);

/* One of several files. Without a path, it is the one that `read` gives at this place. */
sh_file front_file_at(front_call *call, const char *name, const char *path, size_t place);

/* From the text of its file, or the name of a preset. NULL if the call has failed. */
sh_policy *front_policy(front_call *call, const char *source);

/* Reads `shuffle`, `passes` and `carry_over`. */
sh_shuffling front_shuffling(front_call *call);

/* Puts the rules' categories, best first. */
void front_put_categories(front_call *call, const sh_rules *rules);

/* These put what front_query and front_counts read, and more that follows from it. */
void front_put_query(front_call *call, const sh_query *query);
void front_put_counts(front_call *call, const sh_counts *counts);

void front_put_audit(front_call *call, const sh_audit *audit, const sh_audit_part *parts,
                     size_t part_count);
void front_put_rules(front_call *call, const sh_rules *rules);
void front_put_deck(front_call *call, const sh_card_deck *deck);
void front_put_items(front_call *call, const sh_source *source);
void front_put_rules_or_deck(front_call *call, const sh_deal_options *deal);
void front_put_seen_cards(front_call *call, const sh_deal_options *deal);
void front_put_cards(front_call *call, const char *name, const sh_card *cards, size_t count);

/* Puts a matrix of 32-bit numbers that are all missing. */
sh_hands_out front_put_ragged(front_call *call, const char *name, size_t rows, size_t columns);

/* Puts text that the library has allocated, and releases it. */
void front_put_made_text(front_call *call, const char *name, char *text);

#endif
