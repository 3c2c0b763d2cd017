/* Text is cut into ranks, suits and whole cards. A rank and a suit, in either order, make a card.
 */
#include "cards/notation.h"

#include "base/utf8.h"

#include <string.h>

typedef enum {
    TOKEN_UNKNOWN,
    TOKEN_RANK,
    TOKEN_SUIT,
    TOKEN_CARD,
    TOKEN_SPACE, /* may stand inside a card, as in "ace of spades" */
    TOKEN_COMMA, /* stands only between cards */
    TOKEN_END
} token_kind;

typedef struct {
    token_kind kind;
    int value;
} card_token;

typedef struct {
    const uint_least32_t *spelling; /* as sh_fold leaves it */
    card_token token;
} card_word;

// clang-format off
#define RANK(rank, spelling) {U##spelling, {TOKEN_RANK, rank}}
#define SUIT(suit, spelling) {U##spelling, {TOKEN_SUIT, suit}}
#define JOKER(spelling) {U##spelling, {TOKEN_CARD, SH_JOKER}}

/* The first word that fits is taken, so a word stands before those that it begins with. */
static const card_word card_words[] = {
    SUIT(0, "黑桃"), SUIT(0, "葵扇"), SUIT(0, "スペード"), SUIT(0, "spades"), SUIT(0, "spade"),
    SUIT(1, "红桃"), SUIT(1, "紅桃"), SUIT(1, "红心"), SUIT(1, "紅心"), SUIT(1, "ハート"),
    SUIT(1, "hearts"), SUIT(1, "heart"),
    SUIT(2, "方块"), SUIT(2, "方塊"), SUIT(2, "方片"), SUIT(2, "紅磚"), SUIT(2, "階磚"),
    SUIT(2, "ダイヤモンド"), SUIT(2, "ダイヤ"), SUIT(2, "diamonds"), SUIT(2, "diamond"),
    SUIT(3, "梅花"), SUIT(3, "草花"), SUIT(3, "クラブ"), SUIT(3, "クローバー"),
    SUIT(3, "clubs"), SUIT(3, "club"),
    RANK(8, "10"), RANK(0, "two"), RANK(0, "deuce"), RANK(1, "three"), RANK(1, "trey"),
    RANK(2, "four"), RANK(3, "five"), RANK(4, "six"), RANK(5, "seven"), RANK(6, "eight"),
    RANK(7, "nine"), RANK(8, "ten"), RANK(9, "jack"), RANK(10, "queen"), RANK(11, "king"),
    RANK(12, "ace"), RANK(9, "ジャック"), RANK(10, "クイーン"), RANK(11, "キング"), RANK(12, "エース"),
    JOKER("joker"), JOKER("ジョーカー"), JOKER("鬼牌"), JOKER("小丑"), JOKER("大王"), JOKER("小王"),
    {U"of", {TOKEN_SPACE, 0}}, {U"and", {TOKEN_COMMA, 0}},
};

/* By folded ASCII character. */
#define R(letter, rank) [letter] = {TOKEN_RANK, rank}
#define S(letter, suit) [letter] = {TOKEN_SUIT, suit}
#define SPACE(letter) [letter] = {TOKEN_SPACE, 0}
#define COMMA(letter) [letter] = {TOKEN_COMMA, 0}
static const card_token ascii_tokens[128] = {
    R('2', 0), R('3', 1), R('4', 2), R('5', 3), R('6', 4), R('7', 5), R('8', 6), R('9', 7),
    R('t', 8), R('j', 9), R('q', 10), R('k', 11), R('a', 12),
    S('s', 0), S('h', 1), S('d', 2), S('c', 3),
    SPACE(' '), SPACE('-'), SPACE('_'), SPACE('>'),
    COMMA(','), COMMA(';'), COMMA('|'), COMMA('/'), COMMA('['), COMMA(']'), COMMA('('), COMMA(')'),
    COMMA('"'), COMMA('\''), COMMA('+'), COMMA('&'),
};
#undef RANK
#undef SUIT
#undef JOKER
#undef R
#undef S
#undef SPACE
#undef COMMA
// clang-format on

/* Unicode has a row of sixteen for each suit: a back, ace to jack, knight, queen, king, joker. */
static card_token token_of_glyph(uint32_t point)
{
    enum { KNIGHT = 12, GLYPH_JOKER = 15 };
    int suit = (int)(point >> 4 & 0xF) - 0xA, place = (int)(point & 0xF);
    if (place == GLYPH_JOKER && suit > 0) return (card_token){TOKEN_CARD, SH_JOKER};
    if (place == 0 || place == KNIGHT || place == GLYPH_JOKER) return (card_token){0};
    return (card_token){TOKEN_CARD, suit * SH_RANKS + place - 1 - (place > KNIGHT)};
}

static card_token token_of_character(uint32_t point)
{
    if (point < SH_COUNT_OF(ascii_tokens)) return ascii_tokens[point];
    if (point >= 0x1F0A0 && point <= 0x1F0DF) return token_of_glyph(point);
    if (point == U'♠' || point == U'♤') return (card_token){TOKEN_SUIT, 0};
    if (point == U'♥' || point == U'♡' || point == U'❤') return (card_token){TOKEN_SUIT, 1};
    if (point == U'♦' || point == U'♢') return (card_token){TOKEN_SUIT, 2};
    if (point == U'♣' || point == U'♧') return (card_token){TOKEN_SUIT, 3};
    if (point == U'、' || point == U'､' || point == U'・') return (card_token){TOKEN_COMMA, 0};
    if (point == U'の' || sh_is_invisible(point)) return (card_token){TOKEN_SPACE, 0};
    return (card_token){0};
}

/* Steps past `spelling` if the text goes on with it. */
static bool skip_spelling(const uint_least32_t *spelling, const char **text, const char *end)
{
    const char *at = *text;
    for (; *spelling; spelling++)
        if (at == end || sh_fold(sh_utf8_next(&at, end)) != *spelling) return false;
    *text = at;
    return true;
}

static card_token next_token(const char **text, const char *end)
{
    if (*text == end) return (card_token){TOKEN_END, 0};
    uint32_t point = sh_fold(sh_utf8_next(text, end));
    card_token alone = token_of_character(point);
    bool starts_no_word = alone.kind != TOKEN_UNKNOWN && (point < 'a' || point > 'z');
    if (starts_no_word || *text == end || **text == ' ') return alone;
    for (size_t i = 0; i < SH_COUNT_OF(card_words); i++) {
        const card_word *word = &card_words[i];
        if (word->spelling[0] == point && skip_spelling(word->spelling + 1, text, end))
            return word->token;
    }
    return alone;
}

static bool ends_plain_card(char byte)
{
    return byte == ' ' || byte == ',';
}

/* A short cut for "As" and the space after it, of which large files mostly consist. */
static bool skip_plain_card(const char **text, const char *end, sh_card *card)
{
    const char *at = *text;
    if (end - at < 2 || (end - at > 2 && !ends_plain_card(at[2]))) return false;
    if (at[0] < '2' || at[0] > 'z' || at[1] < 'A' || at[1] > 'z') return false;
    card_token rank = ascii_tokens[at[0] | ' '], suit = ascii_tokens[at[1] | ' '];
    if (rank.kind != TOKEN_RANK || suit.kind != TOKEN_SUIT) return false;
    *card = sh_card_of(rank.value, suit.value);
    *text += end - at > 2 ? 3 : 2;
    return true;
}

/* Whether the word from `start` to `at` goes on as a plural. "aces" is not "AceS". */
static bool is_plural(const char *start, const char *at, const char *end)
{
    if (at - start < 3 || at == end || (unsigned char)at[-1] >= 0x80) return false;
    return *at == 's' || (*at == 'S' && at[-1] < 'a');
}

/* Reads the rest of the card that begins with `first`. */
static bool finish_card(card_token first, const char **text, const char *end, sh_card *card)
{
    *card = (sh_card)first.value;
    if (first.kind == TOKEN_CARD) return true;
    if (first.kind == TOKEN_UNKNOWN) return false;
    card_token second = next_token(text, end);
    while (second.kind == TOKEN_SPACE) second = next_token(text, end);
    if (second.kind != (first.kind == TOKEN_RANK ? TOKEN_SUIT : TOKEN_RANK)) return false;
    *card = first.kind == TOKEN_RANK ? sh_card_of(first.value, second.value)
                                     : sh_card_of(second.value, first.value);
    return true;
}

/* Names the whole word around `at`: a typing slip often leaves a good card in front of it. */
static sh_status refuse_card(const char *text, const char *at, const char *end, sh_error *error)
{
    const char *start = at, *stop = at + 1;
    while (start > text && at - start < 16 && !ends_plain_card(start[-1])) start--;
    while (stop < end && !ends_plain_card(*stop)) stop++;
    uint32_t point = sh_utf8_next(&at, end);
    const char *code = "card.unreadable";
    if (point >> 8 == 0x1F0 && (point & 0xF) == 0xC) code = "card.knight";
    if (point == SH_NOT_UTF8) code = "card.not_utf8";
    return SH_REFUSE_AS(error, code, sh_excerpt_of(start, (size_t)(stop - start)).text);
}

/* One hand of a text in bridge notation, as far as it has been read. */
typedef struct {
    int suit, cards, dots;
    unsigned suits; /* that it has named */
    bool is_loose;  /* a slip could look like it, so it must be a whole hand */
    bool has_face;
} suit_listing;

static bool is_whole_listing(suit_listing hand, bool is_alone)
{
    if (hand.dots && (hand.dots != SH_SUITS - 1 || hand.suits)) return false;
    bool is_sure = hand.dots ? hand.has_face : hand.suits && !hand.is_loose;
    return (hand.dots || hand.suits) && (hand.cards == SH_RANKS || (is_alone && is_sure));
}

bool sh_parse_bridge_hands(const char *text, size_t length, sh_card *out, int capacity, int *count)
{
    suit_listing hand = {0};
    int read = *count;
    bool is_first = true, follows_gap = false;
    for (const char *at = text, *end = text + length; at < end;) {
        const char *start = at;
        card_token token = next_token(&at, end);
        bool is_void = *start == '-' || (at - start == 3 && memcmp(start, "—", 3) == 0);
        if (is_void) continue;
        if (token.kind == TOKEN_SPACE || token.kind == TOKEN_COMMA) {
            follows_gap = true;
            continue;
        }
        bool repeats_suit = token.kind == TOKEN_SUIT && (hand.suits >> token.value & 1);
        if (repeats_suit || (hand.dots && follows_gap)) {
            if (!is_whole_listing(hand, false)) return false;
            hand = (suit_listing){0};
            is_first = false;
        }
        if (token.kind == TOKEN_SUIT && (hand.suits || !hand.cards)) {
            hand.suits |= 1U << (hand.suit = token.value);
            hand.is_loose |= (unsigned char)*start < 0x80;
        } else if (*start == '.' && hand.dots < SH_SUITS - 1) {
            hand.suit = ++hand.dots;
        } else if (token.kind == TOKEN_RANK && read < capacity && at - start <= 2) {
            hand.is_loose |= follows_gap;
            hand.has_face |= token.value >= SH_TEN && *start != '1';
            hand.cards++;
            out[read++] = sh_card_of(token.value, hand.suit);
        } else {
            return false;
        }
        follows_gap = false;
    }
    if (!is_whole_listing(hand, is_first) || read == *count) return false;
    *count = read;
    return true;
}

static sh_status parse_single_cards(const char *text, size_t length, sh_card *out, int capacity,
                                    int *count, sh_error *error)
{
    for (const char *at = text, *end = text + length; at < end;) {
        const char *start = at;
        sh_card card = 0;
        if (!skip_plain_card(&at, end, &card)) {
            card_token first = next_token(&at, end);
            if (first.kind == TOKEN_SPACE || first.kind == TOKEN_COMMA) continue;
            if ((first.kind == TOKEN_RANK && is_plural(start, at, end)) ||
                !finish_card(first, &at, end, &card))
                return refuse_card(text, start, end, error);
        }
        if (*count == capacity) return SH_FAIL_AS(error, SH_TOO_LARGE, "card.too_many", capacity);
        out[(*count)++] = card;
    }
    return SH_OK;
}

sh_status sh_parse_cards(const char *text, size_t length, sh_card *out, int capacity, int *count,
                         sh_error *error)
{
    int before = *count;
    sh_status status = parse_single_cards(text, length, out, capacity, count, error);
    if (status != SH_INVALID || !sh_parse_bridge_hands(text, length, out, capacity, &before))
        return status;
    *count = before;
    return SH_OK;
}

sh_status sh_check_names_cards(const char *text, size_t length, sh_error *error)
{
    for (const char *at = text, *end = text + length; at < end;) {
        const char *start = at;
        card_token number = next_token(&at, end);
        bool is_article = number.value == SH_ACE && at - start == 1;
        if (number.kind != TOKEN_RANK || (number.value > SH_TEN && !is_article)) continue;
        const char *blank = at;
        while (at < end && *at == ' ') at++;
        const char *suit = at;
        if (suit == blank || next_token(&at, end).kind != TOKEN_SUIT || at - suit < 4 ||
            (unsigned char)*suit >= 0x80) {
            at = suit;
            continue;
        }
        return SH_REFUSE_AS(error, "card.number_or_card",
                            sh_excerpt_of(start, (size_t)(blank - start)).text,
                            sh_excerpt_of(suit, (size_t)(at - suit)).text);
    }
    return SH_OK;
}

sh_status sh_parse_ranks(const char *text, unsigned *out, sh_error *error)
{
    *out = 0;
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        const char *start = at;
        card_token token = next_token(&at, end);
        if (token.kind == TOKEN_SPACE && *start != '-') continue; /* "2-5" is no list */
        if (token.kind == TOKEN_COMMA && *start != '+') continue; /* nor is "J+" */
        if (token.kind != TOKEN_RANK)
            return SH_REFUSE_AS(error, "rules.not_ranks", sh_quote(text).text);
        *out |= 1U << token.value;
        bool is_word = at - start > 2;
        if (is_word && !skip_spelling(U"s", &at, end)) skip_spelling(U"es", &at, end);
    }
    return SH_OK;
}

sh_status sh_parse_suit_order(const char *text, int out[SH_SUITS], sh_error *error)
{
    int count = 0;
    unsigned seen = 0;
    bool valid = true;
    for (const char *at = text, *end = text + strlen(text); valid && at < end;) {
        card_token token = next_token(&at, end);
        if (token.kind == TOKEN_SPACE || token.kind == TOKEN_COMMA) continue;
        valid = token.kind == TOKEN_SUIT && !(seen >> token.value & 1);
        if (!valid) break;
        seen |= 1U << token.value;
        out[count++] = token.value;
    }
    if (valid && count == SH_SUITS) return SH_OK;
    return SH_REFUSE_AS(error, "rules.suit_order", sh_quote(text).text);
}
