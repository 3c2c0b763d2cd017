/* Counting by cases: a product for each way in which the groups can be shared out. From a die, that
 * is the multinomial law. Where only a few cards matter, it may be shorter to count their places.
 */
#include "derive/cases.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

enum { CASES_SHOWN = 7, MOST_CASE_FACTORS = 40 };

typedef struct {
    sh_cases cases;
    sh_solution *out;
    bool by_places, by_chances, chosen, has_long_case;
    int cases_by_truth[2];
    sh_math sum;

    /* The case at hand. */
    int factor_count;
    sh_math factors[MOST_CASE_FACTORS];
    const char *reasons[MOST_CASE_FACTORS];
} case_writer;

static void add_case_factor(case_writer *writer, sh_math factor, const char *reason)
{
    writer->out->sheet->is_full |= writer->factor_count == MOST_CASE_FACTORS;
    if (writer->factor_count == MOST_CASE_FACTORS) return;
    writer->factors[writer->factor_count] = factor;
    writer->reasons[writer->factor_count++] = reason;
}

static int size_of_family(const sh_cases *cases, int first)
{
    int members = 1;
    while (cases->like_last_class[first + members]) members++;
    return members;
}

static sh_kept_phrase name_of_class(const sh_cases *cases, int own)
{
    return sh_name_groups(cases->problem->sheet, &cases->problem->groups,
                          sh_only_group(cases->group[own]));
}

/* What one member of a family is called. */
static sh_phrase noun_of_family(const sh_cases *cases, int first)
{
    bool are_ranks = true, are_suits = true;
    if (cases->problem->setup->kinds.source) return SH_PHRASE("solution.kind");
    for (int own = first; own < first + size_of_family(cases, first); own++) {
        sh_card_words words =
            sh_cards_of_groups(&cases->problem->groups, sh_only_group(cases->group[own]));
        are_ranks &= words.rank != 0;
        are_suits &= words.suit != 0;
    }
    if (are_ranks) return SH_PHRASE("derive.rank");
    return SH_PHRASE(are_suits ? "derive.suit" : "derive.group");
}

/* Such as "for player 2, "; empty if there is only the one hand. */
static sh_phrase whose_cards(const sh_cases *cases, int segment)
{
    const sh_setup *setup = cases->problem->setup;
    sh_hand_stretch stretch = cases->seating.segments[segment];
    bool shared = stretch.player == SH_EVERY_PLAYER, named = !shared && setup->players > 1;
    sh_phrase owner = SH_PHRASE_IF(named, "derive.of_player", stretch.player + 1);
    if (cases->segments == 1 && setup->stage_count > 1) return (sh_phrase){""};
    if (stretch.to - stretch.from ==
        sh_drawn_in_group(setup, shared ? setup->players : stretch.player)) {
        if (shared) return SH_PHRASE("derive.for_shared");
        if (named && !setup->shared) return SH_PHRASE("derive.for_player", stretch.player + 1);
        return SH_PHRASE_IF(setup->length > setup->cards, "derive.for_own", owner);
    }
    if (stretch.to == stretch.from + 1) return SH_PHRASE("solution.for_draw", stretch.to, owner);
    return SH_PHRASE("solution.for_draws", stretch.from + 1, stretch.to, owner);
}

static void add_class(case_writer *writer, int segment, int own, int64_t *left)
{
    const sh_cases *cases = &writer->cases;
    sh_sheet *sheet = writer->out->sheet;
    int taken = cases->taken[segment][own];
    const char *code = left[own] < cases->size[own] ? "derive.take_left" : "derive.take";
    if (cases->problem->setup->kinds.source) code = "solution.take_items";
    if (taken == 0) return;
    const char *reason =
        left[own] == 1 && !cases->problem->setup->kinds.source
            ? SH_KEEP(sheet, cases->size[own] == 1 ? "derive.take_the" : "derive.take_last",
                      whose_cards(cases, segment), name_of_class(cases, own))
            : SH_KEEP(sheet, code, whose_cards(cases, segment), taken, left[own],
                      name_of_class(cases, own));
    add_case_factor(writer, sh_math_binomial(sheet, left[own], taken), reason);
    left[own] -= taken;
}

/* For each number of cards: which members have it, and from an urn then their cards. */
static void add_family(case_writer *writer, int first, int members)
{
    const sh_cases *cases = &writer->cases;
    sh_sheet *sheet = writer->out->sheet;
    const int *taken = cases->taken[0];
    sh_phrase noun = noun_of_family(cases, first);
    for (int own = first, equal = 0; own < first + members && taken[own] > 0; own += equal) {
        int from = first + members - own;
        for (equal = 1; equal < from && taken[own + equal] == taken[own];) equal++;
        if (equal < from)
            add_case_factor(
                writer, sh_math_binomial(sheet, from, equal),
                SH_KEEP(sheet, "solution.which_members", equal, from, noun, taken[own]));
        if (!cases->pool->change) continue;
        const char *which = equal == 1 ? "derive.that" : "derive.each_such";
        if (equal == from && own > first)
            which = equal == 1 ? "derive.the_last" : "derive.each_other";
        if (equal == members) which = "derive.each";
        add_case_factor(
            writer, sh_math_raised(sh_math_binomial(sheet, cases->size[own], taken[own]), equal),
            SH_KEEP(sheet, "solution.take_from_member", taken[own], cases->size[own],
                    SH_PHRASE(which, noun)));
    }
}

/* The orders of a segment's throws, and the chance of each order. */
static void add_throws(case_writer *writer, int segment)
{
    const sh_cases *cases = &writer->cases;
    sh_sheet *sheet = writer->out->sheet;
    const int *taken = cases->taken[segment];
    int draws = sh_cards_in_segment(cases, segment), kinds = 0, most = 0;
    sh_math repeats = sh_math_whole(sheet, 1), chance = repeats;
    sh_text counts = {0};
    for (int own = 0; own < cases->classes; own++) {
        if (!taken[own]) continue;
        int64_t divisor =
            writer->by_chances ? 1 : sh_common_divisor(cases->size[own], cases->pool->total);
        repeats = sh_math_times(repeats, sh_math_factorial(sh_math_whole(sheet, taken[own])));
        for (int i = 0; i < taken[own]; i++)
            chance = sh_math_times(chance, sh_math_share(sheet, cases->size[own] / divisor,
                                                         cases->pool->total / divisor));
        if (kinds++) SH_SAY(&counts, "common.comma");
        SH_SAY(&counts, "solution.so_often", taken[own], name_of_class(cases, own));
        most = sh_max(most, taken[own]);
    }
    sh_math orders = kinds <= 2
                         ? sh_math_binomial(sheet, draws, draws - most)
                         : sh_math_over(sh_math_factorial(sh_math_whole(sheet, draws)), repeats);
    bool is_alone = writer->cases_by_truth[writer->chosen] == 1;
    if (kinds > 1 && !is_alone) SH_SAY(&counts, "solution.any_order");
    sh_kept_phrase listed = SH_KEPT(sh_keep_written(sheet, &counts));
    if (kinds > 1) add_case_factor(writer, orders, is_alone ? SH_FIXED("solution.orders") : "");
    add_case_factor(writer, chance,
                    writer->by_chances ? SH_KEEP(sheet, "solution.in_one_order",
                                                 whose_cards(cases, segment), listed)
                                       : SH_FIXED("solution.one_order"));
}

/* Of players who are alike, any could have had the hands that the first ones have here. */
static void add_orders_of_players(case_writer *writer)
{
    const sh_cases *cases = &writer->cases;
    for (int segment = 0, equal = 0; segment < cases->segments; segment += equal) {
        int from = 1, player = cases->seating.segments[segment].player + 1;
        while (cases->like_last_segment[segment + from]) from++;
        for (equal = 1; equal < from && memcmp(cases->taken[segment], cases->taken[segment + equal],
                                               sizeof cases->taken[0]) == 0;)
            equal++;
        if (equal < from)
            add_case_factor(
                writer, sh_math_binomial(writer->out->sheet, from, equal),
                SH_KEEP(writer->out->sheet, "derive.which_players", equal, from, player));
    }
}

/* The class whose places are counted. */
static int rarer_class(const sh_cases *cases)
{
    return cases->size[1] < cases->size[0];
}

static void add_places(case_writer *writer)
{
    const sh_cases *cases = &writer->cases;
    sh_sheet *sheet = writer->out->sheet;
    int own = rarer_class(cases);
    int64_t places = cases->pool->total, left = cases->size[own];
    for (int segment = 0; segment < cases->segments; segment++) {
        int size = sh_cards_in_segment(cases, segment), taken = cases->taken[segment][own];
        if (taken)
            add_case_factor(
                writer, sh_math_binomial(sheet, size, taken),
                SH_KEEP(sheet, "solution.of_places", whose_cards(cases, segment), taken, size));
        places -= size;
        left -= taken;
    }
    if (left)
        add_case_factor(writer, sh_math_binomial(sheet, places, left),
                        SH_KEEP(sheet, "solution.of_other_places", left, places));
}

static void list_factors(case_writer *writer)
{
    const sh_cases *cases = &writer->cases;
    int64_t left[SH_MOST_CASE_CLASSES];
    memcpy(left, cases->size, sizeof left);
    writer->factor_count = 0;
    add_orders_of_players(writer);
    if (writer->by_places) add_places(writer);
    for (int segment = 0; !writer->by_places && segment < cases->segments; segment++) {
        for (int own = 0; own < cases->classes; own += size_of_family(cases, own)) {
            if (size_of_family(cases, own) > 1)
                add_family(writer, own, size_of_family(cases, own));
            else if (cases->pool->change)
                add_class(writer, segment, own, left);
        }
        if (!cases->pool->change) add_throws(writer, segment);
    }
}

/* One case alone has a line for each factor. */
static void write_case(const sh_cases *cases, bool holds, void *context)
{
    (void)cases;
    case_writer *writer = context;
    sh_solution *out = writer->out;
    if (holds != writer->chosen) return;
    list_factors(writer);
    bool is_alone = writer->cases_by_truth[holds] == 1;
    sh_math product = sh_math_whole(out->sheet, 1);
    sh_text reasons = {0};
    for (int i = 0; i < writer->factor_count; i++) {
        product = sh_math_times(product, writer->factors[i]);
        if (i && *writer->reasons[i - 1]) SH_SAY(&reasons, "solution.and_then");
        sh_write(&reasons, "%s", writer->reasons[i]);
        if (is_alone && !sh_math_is(writer->factors[i], 1))
            sh_add_reason(out, writer->factors[i], writer->reasons[i]);
    }
    const char *joined = sh_keep_written(out->sheet, &reasons);
    if (!is_alone) sh_add_reason(out, product, joined);
    if (writer->chosen && writer->factor_count <= 2 && writer->cases_by_truth[holds] <= 2)
        out->gist =
            out->gist ? SH_KEEP(out->sheet, "solution.or_case", SH_KEPT(out->gist), SH_KEPT(joined))
                      : joined;
    else
        writer->has_long_case = true;
    writer->sum = sh_math_plus(writer->sum, product);
}

static void count_case(const sh_cases *cases, bool holds, void *context)
{
    (void)cases;
    ((case_writer *)context)->cases_by_truth[holds]++;
}

static sh_math count_of_all_deals(const case_writer *writer)
{
    const sh_cases *cases = &writer->cases;
    sh_sheet *sheet = writer->out->sheet;
    int64_t left = cases->pool->total, rare = cases->size[rarer_class(cases)];
    sh_math all = sh_math_whole(sheet, 1);
    if (!cases->pool->change) return all;
    for (int segment = 0; segment < cases->segments; left -= sh_cards_in_segment(cases, segment++))
        all =
            sh_math_times(all, sh_math_binomial(sheet, left, sh_cards_in_segment(cases, segment)));
    const char *reason =
        cases->segments == 1
            ? SH_KEEP(sheet, "solution.of_all", sh_cards_in_segment(cases, 0), cases->pool->total)
            : SH_FIXED("solution.all_deals");
    if (writer->by_places) {
        all = sh_math_binomial(sheet, cases->pool->total, rare);
        reason = SH_KEEP(sheet, "solution.any_places", rare);
    }
    sh_add_reason(writer->out, all, reason);
    return all;
}

static void write_cases(case_writer *writer)
{
    sh_cases *cases = &writer->cases;
    sh_solution *out = writer->out;
    const int *counts = writer->cases_by_truth;
    if (counts[true] == 0 || counts[false] == 0) {
        out->formula = sh_math_whole(out->sheet, counts[true] > 0);
        SH_EXPLAIN(out, counts[true] ? "solution.always" : "solution.never");
        return;
    }
    writer->chosen = counts[true] <= counts[false];
    if (counts[writer->chosen] > CASES_SHOWN) return;
    writer->by_chances = true;
    for (int own = 0; own < cases->classes; own++)
        writer->by_chances &= !cases->like_last_class[own];
    if (writer->by_places)
        SH_EXPLAIN(out, "solution.laid_out", cases->pool->total, cases->size[rarer_class(cases)],
                   name_of_class(cases, rarer_class(cases)));
    if (!cases->pool->change && writer->by_chances && cases->segments == 1 && cases->classes > 2) {
        SH_EXPLAIN(out, "solution.multinomial");
        out->favour = sh_cards_in_segment(cases, 0) > 3 ? 3 : 0;
    }
    if (!writer->chosen) SH_EXPLAIN(out, "solution.complement");
    if (counts[writer->chosen] > 1) SH_EXPLAIN(out, "solution.cases", counts[writer->chosen]);
    if (out->line_count == 0) SH_EXPLAIN(out, "solution.choices");
    writer->sum = sh_math_whole(out->sheet, 0);
    sh_visit_cases(cases, write_case, writer);
    if (writer->has_long_case) out->gist = NULL;
    sh_math share = sh_math_over(writer->sum, count_of_all_deals(writer));
    out->formula = writer->chosen ? share : sh_math_complement(share);
}

static void derive_by_cases(sh_problem *problem, bool by_places, sh_solution *out)
{
    enum { MOST_PLACED = 30 };
    case_writer *writer = sh_problem_memory(problem, sizeof *writer);
    if (!writer) return;
    sh_cases *cases = &writer->cases;
    writer->out = out;
    writer->by_places = by_places;
    bool fits = sh_find_cases(problem, cases);
    if (by_places)
        fits = fits && cases->classes == 2 && cases->segments > 1 && cases->pool->change &&
               cases->size[rarer_class(cases)] <= MOST_PLACED;
    if (fits && sh_visit_cases(cases, count_case, writer)) write_cases(writer);
    free(writer);
}

void sh_by_cases(sh_problem *problem, sh_solution *out)
{
    derive_by_cases(problem, false, out);
}

/* A step of another solution does not show how the places are laid out. */
void sh_by_places(sh_problem *problem, sh_solution *out)
{
    derive_by_cases(problem, true, out);
    out->favour = problem->task.is_a_step ? -SH_MOST_SOLUTION_LINES : 1;
}
