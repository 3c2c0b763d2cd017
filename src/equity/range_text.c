#include "equity/range_text.h"

#include "base/decimal.h"
#include "base/utf8.h"
#include "cards/notation.h"

#include <string.h>

/* The starting hands by their exact equity against a random hand, under the standard rules. A test
 * holds this order to sh_equity_by, which would take too long for reading a term. */
static const char best_hands_first[] =
    "AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o "
    "KJo 55 QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 "
    "A4o K6s K8o Q8s A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s "
    "Q5s T8s K4o J7s Q4s Q7o T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s "
    "J4s T6s J3s Q3o 98o 87s T7o J6o 96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o "
    "T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o 65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o "
    "75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s 54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s "
    "43o 72o 52o 62o 42o 32o ";

/* Such as AKs. */
typedef struct {
    int high, low;
    bool suited, offsuit;
} hand_shape;

static bool is_among(char letter, const char *letters)
{
    return letter && strchr(letters, letter);
}

sh_range_text sh_trim_range_text(sh_range_text text)
{
    for (const char *next = text.at; next < text.end; text.at = next) {
        uint32_t point = sh_fold(sh_utf8_next(&next, text.end));
        if (point != ' ' && !sh_is_invisible(point)) break;
    }
    while (text.at < text.end && is_among(text.end[-1], SH_RANGE_BLANKS)) text.end--;
    return text;
}

/* Passes over a word of lower-case letters, which the text may have in either case. */
static bool take_literal(sh_range_text *text, const char *word)
{
    const char *at = text->at;
    for (; *word; word++, at++)
        if (at == text->end || (*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at) != *word)
            return false;
    text->at = at;
    return true;
}

bool sh_take_mark(sh_range_text *text, const char *mark)
{
    sh_range_text rest = sh_trim_range_text(*text);
    if (!take_literal(&rest, mark)) return false;
    *text = sh_trim_range_text(rest);
    return true;
}

sh_range_text sh_take_until(sh_range_text *text, const char *separators)
{
    sh_range_text piece = {text->at, text->at};
    while (piece.end < text->end && !is_among(*piece.end, separators)) piece.end++;
    text->at = piece.end + (piece.end < text->end);
    return sh_trim_range_text(piece);
}

bool sh_says_random(const char *text, size_t length)
{
    sh_range_text rest = sh_trim_range_text((sh_range_text){text, text + length});
    return (take_literal(&rest, "random") || take_literal(&rest, "any")) && rest.at == rest.end;
}

static bool take_dash(sh_range_text *text)
{
    return sh_take_mark(text, "-") || sh_take_mark(text, "\xE2\x80\x93");
}

static int take_rank_letter(sh_range_text *text)
{
    if (take_literal(text, "10")) return SH_TEN;
    for (int rank = 0; rank < SH_RANKS; rank++)
        if (take_literal(text, (char[]){"23456789tjqka"[rank], 0})) return rank;
    return -1;
}

static bool take_shape(sh_range_text *text, hand_shape *out)
{
    int first = take_rank_letter(text), second = take_rank_letter(text);
    bool suited = take_literal(text, "s"), offsuit = !suited && take_literal(text, "o");
    *out = (hand_shape){sh_max(first, second), sh_min(first, second), !offsuit, !suited};
    return out->low >= 0 && !(first == second && (suited || offsuit));
}

static void add_shape(hand_shape shape, sh_named_hands *out)
{
    for (int a = shape.high * SH_SUITS; a < (shape.high + 1) * SH_SUITS; a++)
        for (int b = shape.low * SH_SUITS; b < (shape.low + 1) * SH_SUITS; b++)
            if (a > b && (a % SH_SUITS == b % SH_SUITS ? shape.suited : shape.offsuit))
                out->hands[out->count++] = (uint16_t)sh_hand_index(a, b);
}

/* A shape, or a run of them in which the kicker rises, or both cards do. */
static bool name_run(sh_range_text text, sh_named_hands *out)
{
    hand_shape from, to;
    if (!take_shape(&text, &from)) return false;
    to = from;
    if (sh_take_mark(&text, "+")) {
        to.high = from.high == from.low ? SH_ACE : from.high;
        to.low = from.high == from.low ? SH_ACE : from.high - 1;
    } else if (take_dash(&text) && !take_shape(&text, &to)) {
        return false;
    }
    bool parallel = to.high - to.low == from.high - from.low;
    bool kicker_rises = to.high == from.high && to.low != to.high && from.low != from.high;
    if (text.at != text.end || to.suited != from.suited || to.offsuit != from.offsuit ||
        !(parallel || kicker_rises))
        return false;
    for (int low = sh_min(from.low, to.low); low <= sh_max(from.low, to.low); low++) {
        int high = parallel ? low + from.high - from.low : from.high;
        add_shape((hand_shape){high, low, from.suited, from.offsuit}, out);
    }
    return true;
}

static bool take_percentage(sh_range_text *text, double *share)
{
    const char *sign = memchr(text->at, '%', (size_t)(text->end - text->at));
    if (!sign || !sh_parse_decimal(text->at, sign + 1, share)) return false;
    text->at = sign + 1;
    return *share >= 0 && *share <= 1;
}

/* "15%", or the band "5%-15%". A kind of hand is taken whole if its middle lies inside, so that the
 * number of hands is as near as it can be. */
static bool name_percentage(sh_range_text text, sh_named_hands *out)
{
    double from = 0, to = 0;
    if (!take_percentage(&text, &to)) return false;
    if (take_dash(&text)) {
        from = to;
        if (!take_percentage(&text, &to)) return false;
    }
    if (text.at != text.end || from > to) return false;
    sh_range_text order = {best_hands_first, best_hands_first + sizeof best_hands_first - 1};
    hand_shape shape;
    for (int better = 0; take_shape(&order, &shape); order.at++) {
        int size = shape.high == shape.low ? 6 : shape.suited ? 4 : 12;
        double middle = (better + size / 2.0) / SH_COMBINATIONS;
        if (middle > from && middle <= to) add_shape(shape, out);
        better += size;
    }
    out->by_percentage = true;
    return true;
}

bool sh_name_hands(sh_range_text text, sh_named_hands *out)
{
    size_t length = (size_t)(text.end - text.at);
    out->count = 0;
    out->by_percentage = false;
    if (sh_says_random(text.at, length)) {
        for (uint16_t hand = 0; hand < SH_COMBINATIONS; hand++) out->hands[out->count++] = hand;
        return true;
    }
    if (name_run(text, out) || name_percentage(text, out)) return true;
    sh_card cards[2];
    int count = 0;
    if (sh_parse_cards(text.at, length, cards, 2, &count, NULL) != SH_OK || count != 2 ||
        cards[0] == cards[1] || sh_max(cards[0], cards[1]) == SH_JOKER)
        return false;
    out->hands[out->count++] = (uint16_t)sh_hand_index(sh_code_of(cards[0]), sh_code_of(cards[1]));
    return true;
}

static bool is_numeral(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* With "76s+" the lower card has no room to rise, so the writer may mean both to. */
sh_status sh_check_one_meaning(sh_range_text text, sh_error *error)
{
    sh_excerpt typed = sh_excerpt_of(text.at, (size_t)(text.end - text.at));
    sh_range_text rest = text;
    hand_shape shape;
    if (!take_shape(&rest, &shape)) return SH_OK;
    sh_excerpt hand = sh_excerpt_of(text.at, (size_t)(rest.at - text.at));
    if (text.end - text.at == 2 && is_numeral(text.at[1]) && text.at[0] < text.at[1])
        return SH_REFUSE_AS(error, "range.number_or_hand", typed.text,
                            sh_figure("%c%c", text.at[1], text.at[0]).text);
    if (!sh_take_mark(&rest, "+") || shape.high != shape.low + 1 || shape.high == SH_ACE)
        return SH_OK;
    const char *top = shape.suited ? "AKs" : "AKo";
    return SH_REFUSE_AS(error, "range.rising_connector", typed.text, hand.text,
                        shape.suited && shape.offsuit ? "AK" : top);
}

static bool starts_with_weight(sh_range_text text)
{
    sh_range_text word = sh_take_until(&text, ",;![" SH_RANGE_BLANKS);
    double number = 0;
    return sh_parse_decimal(word.at, word.end, &number) && number <= 1;
}

/* A decimal comma would make a weight below 1, a percentage, or the number before "40: KQs".
 * Exports such as "99:1,88:0.5" have none of those. */
sh_status sh_check_comma(sh_range_text before, sh_range_text after, sh_error *error)
{
    const char *first = before.end, *last = after.at;
    while (first > before.at && is_numeral(first[-1])) first--;
    while (last < after.end && is_numeral(*last)) last++;
    bool starts_a_number = first == before.at || is_among(first[-1], ":[/!-" SH_RANGE_BLANKS);
    if (first == before.end || last == after.at || !starts_a_number) return SH_OK;

    sh_range_text lead = sh_trim_range_text((sh_range_text){before.at, first});
    sh_range_text rest = {last, after.end};
    bool is_weight = lead.end > lead.at && lead.end[-1] == ':' && *first == '0' &&
                     (last == after.end || is_among(*last, ",;![" SH_RANGE_BLANKS));
    bool is_prefix = sh_take_mark(&rest, ":") && !starts_with_weight(rest);
    if (!is_weight && !is_prefix && !sh_take_mark(&(sh_range_text){last, after.end}, "%"))
        return SH_OK;
    sh_excerpt typed = sh_excerpt_of(first, (size_t)(last - first)), number = typed;
    char *comma = strchr(number.text, ',');
    if (comma) *comma = '.';
    return SH_REFUSE_AS(error, "range.decimal_comma", typed.text, number.text);
}
