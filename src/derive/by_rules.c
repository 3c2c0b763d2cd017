/* Rules that take an event apart: addition, independence, inclusion and exclusion, and the ratio of
 * a conditional probability. Each part is solved as an event of its own. */
#include "derive/problem.h"

#include "base/integers.h"
#include "cards/notation.h"
#include "language/syntax.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EVENT_PARTS = 4 };

typedef struct {
    int count;
    const char *texts[MOST_EVENT_PARTS];
} event_parts;

/* The parts of a chain of `and` or of `or`; or with a `function`, the argument of its call. */
static event_parts take_apart(sh_problem *problem, const char *event, sh_token_kind joint,
                              const char *function)
{
    event_parts parts = {0};
    sh_syntax *syntax = sh_problem_memory(problem, sizeof *syntax);
    const sh_expression *root = syntax && sh_parse_question(event, syntax, NULL) == SH_OK
                                    ? sh_inside_brackets(syntax->root)
                                    : NULL;
    bool fits =
        root && (function ? root->kind == SH_EXPRESSION_CALL && sh_token_is(root->token, function)
                          : root->kind == SH_EXPRESSION_CHAIN && root->token->kind == joint);
    for (const sh_expression *part = fits ? root->parts : NULL; part && fits; part = part->next) {
        sh_text text = {0};
        fits = parts.count < MOST_EVENT_PARTS;
        if (fits) sh_spell_expression(&text, sh_inside_brackets(part));
        if (fits) parts.texts[parts.count++] = sh_keep_written(problem->sheet, &text);
    }
    free(syntax);
    return fits ? parts : (event_parts){0};
}

/* Joins the parts in a set by `and`, each after a prefix. */
static const char *all_of(sh_sheet *sheet, const event_parts *parts, unsigned set,
                          const char *prefix)
{
    sh_text text = {0};
    for (int i = 0; i < parts->count; i++)
        if (set >> i & 1)
            sh_write(&text, "%s%s(%s)", text.length ? " and " : "", prefix, parts->texts[i]);
    return sh_keep_written(sheet, &text);
}

/* The formula is NULL if there is none that is short enough to stand in a step. */
static sh_solution solve_step(sh_problem *problem, const char *event)
{
    enum { LONGEST_STEP = 45 };
    sh_solution step;
    sh_task task = {problem->sheet, problem->task.deal, .question = event, .is_a_step = true};
    if (sh_solve_event(task, &step) != SH_OK) problem->status = SH_NO_MEMORY;
    if (sh_length_of_math(step.formula) > LONGEST_STEP) step.formula = NULL;
    return step;
}

static void add_solved_step(sh_solution *out, const char *name, const sh_solution *step)
{
    sh_add_step(out, name, step->formula, step->gist ? step->gist : "");
}

/* Such as "P(A&B)". */
static const char *name_of_intersection(sh_sheet *sheet, unsigned set, const char *suffix)
{
    sh_text name = {0};
    for (unsigned rest = set; rest; rest &= rest - 1)
        sh_write(&name, "%s%c%s", rest == set ? "P(" : "&", 'A' + sh_lowest_bit(rest), suffix);
    sh_write(&name, ")");
    return sh_keep_written(sheet, &name);
}

static void letter_parts(const event_parts *parts, sh_solution *out)
{
    static const char *const letters[MOST_EVENT_PARTS] = {"A", "B", "C", "D"};
    sh_text list = {0};
    for (int i = 0; i < parts->count; i++) {
        if (i) SH_SAY(&list, "common.semicolon");
        SH_SAY(&list, "solution.stands_for",
               sh_inline(sh_math_symbol(letters[i], sh_math_whole(out->sheet, 0))),
               sh_as_code(out->sheet, parts->texts[i]));
    }
    SH_SAY(&list, "common.full_stop");
    sh_add_line(out, SH_SENTENCE_LINE, sh_keep_written(out->sheet, &list));
}

/* A formula stands for itself in the whole if it is short, and otherwise its value does. */
static sh_math as_a_term(sh_math formula)
{
    enum { LONGEST_TERM = 3 };
    sh_math value = sh_math_fraction(formula->sheet, sh_value_of_math(formula));
    return sh_length_of_math(formula) <= LONGEST_TERM || !value ? formula : value;
}

/* Adds to `sum` the chance that some part holds, with a `sign`. */
static sh_math include_and_exclude(sh_problem *problem, const event_parts *parts, bool are_negated,
                                   sh_math sum, sh_solution *out)
{
    for (int size = 1; size <= parts->count; size++) {
        for (unsigned set = 1; set < 1U << parts->count; set++) {
            if (sh_count_bits(set) != size) continue;
            sh_solution step =
                solve_step(problem, all_of(out->sheet, parts, set, are_negated ? "not " : ""));
            const char *name = name_of_intersection(out->sheet, set, are_negated ? "'" : "");
            if (!step.formula) return NULL;
            add_solved_step(out, name, &step);
            sum = (size % 2 != are_negated ? sh_math_plus : sh_math_minus)(sum,
                                                                           as_a_term(step.formula));
        }
    }
    return sum;
}

void sh_by_addition(sh_problem *problem, sh_solution *out)
{
    event_parts parts = problem->task.is_a_step
                            ? (event_parts){0}
                            : take_apart(problem, problem->task.question, SH_TOKEN_OR, NULL);
    if (parts.count < 2 || parts.count > 3) return;
    letter_parts(&parts, out);
    SH_EXPLAIN(out, parts.count == 2 ? "solution.addition" : "solution.addition_of_three");
    out->formula = include_and_exclude(problem, &parts, false, sh_math_whole(out->sheet, 0), out);
    out->favour = 7;
}

/* Draws are independent if they are of different stages with no choice, or of one die. */
static bool are_independent_parts(sh_problem *problem, const event_parts *parts)
{
    const sh_setup *setup = problem->setup;
    uint64_t seen = 0;
    bool is_a_die = sh_is_plain_deal(setup) && sh_pool_at(setup, 0)->change == 0 &&
                    setup->players == 1 && setup->length <= 64;
    if (setup->varies || (!is_a_die && setup->stage_count == 1)) return false;
    for (int i = 0; i < parts->count; i++) {
        sh_status status = SH_OK;
        sh_problem *part = sh_new_problem(
            (sh_task){problem->sheet, problem->task.deal, .question = parts->texts[i]}, true,
            &status);
        uint64_t own = 0;
        for (int k = 0; part && k < part->program.feature_count; k++) {
            const sh_feature *feature = &part->program.features[k];
            int from = is_a_die ? feature->stretch.from : feature->first_stage,
                to = is_a_die ? feature->stretch.to : feature->end_stage;
            for (; from < to; from++) own |= UINT64_C(1) << from;
        }
        sh_free_problem(part);
        if (status == SH_NO_MEMORY) problem->status = status;
        if (status != SH_OK || own & seen) return false;
        seen |= own;
    }
    return true;
}

static void multiply_parts(sh_problem *problem, const event_parts *parts, sh_solution *out)
{
    sh_math product = sh_math_whole(out->sheet, 1);
    SH_EXPLAIN(out, "solution.independent");
    for (int i = 0; i < parts->count; i++) {
        sh_solution step = solve_step(problem, parts->texts[i]);
        const char *name = name_of_intersection(out->sheet, 1U << i, "");
        if (!step.formula) return;
        add_solved_step(out, name, &step);
        product = sh_math_times(product, step.formula);
    }
    out->formula = product;
    out->favour = 2;
}

void sh_by_conjunction(sh_problem *problem, sh_solution *out)
{
    event_parts parts = problem->task.is_a_step
                            ? (event_parts){0}
                            : take_apart(problem, problem->task.question, SH_TOKEN_AND, NULL);
    if (parts.count < 2) return;
    letter_parts(&parts, out);
    if (are_independent_parts(problem, &parts)) {
        multiply_parts(problem, &parts, out);
    } else if (parts.count == 2) {
        SH_EXPLAIN(out, "solution.both_by_complements");
        out->formula =
            include_and_exclude(problem, &parts, true, sh_math_whole(out->sheet, 1), out);
    }
}

static sh_solution solve_for_players(sh_problem *problem, const char *event, int first, int count)
{
    sh_text text = {0};
    for (int i = 0; i < count; i++)
        sh_write(&text, "%splayer(%d, %s)", i ? " and " : "", first + i, event);
    return solve_step(problem, sh_keep_written(problem->sheet, &text));
}

/* The first player is left out if their known cards rule the event out. */
void sh_by_players(sh_problem *problem, sh_solution *out)
{
    enum { MOST_PLAYERS_AT_ONCE = 4 };
    sh_sheet *sheet = out->sheet;
    const sh_setup *setup = problem->setup;
    event_parts parts = problem->task.is_a_step || setup->players < 2
                            ? (event_parts){0}
                            : take_apart(problem, problem->task.question, SH_TOKEN_END, "any");
    if (parts.count != 1) return;
    for (int player = 0; player < setup->players; player++)
        if (problem->program.singles_out[player]) return;
    int first = 1 + (setup->known > 0), players = setup->players + 1 - first;
    sh_math own = setup->known ? solve_for_players(problem, parts.texts[0], 1, 1).formula
                               : sh_math_whole(sheet, 0),
            sum = own;
    if (!own || !sh_math_is(own, 0)) return;
    SH_EXPLAIN(out, "solution.some_player", players, sh_as_code(sheet, parts.texts[0]));
    for (int count = 1; count <= players; count++) {
        sh_math each = solve_for_players(problem, parts.texts[0], first, count).formula;
        if (!each || (count > MOST_PLAYERS_AT_ONCE && !sh_math_is(each, 0))) return;
        if (sh_math_is(each, 0)) SH_EXPLAIN(out, "solution.not_so_many", count);
        if (sh_math_is(each, 0)) break;
        sh_math sets = sh_math_binomial(sheet, players, count);
        sh_add_reason(out, each,
                      count > 1 ? SH_KEEP(sheet, "solution.these_players", sh_inline(sets), count)
                                : SH_KEEP(sheet, "solution.this_player", sh_inline(sets)));
        sum = (count % 2 ? sh_math_plus : sh_math_minus)(sum, sh_math_times(sets, each));
    }
    out->formula = sum;
    out->favour = 2;
}

void sh_by_ratio(sh_problem *problem, sh_solution *out)
{
    event_parts parts = {2, {problem->task.question, problem->task.given}};
    sh_solution both = solve_step(problem, all_of(out->sheet, &parts, 3, ""));
    sh_solution given = both.formula ? solve_step(problem, problem->task.given) : both;
    if (!given.formula) return;
    letter_parts(&parts, out);
    sh_math ratio =
        sh_math_over(sh_math_symbol("P(A&B)", both.formula), sh_math_symbol("P(B)", given.formula));
    SH_EXPLAIN(out, "solution.ratio", sh_inline_equation(sh_math_symbol("P(A|B)", ratio), ratio));
    add_solved_step(out, "P(A&B)", &both);
    add_solved_step(out, "P(B)", &given);
    bool cancels = both.formula->kind == SH_MATH_OVER && given.formula->kind == SH_MATH_OVER &&
                   sh_same_math(both.formula->b, given.formula->b);
    out->formula = cancels ? sh_math_over(both.formula->a, given.formula->a)
                           : sh_math_over(both.formula, given.formula);
}

/* To be told that a hand has some cards is to know them. */
void sh_by_known_cards(sh_problem *problem, sh_solution *out)
{
    const sh_setup *setup = problem->setup;
    sh_deal_options deal = *problem->task.deal;
    sh_card cards[SH_MAX_HAND];
    int count = 0;
    if (setup->kinds.source || setup->kinds.copies > 1 || setup->kinds.replace || setup->varies ||
        setup->fixed || setup->shared || problem->program.ordered)
        return;
    event_parts parts = take_apart(problem, problem->task.given, SH_TOKEN_END, "has");
    if (parts.count != 1 || strlen(parts.texts[0]) < 2 ||
        sh_parse_cards(parts.texts[0] + 1, strlen(parts.texts[0]) - 2, cards, SH_MAX_HAND, &count,
                       NULL) != SH_OK)
        return;
    if (memchr(cards, SH_JOKER, (size_t)count)) return;
    deal.known = cards;
    deal.known_count = (size_t)count;
    sh_solution rest;
    if (sh_solve_event(
            (sh_task){out->sheet, &deal, .question = problem->task.question, .is_a_step = true},
            &rest) != SH_OK)
        problem->status = SH_NO_MEMORY;
    SH_EXPLAIN(out, "solution.set_aside", count, setup->cards - count, setup->size - count);
    for (int i = 0; i < rest.line_count; i++)
        sh_add_line(out, rest.lines[i].role, rest.lines[i].text);
    out->formula = rest.formula;
    out->favour = 4;
}
