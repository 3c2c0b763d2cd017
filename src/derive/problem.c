#include "derive/problem.h"

#include "base/integers.h"
#include "language/bind_question.h"
#include "language/linear.h"

#include <stdlib.h>

static sh_status compile_problem(sh_problem *problem, sh_error *error)
{
    bool is_event = problem->is_event;
    sh_program *program = &problem->program;
    sh_term answer = {0}, given = {.operand = sh_constant(true)};
    SH_TRY(sh_whole_setup_init(&problem->whole, problem->task.deal, error));
    sh_stage_range stages = sh_all_stages(problem->setup);
    SH_TRY(sh_program_init(program, problem->setup, error));
    SH_TRY(sh_bind_procedure(program, error));
    SH_TRY(sh_bind_question(program, problem->task.question,
                            is_event ? SH_ASKS_EVENT : SH_ASKS_VALUE, stages, &answer, NULL,
                            error));
    if (problem->task.given)
        SH_TRY(sh_bind_question(program, problem->task.given, SH_ASKS_EVENT, stages, &given, NULL,
                                error));
    if (problem->task.second) {
        sh_term second = {0};
        SH_TRY(sh_bind_question(program, problem->task.second, SH_ASKS_VALUE, stages, &second, NULL,
                                error));
        program->roots.given = sh_node_of(program, second.operand); /* so that it is kept */
    }
    problem->denominator = sh_denominator_of(answer).constant;
    if (!is_event && !problem->task.given && !problem->task.second)
        program->reward = sh_as_reward(program, answer.operand);
    if (program->reward.scale && problem->setup->until)
        program->roots.given = sh_node_of(program, given.operand);
    SH_TRY(sh_finish_program(
        program,
        sh_choose_operand(program, given.operand, answer.operand, sh_constant(SH_NOT_GIVEN_ANSWER)),
        error));
    sh_find_groups(program, &problem->groups);
    problem->values =
        calloc((size_t)program->node_count + (size_t)problem->whole.procedure.node_count,
               sizeof *problem->values);
    problem->deal = calloc((size_t)problem->setup->length + 1, sizeof *problem->deal);
    if (!problem->values || !problem->deal) return SH_OUT_OF_MEMORY(error);
    sh_start_deal(problem->setup, problem->deal);
    return SH_OK;
}

sh_problem *sh_new_problem(sh_task task, bool is_event, sh_status *status)
{
    sh_problem *problem = calloc(1, sizeof *problem);
    *status = SH_NO_MEMORY;
    if (!problem) return NULL;
    problem->task = task;
    problem->is_event = is_event;
    problem->sheet = task.sheet;
    problem->setup = &problem->whole.setup;
    *status = compile_problem(problem, NULL);
    if (*status == SH_OK) return problem;
    sh_free_problem(problem);
    return NULL;
}

void sh_free_problem(sh_problem *problem)
{
    if (!problem) return;
    sh_program_free(&problem->program);
    sh_whole_setup_free(&problem->whole);
    free(problem->values);
    free(problem->deal);
    free(problem);
}

void *sh_problem_memory(sh_problem *problem, size_t size)
{
    void *memory = calloc(1, size);
    if (!memory) problem->status = SH_NO_MEMORY;
    return memory;
}

const sh_pool *sh_only_pool(const sh_problem *problem)
{
    const sh_program *program = &problem->program;
    if (problem->setup->varies || program->feature_count == 0) return NULL;
    int stage = program->features->first_stage;
    for (int i = 0; i < program->feature_count; i++)
        if (program->features[i].first_stage != stage ||
            program->features[i].end_stage != stage + 1)
            return NULL;
    return sh_pool_at(problem->setup, stage);
}

const sh_feature *sh_only_feature(const sh_problem *problem, sh_feature_kind kind)
{
    const sh_feature *feature = problem->program.features;
    sh_item fixed[SH_MAX_DECK];
    if (problem->program.feature_count != 1 || feature->kind != kind) return NULL;
    return sh_fixed_codes(problem->setup, feature->stretch, fixed) ? NULL : feature;
}

sh_group_set sh_groups_in_table(const sh_problem *problem, const int32_t *table, int64_t *weight)
{
    sh_group_set set = 0;
    *weight = 0;
    for (int i = 0; i < problem->groups.count; i++) {
        if (!table[problem->groups.at[i].code]) continue;
        set |= sh_only_group(i);
        *weight += problem->groups.at[i].weight;
    }
    return set;
}

int64_t sh_weight_of_each_key(const sh_problem *problem, const sh_pool *pool,
                              const sh_feature *feature)
{
    for (int key = 0; key < feature->keys; key++) {
        int64_t weight = 0;
        for (int code = pool->first; code < pool->end; code++)
            weight += feature->table[code] == key ? sh_weight_of(problem->setup, code) : 0;
        if (weight != pool->total / feature->keys || pool->total % feature->keys) return 0;
    }
    return pool->total / feature->keys;
}

/* A solution that is no better gives its part of the sheet back. */
static void try_method(sh_problem *problem, sh_method *method, sh_solution *best)
{
    enum { LONGEST_FORMULA = 130 };
    sh_sheet *sheet = problem->sheet;
    sh_solution solution = {.sheet = sheet};
    int nodes = sheet->used.nodes;
    size_t text = sheet->used.text;
    method(problem, &solution);
    bool is_short = solution.formula && !sheet->is_full &&
                    solution.line_count <= SH_MOST_SOLUTION_LINES &&
                    sh_length_of_math(solution.formula) <= LONGEST_FORMULA;
    if (is_short &&
        (!best->formula || sh_cost_of_solution(&solution) < sh_cost_of_solution(best)) &&
        sh_value_of_math(solution.formula)) {
        *best = solution;
        return;
    }
    sheet->used.nodes = nodes;
    sheet->used.text = text;
    sheet->is_full = false;
}

static void by_being_constant(sh_problem *problem, sh_solution *out)
{
    sh_bounds bounds = sh_answer_bounds(&problem->program);
    if (!sh_is_certain(bounds) || sh_is_failure(bounds.low) || problem->task.given) return;
    out->formula = sh_math_share(out->sheet, bounds.low, problem->denominator);
    out->gist = SH_FIXED("solution.never_varies");
    out->favour = SH_MOST_SOLUTION_LINES;
    SH_EXPLAIN(out, "solution.constant");
}

/* The list ends with NULL. */
static sh_status solve_by_any(sh_task task, bool is_event, sh_method *const *methods,
                              sh_solution *out)
{
    sh_status status = SH_OK;
    *out = (sh_solution){.sheet = task.sheet};
    if (task.sheet->is_full) return SH_OK;
    sh_problem *problem = sh_new_problem(task, is_event, &status);
    for (; problem && *methods && problem->status == SH_OK; methods++)
        try_method(problem, *methods, out);
    if (problem) status = problem->status;
    sh_free_problem(problem);
    return status == SH_NO_MEMORY || task.sheet->lacks_memory ? SH_NO_MEMORY : SH_OK;
}

sh_status sh_solve_event(sh_task task, sh_solution *out)
{
    static sh_method *const conditional[] = {
        sh_by_paths, sh_by_listing, sh_by_total_probability, sh_by_known_cards, sh_by_ratio, NULL};
    static sh_method *const plain[] = {by_being_constant,
                                       sh_by_listing,
                                       sh_by_counting_law,
                                       sh_by_waiting_law,
                                       sh_by_all_different,
                                       sh_by_matches,
                                       sh_by_gaps,
                                       sh_by_block,
                                       sh_by_extreme,
                                       sh_by_deciding_draw,
                                       sh_by_ruin,
                                       sh_by_categories,
                                       sh_by_paths,
                                       sh_by_total_probability,
                                       sh_by_cases,
                                       sh_by_places,
                                       sh_by_first_step,
                                       sh_by_addition,
                                       sh_by_conjunction,
                                       sh_by_players,
                                       NULL};
    return solve_by_any(task, true, task.given ? conditional : plain, out);
}

sh_status sh_solve_mean(sh_task task, sh_solution *out)
{
    static sh_method *const conditional[] = {sh_mean_by_table, NULL};
    static sh_method *const plain[] = {by_being_constant,
                                       sh_mean_by_table,
                                       sh_mean_by_linearity,
                                       sh_mean_by_indicators,
                                       sh_mean_of_wait,
                                       sh_mean_by_first_step,
                                       NULL};
    return solve_by_any(task, false, task.given ? conditional : plain, out);
}
