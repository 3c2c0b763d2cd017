/* A strength in words. */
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
