/* A question about one hand's category and nothing else, such as `category >= flush`, is answered
 * from the counts of the categories, which reach much larger hands than a diagram does. */
#include "count/counters.h"

#include <stdlib.h>

/* The hand's own fixed cards are known. All other cards that cannot be drawn are dead to it. */
sh_status sh_count_categories_of(const sh_setup *setup, sh_hand_stretch stretch, const sh_run *run,
                                 sh_tally *out, sh_error *error)
{
    const sh_kinds *kinds = &setup->kinds;
    sh_card known[SH_MAX_DECK], dead[SH_MAX_DECK];
    sh_code_counts in_hand = {{0}};
    sh_question question = {kinds->rules, stretch.to - stretch.from, known, 0, dead, 0};
    sh_item fixed[SH_MAX_DECK];
    question.known_count = (size_t)sh_fixed_codes(setup, stretch, fixed);
    for (size_t i = 0; i < question.known_count; i++) {
        in_hand.of[fixed[i]]++;
        known[i] = kinds->card[fixed[i]];
    }
    for (int code = 0; code < kinds->count; code++)
        for (int copy = setup->left[code] + in_hand.of[code]; copy < kinds->held[code]; copy++)
            dead[question.dead_count++] = kinds->card[code];
    return sh_count_hands(&question, run, out, error);
}

sh_status sh_count_by_category(const sh_program *program, const sh_run *run, sh_answers *out,
                               sh_error *error)
{
    const sh_rules *rules = program->setup->kinds.rules;
    sh_tally tally;
    SH_TRY(
        sh_count_categories_of(program->setup, program->features[0].stretch, run, &tally, error));
    int32_t *values = calloc((size_t)program->node_count, sizeof *values);
    if (!values) return SH_OUT_OF_MEMORY(error);
    sh_budget budget = {.allowed = SH_MOST_STEPS, .pacer = &(sh_pacer){0}};
    sh_status status = SH_OK;
    out->layer = sh_empty_layer(2, 2);
    for (int category = 0; category < SH_CATEGORIES && status == SH_OK; category++) {
        if (tally.counts[category] == 0) continue;
        sh_big ways = sh_big_of(tally.counts[category]);
        out->total = sh_plus(out->total, ways);
        status = sh_add_answer(out, sh_answer_for(program, rules->level[category], values),
                               ways.limbs, &budget, error);
    }
    free(values);
    return status;
}
