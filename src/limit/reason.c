#include "limit/reason.h"

#include "words/phrase.h"

#include <string.h>

#define ADD_TO_REASON(reason, ...)                                                                 \
    sh_append_sentence(reason, SH_REASON_SIZE, SH_SENTENCE(__VA_ARGS__))

static const char *const bet_ordinals[SH_MOST_BETS + 1] = {
    [3] = SH_FIXED("reason.third"), [4] = SH_FIXED("reason.fourth")};

static const char *const ranks_in_words[SH_RANKS] = {
    SH_FIXED("seen.two"), SH_FIXED("seen.three"), SH_FIXED("seen.four"),  SH_FIXED("seen.five"),
    SH_FIXED("seen.six"), SH_FIXED("seen.seven"), SH_FIXED("seen.eight"), SH_FIXED("seen.nine"),
    SH_FIXED("seen.ten"), SH_FIXED("seen.jack"),  SH_FIXED("seen.queen"), SH_FIXED("seen.king"),
    SH_FIXED("seen.ace")};

/* A key of format 1 has no such facets, and reads as one in which they say nothing. */
static int later_value_in(const sh_card_key *key, sh_facet facet)
{
    return (int)facet < key->count ? sh_value_in(key, facet)
                                   : sh_facet_starts[facet + 1] - sh_facet_starts[facet] - 1;
}

static sh_kept_phrase rank_in_words(char letter)
{
    int rank = 0;
    while (rank < SH_ACE && SH_RANK_LETTERS[rank] != letter) rank++;
    return SH_KEPT(ranks_in_words[rank]);
}

static void write_starting_hand(char *reason, const sh_card_key *key)
{
    char name[SH_NAME_SIZE];
    sh_name_key(key, SH_HAND_FACETS, name);
    if (name[0] != name[1])
        ADD_TO_REASON(reason, name[2] == 's' ? "seen.suited" : "seen.offsuit",
                      rank_in_words(name[0]), rank_in_words(name[1]));
    else if (name[0] == '6')
        ADD_TO_REASON(reason, "seen.sixes");
    else
        ADD_TO_REASON(reason, "seen.pair", rank_in_words(name[0]));
}

static const char *made_hand_in_words(int made, int rank)
{
    static const char *const plain[SH_MADE_HANDS] = {
        SH_FIXED("seen.straight_flush"), SH_FIXED("category.four_of_a_kind"),
        SH_FIXED("seen.full_house"),     SH_FIXED("seen.flush"),
        SH_FIXED("seen.straight"),       SH_FIXED("seen.set"),
        SH_FIXED("holdem.trips"),        SH_FIXED("category.two_pair"),
        SH_FIXED("seen.overpair"),       SH_FIXED("holdem.top_pair"),
        SH_FIXED("holdem.middle_pair"),  SH_FIXED("holdem.bottom_pair"),
        SH_FIXED("seen.underpair"),      SH_FIXED("seen.overcards"),
        SH_FIXED("seen.nothing")};
    static const char *const flushes[] = {SH_FIXED("seen.top_flush"), SH_FIXED("seen.high_flush"),
                                          SH_FIXED("seen.low_flush")};
    static const char *const straights[] = {SH_FIXED("seen.top_straight"),
                                            SH_FIXED("seen.second_straight"),
                                            SH_FIXED("seen.low_straight")};
    static const char *const pairs[] = {SH_FIXED("seen.second_pair"), SH_FIXED("seen.third_pair"),
                                        SH_FIXED("seen.fourth_pair")};
    if (rank == SH_NO_RANK) return plain[made];
    return (made == SH_MADE_FLUSH ? flushes : made == SH_MADE_STRAIGHT ? straights : pairs)[rank];
}

static void write_made_hand(char *reason, const sh_card_key *key)
{
    int made = sh_value_in(key, SH_FACET_MADE), rank = later_value_in(key, SH_FACET_RANK),
        high = later_value_in(key, SH_FACET_HOLE_HIGH);
    if (later_value_in(key, SH_FACET_BOARD_PLAYS) == SH_IS_SO)
        ADD_TO_REASON(reason, "seen.board_plays");
    else if (high != SH_NO_HIGH_CARD)
        ADD_TO_REASON(reason, "seen.high", SH_KEPT(ranks_in_words[SH_ACE - high]));
    else
        sh_append_phrase(reason, SH_REASON_SIZE, made_hand_in_words(made, rank));
    if (later_value_in(key, SH_FACET_NUTS) == SH_IS_SO) ADD_TO_REASON(reason, "seen.nuts");
}

/* A backdoor draw is named only for a hand that has nothing else. */
static void write_draws(char *reason, const sh_card_key *key)
{
    static const char *const flushes[] = {SH_FIXED("seen.flush_draw"),
                                          SH_FIXED("seen.backdoor_flush")};
    static const char *const straights[] = {
        SH_FIXED("seen.open_ended"), SH_FIXED("seen.double_gutshot"), SH_FIXED("seen.gutshot"),
        SH_FIXED("seen.backdoor_straight")};
    int flush = sh_value_in(key, SH_FACET_FLUSH_DRAW),
        straight = sh_value_in(key, SH_FACET_STRAIGHT_DRAW);
    bool has_more = sh_value_in(key, SH_FACET_MADE) < SH_MADE_OVERCARDS ||
                    flush < SH_THREE_SUITED || straight < SH_THREE_IN_REACH;
    bool names_flush = flush < (has_more ? SH_THREE_SUITED : SH_NO_FLUSH_DRAW);
    if (names_flush) ADD_TO_REASON(reason, "seen.with", SH_KEPT(flushes[flush]));
    if (straight >= (has_more ? SH_THREE_IN_REACH : SH_NO_STRAIGHT_DRAW)) return;
    ADD_TO_REASON(reason, names_flush ? "seen.and" : "seen.with", SH_KEPT(straights[straight]));
}

static void write_board(char *reason, const sh_card_key *key, sh_street street)
{
    static const char *const pairings[SH_PAIRINGS] = {"",
                                                      SH_FIXED("reason.paired"),
                                                      SH_FIXED("reason.double_paired"),
                                                      SH_FIXED("reason.trips"),
                                                      SH_FIXED("reason.full_house"),
                                                      SH_FIXED("reason.quads")};
    static const char *const suitings[SH_SUITINGS] = {
        SH_FIXED("reason.rainbow"), SH_FIXED("reason.two_tone"), SH_FIXED("reason.three_flush"),
        SH_FIXED("reason.four_flush"), SH_FIXED("reason.monotone")};
    bool is_four_straight = later_value_in(key, SH_FACET_FOUR_STRAIGHT) == SH_IS_SO;
    ADD_TO_REASON(reason, "reason.board", SH_KEPT(pairings[sh_value_in(key, SH_FACET_PAIRING)]),
                  SH_KEPT(is_four_straight ? SH_FIXED("reason.four_straight") : ""),
                  SH_KEPT(suitings[sh_value_in(key, SH_FACET_SUITING)]),
                  SH_KEPT(sh_street_phrases[street]));
}

static void write_seat(char *reason, const sh_betting *betting)
{
    static const struct {
        const char *word, *code;
    } seats[] = {{"small_blind", "reason.small_blind"}, {"big_blind", "reason.big_blind"},
                 {"button", "reason.button"},           {"cutoff", "reason.cutoff"},
                 {"middle", "reason.middle"},           {"early", "reason.early"}};
    const char *word = sh_situation_word(sh_situation_of(betting), 1);
    for (size_t i = 0; i < SH_COUNT_OF(seats); i++)
        if (strcmp(word, seats[i].word) == 0) ADD_TO_REASON(reason, seats[i].code);
}

static void write_bets_faced(char *reason, const sh_betting *betting)
{
    int bets = betting->round.bets;
    if (bets > 2)
        ADD_TO_REASON(reason, "reason.facing_nth", SH_KEPT(bet_ordinals[bets]));
    else if (bets == 2)
        ADD_TO_REASON(reason, "reason.facing_raise");
    else if (betting->street == SH_PREFLOP)
        ADD_TO_REASON(reason, "reason.unraised");
    else if (bets == 1)
        ADD_TO_REASON(reason, "reason.facing_bet");
}

static void write_initiative(char *reason, const sh_betting *betting)
{
    static const char *const rounds[SH_STREETS] = {
        "", SH_FIXED("reason.before_flop"), SH_FIXED("reason.on_flop"), SH_FIXED("reason.on_turn")};
    sh_kept_phrase when = SH_KEPT(rounds[betting->street]);
    int bets = betting->before.bets;
    bool is_ours = betting->before.makers[bets] == betting->actor;
    sh_kept_phrase who = SH_KEPT(is_ours ? SH_FIXED("reason.we") : SH_FIXED("reason.another"));
    if (bets == (betting->street == SH_FLOP))
        ADD_TO_REASON(reason, bets ? "reason.raised" : "reason.bet",
                      SH_KEPT(SH_FIXED("reason.nobody")), when);
    else if (bets <= 2)
        ADD_TO_REASON(reason, bets == 1 ? "reason.bet" : "reason.raised", who, when);
    else
        ADD_TO_REASON(reason, "reason.made_nth", who, SH_KEPT(bet_ordinals[bets]), when);
}

void sh_describe_turn(const sh_card_key *key, const sh_betting *betting, char out[SH_REASON_SIZE])
{
    *out = '\0';
    if (betting->street == SH_PREFLOP) {
        write_starting_hand(out, key);
        write_seat(out, betting);
        write_bets_faced(out, betting);
    } else {
        write_made_hand(out, key);
        write_draws(out, key);
        write_board(out, key, betting->street);
        write_bets_faced(out, betting);
        write_initiative(out, betting);
    }
}
