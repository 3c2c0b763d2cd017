#include "records/field.h"

#include "base/integers.h"
#include "base/utf8.h"
#include "cards/notation.h"
#include "records/bridge_files.h"

/* Longer text is not searched for labels and slips, which takes quadratic time. */
enum { LONGEST_LABELLED = 1024, LONGEST_SLIPPED = 256 };

static sh_status read_bare_numbers(sh_span field, sh_card *out, int *count, sh_error *error)
{
    for (const char *at = field.start; at < field.end;) {
        sh_span word = {at, at};
        while (word.end < field.end && !strchr(" \t,;[]()", *word.end)) word.end++;
        at = word.end + (word.end < field.end);
        if (sh_length_of(word) == 0) continue;
        uint64_t number = 0;
        if (!sh_parse_count(word, &number) || number > SH_JOKER + 1)
            return SH_REFUSE_AS(error, "file.not_a_number", sh_quote_span(word).text);
        if (*count == SH_MAX_DECK) return SH_REFUSE_AS(error, "card.too_many", SH_MAX_DECK);
        out[(*count)++] = (sh_card)number;
    }
    return SH_OK;
}

static sh_status read_plain_cards(sh_span text, sh_card *out, int *count, sh_error *error)
{
    return sh_parse_cards(text.start, sh_length_of(text), out, SH_MAX_DECK, count, error);
}

static int plain_cards_in(sh_span text)
{
    sh_card cards[SH_MAX_DECK];
    int count = 0;
    return read_plain_cards(text, cards, &count, NULL) == SH_OK ? count : 0;
}

static bool has_card_word(sh_span text)
{
    for (sh_span word; sh_next_word(&text, &word);)
        if (plain_cards_in(word)) return true;
    return false;
}

/* The cards in front of the label that ends this piece, as in "As Kd Board". A label may end in
 * what looks like a card, such as initials, but not after cards. Where a card would be lost, the
 * whole piece is returned, and fails to be read. */
static sh_span cards_before_label(sh_span piece)
{
    sh_span cards = {piece.start, piece.start}, last = cards;
    for (sh_span rest = piece, word; sh_next_word(&rest, &word); last = word)
        if (plain_cards_in((sh_span){piece.start, last.end})) cards.end = last.end;
    sh_span label = {cards.end, sh_length_of(cards) ? piece.end : last.start};
    return has_card_word(label) ? piece : cards;
}

/* Cuts the field at colons, equals signs and brackets. Words beside brackets are a label if none is
 * a card. */
static sh_status read_labelled_cards(sh_span field, sh_card *out, int *count, sh_error *error)
{
    uint32_t last_mark = 0;
    for (const char *at = field.start; at < field.end;) {
        sh_span piece = {at, at};
        uint32_t mark = 0;
        while (at < field.end && !mark) {
            uint32_t point = sh_fold(sh_utf8_next(&at, field.end));
            if (point == '=') point = ':';
            if (point == ':' || point == '[' || point == ']')
                mark = point;
            else
                piece.end = at;
        }
        bool beside_brackets = last_mark != '[' && mark != ']' && (mark == '[' || last_mark == ']');
        if (mark == ':' && last_mark != '[') piece = cards_before_label(piece);
        if (!beside_brackets || plain_cards_in(piece) || has_card_word(piece))
            SH_TRY(read_plain_cards(piece, out, count, error));
        last_mark = mark;
    }
    return SH_OK;
}

static sh_span without_remark(sh_span field)
{
    for (const char *at = field.start + 1; at < field.end; at++)
        if ((*at == '#' || sh_starts_with((sh_span){at, field.end}, "//")) &&
            (at[-1] == ' ' || at[-1] == '\t'))
            field.end = at;
    return field;
}

bool sh_is_empty_cell(sh_span field)
{
    static const char *const marks[] = {"NA", "n/a", "absent", "away", "none", "null", "NaN", NULL};
    return sh_length_of(field) == 0 || sh_is_text(field, "-") || sh_is_text(field, "–") ||
           (sh_length_of(field) <= strlen("absent") && sh_is_one_of(field, marks));
}

sh_status sh_read_field(sh_hand_format format, sh_span field, sh_card out[SH_MAX_DECK], int *count,
                        sh_error *error)
{
    if (field.start == field.end) return SH_OK;
    if (sh_is_numeric(format)) return read_bare_numbers(without_remark(field), out, count, error);
    int before = *count;
    if (!memchr(field.start, '/', sh_length_of(field)) &&
        read_plain_cards(field, out, count, NULL) == SH_OK)
        return SH_OK;
    *count = before;
    if (sh_is_empty_cell(field)) return SH_OK;
    if (before + SH_BRIDGE_DEAL <= SH_MAX_DECK &&
        sh_read_pbn_deal(field, out + before, NULL) == SH_OK) {
        *count += SH_BRIDGE_DEAL;
        return SH_OK;
    }
    /* In "Hand #12: As Kd", the label is no remark. */
    const char *remark = without_remark(field).end, *colon = sh_find_text(field, ":");
    if (colon && remark < colon && !has_card_word((sh_span){field.start, remark}))
        remark = without_remark((sh_span){colon, field.end}).end;
    field.end = remark;
    return sh_length_of(field) > LONGEST_LABELLED ? read_plain_cards(field, out, count, error)
                                                  : read_labelled_cards(field, out, count, error);
}

int sh_cards_in_field(sh_hand_format format, sh_span field)
{
    sh_card cards[SH_MAX_DECK];
    int count = 0;
    return sh_read_field(format, field, cards, &count, NULL) == SH_OK ? count : 0;
}

bool sh_holds_bridge_hands(sh_span field)
{
    sh_card cards[SH_BRIDGE_DEAL];
    return sh_read_pbn_deal(field, cards, NULL) == SH_OK ||
           sh_parse_bridge_hands(field.start, sh_length_of(field), cards, SH_BRIDGE_DEAL,
                                 &(int){0});
}

/* Words such as "stack_size" are mostly cards too, but have no digit and no second capital. */
static bool is_prose(sh_span word)
{
    for (const char *at = word.start + 1; at < word.end; at++)
        if ((*at < 'a' || *at > 'z') && *at != '_' && *at != '-') return false;
    return *word.start < '0' || *word.start > '9';
}

/* The cards of a word such as "AsKsQxJsTs", on both sides of one slip. */
static int cards_around_slip(sh_span word)
{
    enum { LONGEST_SLIP = 9 }; /* bytes: three Chinese characters */
    if (sh_length_of(word) > LONGEST_SLIPPED || is_prose(word)) return 0;
    const char *slip = word.end;
    while (slip > word.start && !plain_cards_in((sh_span){word.start, slip})) slip--;
    int before = plain_cards_in((sh_span){word.start, slip}), after = 0;
    const char *rest = slip;
    while (rest < word.end && rest - slip <= LONGEST_SLIP && !after)
        after = plain_cards_in((sh_span){++rest, word.end});
    /* A short word must have the look of "AsKx", which "card2" and "HAND" have not. */
    int cards = before + after;
    bool is_even = sh_length_of(word) == 2 * (size_t)(cards + 1) && word.start[1] >= 'a' &&
                   word.start[cards ? 2 : 0] <= 'Z';
    return rest - slip <= LONGEST_SLIP && (cards > 2 || is_even) ? cards : 0;
}

/* Takes up to two more words off the text, if they complete a card, as in "ace of spades". Then
 * `*longest` is at least the number of its words. */
static int cards_from_word(sh_span word, sh_span *text, int *longest)
{
    sh_span rest = *text, next = word;
    for (int words = 1; words <= 3; words++) {
        int cards = plain_cards_in((sh_span){word.start, next.end});
        if (cards) *text = rest, *longest = sh_max(*longest, words);
        if (cards || !sh_next_word(&rest, &next)) return cards;
    }
    return 0;
}

sh_sighting sh_sight_cards(sh_hand_format format, sh_span text)
{
    sh_sighting seen = {sh_cards_in_field(format, text), 0};
    if (seen.cards) return seen;
    int words_per_card = 1;
    for (sh_span word; sh_next_word(&text, &word);) {
        bool numeric = sh_is_numeric(format);
        int cards = numeric ? sh_cards_in_field(format, word)
                            : cards_from_word(word, &text, &words_per_card);
        seen.others += cards == 0;
        seen.cards += cards || numeric ? cards : cards_around_slip(word);
    }
    seen.others = (seen.others + words_per_card - 1) / words_per_card;
    return seen;
}

bool sh_has_card_among_marks(sh_span field)
{
    for (const char *start = field.start, *at = start; at <= field.end; at++) {
        if (at < field.end && !strchr(".<>{}*!?&+", *at)) continue;
        if (plain_cards_in((sh_span){start, at}) == 1) return true;
        if (at == field.end) break;
        start = at + 1;
    }
    return false;
}

/* The card that a field makes with the other half, or -1. */
static int complete_card(const char *half, sh_span field)
{
    char text[48];
    sh_card card = 0;
    int count = 0;
    if (sh_length_of(field) > sizeof text - 3) return -1;
    snprintf(text, sizeof text, "%s %.*s", half, (int)sh_length_of(field), field.start);
    return sh_parse_cards(text, strlen(text), &card, 1, &count, NULL) == SH_OK ? card : -1;
}

int sh_rank_in_field(sh_span field)
{
    uint64_t number = 0;
    if (sh_parse_count(field, &number))
        return number >= 1 && number <= SH_RANKS + 1 ? (int)(number + SH_RANKS - 2) % SH_RANKS : -1;
    int card = complete_card("s", field);
    return card < 0 ? -1 : sh_rank_of((sh_card)card);
}

int sh_suit_in_field(sh_span field)
{
    int card = complete_card("2", field);
    return card < 0 ? -1 : sh_suit_of((sh_card)card);
}
