/* Where an absorbing Markov chain ends, and with what reward, in exact fractions. */
#ifndef SH_COUNT_END_STATES_H
#define SH_COUNT_END_STATES_H

#include "count/state_graph.h"
#include "numbers/fraction.h"

/* Both are for a graph that sh_check_graph_stops would pass. An end's answer is the frozen value of
 * the node `answer`. */

/* The probability of each end. */
SH_MUST_CHECK sh_status sh_solve_for_answers(const sh_state_graph *graph, int answer,
                                             sh_budget *budget, sh_answers *out, sh_error *error);

/* The mean and the variance of all rewards together, given that the answer is true. */
SH_MUST_CHECK sh_status sh_solve_for_moments(const sh_state_graph *graph, int answer,
                                             sh_budget *budget, sh_fraction *mean,
                                             sh_fraction *variance, sh_error *error);

#endif
