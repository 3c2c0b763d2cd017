#include "limit/reason.h"

#include "words/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const bet_ordinals[SH_MOST_BETS + 1] = {[3] = "third", [4] = "fourth"};

/* A key of format 1 has no such facets, and reads as one in which they say nothing. */
static int later_value_in(const sh_card_key *key, sh_facet facet)
{
    return (int)facet < key->count ? sh_value_in(key, facet)
                                   : sh_facet_starts[facet + 1] - sh_facet_starts[facet] - 1;
}

static const char *rank_in_words(char letter)
{
    static const char *const names[SH_RANKS] = {"two",   "three", "four", "five", "six",
                                                "seven", "eight", "nine", "ten",  "jack",
                                                "queen", "king",  "ace"};
    int rank = 0;
    while (rank < SH_ACE && SH_RANK_LETTERS[rank] != letter) rank++;
    return names[rank];
}

static void write_starting_hand(sh_text *text, const sh_card_key *key)
{
    char name[SH_NAME_SIZE];
    sh_name_key(key, SH_HAND_FACETS, name);
    if (name[0] == name[1])
        sh_write(text, "a pair of %s%s", rank_in_words(name[0]), name[0] == '6' ? "es" : "s");
    else
        sh_write(text, "%s-%s %s", rank_in_words(name[0]), rank_in_words(name[1]),
                 name[2] == 's' ? "suited" : "offsuit");
}

static const char *made_hand_in_words(const sh_card_key *key)
{
    static const char *const plain[SH_MADE_HANDS] = {
        "a straight flush", "four of a kind", "a full house", "a flush",
        "a straight",       "a set",          "trips",        "two pair",
        "an overpair",      "top pair",       "middle pair",  "bottom pair",
        "an underpair",     "two overcards",  "no made hand"};
    static const char *const flushes[] = {"the highest flush", "a high flush", "a low flush"};
    static const char *const straights[] = {"the highest straight", "the second-highest straight",
                                            "a low straight"};
    static const char *const pairs[] = {"second pair", "third pair", "fourth pair"};
    static const char *const high_cards[] = {"ace high", "king high", "queen high"};
    int made = sh_value_in(key, SH_FACET_MADE), rank = later_value_in(key, SH_FACET_RANK),
        high = later_value_in(key, SH_FACET_HOLE_HIGH);
    if (later_value_in(key, SH_FACET_BOARD_PLAYS) == SH_IS_SO) return "the board's own hand";
    if (high != SH_NO_HIGH_CARD) return high_cards[high];
    if (rank == SH_NO_RANK) return plain[made];
    return (made == SH_MADE_FLUSH ? flushes : made == SH_MADE_STRAIGHT ? straights : pairs)[rank];
}

/* A backdoor draw is named only for a hand that has nothing else. */
static void write_draws(sh_text *text, const sh_card_key *key)
{
    static const char *const flushes[] = {"a flush draw", "a backdoor flush draw"};
    static const char *const straights[] = {"an open-ended straight draw", "a double gutshot",
                                            "a gutshot", "a backdoor straight draw"};
    int flush = sh_value_in(key, SH_FACET_FLUSH_DRAW),
        straight = sh_value_in(key, SH_FACET_STRAIGHT_DRAW);
    bool has_more = sh_value_in(key, SH_FACET_MADE) < SH_MADE_OVERCARDS ||
                    flush < SH_THREE_SUITED || straight < SH_THREE_IN_REACH;
    bool names_flush = flush < (has_more ? SH_THREE_SUITED : SH_NO_FLUSH_DRAW);
    if (names_flush) sh_write(text, " with %s", flushes[flush]);
    if (straight < (has_more ? SH_THREE_IN_REACH : SH_NO_STRAIGHT_DRAW))
        sh_write(text, " %s %s", names_flush ? "and" : "with", straights[straight]);
}

static void write_board(sh_text *text, const sh_card_key *key, sh_street street)
{
    static const char *const pairings[SH_PAIRINGS] = {
        "", "paired ", "double-paired ", "three-of-a-kind ", "full-house ", "four-of-a-kind "};
    static const char *const suitings[SH_SUITINGS] = {"rainbow", "two-tone", "three-flush",
                                                      "four-flush", "monotone"};
    sh_write(text, " on a %s%s%s %s", pairings[sh_value_in(key, SH_FACET_PAIRING)],
             later_value_in(key, SH_FACET_FOUR_STRAIGHT) == SH_IS_SO ? "four-straight " : "",
             suitings[sh_value_in(key, SH_FACET_SUITING)], sh_street_names[street]);
}

static void write_seat(sh_text *text, const sh_betting *betting)
{
    static const struct {
        const char *word, *place;
    } seats[] = {{"small_blind", "in the small blind"}, {"big_blind", "in the big blind"},
                 {"button", "on the button"},           {"cutoff", "in the cutoff"},
                 {"middle", "in a middle seat"},        {"early", "in an early seat"}};
    const char *word = sh_situation_word(sh_situation_of(betting), 1);
    for (size_t i = 0; i < SH_COUNT_OF(seats); i++)
        if (strcmp(word, seats[i].word) == 0) sh_write(text, " %s", seats[i].place);
}

static void write_bets_faced(sh_text *text, const sh_betting *betting)
{
    int bets = betting->round.bets;
    if (bets > 2)
        sh_write(text, ", facing the %s bet", bet_ordinals[bets]);
    else if (bets == 2)
        sh_write(text, ", facing a raise");
    else if (betting->street == SH_PREFLOP)
        sh_write(text, ", and nobody has raised");
    else if (bets == 1)
        sh_write(text, ", facing a bet");
}

static void write_initiative(sh_text *text, const sh_betting *betting)
{
    static const char *const rounds[SH_STREETS] = {"", "before the flop", "on the flop",
                                                   "on the turn"};
    const char *when = rounds[betting->street];
    int bets = betting->before.bets;
    const char *who = betting->before.makers[bets] == betting->actor ? "we" : "another player";
    if (bets == (betting->street == SH_FLOP))
        sh_write(text, ", and nobody %s %s", bets ? "raised" : "bet", when);
    else if (bets <= 2)
        sh_write(text, ", and %s %s %s", who, bets == 1 ? "bet" : "raised", when);
    else
        sh_write(text, ", and %s made the %s bet %s", who, bet_ordinals[bets], when);
}

sh_status sh_describe_turn(const sh_card_key *key, const sh_betting *betting,
                           char out[SH_MESSAGE_SIZE], sh_error *error)
{
    sh_text text = {0};
    if (betting->street == SH_PREFLOP) {
        write_starting_hand(&text, key);
        write_seat(&text, betting);
        write_bets_faced(&text, betting);
    } else {
        sh_write(&text, "%s%s", made_hand_in_words(key),
                 later_value_in(key, SH_FACET_NUTS) == SH_IS_SO ? " (the nuts)" : "");
        write_draws(&text, key);
        write_board(&text, key, betting->street);
        write_bets_faced(&text, betting);
        write_initiative(&text, betting);
    }
    char *words = NULL;
    SH_TRY(sh_text_finish(&text, &words, error));
    snprintf(out, SH_MESSAGE_SIZE, "%s", words);
    free(words);
    return SH_OK;
}
