/* A strength in words. */
#include "rank/game_hand.h"
#include "showhand/hands.h"

#include "cards/card_phrases.h"
#include "rank/strength.h"
#include "words/translate.h"

static const sh_straight *straight_worth(const sh_rules *rules, int value)
{
    for (int i = 0; i < rules->straight_count; i++)
        if (rules->straights[i].value == value) return &rules->straights[i];
    return NULL;
}

static sh_phrase describe_straight(sh_category category, const sh_straight *straight)
{
    sh_phrase name = sh_category_phrase(category);
    if (category == SH_ROYAL_FLUSH) return name;
    if (straight->ranks[0] == SH_ACE && straight->set != SH_BROADWAY)
        return SH_PHRASE("hand.from_low_ace", name, sh_rank_phrase(straight->ranks[1], false));
    return SH_PHRASE("hand.topped_by", name, sh_rank_phrase(straight->ranks[0], false));
}

static sh_phrase describe_groups(sh_category category, int first, int second)
{
    sh_phrase name = sh_category_phrase(category);
    if (category == SH_FLUSH || category == SH_HIGH_CARD)
        return SH_PHRASE(category == SH_FLUSH ? "hand.topped_by" : "hand.highest_card", name,
                         sh_rank_phrase(first, false));
    if (category == SH_FULL_HOUSE || category == SH_TWO_PAIR)
        return SH_PHRASE(category == SH_FULL_HOUSE ? "hand.three_and_two" : "hand.two_groups", name,
                         sh_rank_phrase(first, true), sh_rank_phrase(second, true));
    return SH_PHRASE("hand.one_group", name, sh_rank_phrase(first, true));
}

sh_status sh_describe_strength(int32_t strength, const sh_rules *rules, const char *language,
                               char out[SH_DESCRIPTION_SIZE], sh_error *error)
{
    int level = strength >> SH_LEVEL_SHIFT;
    int first = strength >> sh_rank_shift(0) & 0xF, second = strength >> sh_rank_shift(1) & 0xF;
    if (level >= 1 && level <= rules->category_count) {
        sh_category category = sh_category_at(rules, level);
        bool in_sequence =
            category == SH_ROYAL_FLUSH || category == SH_STRAIGHT_FLUSH || category == SH_STRAIGHT;
        const sh_straight *straight = straight_worth(rules, first);
        if (in_sequence ? straight != NULL : first < SH_RANKS && second < SH_RANKS) {
            sh_phrase phrase = in_sequence ? describe_straight(category, straight)
                                           : describe_groups(category, first, second);
            return sh_write_in_language(phrase.text, language, out, SH_DESCRIPTION_SIZE, error);
        }
    }
    return SH_REFUSE_AS(error, "hand.not_a_strength", strength);
}

static char letter_of_low_place(int place)
{
    return SH_RANK_LETTERS[(place + SH_ACE) % SH_RANKS];
}

/* Such as "8-6-4-2-A" or "2-2-7-4-3", from the sets of an ace-to-five low. */
static sh_excerpt spell_ace_to_five(int32_t strength)
{
    unsigned plain = (unsigned)strength ^ SH_LOW_FLIP, groups = plain >> SH_RANKS & SH_ALL_RANKS,
             others = plain & SH_ALL_RANKS;
    bool is_full_house = sh_count_bits(groups | others) == 2;
    sh_excerpt text = {""};
    size_t length = 0;
    for (int turn = 0; turn < 2; turn++) {
        int copies = turn == 0 ? 2 + is_full_house : 1 + is_full_house;
        for (int place = SH_RANKS - 1; place >= 0; place--) {
            for (int copy = 0; (turn ? others : groups) >> place & 1 && copy < copies && length < 9;
                 copy++) {
                if (length) text.text[length++] = '-';
                text.text[length++] = letter_of_low_place(place);
            }
        }
    }
    return text;
}

/* The five ranks of a hand with no pair. */
static sh_excerpt spell_deuce_to_seven(int32_t plain)
{
    sh_excerpt text = {"?-?-?-?-?"};
    for (size_t place = 0; place < 5; place++)
        text.text[2 * place] =
            SH_RANK_LETTERS[(plain >> sh_rank_shift((int)place) & 0xF) % SH_RANKS];
    return text;
}

static sh_status describe_in_game(const sh_poker_game *game, const sh_rules *rules,
                                  int32_t strength, char out[SH_DESCRIPTION_SIZE], sh_error *error)
{
    int32_t plain = sh_unflipped(game, strength);
    int level = plain >> SH_LEVEL_SHIFT, first = plain >> sh_rank_shift(0) & 0xF;
    if (level < 1 || level > rules->category_count)
        return SH_REFUSE_AS(error, "hand.not_a_strength", strength);
    sh_category category = sh_category_at(rules, level);
    sh_phrase phrase;
    if (game->order == SH_ACE_TO_FIVE)
        phrase = SH_PHRASE("common.text", spell_ace_to_five(strength).text);
    else if (game->order == SH_DEUCE_TO_SEVEN && category == SH_HIGH_CARD)
        phrase = SH_PHRASE("common.text", spell_deuce_to_seven(plain).text);
    else if (game->order == SH_THREE_CARDS &&
             (category == SH_STRAIGHT || category == SH_STRAIGHT_FLUSH))
        phrase = SH_PHRASE("hand.topped_by", sh_category_phrase(category),
                           sh_rank_phrase(first % SH_RANKS, false));
    else
        return sh_describe_strength(plain, rules, NULL, out, error);
    return sh_write_in_language(phrase.text, NULL, out, SH_DESCRIPTION_SIZE, error);
}

sh_status sh_describe_game_hand(int32_t strength, int32_t low, const sh_judge *judge,
                                const char *language, char out[SH_DESCRIPTION_SIZE],
                                sh_error *error)
{
    const sh_poker_game *game = NULL;
    sh_rules rules;
    char own[SH_DESCRIPTION_SIZE];
    SH_TRY(sh_find_game(judge->game ? judge->game : sh_game_name(0), &game, error));
    SH_TRY(sh_rules_in_game(game, judge->rules, &rules, error));
    SH_TRY(describe_in_game(game, &rules, strength, own, error));
    sh_phrase both = low ? SH_PHRASE("family.with_low", SH_KEPT(own), spell_ace_to_five(low).text)
                         : SH_PHRASE("family.without_low", SH_KEPT(own));
    return sh_write_in_language(game->is_split ? both.text : own, language, out,
                                SH_DESCRIPTION_SIZE, error);
}
