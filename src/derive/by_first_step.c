/* First-step equations, for drawing until an event holds.
 *
 * The chain's states are first joined wherever they have the same future. Each that is left has an
 * unknown: the chance of the event from there, or the mean still to come. If no state can be come
 * back to, but for staying in it, the equations are solved by putting each into the one before. */
#include "derive/problem.h"

#include "base/integers.h"
#include "count/state_graph.h"

#include <stdlib.h>
#include <string.h>

/* The two ends come first. For a mean, only the second is used. */
enum { LOST, WON, START, MOST_CHAIN_STATES = 70, MOST_UNKNOWNS = 7 };

typedef struct {
    sh_problem *problem;
    bool is_mean;
    int count; /* of the states */
    int64_t weights[MOST_CHAIN_STATES][MOST_CHAIN_STATES], totals[MOST_CHAIN_STATES];
    int64_t rewards[MOST_CHAIN_STATES]; /* of the next draw, over the total */
    int parent[MOST_CHAIN_STATES];      /* on a shortest way from the start */
    sh_item code[MOST_CHAIN_STATES];    /* the draw from there */
    int classes[MOST_CHAIN_STATES];     /* the first state with the same future */
    int unknowns, state_of[MOST_CHAIN_STATES];
    sh_math solved[MOST_CHAIN_STATES];
    sh_fraction matrix[MOST_UNKNOWNS][MOST_UNKNOWNS + 1], factor;
} step_equations;

static bool copy_graph(step_equations *work, const sh_chain *chain, const sh_state_graph *graph)
{
    const int64_t greatest_total = 1000000000;
    int numbers[MOST_CHAIN_STATES];
    work->count = START;
    for (size_t state = 0; state < graph->states.count; state++) {
        const void *own = sh_state_at(&graph->states, state);
        int32_t answer = sh_frozen_value(own, chain->answer);
        if (sh_is_end_state(own) && answer != true && answer != false) return false;
        numbers[state] = sh_is_end_state(own) ? answer : work->count++;
    }
    for (size_t state = 0; state < graph->states.count; state++) {
        int from = numbers[state];
        for (const sh_edge *edge = sh_edges_of(graph, state); edge < sh_edges_of(graph, state + 1);
             edge++) {
            int to = numbers[edge->to];
            if (edge->weight > (uint64_t)greatest_total || abs(edge->reward) > SH_MAX_DRAWS)
                return false;
            work->weights[from][to] += (int64_t)edge->weight;
            work->totals[from] += (int64_t)edge->weight;
            work->rewards[from] += (int64_t)edge->weight * edge->reward;
            if (to <= START || work->parent[to]) continue;
            work->parent[to] = from;
            work->code[to] = edge->code;
        }
    }
    return work->count > START;
}

static bool find_chain(step_equations *work)
{
    sh_problem *problem = work->problem;
    sh_chain chain;
    sh_state_graph graph = {0};
    sh_budget budget = {.allowed = 100000, .pacer = &(sh_pacer){0}};
    sh_status status = sh_chain_init(&chain, &problem->program, work->is_mean, NULL);
    if (status == SH_OK)
        status = sh_explore_states(&chain, MOST_CHAIN_STATES - START, &budget, &graph, NULL);
    if (status == SH_OK) status = sh_check_graph_stops(&graph, NULL);
    bool is_found = status == SH_OK && copy_graph(work, &chain, &graph);
    if (status == SH_NO_MEMORY) problem->status = status;
    sh_free_state_graph(&graph);
    sh_chain_free(&chain);
    return is_found;
}

static int64_t weight_into_class(const step_equations *work, int from, int class)
{
    int64_t weight = 0;
    for (int to = 0; to < work->count; to++)
        weight += work->classes[to] == class ? work->weights[from][to] : 0;
    return weight;
}

static bool have_same_step(const step_equations *work, int a, int b)
{
    bool is_same = work->classes[a] == work->classes[b] && work->totals[a] == work->totals[b] &&
                   work->rewards[a] == work->rewards[b];
    for (int class = 0; is_same && class < work->count; class ++)
        is_same = work->classes[class] != class ||
                  weight_into_class(work, a, class) == weight_into_class(work, b, class);
    return is_same;
}

/* Partition refinement, from one class of all states that have not ended. */
static void join_equal_states(step_equations *work)
{
    for (int state = 0; state < work->count; state++) work->classes[state] = sh_min(state, START);
    for (bool has_split = true; has_split;) {
        int classes[MOST_CHAIN_STATES] = {LOST, WON};
        for (int state = START; state < work->count; state++)
            for (classes[state] = START; !have_same_step(work, classes[state], state);)
                classes[state]++;
        has_split = memcmp(classes, work->classes, (size_t)work->count * sizeof *classes) != 0;
        memcpy(work->classes, classes, sizeof classes);
    }
    for (int state = START; state < work->count; state++)
        if (work->classes[state] == state) work->state_of[work->unknowns++] = state;
}

static void write_way_to(const step_equations *work, int state, sh_text *text)
{
    const sh_problem *problem = work->problem;
    const sh_source *source = problem->setup->kinds.source;
    if (work->parent[state] != START) {
        write_way_to(work, work->parent[state], text);
        SH_SAY(text, "solution.then");
    }
    int group = problem->groups.count ? problem->groups.of_code[work->code[state]] : -1;
    if (group >= 0)
        sh_write(text, "%s",
                 sh_name_draw(problem->sheet, &problem->groups, sh_only_group(group)).text);
    if (group < 0 && source)
        sh_write(text, "%s",
                 sh_name_in_solution(problem->sheet,
                                     source->items.texts[source->kinds[work->code[state]].item])
                     .text);
    if (group < 0 && !source)
        sh_write(text, "%s", sh_code_phrase(&problem->setup->kinds, work->code[state]).text);
}

static const char *state_in_words(const step_equations *work, int state)
{
    enum { STATES_NAMED = 3 };
    sh_sheet *sheet = work->problem->sheet;
    sh_text words = {0};
    for (int other = state, named = 0; other < work->count && named <= STATES_NAMED; other++) {
        if (work->classes[other] != state) continue;
        sh_text way = {0};
        if (named++) SH_SAY(&words, "solution.or_also");
        if (other != START) write_way_to(work, other, &way);
        if (named > STATES_NAMED)
            SH_SAY(&words, "solution.like_points");
        else if (other == START)
            SH_SAY(&words, "solution.at_start");
        else
            SH_SAY(&words, "solution.after", sh_written(&way));
        sh_release_part(&words, &way);
    }
    return sh_keep_written(sheet, &words);
}

/* With `skips_stay`, the draws that stay in the state are left out. */
static sh_math right_side_of(const step_equations *work, int state, bool skips_stay)
{
    sh_sheet *sheet = work->problem->sheet;
    int64_t total = work->totals[state] - (skips_stay ? weight_into_class(work, state, state) : 0);
    int64_t gain = work->is_mean ? work->rewards[state] : weight_into_class(work, state, WON);
    sh_math side =
        gain == total && !skips_stay ? sh_math_whole(sheet, 1) : sh_math_share(sheet, gain, total);
    for (int i = 0; i < work->unknowns; i++) {
        int to = work->state_of[i];
        int64_t weight = to == state && skips_stay ? 0 : weight_into_class(work, state, to);
        if (weight && !work->solved[to]) return NULL;
        if (weight)
            side = sh_math_plus(
                side, weight == total
                          ? work->solved[to]
                          : sh_math_times(sh_math_share(sheet, weight, total), work->solved[to]));
    }
    return side;
}

/* A chain that only stays or moves on to the next state is a sum of geometric waits. */
static bool write_as_waits(step_equations *work, sh_solution *out)
{
    sh_math waits[MOST_CHAIN_STATES];
    for (int i = 0; i < work->unknowns; i++) {
        int state = work->state_of[i], next = i + 1 < work->unknowns ? work->state_of[i + 1] : WON;
        int64_t onward = weight_into_class(work, state, next), total = work->totals[state];
        if (work->rewards[state] != total ||
            onward + weight_into_class(work, state, state) != total)
            return false;
        waits[i] = sh_math_kept_share(out->sheet, total, onward);
    }
    if (work->unknowns < 2) return false;
    SH_EXPLAIN(out, "solution.sum_of_waits", work->unknowns);
    for (int i = 0; i < work->unknowns; i++) {
        int state = work->state_of[i];
        if (work->unknowns > MOST_UNKNOWNS && i > 2 && i + 1 < work->unknowns) continue;
        sh_math onward =
            sh_math_share(out->sheet, work->totals[state] - weight_into_class(work, state, state),
                          work->totals[state]);
        sh_add_reason(out, waits[i],
                      SH_KEEP(out->sheet, "solution.wait_with", i + 1, sh_inline(onward)));
    }
    out->formula = sh_math_of_list(sh_math_plus, waits, work->unknowns);
    return true;
}

static bool solve_by_substitution(step_equations *work, sh_solution *out)
{
    for (int round = 0; round < work->unknowns; round++)
        for (int i = 0; i < work->unknowns; i++)
            if (!work->solved[work->state_of[i]])
                work->solved[work->state_of[i]] = right_side_of(work, work->state_of[i], true);
    if (!work->solved[START] || work->is_mean) return false;
    SH_EXPLAIN(out, "solution.first_change");
    for (int i = 1; i < work->unknowns; i++)
        sh_add_reason(out, work->solved[work->state_of[i]],
                      SH_KEEP(out->sheet, "solution.chance_from",
                              SH_KEPT(state_in_words(work, work->state_of[i]))));
    out->formula = work->solved[START];
    return true;
}

static __attribute__((noinline)) void take_multiple(sh_fraction *a, const sh_fraction *factor,
                                                    const sh_fraction *b)
{
    *a = sh_fraction_sum(*a, sh_fraction_negative(sh_fraction_product(*factor, *b)));
    sh_reduce_fraction(a);
}

static __attribute__((noinline)) void set_quotient(sh_fraction *out, const sh_fraction *a,
                                                   const sh_fraction *b)
{
    *out = sh_fraction_product(*a, sh_fraction_reciprocal(*b));
    sh_reduce_fraction(out);
}

/* Gauss-Jordan elimination. Every state leads to an end, so no pivot is 0. */
static bool solve_equations(step_equations *work)
{
    static const char *const names[MOST_UNKNOWNS] = {"x_0", "x_1", "x_2", "x_3",
                                                     "x_4", "x_5", "x_6"};
    int n = work->unknowns;
    for (int row = 0; row < n; row++) {
        int state = work->state_of[row];
        for (int column = 0; column < n; column++)
            work->matrix[row][column] =
                sh_fraction_of((row == column) * work->totals[state] -
                                   weight_into_class(work, state, work->state_of[column]),
                               1);
        work->matrix[row][n] = sh_fraction_of(
            work->is_mean ? work->rewards[state] : weight_into_class(work, state, WON), 1);
    }
    for (int pivot = 0; pivot < n; pivot++) {
        for (int row = 0; row < n; row++) {
            set_quotient(&work->factor, &work->matrix[row][pivot], &work->matrix[pivot][pivot]);
            for (int column = pivot; row != pivot && column <= n; column++)
                take_multiple(&work->matrix[row][column], &work->factor,
                              &work->matrix[pivot][column]);
        }
    }
    for (int row = 0; row < n; row++) {
        set_quotient(&work->factor, &work->matrix[row][n], &work->matrix[row][row]);
        sh_math value = sh_math_fraction(work->problem->sheet, &work->factor);
        if (!value) return false;
        work->solved[work->state_of[row]] = sh_math_symbol(names[row], value);
    }
    return true;
}

static void write_equations(step_equations *work, sh_solution *out)
{
    sh_text solutions = {0};
    if (work->unknowns < work->count - START) SH_EXPLAIN(out, "solution.same_future");
    SH_EXPLAIN(out, work->is_mean ? "solution.first_step_of_mean" : "solution.first_step");
    for (int i = 0; i < work->unknowns; i++) {
        int state = work->state_of[i];
        sh_math unknown = work->solved[state];
        sh_add_line(out, SH_ITEM_LINE,
                    SH_KEEP(out->sheet, "solution.reason",
                            sh_inline_equation(unknown, right_side_of(work, state, false)),
                            SH_KEPT(state_in_words(work, state))));
        if (i) SH_SAY(&solutions, "common.comma");
        sh_write(&solutions, "%s", sh_inline_equation(unknown, unknown->a).text);
    }
    SH_EXPLAIN(out, "solution.solved", SH_KEPT(sh_keep_written(out->sheet, &solutions)));
    for (int i = 0; i < work->unknowns; i++)
        work->solved[work->state_of[i]] = work->solved[work->state_of[i]]->a;
    out->formula = right_side_of(work, START, false);
    if (work->unknowns > 1 || !work->is_mean) return;
    int64_t total = work->totals[START];
    out->formula = sh_math_over(
        sh_math_share(out->sheet, work->rewards[START], total),
        sh_math_share(out->sheet, total - weight_into_class(work, START, START), total));
}

static void derive_by_first_step(sh_problem *problem, bool is_mean, sh_solution *out)
{
    step_equations *work = problem->setup->until ? sh_problem_memory(problem, sizeof *work) : NULL;
    if (!work) return;
    work->problem = problem;
    work->is_mean = is_mean;
    if (find_chain(work)) join_equal_states(work);
    bool is_done = work->unknowns == 0 || (is_mean && write_as_waits(work, out)) ||
                   work->unknowns > MOST_UNKNOWNS || solve_by_substitution(work, out);
    if (!is_done && solve_equations(work)) write_equations(work, out);
    free(work);
}

void sh_by_first_step(sh_problem *problem, sh_solution *out)
{
    derive_by_first_step(problem, false, out);
}

void sh_mean_by_first_step(sh_problem *problem, sh_solution *out)
{
    const sh_reward *reward = &problem->program.reward;
    if (reward->scale) derive_by_first_step(problem, true, out);
    if (out->formula)
        out->formula = sh_scaled_mean(problem, out->formula, reward->scale, reward->offset, out);
}
