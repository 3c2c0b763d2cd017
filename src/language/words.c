#include "language/words.h"
#include "words/slips.h"

#include "showhand/query.h"

#include "base/integers.h"
#include "cards/card.h"

#include <string.h>

// clang-format off
static const sh_word plain_words[] = {
    {"rank", .kind = SH_WORD_RANK}, {"suit", .kind = SH_WORD_SUIT},
    {"category", .kind = SH_WORD_CATEGORY}, {"leading_rank", .kind = SH_WORD_LEADING_RANK},
    {"strength", .kind = SH_WORD_STRENGTH}, {"low", .kind = SH_WORD_LOW},
    {"wins", .kind = SH_WORD_WINS}, {"ties", .kind = SH_WORD_TIES},
    {"longest_run", .kind = SH_WORD_LONGEST_RUN},
    {"longest_straight", .kind = SH_WORD_LONGEST_STRAIGHT},
    {"value", .kind = SH_WORD_VALUE}, {"place", .kind = SH_WORD_PLACE},
    {"draws", .kind = SH_WORD_DRAWS},
    {"even", SH_WORD_PARITY, .value = 0}, {"odd", SH_WORD_PARITY, .value = 1},
    {"count", SH_WORD_COUNT, 1, .example = "count(red and face)"},
    {"has", SH_WORD_HAS, 1, .example = "has('As Kd')"},
    {"sum", SH_WORD_SUM, 1, .example = "sum(rank)"},
    {"min", SH_WORD_MIN, 1, .example = "min(rank)"},
    {"max", SH_WORD_MAX, 1, .example = "max(rank)"},
    {"distinct", SH_WORD_DISTINCT, 1, .example = "distinct(suit)"},
    {"points", SH_WORD_POINTS, 1, .example = "points(A=4, K=3, Q=2, J=1)"},
    {"pattern", SH_WORD_PATTERN, 1, .example = "pattern(suit)"},
    {"nth", SH_WORD_NTH, 2, .example = "nth(2, heart)"},
    {"first", SH_WORD_FIRST, 1, .example = "first(ace)"},
    {"last", SH_WORD_LAST, 1, .example = "last(value)"},
    {"previous", SH_WORD_PREVIOUS, 1, .example = "count(value == previous(value))"},
    {"streak", SH_WORD_STREAK, 1, .example = "streak(red)"},
    {"product", SH_WORD_PRODUCT, 1, .example = "product(value)"},
    {"mean", SH_WORD_MEAN, 1, .example = "mean(value)"},
    {"abs", SH_WORD_ABS, 1, .example = "abs(reds - blacks)"},
    {"any", SH_WORD_ANY, 1, .example = "any(aces == 2)"},
    {"all", SH_WORD_ALL, 1, .example = "all(aces == 1)"},
    {"players", SH_WORD_PLAYERS, 1, .example = "players(aces >= 1)"},
    {"highest", SH_WORD_HIGHEST, 1, .example = "highest(category)"},
    {"lowest", SH_WORD_LOWEST, 1, .example = "lowest(hearts)"},
    {"player", SH_WORD_PLAYER, 2, .example = "player(2, spades)"},
    {"hole", SH_WORD_HOLE, 1, .example = "hole(aces)"},
    {"board", SH_WORD_BOARD, 1, .example = "board(hearts)"},
    {"ifelse", SH_WORD_IFELSE, 3, .example = "ifelse(aces >= 1, 10, 0)"},
    {"J", SH_WORD_RANK_LETTER, .value = 11}, {"Q", SH_WORD_RANK_LETTER, .value = 12},
    {"K", SH_WORD_RANK_LETTER, .value = 13}, {"A", SH_WORD_RANK_LETTER, .value = 14},
    {"true", SH_WORD_TRUTH, .value = 1}, {"false", SH_WORD_TRUTH, .value = 0},
    {"True", SH_WORD_TRUTH, .value = 1}, {"False", SH_WORD_TRUTH, .value = 0},
    {"TRUE", SH_WORD_TRUTH, .value = 1}, {"FALSE", SH_WORD_TRUTH, .value = 0}};

/* The words of cards, other than those of the ranks from two to ace. */
#define CARD_WORD(text, of_ranks, of_suits) \
    {text, SH_WORD_CARD, .example = text "s", .ranks = (of_ranks), .suits = (of_suits)}
static const sh_word other_card_words[] = {
    CARD_WORD("spade", 0, 1 << 1), CARD_WORD("heart", 0, 1 << 2), CARD_WORD("diamond", 0, 1 << 3),
    CARD_WORD("club", 0, 1 << 4), CARD_WORD("red", 0, 1 << 2 | 1 << 3),
    CARD_WORD("black", 0, 1 << 1 | 1 << 4), CARD_WORD("face", 7 << 11, 0), CARD_WORD("joker", 1, 1),
    CARD_WORD("one", 1 << 1, 0)};
// clang-format on

enum { CARD_WORDS = SH_RANKS + SH_COUNT_OF(other_card_words) };

static sh_word card_word_at(int index, bool plural)
{
    sh_word word = index < SH_RANKS
                       ? (sh_word){sh_rank_word(index), SH_WORD_CARD,
                                   .example = sh_rank_plural(index), .ranks = 4U << index}
                       : other_card_words[index - SH_RANKS];
    return plural ? (sh_word){word.example, SH_WORD_CARDS, 0, word.text, word.ranks, word.suits, 0}
                  : word;
}

sh_word sh_word_at(size_t index)
{
    if (index < 2 * CARD_WORDS) return card_word_at((int)(index % CARD_WORDS), index < CARD_WORDS);
    index -= 2 * CARD_WORDS;
    if (index < SH_CATEGORIES)
        return (sh_word){sh_category_name((sh_category)index), SH_WORD_CATEGORY_NAME,
                         .value = (int)index};
    index -= SH_CATEGORIES;
    return index < SH_COUNT_OF(plain_words) ? plain_words[index] : (sh_word){0};
}

const char *sh_query_word(size_t index)
{
    return sh_word_at(index).text;
}

sh_word sh_look_up_word(const sh_token *token)
{
    sh_word word = {0};
    for (size_t i = 0; token->kind == SH_TOKEN_NAME && (word = sh_word_at(i)).text; i++)
        if (sh_token_is(token, word.text)) break;
    return word;
}

int sh_rank_named_by(sh_word word)
{
    if (word.kind == SH_WORD_RANK_LETTER) return word.value;
    return word.ranks && !sh_has_several(word.ranks) ? sh_lowest_bit(word.ranks) : 0;
}

const char *sh_word_beginning(const char *start)
{
    const char *word = NULL;
    for (size_t i = 0; (word = sh_word_at(i).text); i++)
        if (strncmp(word, start, strlen(start)) == 0) break;
    return word;
}

const char *sh_nearest_word(const sh_token *token)
{
    sh_excerpt typed = sh_quote_token(token);
    sh_category category = SH_HIGH_CARD;
    if (sh_parse_category(typed.text, &category, NULL) == SH_OK) return sh_category_name(category);
    const char *word = NULL;
    for (int slips = 0; slips <= sh_min(2, token->length / 3); slips++)
        for (size_t i = 0; (word = sh_word_at(i).text); i++)
            if (sh_is_within_slips(typed.text, word, slips)) return word;
    return NULL;
}
