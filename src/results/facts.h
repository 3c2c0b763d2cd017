/* The facts of a result, as a front hands them back to be described. They are the fields that a
 * user holds, so a result that was stored is described like a new one. A user may have changed
 * them, so their lengths are checked. Failure is sticky, as in front/front.h. */
#ifndef SH_RESULTS_FACTS_H
#define SH_RESULTS_FACTS_H

#include "front/routines.h"

/* The number of elements of a fact; 0 if it is left out. A matrix has that many rows. */
size_t result_rows(front_call *call, const char *name);

/* A number or a flag. NaN if it is missing or left out. */
double result_number(front_call *call, const char *name);

/* "" if it is missing or left out. */
const char *result_text(front_call *call, const char *name);

/* The fact `name` with "_phrase" added, or else the English of a result that has no phrase. */
const char *result_phrase(front_call *call, const char *name);

/* Columns of so many rows, in which what is missing is NaN or "". NULL if the call has failed. */
const double *result_numbers(front_call *call, const char *name, size_t rows);
const char *const *result_texts(front_call *call, const char *name, size_t rows);

/* A matrix, row by row. */
const double *result_matrix(front_call *call, const char *name, size_t rows, size_t columns);

/* A phrase, or a column of them: the label of a poker category, and any other name as it is. */
sh_phrase result_label(const char *name);
const char *const *result_labels(front_call *call, const char *name, size_t rows);

/* From now on, every reader takes the facts of a part, such as ".test." for those of a comparison's
 * test. The whole is ".". Returns the prefix from before, to enter again. */
const char *result_enter(front_call *call, const char *prefix);

#endif
