/* How much work a count may take. Its size is seldom known beforehand, so the work is added up as
 * it is done, and the count gives up with SH_TOO_LARGE. No clock takes part, so a question that is
 * answered on one machine is answered on all. */
#ifndef SH_COUNT_BUDGET_H
#define SH_COUNT_BUDGET_H

#include "count/states.h"
#include "run/run.h"

/* A step makes one small state and looks it up, in about 40 ns on a Zen 3. At most six tables are
 * alive at once, which keeps a count under 500 MB. */
enum { SH_MOST_STEPS = 40000000, SH_MOST_TABLE_BYTES = 64000000 };

typedef struct {
    int64_t spent, allowed;
    int64_t next_poll;
    sh_pacer *pacer;
} sh_budget;

static inline sh_status sh_give_up(sh_error *error)
{
    return SH_FAIL_AS(error, SH_TOO_LARGE, "count.too_large");
}

/* For making a state of so many words. */
static inline int64_t sh_steps_of(size_t words)
{
    enum { WORDS_A_STEP = 8 };
    return 1 + (int64_t)words / WORDS_A_STEP;
}

static inline sh_status sh_spend(sh_budget *budget, size_t words, sh_error *error)
{
    enum { STEPS_BETWEEN_POLLS = 20000 };
    budget->spent += sh_steps_of(words);
    if (budget->spent < budget->next_poll) return SH_OK;
    budget->next_poll = budget->spent + STEPS_BETWEEN_POLLS;
    if (budget->spent > budget->allowed) return sh_give_up(error);
    return sh_pace(budget->pacer, (double)budget->spent / (double)budget->allowed, error);
}

/* Gives up early, if the rounds to come would pass the budget at half the cost of the last. */
static inline sh_status sh_foresee(const sh_budget *budget, int64_t spent_before, int rounds_left,
                                   sh_error *error)
{
    int64_t foreseen = budget->spent + (budget->spent - spent_before) * rounds_left / 2;
    return foreseen > budget->allowed ? sh_give_up(error) : SH_OK;
}

/* Numbers a state, in a table that stays within its bytes. Each entry has `extra` more elsewhere.
 */
static inline sh_status sh_number_state(sh_states *states, const void *state, size_t extra,
                                        int32_t *out, sh_error *error)
{
    if (states->count * ((states->words + 2) * sizeof(uint64_t) + extra) > SH_MOST_TABLE_BYTES)
        return sh_give_up(error);
    *out = sh_add_ways(states, state, 0);
    return *out < 0 ? SH_OUT_OF_MEMORY(error) : SH_OK;
}

#endif
