/* A range is a list of terms, and of marks that say what weight the terms after them have:
 *
 *     KK, KQs:0.4, !KsQs          a weight of its own, and hands left out
 *     KK, [40%]KQs, KJs[/40%]     a group
 *     100: KK, 40: KQs, KJs       a prefix, which holds until the next
 *     KK, KJs+; Weights: KJs:40%  other weights for hands that are listed already
 */
#include "equity/range.h"

#include "showhand/simulate.h"

#include "base/decimal.h"
#include "cards/notation.h"

#include <string.h>

#define LEAST_WEIGHT 1e-12

enum { LONGEST_RANGE = 1 << 17 };

typedef struct {
    sh_weights *weights;
    bool takes_doubtful;
    bool listed[SH_COMBINATIONS], left_out[SH_COMBINATIONS];
    bool lists, leaves_out, by_percentage; /* whether any term has done so */

    double prefix_weight, group_weight;
    sh_range_text group; /* the mark that opened it, or empty */
    bool has_prefix;
    bool counts_in_percent; /* a mark has had a bare number above 1 */
    bool changing_weights;  /* after "Weights:" */
} range_reader;

static sh_excerpt quoted_term(sh_range_text term)
{
    return sh_excerpt_of(term.at, (size_t)(term.end - term.at));
}

static bool is_weight(double number)
{
    return number == 0 || (number >= LEAST_WEIGHT && number <= 1);
}

static bool read_number(sh_range_text text, double *out)
{
    text = sh_trim_range_text(text);
    return sh_parse_decimal(text.at, text.end, out);
}

/* The number in a mark is a percentage, with or without its sign. */
static sh_status weight_of_mark(range_reader *reader, sh_range_text mark, sh_range_text text,
                                double *out, sh_error *error)
{
    bool bare = !memchr(text.at, '%', (size_t)(text.end - text.at));
    read_number(text, out);
    reader->counts_in_percent |= bare && *out > 1;
    if (bare && *out > 0 && !reader->counts_in_percent)
        return SH_REFUSE_AS(error, "range.unclear_weight", quoted_term(mark).text, *out,
                            100 * *out);
    if (bare) *out /= 100;
    if (is_weight(*out)) return SH_OK;
    return SH_REFUSE_AS(error, "range.bad_percentage", quoted_term(mark).text);
}

typedef struct {
    sh_range_text whole, number;
    bool closes;
} group_mark;

/* "[40%]" or "[/40%]". Other brackets may stand round cards. */
static bool starts_with_group_mark(sh_range_text text, group_mark *out)
{
    enum { LONGEST_MARK = 40 };
    if (text.at == text.end || *text.at != '[') return false;
    const char *last = memchr(text.at, ']', sh_min_u64(LONGEST_MARK, (size_t)(text.end - text.at)));
    if (!last) return false;
    *out = (group_mark){{text.at, last + 1}, {text.at + 1, last}, false};
    out->closes = sh_take_mark(&out->number, "/");
    return read_number(out->number, &(double){0});
}

static sh_status read_group_mark(range_reader *reader, group_mark mark, sh_error *error)
{
    double weight = 0;
    SH_TRY(weight_of_mark(reader, mark.whole, mark.number, &weight, error));
    if (reader->group.at && !(mark.closes && weight == reader->group_weight))
        return SH_REFUSE_AS(error, "range.group_still_open", quoted_term(reader->group).text,
                            quoted_term(mark.whole).text);
    if (!reader->group.at && mark.closes)
        return SH_REFUSE_AS(error, "range.group_not_open", quoted_term(mark.whole).text);
    reader->group = mark.closes ? (sh_range_text){0} : mark.whole;
    reader->group_weight = weight;
    return SH_OK;
}

/* Takes a prefix such as "40:", if the text starts with one. In "22:0.5" the number is a hand. */
static sh_status take_prefix(range_reader *reader, sh_range_text *text, bool *taken,
                             sh_error *error)
{
    sh_range_text rest = *text, number = sh_take_until(&rest, ":" SH_RANGE_BLANKS);
    double after = 0;
    *taken = false;
    if (!read_number(number, &(double){0}) ||
        !((rest.at > number.end && rest.at[-1] == ':') || sh_take_mark(&rest, ":")))
        return SH_OK;
    sh_range_text mark = {text->at, rest.at}, ahead = sh_trim_range_text(rest),
                  next = sh_take_until(&ahead, SH_RANGE_BLANKS);
    if (next.at == next.end)
        return SH_REFUSE_AS(error, "range.bare_prefix", quoted_term(mark).text);
    sh_named_hands hands;
    if (read_number(next, &after) && sh_name_hands(number, &hands)) {
        if (is_weight(after) || !sh_name_hands(next, &hands)) return SH_OK;
        if (!reader->has_prefix)
            return SH_REFUSE_AS(error, "range.either_weight",
                                quoted_term((sh_range_text){text->at, next.end}).text);
    }
    *taken = reader->has_prefix = true;
    *text = rest;
    return weight_of_mark(reader, mark, number, &reader->prefix_weight, error);
}

typedef struct {
    sh_range_text text, hands;
    sh_named_hands named;
    bool negated, weighted;
    double weight;
} range_term;

static sh_status parse_term(sh_range_text text, range_term *out, sh_error *error)
{
    out->text = text;
    out->negated = sh_take_mark(&text, "!");
    sh_range_text hands = out->hands = sh_take_until(&text, ":");
    out->weighted = hands.end != out->text.end;
    if (out->weighted && !(read_number(text, &out->weight) && is_weight(out->weight)))
        return SH_REFUSE_AS(error, "range.bad_weight", quoted_term(out->text).text, LEAST_WEIGHT);
    if (sh_name_hands(hands, &out->named)) return SH_OK;
    return SH_REFUSE_AS(error, "range.unknown_term", quoted_term(out->text).text);
}

/* The code of what is wrong with a term where it stands, or NULL. Its one value is the term. */
static const char *fault_of_term(const range_reader *reader, const range_term *term)
{
    if (term->named.count == 0) return "range.too_narrow";
    if (term->negated) return term->weighted ? "range.weighted_exclusion" : NULL;
    if (reader->changing_weights && !term->weighted && !reader->group.at)
        return "range.needs_weight";
    bool any_listed = false, any_kept = false;
    for (int i = 0; i < term->named.count; i++) {
        any_listed |= reader->listed[term->named.hands[i]];
        any_kept |= !reader->left_out[term->named.hands[i]];
    }
    if (reader->changing_weights) return any_listed ? NULL : "range.not_listed";
    return any_kept ? NULL : "range.all_left_out";
}

static sh_status apply_term(range_reader *reader, const range_term *term, sh_error *error)
{
    if (!reader->takes_doubtful) SH_TRY(sh_check_one_meaning(term->hands, error));
    const char *fault = fault_of_term(reader, term);
    if (fault) return SH_REFUSE_AS(error, fault, quoted_term(term->text).text);
    double weight = term->weighted     ? term->weight
                    : reader->group.at ? reader->group_weight
                                       : reader->prefix_weight;
    *(term->negated ? &reader->leaves_out : &reader->lists) = true;
    reader->by_percentage |= term->named.by_percentage;
    for (int i = 0; i < term->named.count; i++) {
        int hand = term->named.hands[i];
        if (term->negated) {
            reader->left_out[hand] = true;
        } else if (!reader->changing_weights || reader->listed[hand]) {
            reader->listed[hand] = true;
            reader->weights->of[hand] = weight;
        }
    }
    return SH_OK;
}

static bool take_weights_heading(sh_range_text *text)
{
    sh_range_text rest = *text;
    if (!sh_take_mark(&rest, "weights") || !sh_take_mark(&rest, ":")) return false;
    *text = rest;
    return true;
}

/* Blanks part terms too, unless they stand inside one, as in "As Ks". */
static sh_status read_terms(range_reader *reader, sh_range_text text, sh_error *error)
{
    bool after_mark = true;
    for (text = sh_trim_range_text(text); text.at < text.end; text = sh_trim_range_text(text)) {
        bool marked = take_weights_heading(&text);
        reader->changing_weights |= marked;
        if (!marked) SH_TRY(take_prefix(reader, &text, &marked, error));
        range_term term;
        if (!marked && after_mark && parse_term(text, &term, NULL) == SH_OK)
            return apply_term(reader, &term, error);
        after_mark = marked;
        if (marked) continue;
        SH_TRY(parse_term(sh_take_until(&text, SH_RANGE_BLANKS), &term, error));
        if (term.named.by_percentage && !term.weighted && !term.negated && !reader->takes_doubtful)
            return SH_REFUSE_AS(error, "range.share_or_weight", quoted_term(term.text).text);
        SH_TRY(apply_term(reader, &term, error));
    }
    return SH_OK;
}

/* Cuts the text at commas and semicolons, round the marks of groups, and before each "!". */
static sh_status read_range(range_reader *reader, const char *text, size_t length, sh_error *error)
{
    if (length > LONGEST_RANGE)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "range.too_long", LONGEST_RANGE, length);
    *reader->weights = (sh_weights){{0}};
    reader->prefix_weight = 1;
    const char *start = text, *end = text + length;
    for (const char *at = text; at < end; at++) {
        group_mark mark;
        bool marked = starts_with_group_mark((sh_range_text){at, end}, &mark);
        if (!marked && *at != ',' && *at != ';' && *at != '!') continue;
        if (*at == ',' && !reader->takes_doubtful)
            SH_TRY(sh_check_comma((sh_range_text){start, at}, (sh_range_text){at + 1, end}, error));
        SH_TRY(read_terms(reader, (sh_range_text){start, at}, error));
        if (marked) {
            SH_TRY(read_group_mark(reader, mark, error));
            at = mark.whole.end - 1;
        }
        start = at + (*at != '!');
    }
    SH_TRY(read_terms(reader, (sh_range_text){start, end}, error));
    if (reader->group.at)
        return SH_REFUSE_AS(error, "range.group_never_closed", quoted_term(reader->group).text);
    for (int hand = 0; reader->leaves_out && hand < SH_COMBINATIONS; hand++)
        if (reader->left_out[hand] || !reader->lists)
            reader->weights->of[hand] = !reader->left_out[hand];
    return SH_OK;
}

sh_status sh_parse_range(const char *text, size_t length, bool takes_doubtful, sh_weights *out,
                         sh_error *error)
{
    range_reader reader = {.weights = out, .takes_doubtful = takes_doubtful};
    return read_range(&reader, text, length, error);
}

int sh_count_plain_cards(const char *text)
{
    sh_card cards[SH_MAX_DEALT];
    int count = 0;
    if (sh_parse_cards(text, strlen(text), cards, SH_MAX_DEALT, &count, NULL) != SH_OK) return -1;
    return count > 2 && strpbrk(text, ",;") ? -1 : count;
}

sh_status sh_deal_range(const char *text, const sh_rules *rules, sh_pack left,
                        sh_weighted_cards out[SH_COMBINATIONS], int *count, sh_error *error)
{
    sh_weights weights;
    range_reader reader = {.weights = &weights};
    SH_TRY(read_range(&reader, text, strlen(text), error));
    if (reader.by_percentage && rules->lowest_rank > 0)
        return SH_REFUSE_AS(error, "range.percentage_of_stripped_deck", sh_quote(text).text);
    bool any = false;
    *count = 0;
    for (int high = SH_JOKER - 1; high > 0; high--) {
        for (int low = high - 1; low >= 0; low--) {
            sh_weighted_cards hand = {sh_pack_of_code(high) | sh_pack_of_code(low),
                                      weights.of[sh_hand_index(high, low)]};
            any |= hand.weight > 0;
            if (hand.weight > 0 && !(hand.cards & ~left)) out[(*count)++] = hand;
        }
    }
    if (*count) return SH_OK;
    return SH_REFUSE_AS(error, any ? "range.all_blocked" : "range.empty", sh_quote(text).text);
}
