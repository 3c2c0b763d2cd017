/* Rules spelt out, since one name means different rules in different places. */
#include "cards/rules.h"

#include "base/integers.h"
#include "words/text.h"

#include <stdio.h>

static void write_deck(sh_text *text, const sh_rules *rules)
{
    sh_write(text, "%d cards: ", sh_deck_size(rules));
    if (rules->decks > 1) sh_write(text, "%d decks of ", rules->decks);
    sh_write(text, "%c to ace in four suits", SH_RANK_LETTERS[rules->lowest_rank]);
    if (rules->jokers)
        sh_write(text, ", and %d joker%s", rules->jokers, rules->jokers > 1 ? "s" : "");
    sh_write(text, ".\n");
    if (rules->decks > 1) sh_write(text, "Five suited cards are a flush even with a pair.\n");
}

static void write_wild_cards(sh_text *text, const sh_rules *rules)
{
    int kinds = sh_count_bits(rules->wild_ranks) + (rules->jokers && !rules->bug);
    for (int rank = 0, written = 0; written < kinds; rank++) {
        if (rank < SH_RANKS && !(rules->wild_ranks >> rank & 1)) continue;
        const char *before = written + 1 == kinds ? " and " : ", ";
        sh_write(text, "%s%s", written++ ? before : "Wild cards: ",
                 rank < SH_RANKS ? sh_rank_plural(rank) : "jokers");
    }
    if (kinds)
        sh_write(text, ". Each takes its best use%s.\n",
                 rules->decks == 1 ? ", but cannot repeat a card in a flush" : "");
    if (rules->bug)
        sh_write(text, "A joker counts only as an ace, or to fill a straight or flush.\n");
    if (!sh_has_wild_cards(rules)) sh_write(text, "No card is wild.\n");
}

static void write_order(sh_text *text, const sh_rules *rules)
{
    for (int i = 0; i < rules->category_count; i++)
        sh_write(text, "%s%s", i ? ", " : "Best first: ", sh_category_words(rules->order[i]));
    sh_write(text, ".\n");
}

static void write_straights(sh_text *text, const sh_rules *rules)
{
    static const char *const standing[] = {
        [SH_ACE_LOW] = "is the lowest straight",
        [SH_ACE_SECOND] = "is the second highest straight",
        [SH_BIG_TWO] = "is the highest straight, then 2-3-4-5-6, then T-J-Q-K-A",
        [SH_NO_WHEEL] = "is no straight"};
    const char *low = &SH_RANK_LETTERS[rules->lowest_rank];
    sh_write(text, "A-%c-%c-%c-%c %s. No straight wraps around.\n", low[0], low[1], low[2], low[3],
             standing[rules->straight_rule]);
}

static void write_tie_break(sh_text *text, const sh_rules *rules)
{
    if (rules->tie_break == SH_NO_SUITS) {
        sh_write(text, "Suits never break a tie.");
        return;
    }
    sh_write(text, "%s, the best suit of the leading rank wins",
             rules->tie_break == SH_SUIT_LAST ? "When all ranks are equal"
                                              : "As soon as the leading ranks are equal");
    for (int i = 0; i < SH_SUITS; i++)
        sh_write(text, "%s%s", i ? " > " : ": ", sh_suit_word(rules->suit_order[i]));
    sh_write(text, ".");
}

sh_status sh_rules_describe(const sh_rules *rules, char **out, sh_error *error)
{
    sh_text text = {0};
    write_deck(&text, rules);
    write_wild_cards(&text, rules);
    write_order(&text, rules);
    write_straights(&text, rules);
    write_tie_break(&text, rules);
    return sh_text_finish(&text, out, error);
}

void sh_describe_deck(const sh_rules *rules, char out[SH_MESSAGE_SIZE])
{
    int length = snprintf(out, SH_MESSAGE_SIZE, "%d cards, %c to A", sh_deck_size(rules),
                          SH_RANK_LETTERS[rules->lowest_rank]);
    if (rules->jokers)
        snprintf(out + length, SH_MESSAGE_SIZE - (size_t)length, " and %d joker%s", rules->jokers,
                 rules->jokers > 1 ? "s" : "");
}
