/* The ways to count a program's answers without visiting every deal. Each gives up with
 * SH_TOO_LARGE past its budget. Release the answers' layer also after a failure. */
#ifndef SH_COUNT_COUNTERS_H
#define SH_COUNT_COUNTERS_H

#include "count/card_classes.h"
#include "count/layer.h"

/* For a program with no SH_FIRST_OF. `guide` orders the classes, as in classes.h. */
SH_MUST_CHECK sh_status sh_count_by_class(const sh_program *program, const sh_feature *guide,
                                          sh_budget *budget, sh_answers *out, sh_error *error);

/* For any program, but quick only if it has few classes. */
SH_MUST_CHECK sh_status sh_count_by_card(const sh_program *program, sh_budget *budget,
                                         sh_answers *out, sh_error *error);

/* The categories of a stretch of cards, within the limits of sh_question. */
SH_MUST_CHECK sh_status sh_count_categories_of(const sh_setup *setup, sh_hand_stretch stretch,
                                               const sh_run *run, sh_tally *out, sh_error *error);

/* For a program whose one feature is a category. */
SH_MUST_CHECK sh_status sh_count_by_category(const sh_program *program, const sh_run *run,
                                             sh_answers *out, sh_error *error);

#endif
