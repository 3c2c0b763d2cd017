/* Partition refinement: each table in turn splits the parts that there are so far. */
#include "count/twin_classes.h"

#include "count/states.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_setup *setup;
    int count; /* of the codes that are still looked at */
    sh_item codes[SH_MAX_KINDS];
    int64_t weights[SH_MAX_KINDS];
    int parts[SH_MAX_KINDS];
    sh_states numbering, values;
    bool failed;
} refinement;

static void put_in_part(refinement *work, int place, int64_t mark)
{
    work->parts[place] = sh_add_ways(&work->numbering, (int64_t[]){work->parts[place], mark}, 1);
    work->failed |= work->parts[place] < 0;
}

static bool is_known_code(const sh_setup *setup, int code)
{
    return setup->fixed && memchr(setup->codes, code, (size_t)setup->fixed);
}

static int pool_of_code(const sh_setup *setup, int code)
{
    return setup->kinds.source ? setup->kinds.source->kinds[code].pool : 0;
}

static void start_parts(refinement *work)
{
    for (int i = 0; i < work->count; i++) {
        int code = work->codes[i];
        work->parts[i] = is_known_code(work->setup, code) ? SH_MOST_POOLS + code
                                                          : pool_of_code(work->setup, code);
    }
}

/* Returns whether no two of the codes that a feature sees have one entry in the table. */
static bool count_entries(refinement *work, const sh_feature *feature, const int32_t *table)
{
    size_t seen = 0;
    sh_clear_states(&work->values);
    for (int i = 0; i < work->count && !work->failed; i++) {
        if (!sh_sees_code(feature, work->codes[i])) continue;
        work->failed |= sh_add_ways(&work->values, &(int64_t){table[work->codes[i]]}, 1) < 0;
        seen++;
    }
    return seen == work->values.count;
}

/* Where the entries are only labels, all those that occur once are alike. */
static void split_parts(refinement *work, const sh_feature *feature, const int32_t *table,
                        bool are_labels)
{
    if (are_labels) count_entries(work, feature, table);
    sh_clear_states(&work->numbering);
    for (int i = 0; i < work->count && !work->failed; i++) {
        int64_t mark = table[work->codes[i]];
        bool is_unique =
            are_labels && sh_sees_code(feature, work->codes[i]) &&
            sh_ways_to(&work->values, (size_t)sh_find_state(&work->values, &mark)) == 1;
        put_in_part(work, i, is_unique ? INT64_MAX : mark);
    }
}

/* Whether a rule only asks of a step whether it equals the same table's entry for another item. */
static bool is_label_in_rule(const sh_item_rule *rule, int step, size_t table_bytes)
{
    for (const sh_rule_step *user = rule->steps; user < rule->steps + rule->count; user++) {
        for (int i = 0; i < sh_operand_count(user->operation); i++) {
            if (user->operands[i] != step) continue;
            if (user->operation != SH_IS_EQUAL) return false;
            const int32_t *other = rule->steps[user->operands[!i]].table;
            if (!other || memcmp(other, rule->steps[step].table, table_bytes) != 0) return false;
        }
    }
    return step + 1 < rule->count;
}

static void split_by_feature(refinement *work, const sh_feature *feature, bool finds_twins,
                             bool has_own_keys)
{
    size_t bytes = (size_t)work->setup->kinds.count * sizeof(int32_t);
    const sh_item_rule *rule = feature->rule;
    if (!rule) split_parts(work, feature, feature->table, has_own_keys);
    for (int i = 0; rule && i < rule->count; i++)
        if (rule->steps[i].table)
            split_parts(work, feature, rule->steps[i].table,
                        finds_twins && is_label_in_rule(rule, i, bytes));
}

/* Parts are numbered in the order of their first codes. */
static void number_parts(refinement *work, bool by_weight)
{
    sh_clear_states(&work->numbering);
    for (int i = 0; i < work->count && !work->failed; i++)
        put_in_part(work, i, by_weight ? work->weights[i] : 0);
}

static void keep_one_code_of_each_part(refinement *work)
{
    int kept = 0;
    for (int i = 0; i < work->count && !work->failed; i++) {
        int64_t weight = work->weights[i];
        if (work->parts[i] == kept) {
            work->codes[kept] = work->codes[i];
            work->weights[kept++] = 0;
        }
        work->weights[work->parts[i]] += weight;
    }
    work->count = kept;
}

static void list_groups(const refinement *work, sh_twin_classes *out)
{
    out->count = (int)work->numbering.count;
    out->class_count = work->count;
    for (int group = 1; group < out->count; group++)
        out->groups[group].first =
            out->groups[group - 1].first + (int)sh_ways_to(&work->numbering, (size_t)group - 1);
    for (int i = 0; i < work->count; i++) {
        sh_twin_group *group = &out->groups[work->parts[i]];
        out->members[group->first + group->count++] = work->codes[i];
        group->pool = pool_of_code(work->setup, work->codes[i]);
        group->weight = work->weights[i];
    }
}

static void refine_codes(refinement *work, const sh_feature *features, int feature_count,
                         sh_twin_classes *out)
{
    const sh_setup *setup = work->setup;
    for (int code = 0; code < setup->kinds.count; code++) {
        if (!sh_weight_of(setup, code) && !is_known_code(setup, code)) continue;
        work->codes[work->count] = (sh_item)code;
        work->weights[work->count++] = sh_weight_of(setup, code);
    }
    start_parts(work);
    for (int i = 0; i < feature_count; i++) split_by_feature(work, &features[i], false, false);
    number_parts(work, false);
    keep_one_code_of_each_part(work);

    start_parts(work);
    for (int i = 0; i < feature_count; i++) {
        const sh_feature *feature = &features[i];
        out->has_own_keys[i] = sh_has_keys(feature) && feature->kind < SH_RUN_OF &&
                               count_entries(work, feature, feature->table);
        split_by_feature(work, feature, true, out->has_own_keys[i]);
    }
    number_parts(work, true);
    if (!work->failed) list_groups(work, out);
}

sh_status sh_find_twin_classes(const sh_setup *setup, const sh_feature *features, int feature_count,
                               sh_twin_classes *out, sh_error *error)
{
    size_t codes = (size_t)setup->kinds.count;
    *out = (sh_twin_classes){.groups = calloc(codes, sizeof *out->groups),
                             .members = calloc(codes, sizeof *out->members),
                             .has_own_keys = calloc((size_t)feature_count + 1, sizeof(bool))};
    refinement *work =
        out->groups && out->members && out->has_own_keys ? calloc(1, sizeof *work) : NULL;
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->setup = setup;
    work->numbering.words = 2;
    work->values.words = 1;
    refine_codes(work, features, feature_count, out);
    bool failed = work->failed;
    sh_free_states(&work->numbering);
    sh_free_states(&work->values);
    free(work);
    return failed ? SH_OUT_OF_MEMORY(error) : SH_OK;
}

void sh_free_twin_classes(sh_twin_classes *twins)
{
    free(twins->groups);
    free(twins->members);
    free(twins->has_own_keys);
}
