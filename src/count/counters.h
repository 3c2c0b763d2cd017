/* The ways to count a program's answers without visiting every deal. Each gives up with
 * SH_TOO_LARGE past its budget. Release the answers' layer also after a failure. */
#ifndef SH_COUNT_COUNTERS_H
#define SH_COUNT_COUNTERS_H

#include "count/card_classes.h"
#include "count/layer.h"

/* For a deal that sh_fits_bytes, and basic features but SH_FIRST_OF. `guide` orders the classes, as
 * in card_classes.h. */
SH_MUST_CHECK sh_status sh_count_by_class(const sh_program *program, const sh_feature *guide,
                                          sh_budget *budget, sh_answers *out, sh_error *error);

/* For any program without `until`, but quick only if it has few classes, or they are twins. For one
 * hand whose order does not matter there are two ways, and the other is sometimes quicker. */
SH_MUST_CHECK sh_status sh_count_by_draw(const sh_program *program, bool takes_other_way,
                                         sh_budget *budget, sh_answers *out, sh_error *error);

/* For any program with `until`. Fails if the draws may never stop; with `out` NULL it checks only
 * that. `excluded` is the answer where `given` fails. */
SH_MUST_CHECK sh_status sh_count_by_waiting(const sh_program *program, int32_t excluded,
                                            sh_budget *budget, sh_answers *out, sh_error *error);

/* These two are for a plain deal with nothing known, and a program whose one feature is a sum: of a
 * table over independent draws; or of a rule that is 0 or 1, over an urn. The rule reads the place,
 * or the item before in a whole urn. */
SH_MUST_CHECK sh_status sh_count_by_power(const sh_program *program, sh_budget *budget,
                                          sh_answers *out, sh_error *error);
SH_MUST_CHECK sh_status sh_count_by_rooks(const sh_program *program, sh_budget *budget,
                                          sh_answers *out, sh_error *error);

/* The categories of a stretch of cards, within the limits of sh_question. */
SH_MUST_CHECK sh_status sh_count_categories_of(const sh_setup *setup, sh_hand_stretch stretch,
                                               const sh_run *run, sh_tally *out, sh_error *error);

/* For a program whose one feature is a category. */
SH_MUST_CHECK sh_status sh_count_by_category(const sh_program *program, const sh_run *run,
                                             sh_answers *out, sh_error *error);

#endif
