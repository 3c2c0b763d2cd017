/* Words that the reports of histories and of luck share. */
#ifndef SH_RESULTS_HISTORY_WORDS_H
#define SH_RESULTS_HISTORY_WORDS_H

#include "results/results.h"

/* A name from a file, with "?" for each character that could steer the terminal. */
const char *result_printable(sh_store *store, const char *name);

/* The phrase for a game, a unit or a method. Programs compare such fields, so a result holds them
 * in English even when it is translated. */
const char *result_history_word(sh_store *store, const char *english);

/* Adds each of the `notes` as a remark. */
void result_add_history_notes(front_call *call, sh_report *report);

#endif
