#include "draw/paytable.h"

#include "base/utf8.h"
#include "rank/category.h"
#include "rank/strength.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHOW_HAND_PRESET = 0,
    LONGEST_PRESET = 14,
    ACES = 1 << SH_ACE,
    TWO_TO_FOUR = 7,
    QUADS = 1 << SH_FOUR_OF_A_KIND,
    ROYALS = 1 << SH_ROYAL_FLUSH,
    PAIRS = 1 << SH_ONE_PAIR
};

/* Any other row is named after its category. */
static const sh_pay_condition special_rows[] = {
    {"natural_royal", ROYALS, 0, 0, 1 << 0},
    {"wild_royal", ROYALS, 0, 0, 0},
    {"four_deuces", 0, 0, 0, 1 << 4},
    {"four_aces_with_2_to_4", QUADS, ACES, TWO_TO_FOUR, 0},
    {"four_2_to_4_with_a_to_4", QUADS, TWO_TO_FOUR, ACES | TWO_TO_FOUR, 0},
    {"four_aces", QUADS, ACES, 0, 0},
    {"four_2_to_4", QUADS, TWO_TO_FOUR, 0, 0},
    {"four_5_to_k", QUADS, 0, 0, 0},
    {"jacks_or_better", PAIRS, 0xF << (SH_ACE - 3), 0, 0},
    {"kings_or_better", PAIRS, 3 << (SH_ACE - 1), 0, 0},
    {"nothing", 0, 0, 0, 0},
};

typedef struct {
    const char *deck; /* a preset of the rules */
    int stake;
    struct {
        const char *name;
        int pay;
    } rows[LONGEST_PRESET + 1];
} pay_preset;

static const char *const pay_preset_names[] = {
    "show_hand",           "jacks_or_better", "bonus_poker", "double_bonus",
    "double_double_bonus", "deuces_wild",     "joker_poker", "custom"};

// clang-format off
static const pay_preset pay_presets[] = {
    {"standard", 2, {{"straight_flush", 50}, {"four_of_a_kind", 20}, {"full_house", 8}, {"flush", 6},
        {"straight", 5}, {"three_of_a_kind", 4}, {"two_pair", 3}, {"one_pair", 2}, {"high_card", 0}}},
    {"standard", 1, {{"royal_flush", 800}, {"straight_flush", 50}, {"four_of_a_kind", 25},
        {"full_house", 9}, {"flush", 6}, {"straight", 4}, {"three_of_a_kind", 3}, {"two_pair", 2},
        {"jacks_or_better", 1}, {"nothing", 0}}},
    {"standard", 1, {{"royal_flush", 800}, {"straight_flush", 50}, {"four_aces", 80},
        {"four_2_to_4", 40}, {"four_5_to_k", 25}, {"full_house", 8}, {"flush", 5}, {"straight", 4},
        {"three_of_a_kind", 3}, {"two_pair", 2}, {"jacks_or_better", 1}, {"nothing", 0}}},
    {"standard", 1, {{"royal_flush", 800}, {"straight_flush", 50}, {"four_aces", 160},
        {"four_2_to_4", 80}, {"four_5_to_k", 50}, {"full_house", 10}, {"flush", 7}, {"straight", 5},
        {"three_of_a_kind", 3}, {"two_pair", 1}, {"jacks_or_better", 1}, {"nothing", 0}}},
    {"standard", 1, {{"royal_flush", 800}, {"straight_flush", 50}, {"four_aces_with_2_to_4", 400},
        {"four_2_to_4_with_a_to_4", 160}, {"four_aces", 160}, {"four_2_to_4", 80},
        {"four_5_to_k", 50}, {"full_house", 9}, {"flush", 6}, {"straight", 4},
        {"three_of_a_kind", 3}, {"two_pair", 1}, {"jacks_or_better", 1}, {"nothing", 0}}},
    {"deuces_wild", 1, {{"natural_royal", 800}, {"four_deuces", 200}, {"wild_royal", 25},
        {"five_of_a_kind", 15}, {"straight_flush", 9}, {"four_of_a_kind", 5}, {"full_house", 3},
        {"flush", 2}, {"straight", 2}, {"three_of_a_kind", 1}, {"nothing", 0}}},
    {"joker", 1, {{"natural_royal", 800}, {"five_of_a_kind", 200}, {"wild_royal", 100},
        {"straight_flush", 50}, {"four_of_a_kind", 20}, {"full_house", 7}, {"flush", 5},
        {"straight", 3}, {"three_of_a_kind", 2}, {"two_pair", 1}, {"kings_or_better", 1},
        {"nothing", 0}}},
};
// clang-format on

static void add_pay_row(sh_paytable *table, const char *name, int pay)
{
    sh_pay_condition condition = {.name = name};
    for (int c = 0; c < SH_CATEGORIES; c++)
        if (strcmp(name, sh_category_name((sh_category)c)) == 0) condition.categories = 1U << c;
    for (size_t i = 0; i < SH_COUNT_OF(special_rows); i++)
        if (strcmp(name, special_rows[i].name) == 0) condition = special_rows[i];
    table->conditions[table->rows.count] = condition;
    table->rows.names[table->rows.count] = name;
    table->rows.pays[table->rows.count++] = pay;
}

static sh_status fill_preset(sh_paytable *table, const pay_preset *preset, sh_error *error)
{
    for (int i = 0; preset->rows[i].name; i++)
        add_pay_row(table, preset->rows[i].name, preset->rows[i].pay);
    table->rows.stake = preset->stake;
    table->is_video_poker = preset != &pay_presets[SHOW_HAND_PRESET];
    sh_rules_options options;
    sh_rules *rules = NULL;
    SH_TRY(sh_rules_options_init(&options, preset->deck, error));
    options.royal = table->conditions[0].categories == ROYALS;
    SH_TRY(sh_rules_new(&options, &rules, error));
    table->rules = *rules;
    sh_rules_free(rules);
    return SH_OK;
}

sh_status sh_paytable_new(const char *preset, const sh_rules *rules, sh_paytable **out,
                          sh_error *error)
{
    int chosen = 0;
    sh_paytable table = {.rows.stake = 1};
    *out = NULL;
    SH_TRY(sh_choose("the pay table", preset, pay_preset_names, SH_COUNT_OF(pay_preset_names),
                     &chosen, error));
    if (chosen < (int)SH_COUNT_OF(pay_presets)) {
        SH_TRY(fill_preset(&table, &pay_presets[chosen], error));
    } else {
        if (!rules) return SH_REFUSE_AS(error, "paytable.needs_rules");
        table.rules = *rules;
        for (int i = 0; i < rules->category_count; i++)
            add_pay_row(&table, sh_category_name(rules->order[i]), 0);
    }
    *out = malloc(sizeof table);
    if (!*out) return SH_OUT_OF_MEMORY(error);
    **out = table;
    (*out)->rows.rules = &(*out)->rules;
    return SH_OK;
}

void sh_paytable_free(sh_paytable *table)
{
    if (table) sh_query_free(table->query);
    free(table);
}

const sh_pay_rows *sh_paytable_rows(const sh_paytable *table)
{
    return &table->rows;
}

bool sh_is_video_poker(const sh_paytable *table)
{
    return table->is_video_poker;
}

/* A table can have more names than a message holds, so the last of them may only be counted. */
static sh_status refuse_pay_row(const sh_pay_rows *rows, const char *row, sh_error *error)
{
    enum { MOST_NAME_BYTES = 200, MOST_PHRASE_BYTES = 640 };
    char list[sizeof error->phrase] = "";
    size_t name_bytes = 0;
    int left = rows->count;
    for (; left > 0 && name_bytes < MOST_NAME_BYTES && strlen(list) < MOST_PHRASE_BYTES; left--) {
        sh_excerpt name = sh_quote(rows->names[rows->count - left]);
        if (*list) SH_APPEND(list, left == 1 ? "common.or" : "common.comma");
        SH_APPEND(list, "common.quoted", name.text);
        name_bytes += strlen(name.text);
    }
    if (left > 0) SH_APPEND(list, "paytable.or_more", left);
    return SH_REFUSE_AS(error, "common.not_a_choice", SH_KEPT(SH_FIXED("paytable.a_row")),
                        SH_KEPT(list), sh_quote(row).text);
}

/* A row's own name comes before any looser spelling, or another name of its category. */
static sh_status find_pay_row(const sh_pay_rows *rows, const char *row, int *out, sh_error *error)
{
    if (!row) return SH_REFUSE_AS(error, "paytable.missing_name");
    if (sh_choose("row", row, rows->names, (size_t)rows->count, out, NULL) == SH_OK) return SH_OK;
    sh_category category = SH_HIGH_CARD;
    const char *as_category =
        sh_parse_category(row, &category, NULL) == SH_OK ? sh_category_name(category) : "";
    for (*out = 0; *out < rows->count; ++*out)
        if (sh_spells(row, row + strlen(row), rows->names[*out]) ||
            strcmp(as_category, rows->names[*out]) == 0)
            return SH_OK;
    return refuse_pay_row(rows, row, error);
}

static sh_status put_pay(sh_pay_rows *rows, int place, int64_t pay, sh_error *error)
{
    if (pay < 0 || pay > SH_MAX_PAY)
        return SH_REFUSE_AS(error, "paytable.bad_pay", sh_quote(rows->names[place]).text, pay);
    rows->pays[place] = (int)pay;
    return SH_OK;
}

sh_status sh_paytable_set_pay(sh_paytable *table, const char *row, int pay, sh_error *error)
{
    int place = 0;
    SH_TRY(find_pay_row(&table->rows, row, &place, error));
    return put_pay(&table->rows, place, pay, error);
}

sh_status sh_paytable_change(sh_paytable *table, int stake, const char *const *rows,
                             const int *pays, size_t count, sh_error *error)
{
    sh_paytable changed = *table;
    bool is_named[SH_MAX_PAY_ROWS] = {false};
    SH_TRY(sh_paytable_set_stake(&changed, stake, error));
    for (size_t i = 0; i < count; i++) {
        int place = 0;
        SH_TRY(find_pay_row(&changed.rows, rows[i], &place, error));
        if (is_named[place])
            return SH_REFUSE_AS(error, "paytable.two_pays",
                                sh_quote(changed.rows.names[place]).text);
        SH_TRY(put_pay(&changed.rows, place, pays[i], error));
        is_named[place] = true;
    }
    for (int place = 0; place < table->rows.count; place++) {
        int64_t scaled = (int64_t)table->rows.pays[place] * stake;
        if (is_named[place]) continue;
        if (scaled % table->rows.stake)
            return SH_REFUSE_AS(error, "paytable.cannot_scale",
                                sh_quote(table->rows.names[place]).text, table->rows.pays[place],
                                table->rows.stake, stake);
        SH_TRY(put_pay(&changed.rows, place, scaled / table->rows.stake, error));
    }
    table->rows = changed.rows;
    return SH_OK;
}

sh_status sh_paytable_set_stake(sh_paytable *table, int stake, sh_error *error)
{
    if (stake < 1 || stake > SH_MAX_PAY) return SH_REFUSE_AS(error, "paytable.bad_stake", stake);
    table->rows.stake = stake;
    return SH_OK;
}

static bool allows(unsigned set, int member)
{
    return !set || (set >> member & 1);
}

int sh_pay_row_of(const sh_paytable *table, const sh_card hand[5])
{
    if (table->query) return sh_own_row_of(table, hand);
    int32_t strength = sh_best_hand_of(&table->rules, hand, 5).strength;
    int category = sh_category_at(&table->rules, strength >> SH_LEVEL_SHIFT), wilds = 0, row = 0;
    for (int i = 0; i < 5; i++) wilds += sh_is_wild(&table->rules, hand[i]);
    for (const sh_pay_condition *wanted = table->conditions; row + 1 < table->rows.count;
         row++, wanted++)
        if (allows(wanted->categories, category) && allows(wanted->wild_counts, wilds) &&
            allows(wanted->first_ranks, strength >> sh_rank_shift(0) & 0xF) &&
            allows(wanted->second_ranks, strength >> sh_rank_shift(1) & 0xF))
            break;
    return row;
}
