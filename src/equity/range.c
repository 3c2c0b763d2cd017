#include "equity/range.h"

#include "base/decimal.h"
#include "cards/notation.h"

#include <string.h>

#define LEAST_WEIGHT 1e-12
#define RANGE_BLANKS " \t\r\n"

enum { LONGEST_RANGE = 1 << 17 };

typedef struct {
    const char *at, *end;
} range_text;

/* Such as AKs. */
typedef struct {
    int high, low;
    bool suited, offsuit;
} hand_shape;

static bool is_among(char letter, const char *letters)
{
    return letter && strchr(letters, letter);
}

static range_text without_blanks(range_text text)
{
    while (text.at < text.end && is_among(*text.at, RANGE_BLANKS)) text.at++;
    while (text.at < text.end && is_among(text.end[-1], RANGE_BLANKS)) text.end--;
    return text;
}

/* Passes over a word of lower-case letters, which the text may have in either case. */
static bool take_literal(range_text *text, const char *word)
{
    const char *at = text->at;
    for (; *word; word++, at++)
        if (at == text->end || (*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at) != *word)
            return false;
    text->at = at;
    return true;
}

static bool take_mark(range_text *text, const char *mark)
{
    range_text rest = without_blanks(*text);
    if (!take_literal(&rest, mark)) return false;
    *text = without_blanks(rest);
    return true;
}

/* Takes what comes before the first of the separators, and passes over that. */
static range_text take_until(range_text *text, const char *separators)
{
    range_text piece = {text->at, text->at};
    while (piece.end < text->end && !is_among(*piece.end, separators)) piece.end++;
    text->at = piece.end + (piece.end < text->end);
    return without_blanks(piece);
}

bool sh_says_random(const char *text, size_t length)
{
    range_text rest = without_blanks((range_text){text, text + length});
    return (take_literal(&rest, "random") || take_literal(&rest, "any")) && rest.at == rest.end;
}

static int take_rank_letter(range_text *text)
{
    if (take_literal(text, "10")) return SH_TEN;
    for (int rank = 0; rank < SH_RANKS; rank++)
        if (take_literal(text, (char[]){"23456789tjqka"[rank], 0})) return rank;
    return -1;
}

static bool take_shape(range_text *text, hand_shape *out)
{
    int first = take_rank_letter(text), second = take_rank_letter(text);
    bool suited = take_literal(text, "s"), offsuit = !suited && take_literal(text, "o");
    *out = (hand_shape){sh_max(first, second), sh_min(first, second), !offsuit, !suited};
    return out->low >= 0 && !(first == second && (suited || offsuit));
}

static void weigh_shape(hand_shape shape, double weight, sh_weights *out)
{
    for (int a = shape.high * SH_SUITS; a < (shape.high + 1) * SH_SUITS; a++)
        for (int b = shape.low * SH_SUITS; b < (shape.low + 1) * SH_SUITS; b++)
            if (a != b && (a % SH_SUITS == b % SH_SUITS ? shape.suited : shape.offsuit))
                out->of[sh_hand_index(a, b)] = weight;
}

/* A shape, or a run of them in which the kicker rises, or both cards do. */
static bool weigh_run(range_text text, double weight, sh_weights *out)
{
    hand_shape from, to;
    if (!take_shape(&text, &from)) return false;
    to = from;
    if (take_mark(&text, "+")) {
        to.high = from.high == from.low ? SH_ACE : from.high;
        to.low = from.high == from.low ? SH_ACE : from.high - 1;
    } else if ((take_mark(&text, "-") || take_mark(&text, "\xE2\x80\x93")) &&
               !take_shape(&text, &to)) {
        return false;
    }
    bool parallel = to.high - to.low == from.high - from.low;
    bool kicker_rises = to.high == from.high && to.low != to.high && from.low != from.high;
    if (text.at != text.end || to.suited != from.suited || to.offsuit != from.offsuit ||
        !(parallel || kicker_rises))
        return false;
    for (int low = sh_min(from.low, to.low); low <= sh_max(from.low, to.low); low++) {
        int high = parallel ? low + from.high - from.low : from.high;
        weigh_shape((hand_shape){high, low, from.suited, from.offsuit}, weight, out);
    }
    return true;
}

static bool weigh_hands(range_text text, double weight, sh_weights *out)
{
    size_t length = (size_t)(text.end - text.at);
    if (sh_says_random(text.at, length)) {
        for (int i = 0; i < SH_COMBINATIONS; i++) out->of[i] = weight;
        return true;
    }
    if (weigh_run(text, weight, out)) return true;
    sh_card cards[2];
    int count = 0;
    if (sh_parse_cards(text.at, length, cards, 2, &count, NULL) != SH_OK || count != 2 ||
        cards[0] == cards[1] || sh_max(cards[0], cards[1]) == SH_JOKER)
        return false;
    out->of[sh_hand_index(sh_code_of(cards[0]), sh_code_of(cards[1]))] = weight;
    return true;
}

static bool read_weight(range_text text, double *out)
{
    return sh_parse_decimal(text.at, text.end, out) &&
           (*out == 0 || (*out >= LEAST_WEIGHT && *out <= 1));
}

static sh_status read_term(range_text term, sh_weights *out, sh_error *error)
{
    size_t length = (size_t)(term.end - term.at);
    range_text rest = term, hands = take_until(&rest, ":");
    double weight = 1;
    if (hands.end != term.end && !read_weight(without_blanks(rest), &weight))
        return SH_REFUSE(error, "the weight in \"%s\" must be 0, or a number from %g to 1",
                         sh_excerpt_of(term.at, length).text, LEAST_WEIGHT);
    if (weigh_hands(hands, weight, out)) return SH_OK;
    return SH_REFUSE(error,
                     "the term \"%s\" is not understood: write two different cards such as AsKs, "
                     "or AA, AKs, AKo, AK, TT+, A2s+, 22-66, A5s-A2s, QQ:0.5 or random",
                     sh_excerpt_of(term.at, length).text);
}

/* Blanks part terms too, unless they stand inside one, as in "As Ks". */
sh_status sh_parse_range(const char *text, size_t length, sh_weights *out, sh_error *error)
{
    if (length > LONGEST_RANGE)
        return SH_FAIL(error, SH_TOO_LARGE, "a range has at most %d bytes, not %zu", LONGEST_RANGE,
                       length);
    *out = (sh_weights){{0}};
    for (range_text rest = {text, text + length}; rest.at < rest.end;) {
        range_text terms = take_until(&rest, ",;");
        if (read_term(terms, out, NULL) == SH_OK) continue;
        while (terms.at < terms.end) {
            range_text term = take_until(&terms, RANGE_BLANKS);
            if (term.at < term.end) SH_TRY(read_term(term, out, error));
        }
    }
    return SH_OK;
}

sh_status sh_deal_range(const char *text, const sh_weights *weights, sh_pack left,
                        sh_holding out[SH_COMBINATIONS], int *count, sh_error *error)
{
    bool any = false;
    *count = 0;
    for (int high = SH_JOKER - 1; high > 0; high--) {
        for (int low = high - 1; low >= 0; low--) {
            sh_holding holding = {sh_pack_of_code(high) | sh_pack_of_code(low),
                                  weights->of[sh_hand_index(high, low)]};
            any |= holding.weight > 0;
            if (holding.weight > 0 && !(holding.cards & ~left)) out[(*count)++] = holding;
        }
    }
    if (*count) return SH_OK;
    return SH_REFUSE(error, "the range \"%s\" is empty%s", sh_quote(text).text,
                     any ? ": each of its hands needs a card that is taken or not in the deck"
                         : "");
}
