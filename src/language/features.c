#include "language/features.h"
#include "rank/game_hand.h"

#include "base/integers.h"
#include "rank/category.h"
#include "rank/strength.h"

#include <string.h>

int sh_fixed_codes(const sh_setup *setup, sh_hand_stretch stretch, sh_item out[SH_MAX_DECK])
{
    int count = 0;
    for (int position = stretch.from; setup->fixed && position < stretch.to; position++) {
        int place = sh_place_in(setup, stretch, position);
        if (place < setup->fixed) out[count++] = setup->codes[place];
    }
    return count;
}

int32_t sh_value_of_sizes(const sh_feature *feature, int *sizes)
{
    int keys = feature->keys, held = 0, most = 0, run = 0, longest = 0;
    if (feature->kind == SH_PATTERN_OF) return sh_pattern_number(feature->patterns, sizes, keys);
    for (int key = 0; key < keys; key++) {
        most = sh_max(most, sizes[key]);
        held += sizes[key] > 0;
        run = sizes[key] ? run + 1 : 0;
        longest = sh_max(longest, run);
    }
    if (feature->kind == SH_CIRCLE_OF && sizes[0]) longest = sh_max(longest, sh_min(run + 1, keys));
    if (feature->kind == SH_LONGEST_PART_OF) return most;
    return feature->kind == SH_DISTINCT_OF ? held : longest;
}

sh_tracker sh_start_tracker(const sh_feature *feature)
{
    sh_tracker tracker = {0};
    bool takes_any = feature->kind == SH_GREATEST_OF || feature->kind == SH_NTH_OF ||
                     feature->kind == SH_LAST_OF;
    if (takes_any) tracker.value = sh_max(feature->each.low, -SH_GREATEST_NUMBER);
    if (feature->kind == SH_LEAST_OF)
        tracker.value = sh_min(feature->each.high, SH_GREATEST_NUMBER);
    if (feature->kind == SH_PRODUCT_OF) tracker.value = 1;
    return tracker;
}

int32_t sh_follow_rule(const sh_item_rule *rule, const sh_item *recent, int place)
{
    int32_t values[SH_LONGEST_RULE], value = 0;
    for (int i = 0; i < rule->count; i++) {
        const sh_rule_step *step = &rule->steps[i];
        if (step->operation == SH_CONSTANT)
            value = step->constant;
        else if (step->operation == SH_FEATURE)
            value = step->table ? step->table[recent[step->lag]] : place - step->lag;
        else
            value = sh_apply(step->operation, values[step->operands[0]], values[step->operands[1]],
                             values[step->operands[2]]);
        values[i] = value;
    }
    return value;
}

static int32_t within_modulus(const sh_feature *feature, int64_t number)
{
    if (!feature->modulus) return sh_checked_value(number);
    return (int32_t)(number - sh_floor_quotient(number, feature->modulus) * feature->modulus);
}

static void take_number(const sh_feature *feature, sh_tracker *tracker, int32_t number)
{
    int32_t *value = &tracker->value;
    switch (feature->kind) {
    case SH_SUM_OF: *value = within_modulus(feature, (int64_t)*value + number); break;
    case SH_PRODUCT_OF: *value = within_modulus(feature, (int64_t)*value * number); break;
    case SH_LEAST_OF: *value = sh_min(*value, number); break;
    case SH_GREATEST_OF: *value = sh_max(*value, number); break;
    case SH_FIRST_OF:
        if (number && ++tracker->run == feature->which)
            *tracker = (sh_tracker){.value = tracker->seen};
        break;
    case SH_STREAK_OF:
        tracker->run = number ? tracker->run + 1 : 0;
        *value = sh_max(*value, tracker->run);
        break;
    default: *value = number;
    }
}

static bool is_settled_tracker(const sh_feature *feature, const sh_tracker *tracker)
{
    if (feature->kind == SH_NTH_OF) return tracker->seen == feature->which;
    if (feature->kind == SH_LAST_OF) return false;
    return feature->kind == SH_FIRST_OF ? tracker->value : sh_is_failure(tracker->value);
}

void sh_track(const sh_feature *feature, sh_tracker *tracker, const sh_item *recent, int size)
{
    if (feature->kind == SH_DISTINCT_OF) tracker->value += size == 0;
    if (feature->kind == SH_LONGEST_PART_OF) tracker->value = sh_max(tracker->value, size + 1);
    if (feature->kind >= SH_DISTINCT_OF || is_settled_tracker(feature, tracker)) return;

    const sh_item_rule *rule = feature->rule;
    bool is_too_early = rule && tracker->seen < rule->lag;
    bool counts_places = feature->kind == SH_FIRST_OF || feature->kind == SH_NTH_OF;
    tracker->seen += is_too_early || counts_places || (rule && rule->reads_place);
    if (is_too_early || (feature->kind == SH_NTH_OF && tracker->seen < feature->which)) return;
    int32_t number = rule ? sh_follow_rule(rule, recent, tracker->seen) : feature->table[*recent];
    if (sh_is_failure(number))
        tracker->value = number;
    else
        take_number(feature, tracker, number);
}

static sh_bounds bounds_of_product(sh_bounds value, sh_extent to_come, sh_bounds each)
{
    enum { ENOUGH_TO_OVERFLOW = 32 };
    sh_bounds all = value;
    for (int i = 1; i <= sh_min(to_come.most, ENOUGH_TO_OVERFLOW); i++) {
        value = sh_apply_to_bounds(SH_MULTIPLY, value, each, each);
        all = i <= sh_min(to_come.least, ENOUGH_TO_OVERFLOW - 2) ? value : sh_hull(all, value);
    }
    return all;
}

sh_bounds sh_tracked_bounds(const sh_feature *feature, const sh_tracker *tracker, sh_extent to_come,
                            sh_bounds each)
{
    sh_bounds now = sh_exactly(sh_tracked_value(feature, tracker));
    if (to_come.most == 0 || is_settled_tracker(feature, tracker)) return now;
    if (sh_is_failure(each.low)) return (sh_bounds){SH_BY_ZERO, SH_GREATEST_NUMBER};
    if (feature->modulus) return (sh_bounds){0, feature->modulus - 1};
    if (feature->rule) to_come.least = sh_max(0, to_come.least - feature->rule->lag);
    sh_bounds more = {to_come.least, to_come.most};
    int32_t most = (int32_t)sh_min_i64(SH_UNBOUNDED, (int64_t)tracker->value + to_come.most);
    switch (feature->kind) {
    case SH_SUM_OF:
        return sh_apply_to_bounds(SH_ADD, now, sh_apply_to_bounds(SH_MULTIPLY, more, each, each),
                                  now);
    case SH_PRODUCT_OF: return bounds_of_product(now, to_come, each);
    case SH_LEAST_OF: return (sh_bounds){sh_min(now.low, each.low), now.high};
    case SH_GREATEST_OF: return (sh_bounds){now.low, sh_max(now.high, each.high)};
    case SH_FIRST_OF: return (sh_bounds){sh_min(tracker->seen + 1, now.high), now.high};
    case SH_STREAK_OF:
        if (most < SH_UNBOUNDED) most = sh_max(now.low, tracker->run + to_come.most);
        return (sh_bounds){now.low, most};
    case SH_DISTINCT_OF: return (sh_bounds){now.low, sh_min(most, feature->keys)};
    case SH_LONGEST_PART_OF: return (sh_bounds){now.low, most};
    default: return sh_hull(now, each);
    }
}

static int32_t value_of_keys(const sh_feature *feature, const sh_item *codes, int count)
{
    int sizes[SH_MAX_KINDS];
    sh_tracker tracker = {0};
    memset(sizes, 0, (size_t)feature->keys * sizeof *sizes);
    for (const sh_item *code = codes; code < codes + count && *code != SH_NO_ITEM; code++)
        if (sh_sees_code(feature, *code) && feature->table[*code] != SH_NO_KEY)
            sh_track(feature, &tracker, code, sizes[feature->table[*code]]++);
    return sh_needs_sizes(feature) ? sh_value_of_sizes(feature, sizes) : tracker.value;
}

/* A straight's strength holds its worth, which some rules lift above its top card. */
int32_t sh_worth_from(const sh_feature *feature, int32_t strength, int32_t low)
{
    const sh_poker_game *game = sh_judging_game(feature->judged_in);
    switch ((sh_worth_kind)feature->which) {
    case SH_STRENGTH: return strength;
    case SH_LOW_STRENGTH: return low;
    case SH_GAME_LEVEL: return sh_level_in_game(game, strength);
    case SH_GAME_LEADER:
        return sh_leading_rank_in_game(game, feature->judged_in->kinds.rules, strength);
    default: return sh_top_of_low(game, strength, low);
    }
}

static sh_bounds bounds_of_worth(const sh_feature *feature, const sh_rules *rules)
{
    if (feature->which == SH_GAME_LEVEL) return (sh_bounds){1, rules->category_count};
    if (feature->which == SH_GAME_LEADER) return (sh_bounds){2, SH_ACE_RANK};
    return (sh_bounds){0, feature->which == SH_TOP_OF_LOW ? SH_ACE_RANK : SH_LOW_FLIP};
}

static int32_t value_of_ranking(const sh_feature *feature, const sh_kinds *kinds,
                                const sh_item *codes, int count)
{
    const sh_rules *rules = kinds->rules;
    sh_card cards[SH_MAX_HAND];
    for (int i = 0; i < count; i++) cards[i] = kinds->card[codes[i]];
    if (feature->kind == SH_LEVEL_OF) return rules->level[sh_category_of(rules, cards, count)];
    if (feature->kind == SH_LEADING_RANK_OF)
        return sh_leading_rank_in_game(sh_game_at(0), rules,
                                       sh_best_hand_of(rules, cards, count).strength);
    const sh_setup *setup = feature->judged_in;
    sh_game_hand best = sh_best_in_game(sh_judging_game(setup), rules, cards, setup->cards, count);
    return sh_worth_from(feature, best.strength, best.low);
}

/* The commonest feature takes the short way. */
static int32_t plain_sum_of(const int32_t *table, const sh_item *codes, int count)
{
    int64_t sum = 0;
    for (int i = 0; i < count && codes[i] != SH_NO_ITEM; i++) sum += table[codes[i]];
    return sh_checked_value(sum);
}

int32_t sh_feature_value(const sh_feature *feature, const sh_kinds *kinds, const sh_item *codes,
                         int count)
{
    if (sh_ranks_a_hand(feature)) return value_of_ranking(feature, kinds, codes, count);
    if (sh_has_keys(feature)) return value_of_keys(feature, codes, count);
    if (feature->kind == SH_SUM_OF && sh_is_basic_feature(feature))
        return plain_sum_of(feature->table, codes, count);
    sh_tracker tracker = sh_start_tracker(feature);
    sh_item recent[SH_LONGEST_LAG + 1] = {0};
    for (int i = 0; i < count && codes[i] != SH_NO_ITEM; i++) {
        if (!sh_sees_code(feature, codes[i])) continue;
        sh_remember_item(feature, recent, codes[i]);
        sh_track(feature, &tracker, recent, 0);
    }
    return sh_tracked_value(feature, &tracker);
}

int32_t sh_feature_in_deal(const sh_feature *feature, const sh_setup *setup, const sh_item *deal)
{
    sh_hand_stretch stretch = feature->stretch;
    int count = stretch.to - stretch.from;
    if (!setup->fixed && !setup->shared)
        return sh_feature_value(feature, &setup->kinds,
                                deal + sh_place_in(setup, stretch, stretch.from), count);
    sh_item codes[2 * SH_MAX_DECK];
    for (int i = 0; i < count; i++) codes[i] = deal[sh_place_in(setup, stretch, stretch.from + i)];
    return sh_feature_value(feature, &setup->kinds, codes, count);
}

/* The sum of the `count` drawn cards that are least, or with a `sign` of -1 greatest. */
static int64_t extreme_sum(const sh_feature *feature, const sh_setup *setup, int count, int sign)
{
    int64_t sum = 0;
    for (int64_t passed = INT64_MIN; count > 0;) {
        int64_t best = INT64_MAX, copies = 0;
        for (int code = 0; code < setup->kinds.count; code++) {
            int64_t number = (int64_t)sign * feature->table[code];
            if (!sh_weight_of(setup, code) || number <= passed || number > best) continue;
            copies = (number == best ? copies : 0) + sh_weight_of(setup, code);
            best = number;
        }
        int taken = setup->kinds.replace ? count : (int)sh_min_i64(count, copies);
        sum += sign * best * taken;
        count -= taken;
        passed = best;
    }
    return sum;
}

/* For a feature with a table in a plain deal, of whose cards some may be known. */
static sh_bounds bounds_in_plain_deal(const sh_feature *feature, const sh_setup *setup,
                                      const sh_item *fixed, int known)
{
    int drawn = feature->items.most - known;
    if (feature->kind == SH_FIRST_OF) {
        int32_t place = sh_feature_value(feature, &setup->kinds, fixed, known);
        return place <= known ? sh_exactly(place) : (sh_bounds){known + 1, place};
    }
    int64_t sum = 0;
    sh_bounds bounds = {(int32_t)extreme_sum(feature, setup, 1, 1),
                        (int32_t)extreme_sum(feature, setup, 1, -1)};
    for (int i = 0; i < known; i++) {
        sum += feature->table[fixed[i]];
        bounds = sh_hull(bounds, sh_exactly(feature->table[fixed[i]]));
    }
    if (feature->kind != SH_SUM_OF) return bounds;
    return sh_checked_bounds(sum + extreme_sum(feature, setup, drawn, 1),
                             sum + extreme_sum(feature, setup, drawn, -1));
}

sh_bounds sh_feature_bounds(const sh_feature *feature, const sh_setup *setup)
{
    if (feature->kind == SH_ITEM_OF) return feature->each;
    sh_item fixed[SH_MAX_DECK];
    int most = feature->items.most, any = feature->items.least > 0;
    int known = sh_fixed_codes(setup, feature->stretch, fixed);
    if (known == most) return sh_exactly(sh_feature_value(feature, &setup->kinds, fixed, known));
    switch (feature->kind) {
    case SH_DISTINCT_OF: return (sh_bounds){any, sh_min(most, feature->keys)};
    case SH_PATTERN_OF: return (sh_bounds){0, feature->patterns->count - 1};
    case SH_LONGEST_PART_OF: return (sh_bounds){any, most};
    case SH_RUN_OF:
    case SH_CIRCLE_OF: return (sh_bounds){0, sh_min(most, feature->keys)};
    case SH_LEVEL_OF: return (sh_bounds){1, setup->kinds.rules->category_count};
    case SH_LEADING_RANK_OF: return (sh_bounds){2, SH_ACE_RANK};
    case SH_WORTH_OF: return bounds_of_worth(feature, setup->kinds.rules);
    default: break;
    }
    if (sh_is_plain_deal(setup) && sh_is_basic_feature(feature))
        return bounds_in_plain_deal(feature, setup, fixed, known);
    sh_tracker start = sh_start_tracker(feature);
    return sh_tracked_bounds(feature, &start, feature->items, feature->each);
}
