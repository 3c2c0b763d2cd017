#include "limit/condition.h"

#include "base/utf8.h"
#include "equity/range.h"

#include <stdio.h>
#include <string.h>

static void allow_value(sh_values *values, int value)
{
    values->bits[value / 64] |= UINT64_C(1) << value % 64;
}

static void forbid_value(sh_values *values, int value)
{
    values->bits[value / 64] &= ~(UINT64_C(1) << value % 64);
}

sh_values sh_all_values(void)
{
    sh_values values;
    memset(&values, 0xFF, sizeof values);
    return values;
}

sh_values sh_common_values(sh_values a, const sh_values *b)
{
    for (size_t i = 0; i < SH_COUNT_OF(a.bits); i++) a.bits[i] &= b->bits[i];
    return a;
}

bool sh_same_values(sh_values a, sh_values b)
{
    return memcmp(a.bits, b.bits, sizeof a.bits) == 0;
}

bool sh_lies_within(sh_values inner, const sh_values *outer)
{
    return sh_same_values(inner, sh_common_values(inner, outer));
}

sh_values sh_with_lots(sh_values values, int lots)
{
    for (int lot = 0; lot < SH_LOTS; lot++)
        (lot < lots ? allow_value : forbid_value)(&values, SH_FIRST_LOT + lot);
    return values;
}

static void add_meaning(sh_vocabulary *vocabulary, const char *text, sh_facet facet, int value)
{
    int at = 0;
    while (at < vocabulary->count &&
           (vocabulary->words[at].facet != facet || strcmp(vocabulary->words[at].text, text) != 0))
        at++;
    if (at == vocabulary->count) {
        memset(&vocabulary->words[vocabulary->count++], 0, sizeof *vocabulary->words);
        memcpy(vocabulary->words[at].text, text, strlen(text));
        vocabulary->words[at].facet = facet;
    }
    allow_value(&vocabulary->words[at].values, value);
}

static void add_mix_words(sh_vocabulary *vocabulary)
{
    for (int lots = 1; lots < SH_LOTS; lots++) {
        char word[SH_NAME_SIZE];
        snprintf(word, sizeof word, SH_MIX_WORD, lots * SH_PERCENT_PER_LOT);
        for (int lot = 0; lot < lots; lot++)
            add_meaning(vocabulary, word, SH_FACET_LOT, SH_FIRST_LOT + lot);
    }
}

void sh_vocabulary_init(sh_vocabulary *vocabulary, int format)
{
    vocabulary->format = format;
    vocabulary->count = 0;
    for (sh_facet facet = SH_FACET_STREET; facet < SH_FACET_STARTING_HAND; facet++) {
        for (int value = sh_facet_starts[facet]; value < sh_facet_starts[facet + 1]; value++) {
            char word[SH_NAME_SIZE];
            sh_name_value(value, word);
            add_meaning(vocabulary, word, facet, value);
        }
    }
    for (int street = SH_FLOP; street < SH_STREETS; street++)
        add_meaning(vocabulary, "postflop", SH_FACET_STREET, street);
    for (int situation = 0; situation < SH_SITUATIONS; situation++) {
        bool on_board = sh_situation_occurs(situation, SH_RIVER);
        if (!on_board && !sh_situation_occurs(situation, SH_PREFLOP)) continue;
        for (int part = 0; part < SH_SITUATION_PARTS; part++)
            add_meaning(vocabulary, sh_situation_word(situation, part), SH_FACET_SITUATION,
                        SH_FIRST_SITUATION + situation);
        if (on_board)
            add_meaning(vocabulary, sh_name_situation(situation, SH_RIVER).key, SH_FACET_SITUATION,
                        SH_FIRST_SITUATION + situation);
    }
    add_mix_words(vocabulary);
}

static void narrow_facet(sh_values *allowed, sh_facet facet, const sh_values *to)
{
    for (int value = sh_facet_starts[facet]; value < sh_facet_starts[facet + 1]; value++)
        if (!sh_allows(to, value)) forbid_value(allowed, value);
}

static sh_policy_cell cell_of_facet(sh_facet facet)
{
    if (facet == SH_FACET_STREET) return SH_STREET_CELL;
    return SH_BOARD_FACETS >> facet & 1  ? SH_BOARD_CELL
           : SH_HAND_FACETS >> facet & 1 ? SH_HAND_CELL
                                         : SH_SITUATION_CELL;
}

static int find_word(const sh_vocabulary *vocabulary, sh_policy_cell cell, sh_span word)
{
    for (int at = 0; at < vocabulary->count; at++)
        if (cell_of_facet(vocabulary->words[at].facet) == cell &&
            sh_spells(word.start, word.end, vocabulary->words[at].text))
            return at;
    return -1;
}

static bool is_space_at(const char *at, const char *end, const char **next)
{
    *next = at;
    uint32_t point = at < end ? sh_fold(sh_utf8_next(next, end)) : 0;
    return point == ' ' || point == '\t' || point == '\n' || point == '\r' ||
           sh_is_invisible(point);
}

static void skip_spaces(sh_span *text)
{
    for (const char *next = NULL; is_space_at(text->start, text->end, &next);) text->start = next;
}

/* Takes a word and the blanks after it. */
static sh_span take_cell_word(sh_span *text)
{
    sh_span word = {text->start, text->start};
    for (const char *next = NULL;
         word.end < text->end && *word.end != '|' && !is_space_at(word.end, text->end, &next);)
        word.end = next;
    text->start = word.end;
    skip_spaces(text);
    return word;
}

static sh_status refuse_word(sh_policy_cell cell, sh_span word, sh_error *error)
{
    static const char *const codes[SH_CONDITION_CELLS] = {
        "policy.unknown_street", "policy.unknown_board", "policy.unknown_hand",
        "policy.unknown_situation"};
    return SH_REFUSE_AS(error, codes[cell], sh_quote_span(word).text);
}

/* Takes words with bars between them. */
static sh_status narrow_by_choice(const sh_vocabulary *vocabulary, sh_policy_cell cell,
                                  sh_span *text, sh_values *allowed, sh_error *error)
{
    sh_values choices = {{0}};
    for (int first = -1;;) {
        sh_span word = take_cell_word(text);
        int at = find_word(vocabulary, cell, word);
        if (at < 0) return refuse_word(cell, word, error);
        int format = sh_format_of_facet(vocabulary->words[at].facet);
        if (format > vocabulary->format)
            return SH_REFUSE_AS(error, "policy.later_word", vocabulary->words[at].text, format);
        if (first < 0) first = at;
        if (vocabulary->words[at].facet != vocabulary->words[first].facet)
            return SH_REFUSE_AS(error, "policy.mixed_kinds", vocabulary->words[first].text,
                                vocabulary->words[at].text);
        for (size_t i = 0; i < SH_COUNT_OF(choices.bits); i++)
            choices.bits[i] |= vocabulary->words[at].values.bits[i];
        if (text->start == text->end || *text->start != '|') {
            narrow_facet(allowed, vocabulary->words[first].facet, &choices);
            return SH_OK;
        }
        text->start++;
        skip_spaces(text);
    }
}

static sh_status narrow_by_range(sh_span text, int format, sh_values *allowed, sh_error *error)
{
    enum { FIRST_FORMAT_OF_CLEAR_RANGES = 3 };
    sh_weights weights;
    sh_values some = {{0}}, not_all = {{0}};
    SH_TRY(sh_parse_range(text.start, sh_length_of(text), format < FIRST_FORMAT_OF_CLEAR_RANGES,
                          &weights, error));
    for (int a = 1; a < SH_JOKER; a++) {
        for (int b = 0; b < a; b++) {
            int value = SH_FIRST_STARTING_HAND + sh_starting_hand(a, b);
            if (weights.of[sh_hand_index(a, b)] > 0) allow_value(&some, value);
            if (weights.of[sh_hand_index(a, b)] < 1) allow_value(&not_all, value);
            if (sh_allows(&some, value) && sh_allows(&not_all, value))
                return SH_REFUSE_AS(error, "policy.range_too_fine", sh_quote_span(text).text);
        }
    }
    narrow_facet(allowed, SH_FACET_STARTING_HAND, &some);
    narrow_facet(allowed, SH_FACET_STREET, &(sh_values){{1U << SH_PREFLOP}});
    return SH_OK;
}

/* No word for a hand starts with two ranks, a card or a percentage, but for ace_high. */
static bool starts_like_range(sh_span text)
{
    if (sh_length_of(text) >= 3 && sh_spells(text.start, text.start + 3, "ace")) return false;
    return sh_length_of(text) >= 2 && text.start[0] && text.start[1] &&
           strchr("123456789TJQKAtjqka", text.start[0]) &&
           strchr("0123456789TJQKAtjqkashdc%.", text.start[1]);
}

bool sh_means_any(sh_span text)
{
    skip_spaces(&text);
    sh_span first = take_cell_word(&text);
    bool is_star = sh_length_of(first) == 1 && *first.start == '*';
    return text.start == text.end && (sh_length_of(first) == 0 || is_star ||
                                      sh_says_random(first.start, sh_length_of(first)));
}

sh_status sh_narrow_by_cell(const sh_vocabulary *vocabulary, sh_policy_cell cell, sh_span text,
                            sh_values *allowed, sh_error *error)
{
    if (sh_means_any(text)) return SH_OK;
    skip_spaces(&text);
    if (cell == SH_HAND_CELL && starts_like_range(text))
        return narrow_by_range(text, vocabulary->format, allowed, error);
    while (text.start < text.end) SH_TRY(narrow_by_choice(vocabulary, cell, &text, allowed, error));
    if (cell == SH_BOARD_CELL || cell == SH_HAND_CELL)
        narrow_facet(allowed, SH_FACET_STREET, &(sh_values){{~(1U << SH_PREFLOP)}});
    return SH_OK;
}
