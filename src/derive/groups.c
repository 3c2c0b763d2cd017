#include "derive/groups.h"

#include "base/integers.h"
#include "cards/cell_names.h"
#include "derive/solution.h"

#include <ctype.h>
#include <string.h>

/* Whether a feature's value is the number of one of its items. */
static bool picks_one_item(const sh_feature *feature)
{
    if (feature->kind == SH_SUM_OF) return feature->items.most == 1 && !feature->modulus;
    return feature->kind == SH_LEAST_OF || feature->kind == SH_GREATEST_OF ||
           feature->kind == SH_NTH_OF || feature->kind == SH_LAST_OF;
}

static bool is_a_root(const sh_program *program, int node)
{
    bool is_root = node + 1 == program->node_count || node == program->roots.stop ||
                   node == program->roots.given;
    for (int stage = 0; stage < SH_MAX_STAGES; stage++)
        is_root |= node == program->roots.pool[stage] || node == program->roots.draws[stage];
    return is_root;
}

/* Such a feature may only be compared with constants, and two numbers may fare alike in each. */
static bool compare_alike(const sh_program *program, int node, int32_t a, int32_t b)
{
    for (const sh_node *user = program->nodes + node + 1;
         user < program->nodes + program->node_count; user++) {
        for (int side = 0; side < sh_operand_count(user->operation); side++) {
            if (user->operands[side] != node) continue;
            if (user->operation != SH_IS_LESS && user->operation != SH_IS_EQUAL) return false;
            const sh_node *other = &program->nodes[user->operands[!side]];
            int32_t bound = other->bounds.low;
            bool is_extreme = sh_feature_at(program, node)->kind == SH_LEAST_OF ||
                              sh_feature_at(program, node)->kind == SH_GREATEST_OF;
            bool minds_below = user->operation == SH_IS_LESS ? side == 0 : is_extreme;
            bool minds_above = user->operation == SH_IS_LESS ? side == 1 : is_extreme;
            if (other->operation != SH_CONSTANT ||
                (user->operation == SH_IS_EQUAL && (a == bound) != (b == bound)) ||
                (minds_below && (a < bound) != (b < bound)) ||
                (minds_above && (a > bound) != (b > bound)))
                return false;
        }
    }
    return !is_a_root(program, node);
}

static bool are_told_apart(const sh_program *program, int a, int b)
{
    for (int node = 0; node < program->node_count; node++) {
        if (program->nodes[node].operation != SH_FEATURE) continue;
        const sh_feature *feature = sh_feature_at(program, node);
        const sh_item_rule *rule = feature->rule;
        for (int i = 0; rule && i < rule->count; i++)
            if (rule->steps[i].table && rule->steps[i].table[a] != rule->steps[i].table[b])
                return true;
        if (rule || feature->table[a] == feature->table[b]) continue;
        if (!picks_one_item(feature) ||
            !compare_alike(program, node, feature->table[a], feature->table[b]))
            return true;
    }
    return false;
}

static void put_smallest_first(sh_groups *groups)
{
    for (int i = 1; i < groups->count; i++) {
        for (int k = i; k > 0 && groups->at[k].weight < groups->at[k - 1].weight; k--) {
            sh_group held = groups->at[k];
            groups->at[k] = groups->at[k - 1];
            groups->at[k - 1] = held;
            for (int8_t *own = groups->of_code; own < groups->of_code + groups->setup->kinds.count;
                 own++)
                if (*own == k || *own == k - 1) *own = (int8_t)(2 * k - 1 - *own);
        }
    }
}

void sh_find_groups(const sh_program *program, sh_groups *out)
{
    enum { MOST_NODES_COMPARED = 600 };
    const sh_setup *setup = out->setup = program->setup;
    out->count = 0;
    if (program->node_count > MOST_NODES_COMPARED) return;
    for (int i = 0; i < program->feature_count; i++)
        if (sh_ranks_a_hand(&program->features[i])) return;
    for (int code = 0; code < setup->kinds.count; code++) {
        int pool = setup->kinds.source ? setup->kinds.source->kinds[code].pool : 0, own = 0;
        out->of_code[code] = -1;
        if (!sh_weight_of(setup, code)) continue;
        while (own < out->count &&
               (out->at[own].pool != pool || are_told_apart(program, out->at[own].code, code)))
            own++;
        if (own == SH_MOST_GROUPS) {
            out->count = 0;
            return;
        }
        if (own == out->count) out->at[out->count++] = (sh_group){(sh_item)code, pool, 0};
        out->at[own].weight += sh_weight_of(setup, code);
        out->of_code[code] = (int8_t)own;
    }
    if (!setup->kinds.source) put_smallest_first(out);
}

static bool is_in_groups(const sh_groups *groups, sh_group_set set, int code)
{
    return groups->of_code[code] >= 0 && set >> groups->of_code[code] & 1;
}

static bool are_other_cards(const sh_groups *groups, sh_group_set set, const sh_card_words *words)
{
    int last = groups->count - 1;
    return last > 0 && set == sh_only_group(last) && !words->rank && !words->suit &&
           groups->at[last].weight > groups->at[last - 1].weight;
}

sh_card_words sh_cards_of_groups(const sh_groups *groups, sh_group_set set)
{
    bool has[SH_BYTE_KINDS] = {false};
    for (int code = 0; code < groups->setup->kinds.count; code++)
        has[code] = is_in_groups(groups, set, code);
    sh_card_words words = sh_name_cards(groups->setup, has);
    if (are_other_cards(groups, set, &words)) words.name = SH_PHRASE("derive.other_cards");
    return words;
}

sh_kept_phrase sh_name_in_solution(sh_sheet *sheet, const char *name)
{
    for (const char *letter = name; *letter; letter++)
        if (!(*letter & 0x80) && !isalnum((unsigned char)*letter) && !strchr(" -./", *letter))
            return sh_as_code(sheet, name);
    return SH_KEPT(SH_KEEP(sheet, "common.text", name));
}

/* The label that just these items have in some column, or NULL. */
static const char *shared_label(const sh_groups *groups, sh_group_set set, const sh_pool *pool,
                                int first)
{
    const sh_source *source = groups->setup->kinds.source;
    for (const sh_source_column *column = source->columns;
         column < source->columns + source->column_count; column++) {
        bool fits = sh_is_label(column->values[first]);
        for (int code = pool->first; fits && code < pool->end; code++)
            fits = groups->of_code[code] < 0 || is_in_groups(groups, set, code) ==
                                                    (column->values[code] == column->values[first]);
        if (fits) return source->labels.texts[column->values[first] - SH_FIRST_LABEL];
    }
    return NULL;
}

static sh_kept_phrase name_items(sh_sheet *sheet, const sh_groups *groups, sh_group_set set)
{
    enum { ITEMS_NAMED = 4 };
    const sh_source *source = groups->setup->kinds.source;
    const sh_pool *pool = &source->pools[groups->at[sh_lowest_bit(set)].pool];
    const char *names[ITEMS_NAMED] = {""}, *last = "";
    int count = 0, first = pool->first;
    bool is_range = true;
    for (int code = pool->first; code < pool->end; code++) {
        if (!is_in_groups(groups, set, code)) continue;
        last = source->items.texts[source->kinds[code].item];
        if (count == 0) first = code;
        if (count < ITEMS_NAMED) names[count] = last;
        is_range &= sh_number_of_cell(last) == sh_number_of_cell(names[0]) + count++;
    }
    const char *label = count > 1 ? shared_label(groups, set, pool, first) : NULL;
    if (label && *label) return sh_name_in_solution(sheet, label);
    if (is_range && count > 2) return SH_KEPT(SH_KEEP(sheet, "report.from_to", names[0], last));
    sh_text list = {0};
    for (int i = 0; i < (count > ITEMS_NAMED ? 2 : count); i++) {
        if (i) SH_SAY(&list, i + 1 == count ? "common.or" : "common.comma");
        sh_write(&list, "%s", sh_name_in_solution(sheet, names[i]).text);
    }
    if (count > ITEMS_NAMED) SH_SAY(&list, "solution.or_others", count - 2);
    return SH_KEPT(sh_keep_written(sheet, &list));
}

sh_kept_phrase sh_name_groups(sh_sheet *sheet, const sh_groups *groups, sh_group_set set)
{
    if (groups->setup->kinds.source) return name_items(sheet, groups, set);
    return SH_KEPT(SH_KEEP(sheet, "common.text", sh_cards_of_groups(groups, set).name));
}

sh_kept_phrase sh_name_draw(sh_sheet *sheet, const sh_groups *groups, sh_group_set set)
{
    if (groups->setup->kinds.source) return name_items(sheet, groups, set);
    sh_card_words words = sh_cards_of_groups(groups, set);
    if (are_other_cards(groups, set, &words)) return SH_KEPT(SH_FIXED("solution.other_card"));
    return SH_KEPT(SH_KEEP(sheet, "common.text", sh_name_one_of(&words)));
}
