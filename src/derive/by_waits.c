/* The place T of the r-th success: the geometric and the negative binomial law, and their kin for
 * an urn. It is asked for by `first`, or by drawing until so many have come. */
#include "derive/problem.h"

#include "base/integers.h"

#include <stdlib.h>

enum { LONGEST_WAIT = 500 };

static bool is_table_of_truths(const sh_problem *problem, const sh_feature *feature)
{
    for (int code = 0; !feature->rule && code < problem->setup->kinds.count; code++)
        if (feature->table[code] != 0 && feature->table[code] != 1) return false;
    return !feature->rule && !feature->modulus;
}

/* The successes at which the draws first stop, or 0. */
static int successes_at_stop(sh_problem *problem, const sh_program *rule)
{
    for (int successes = 0; successes <= LONGEST_WAIT; successes++) {
        sh_answer_for(rule, successes, problem->values);
        int32_t stops = problem->values[rule->roots.stop];
        if (stops) return sh_is_failure(stops) ? 0 : successes;
    }
    return 0;
}

static bool reads_only_last_draw(const sh_program *program)
{
    for (int i = 0; i < program->feature_count; i++)
        if (program->features[i].kind != SH_LAST_OF || program->features[i].rule) return false;
    return program->feature_count > 0;
}

/* The groups for which a node is true, if theirs is the only draw. False if it fails for one. */
static bool find_groups_where(sh_problem *problem, int node, sh_group_set among, sh_group_set *set,
                              int64_t *weight)
{
    *set = 0;
    *weight = 0;
    for (int i = 0; i < problem->groups.count; i++) {
        if (!(among >> i & 1)) continue;
        problem->deal[0] = problem->groups.at[i].code;
        problem->deal[1] = SH_NO_ITEM;
        sh_run_program(&problem->program, problem->deal, problem->values);
        if (sh_is_failure(problem->values[node])) return false;
        *set |= problem->values[node] ? sh_only_group(i) : 0;
        *weight += problem->values[node] ? problem->groups.at[i].weight : 0;
    }
    return true;
}

bool sh_find_wait(sh_problem *problem, sh_wait *out)
{
    const sh_program *rule = problem->setup->until ? problem->setup->procedure : NULL;
    const sh_feature *feature = rule ? rule->features : sh_only_feature(problem, SH_FIRST_OF);
    *out = (sh_wait){.pool = rule ? sh_pool_at(problem->setup, 0) : sh_only_pool(problem)};
    if (!out->pool || out->pool->change > 0) return false;
    if (rule && reads_only_last_draw(rule)) {
        out->which = find_groups_where(problem, problem->program.roots.stop, ~(sh_group_set)0,
                                       &out->successes, &out->weight);
    } else {
        if (rule && (rule->feature_count != 1 || feature->kind != SH_SUM_OF)) return false;
        if (!feature || !is_table_of_truths(problem, feature)) return false;
        out->which = rule ? successes_at_stop(problem, rule) : feature->which;
        out->successes = sh_groups_in_table(problem, feature->table, &out->weight);
    }
    return out->which > 0 && out->weight > 0 && out->weight < out->pool->total &&
           (!out->pool->change || out->which <= out->weight);
}

/* A feature's number for a success and for a failure. False if it tells more apart. */
static bool numbers_in_wait(const sh_problem *problem, const sh_wait *wait,
                            const sh_feature *feature, int32_t out[2])
{
    bool is_seen[2] = {false, false};
    if (feature->rule || feature->modulus ||
        (feature->kind != SH_SUM_OF && feature->kind != SH_LAST_OF))
        return false;
    for (int code = 0; code < problem->setup->kinds.count; code++) {
        if (problem->groups.of_code[code] < 0) continue;
        bool succeeds = wait->successes >> problem->groups.of_code[code] & 1;
        if (is_seen[succeeds] && out[succeeds] != feature->table[code]) return false;
        is_seen[succeeds] = true;
        out[succeeds] = feature->table[code];
    }
    return true;
}

/* The bounds of the answer, if T lies within `place`. They stay apart if T does not decide it. */
static sh_bounds answer_of_wait(const sh_problem *problem, const sh_wait *wait, sh_bounds place,
                                sh_bounds *bounds)
{
    const sh_program *program = &problem->program;
    sh_bounds failures = sh_apply_to_bounds(SH_SUBTRACT, place, sh_exactly(wait->which), place);
    for (int i = 0; i < program->node_count; i++) {
        const sh_node *node = &program->nodes[i];
        int32_t numbers[2] = {0, 0};
        if (node->operation != SH_FEATURE) {
            bounds[i] =
                node->operation == SH_CONSTANT ? node->bounds : sh_bounds_of_node(node, bounds);
        } else if (!problem->setup->until) {
            bounds[i] = place;
        } else if (!numbers_in_wait(problem, wait, sh_feature_at(program, i), numbers)) {
            bounds[i] = node->bounds;
        } else if (sh_feature_at(program, i)->kind == SH_LAST_OF) {
            bounds[i] = sh_exactly(numbers[true]);
        } else {
            sh_bounds of_failures =
                sh_apply_to_bounds(SH_MULTIPLY, failures, sh_exactly(numbers[false]), place);
            bounds[i] = sh_apply_to_bounds(
                SH_ADD, of_failures,
                sh_exactly(sh_checked_value((int64_t)numbers[true] * wait->which)), place);
        }
    }
    return bounds[program->node_count - 1];
}

typedef struct {
    sh_wait wait;
    int tail; /* from this place on, the answer stays the same */
    bool truths[LONGEST_WAIT + 2];
    sh_bounds bounds[];
} waiting_law;

static bool find_truths_by_place(const sh_problem *problem, waiting_law *law)
{
    const sh_wait *wait = &law->wait;
    int64_t last =
        wait->pool->change ? wait->pool->total - wait->weight + wait->which : SH_UNBOUNDED;
    if (!problem->setup->until) last = sh_min_i64(last, problem->program.features->items.most + 1);
    for (law->tail = wait->which; law->tail <= sh_min_i64(last, LONGEST_WAIT); law->tail++) {
        sh_bounds here = answer_of_wait(problem, wait, sh_exactly(law->tail), law->bounds);
        sh_bounds later =
            answer_of_wait(problem, wait, (sh_bounds){law->tail, (int32_t)last}, law->bounds);
        if (!sh_is_certain(here) || sh_is_failure(here.low)) return false;
        law->truths[law->tail] = here.low;
        if (!sh_is_certain(later)) continue;
        while (law->tail > wait->which && law->truths[law->tail - 1] == here.low) law->tail--;
        return law->tail > wait->which;
    }
    return false;
}

/* The first success comes at the tail or later, if all before it fail. */
static sh_math chance_of_tail(sh_sheet *sheet, const waiting_law *law, sh_solution *out)
{
    int64_t total = law->wait.pool->total, weight = law->wait.weight;
    sh_math chance =
        law->wait.pool->change
            ? sh_math_over(sh_math_binomial(sheet, total - law->tail + 1, weight),
                           sh_math_binomial(sheet, total, weight))
            : sh_math_raised(sh_math_share(sheet, total - weight, total), law->tail - 1);
    sh_add_reason(out, chance, SH_KEEP(sheet, "solution.none_among_first", law->tail - 1));
    return chance;
}

static sh_math chance_before_tail(sh_sheet *sheet, const waiting_law *law, bool chosen,
                                  sh_solution *out)
{
    const sh_wait *wait = &law->wait;
    int64_t total = wait->pool->total, weight = wait->weight;
    int only = 0, count = 0;
    for (int place = wait->which; place < law->tail; place++)
        if (law->truths[place] == chosen && !count++) only = place;
    sh_math before =
        sh_math_choose(sh_math_index(sheet, -1, 1), sh_math_whole(sheet, wait->which - 1));
    sh_math rest =
        wait->pool->change
            ? sh_math_choose(sh_math_index(sheet, total, -1),
                             sh_math_whole(sheet, weight - wait->which))
            : sh_math_times(sh_math_power(sh_math_share(sheet, total - weight, total),
                                          sh_math_index(sheet, -wait->which, 1)),
                            sh_math_raised(sh_math_share(sheet, weight, total), wait->which));
    sh_math k = count == 1 ? sh_math_whole(sheet, only) : sh_math_index(sheet, 0, 1),
            factors[] = {before, rest};
    const char *reasons[] = {
        SH_KEEP(sheet, "solution.earlier_successes", wait->which - 1, sh_inline(k)),
        wait->pool->change
            ? SH_KEEP(sheet, "solution.later_places", weight - wait->which, sh_inline(k))
            : SH_KEEP(sheet, "solution.success_at", wait->which, sh_inline(k))};
    for (int i = 0; i < 2; i++) {
        sh_math factor = count == 1 ? sh_math_at(factors[i], only) : factors[i];
        if (!sh_math_is(factor, 1)) sh_add_reason(out, factor, reasons[i]);
    }
    sh_math sum =
        sh_sum_where(sh_math_times(before, rest), law->truths, chosen, wait->which, law->tail - 1);
    if (!sum || !wait->pool->change) return sum;
    sh_add_reason(out, sh_math_binomial(sheet, total, weight),
                  SH_KEEP(sheet, "solution.any_places", weight));
    return sh_math_over(sum, sh_math_binomial(sheet, total, weight));
}

static void write_waiting_law(const sh_problem *problem, const waiting_law *law, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    const sh_wait *wait = &law->wait;
    sh_kept_phrase name = sh_name_groups(sheet, &problem->groups, wait->successes);
    sh_phrase kind =
        SH_PHRASE(wait->which == 1 ? "solution.is_geometric" : "solution.is_negative_binomial");
    if (wait->pool->change)
        SH_EXPLAIN(out, "solution.laid_out", wait->pool->total, wait->weight, name);
    else
        SH_EXPLAIN(out, "solution.successes", name,
                   sh_inline(sh_math_share(sheet, wait->weight, wait->pool->total)), wait->which,
                   kind);
    bool is_only_tail = wait->which == 1, chosen = !law->truths[law->tail];
    for (int place = 1; place < law->tail; place++) is_only_tail &= law->truths[place] == chosen;
    if (is_only_tail) chosen = !chosen;
    if (!chosen) SH_EXPLAIN(out, "solution.complement");
    sh_math chance = is_only_tail ? chance_of_tail(sheet, law, out)
                                  : chance_before_tail(sheet, law, chosen, out);
    out->formula = chance && !chosen ? sh_math_complement(chance) : chance;
    out->favour = 2;
}

void sh_by_waiting_law(sh_problem *problem, sh_solution *out)
{
    enum { MOST_SUCCESSES_PLACED = 2000 };
    sh_wait wait;
    if (!sh_find_wait(problem, &wait) || (wait.pool->change && wait.weight > MOST_SUCCESSES_PLACED))
        return;
    waiting_law *law = sh_problem_memory(
        problem, sizeof *law + (size_t)problem->program.node_count * sizeof(sh_bounds));
    if (!law) return;
    law->wait = wait;
    if (find_truths_by_place(problem, law)) write_waiting_law(problem, law, out);
    free(law);
}

/* `first(a) < first(b)`, where all are drawn. */
static bool find_race(sh_problem *problem, sh_wait *either, sh_group_set *first, int64_t *weight)
{
    const sh_program *program = &problem->program;
    const sh_node *last = &program->nodes[program->node_count - 1];
    const sh_pool *pool = sh_only_pool(problem);
    if (!pool || pool->change >= 0 || problem->setup->fixed || program->node_count != 3 ||
        program->feature_count != 2 || last->operation != SH_IS_LESS)
        return false;
    for (const sh_feature *own = program->features; own < program->features + 2; own++)
        if (own->kind != SH_FIRST_OF || own->which != 1 || own->items.most != pool->total ||
            !is_table_of_truths(problem, own))
            return false;
    *first = sh_groups_in_table(problem, sh_feature_at(program, last->operands[0])->table, weight);
    sh_group_set second = sh_groups_in_table(
        problem, sh_feature_at(program, last->operands[1])->table, &either->weight);
    either->successes = *first | second;
    either->weight += *weight;
    return !(*first & second);
}

void sh_by_deciding_draw(sh_problem *problem, sh_solution *out)
{
    sh_wait wait;
    sh_group_set holding = 0;
    int64_t weight = 0;
    bool fits = problem->setup->until
                    ? reads_only_last_draw(&problem->program) && sh_find_wait(problem, &wait) &&
                          find_groups_where(problem, problem->program.node_count - 1,
                                            wait.successes, &holding, &weight)
                    : find_race(problem, &wait, &holding, &weight);
    if (!fits || !holding) return;
    out->formula = sh_math_share(out->sheet, weight, wait.weight);
    out->favour = 2;
    SH_EXPLAIN(out, "solution.deciding_draw",
               sh_name_groups(out->sheet, &problem->groups, wait.successes));
    SH_EXPLAIN(out, "solution.share_of_deciding",
               sh_name_groups(out->sheet, &problem->groups, holding), sh_inline(out->formula));
}

/* The answer as slope * T + offset, if it is such. */
static bool find_line_in_wait(sh_problem *problem, const sh_wait *wait, int64_t *slope,
                              int64_t *offset)
{
    const sh_reward *reward = &problem->program.reward;
    const sh_program *program = &problem->program;
    int32_t numbers[2] = {0, 0};
    *slope = 1;
    *offset = 0;
    if (!problem->setup->until)
        return program->node_count == 1 && wait->pool->change &&
               program->features->items.most >= wait->pool->total - wait->weight + wait->which;
    if (!reward->scale || !numbers_in_wait(problem, wait, &reward->sum, numbers)) return false;
    *slope = (int64_t)reward->scale * numbers[false];
    *offset =
        (int64_t)reward->scale * (numbers[true] - numbers[false]) * wait->which + reward->offset;
    return *slope != 0;
}

void sh_mean_of_wait(sh_problem *problem, sh_solution *out)
{
    sh_sheet *sheet = out->sheet;
    sh_wait wait;
    int64_t slope = 0, offset = 0;
    if (!sh_find_wait(problem, &wait) || !find_line_in_wait(problem, &wait, &slope, &offset))
        return;
    int64_t total = wait.pool->total, others = total - wait.weight;
    sh_kept_phrase name = sh_name_groups(sheet, &problem->groups, wait.successes);
    sh_math p = sh_math_share(sheet, wait.weight, total), one = sh_math_whole(sheet, 1),
            each = sh_math_over(one, p);
    if (wait.pool->change) {
        sh_math gap = sh_math_share(sheet, others, wait.weight + 1);
        each = sh_math_plus(one, gap);
        SH_EXPLAIN(out, "solution.laid_out", total, wait.weight, name);
        SH_EXPLAIN(out, "solution.gaps", others, wait.weight + 1, sh_inline(gap));
    } else {
        sh_math mean = sh_math_symbol("m", each), q = sh_math_share(sheet, others, total);
        SH_EXPLAIN(out, "solution.successes", name, sh_inline(p), 1,
                   SH_PHRASE("solution.is_geometric"));
        SH_EXPLAIN(out, "solution.starts_again",
                   sh_inline_equation(mean, sh_math_plus(one, sh_math_times(q, mean))),
                   sh_inline_equation(mean, sh_math_result(each)));
    }
    SH_EXPLAIN(out, wait.pool->change ? "solution.gaps_passed" : "solution.waits_add", wait.which);
    if (wait.which == 1 && !wait.pool->change) out->line_count--;
    sh_math which = sh_math_whole(sheet, wait.which),
            mean = wait.pool->change ? sh_math_times(which, each) : sh_math_over(which, p);
    out->formula = sh_scaled_mean(problem, mean, slope, offset, out);
    out->favour = 3;
}
