#include "cards/rules.h"

#include "base/integers.h"
#include "cards/card_phrases.h"
#include "cards/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const straight_rule_names[] = {"ace_low", "ace_second", "big_two", "no_wheel"};
static const char *const tie_break_names[] = {"none", "suit_last", "suit_first"};

sh_status sh_rules_options_init(sh_rules_options *options, const char *preset, sh_error *error)
{
    enum { STANDARD, HONG_KONG, SHORT_DECK, DEUCES_WILD, ONE_JOKER };
    static const char *const names[] = {"standard", "hong_kong", "short_deck", "deuces_wild",
                                        "joker"};
    int chosen = STANDARD;
    SH_TRY(sh_choose("the preset", preset, names, SH_COUNT_OF(names), &chosen, error));
    *options = (sh_rules_options){.lowest_rank = "2",
                                  .decks = 1,
                                  .wild = "",
                                  .order = "",
                                  .straights = "ace_low",
                                  .tie_break = "none",
                                  .suit_order = SH_SUIT_LETTERS};
    if (chosen == HONG_KONG) {
        options->lowest_rank = "8";
        options->tie_break = "suit_last";
        options->suit_order = "shcd";
    } else if (chosen == SHORT_DECK) {
        options->lowest_rank = "6";
        options->order = "straight_flush,four_of_a_kind,flush,full_house,straight,three_of_a_kind,"
                         "two_pair,one_pair,high_card";
    } else if (chosen == DEUCES_WILD) {
        options->wild = "2";
    } else if (chosen == ONE_JOKER) {
        options->jokers = 1;
    }
    return SH_OK;
}

static sh_status read_deck_options(const sh_rules_options *options, sh_rules *rules,
                                   sh_error *error)
{
    const char *lowest = options->lowest_rank ? options->lowest_rank : "";
    if (lowest[0] < '2' || lowest[0] > '9' || lowest[1])
        return SH_REFUSE_AS(error, "rules.lowest_rank", sh_quote(lowest).text);
    if (options->decks < 1 || options->decks > SH_MAX_DECKS)
        return SH_REFUSE_AS(error, "common.out_of_range", SH_PHRASE("option.decks"), 1,
                            SH_MAX_DECKS, options->decks);
    if (options->jokers < 0 || options->jokers > SH_MAX_JOKERS)
        return SH_REFUSE_AS(error, "common.out_of_range", SH_PHRASE("option.jokers"), 0,
                            SH_MAX_JOKERS, options->jokers);
    if (options->bug && options->jokers == 0) return SH_REFUSE_AS(error, "rules.bug_needs_joker");
    rules->lowest_rank = lowest[0] - '2';
    rules->ranks = SH_ALL_RANKS >> rules->lowest_rank << rules->lowest_rank;
    rules->decks = options->decks;
    rules->jokers = options->jokers;
    rules->bug = options->bug;

    if (sh_parse_ranks(options->wild ? options->wild : "", &rules->wild_ranks, error) != SH_OK) {
        SH_LOCATE(error, "common.place", SH_PHRASE("option.wild"));
        return SH_INVALID;
    }
    unsigned stripped = rules->wild_ranks & ~rules->ranks;
    if (stripped)
        return SH_REFUSE_AS(error, "rules.wild_stripped",
                            sh_rank_phrase(sh_lowest_bit(stripped), true), lowest);
    return SH_OK;
}

sh_status sh_check_category(const sh_rules *rules, sh_category category, sh_error *error)
{
    if (category == SH_FIVE_OF_A_KIND && sh_is_plain_deck(rules))
        return SH_REFUSE_AS(error, "rules.no_five_of_a_kind");
    if (category == SH_ROYAL_FLUSH && !rules->royal)
        return SH_REFUSE_AS(error, "rules.no_royal_flush");
    if (rules->level[SH_HIGH_CARD] && !rules->level[category])
        return SH_REFUSE_AS(error, "family.no_such_category", sh_category_phrase(category));
    return SH_OK;
}

static int place_in_order(const sh_rules *rules, sh_category category)
{
    for (int place = 0; place < rules->category_count; place++)
        if (rules->order[place] == category) return place;
    return -1;
}

static void insert_in_order(sh_rules *rules, sh_category category, int place)
{
    for (int i = rules->category_count++; i > place; i--) rules->order[i] = rules->order[i - 1];
    rules->order[place] = category;
}

static sh_status read_order_list(const char *text, sh_rules *rules, sh_error *error)
{
    while (*text) {
        char name[80];
        size_t length = strcspn(text, ",>");
        snprintf(name, sizeof name, "%.*s", (int)sh_min_u64(length, sizeof name), text);
        text += length + (text[length] != '\0');
        sh_category category = SH_HIGH_CARD;
        SH_TRY(sh_parse_category(name, &category, error));
        SH_TRY(sh_check_category(rules, category, error));
        if (place_in_order(rules, category) >= 0)
            return SH_REFUSE_AS(error, "rules.category_twice", sh_category_name(category));
        insert_in_order(rules, category, rules->category_count);
    }
    return SH_OK;
}

static sh_status read_order(const char *text, sh_rules *rules, sh_error *error)
{
    SH_TRY(read_order_list(text, rules, error));
    for (sh_category category = SH_STRAIGHT_FLUSH; category <= SH_HIGH_CARD; category++) {
        if (place_in_order(rules, category) >= 0) continue;
        if (*text) return SH_REFUSE_AS(error, "rules.category_missing", sh_category_name(category));
        insert_in_order(rules, category, rules->category_count);
    }
    if (rules->royal && place_in_order(rules, SH_ROYAL_FLUSH) < 0)
        insert_in_order(rules, SH_ROYAL_FLUSH, place_in_order(rules, SH_STRAIGHT_FLUSH));
    if (!sh_is_plain_deck(rules) && place_in_order(rules, SH_FIVE_OF_A_KIND) < 0)
        insert_in_order(rules, SH_FIVE_OF_A_KIND, 0);
    for (int place = 0; place < rules->category_count; place++)
        rules->level[rules->order[place]] = rules->category_count - place;
    return SH_OK;
}

static void add_straight(sh_rules *rules, int value, int lead, int top_of_rest)
{
    sh_straight *straight = &rules->straights[rules->straight_count++];
    *straight = (sh_straight){.value = value, .ranks = {lead}};
    for (int i = 1; i < 5; i++) {
        int rank = top_of_rest + 1 - i;
        straight->ranks[i] = rank < rules->lowest_rank ? SH_ACE : rank;
    }
    for (int i = 0; i < 5; i++) straight->set |= 1U << straight->ranks[i];
}

/* A straight is worth its top rank, except where a rule lifts it to the ace or beyond. */
static void list_straights(sh_rules *rules)
{
    sh_straight_rule rule = rules->straight_rule;
    int wheel_top = rules->lowest_rank + 3;
    for (int top = SH_ACE; top > wheel_top; top--) {
        bool lifted = (rule == SH_ACE_SECOND && top == SH_ACE) ||
                      (rule == SH_BIG_TWO && top == wheel_top + 1);
        add_straight(rules, lifted ? SH_ACE + 1 : top, top, top - 1);
    }
    if (rule == SH_ACE_LOW) add_straight(rules, wheel_top, wheel_top, wheel_top - 1);
    if (rule == SH_ACE_SECOND) add_straight(rules, SH_ACE, SH_ACE, wheel_top);
    if (rule == SH_BIG_TWO) add_straight(rules, SH_ACE + 2, SH_ACE, wheel_top);
}

static sh_status read_ranking_options(const sh_rules_options *options, sh_rules *rules,
                                      sh_error *error)
{
    int straight_rule = 0, tie_break = 0;
    SH_TRY(sh_choose("straights", options->straights, straight_rule_names,
                     SH_COUNT_OF(straight_rule_names), &straight_rule, error));
    SH_TRY(sh_choose("tie_break", options->tie_break, tie_break_names, SH_COUNT_OF(tie_break_names),
                     &tie_break, error));
    SH_TRY(sh_parse_suit_order(options->suit_order ? options->suit_order : "", rules->suit_order,
                               error));
    if (straight_rule == SH_BIG_TWO && rules->lowest_rank > 0)
        return SH_REFUSE_AS(error, "rules.big_two_needs_twos", options->lowest_rank);
    rules->straight_rule = (sh_straight_rule)straight_rule;
    rules->tie_break = (sh_tie_break)tie_break;
    rules->royal = options->royal;
    list_straights(rules);
    sh_status status = read_order(options->order ? options->order : "", rules, error);
    if (status != SH_OK) SH_LOCATE(error, "common.place", SH_PHRASE("option.order"));
    return status;
}

static void append_to_list(char *list, const char *item, size_t length)
{
    char *end = list + strlen(list);
    if (end > list) *end++ = ',';
    memcpy(end, item, length);
    end[length] = '\0';
}

/* The usual order is spelt as "", so that it goes on fitting when another option changes. */
static void spell_options(sh_rules *rules)
{
    rules->spelling.lowest_rank[0] = SH_RANK_LETTERS[rules->lowest_rank];
    for (int i = 0; i < SH_SUITS; i++)
        rules->spelling.suit_order[i] = SH_SUIT_LETTERS[rules->suit_order[i]];
    for (int rank = 0; rank < SH_RANKS; rank++)
        if (rules->wild_ranks >> rank & 1)
            append_to_list(rules->spelling.wild, &SH_RANK_LETTERS[rank], 1);
    bool usual = true;
    for (int i = 1; i < rules->category_count; i++) usual &= rules->order[i - 1] < rules->order[i];
    for (int i = 0; !usual && i < rules->category_count; i++) {
        const char *name = sh_category_name(rules->order[i]);
        append_to_list(rules->spelling.order, name, strlen(name));
    }
}

sh_status sh_rules_new(const sh_rules_options *options, sh_rules **out, sh_error *error)
{
    sh_rules rules = {0};
    *out = NULL;
    SH_TRY(read_deck_options(options, &rules, error));
    SH_TRY(read_ranking_options(options, &rules, error));
    spell_options(&rules);
    *out = malloc(sizeof rules);
    if (!*out) return SH_OUT_OF_MEMORY(error);
    **out = rules;
    return SH_OK;
}

sh_status sh_rules_preset(const char *preset, sh_rules **out, sh_error *error)
{
    sh_rules_options options;
    *out = NULL;
    SH_TRY(sh_rules_options_init(&options, preset, error));
    return sh_rules_new(&options, out, error);
}

void sh_rules_free(sh_rules *rules)
{
    free(rules);
}

void sh_rules_get_options(const sh_rules *rules, sh_rules_options *out)
{
    *out = (sh_rules_options){.lowest_rank = rules->spelling.lowest_rank,
                              .decks = rules->decks,
                              .jokers = rules->jokers,
                              .wild = rules->spelling.wild,
                              .bug = rules->bug,
                              .order = rules->spelling.order,
                              .straights = straight_rule_names[rules->straight_rule],
                              .tie_break = tie_break_names[rules->tie_break],
                              .suit_order = rules->spelling.suit_order,
                              .royal = rules->royal};
}

int sh_rules_categories(const sh_rules *rules, sh_category out[SH_CATEGORIES])
{
    memcpy(out, rules->order, sizeof rules->order);
    return rules->category_count;
}

bool sh_is_regular_order(const sh_rules *rules)
{
    const int *level = rules->level;
    return level[SH_HIGH_CARD] == 1 && level[SH_STRAIGHT_FLUSH] > level[SH_FLUSH] &&
           level[SH_STRAIGHT_FLUSH] > level[SH_STRAIGHT] &&
           (!rules->royal || level[SH_ROYAL_FLUSH] > level[SH_STRAIGHT_FLUSH]);
}

sh_status sh_refuse_copy(const sh_rules *rules, sh_card card, int held, sh_error *error)
{
    if (card > (rules ? SH_JOKER : SH_LAST_CARD))
        return SH_REFUSE_AS(error, "card.unknown_number", card);
    sh_phrase name = sh_card_phrase(card);
    if (held == 0 && card == SH_JOKER) return SH_REFUSE_AS(error, "card.no_joker");
    if (held == 0 && rules)
        return SH_REFUSE_AS(error, "card.stripped", name,
                            sh_figure("%c", SH_RANK_LETTERS[rules->lowest_rank]).text);
    if (held == 0) return SH_REFUSE_AS(error, "card.not_in_deck", name);
    if (held == 1) return SH_REFUSE_AS(error, "card.twice", name);
    return SH_REFUSE_AS(error, "card.too_often", name, held + 1, held);
}
