/* A strength in words. */
#include "showhand/hands.h"

#include "rank/strength.h"

#include <stdio.h>

static const sh_straight *straight_worth(const sh_rules *rules, int value)
{
    for (int i = 0; i < rules->straight_count; i++)
        if (rules->straights[i].value == value) return &rules->straights[i];
    return NULL;
}

static void describe_straight(sh_category category, const sh_straight *straight, char *out)
{
    const char *words = sh_category_words(category);
    bool led_by_low_ace = straight->ranks[0] == SH_ACE && straight->set != SH_BROADWAY;
    if (category == SH_ROYAL_FLUSH)
        snprintf(out, SH_DESCRIPTION_SIZE, "%s", words);
    else if (led_by_low_ace)
        snprintf(out, SH_DESCRIPTION_SIZE, "%s, ace to %s", words,
                 sh_rank_word(straight->ranks[1]));
    else
        snprintf(out, SH_DESCRIPTION_SIZE, "%s, %s high", words, sh_rank_word(straight->ranks[0]));
}

static void describe_groups(sh_category category, int first, int second, char *out)
{
    const char *words = sh_category_words(category);
    if (category == SH_FLUSH)
        snprintf(out, SH_DESCRIPTION_SIZE, "%s, %s high", words, sh_rank_word(first));
    else if (category == SH_HIGH_CARD)
        snprintf(out, SH_DESCRIPTION_SIZE, "%s, %s", words, sh_rank_word(first));
    else if (category == SH_FULL_HOUSE || category == SH_TWO_PAIR)
        snprintf(out, SH_DESCRIPTION_SIZE, "%s, %s %s %s", words, sh_rank_plural(first),
                 category == SH_FULL_HOUSE ? "over" : "and", sh_rank_plural(second));
    else
        snprintf(out, SH_DESCRIPTION_SIZE, "%s, %s", words, sh_rank_plural(first));
}

sh_status sh_describe_strength(int32_t strength, const sh_rules *rules,
                               char out[SH_DESCRIPTION_SIZE], sh_error *error)
{
    int level = strength >> SH_LEVEL_SHIFT;
    int first = strength >> sh_rank_shift(0) & 0xF, second = strength >> sh_rank_shift(1) & 0xF;
    if (level >= 1 && level <= rules->category_count) {
        sh_category category = sh_category_at(rules, level);
        bool in_sequence =
            category == SH_ROYAL_FLUSH || category == SH_STRAIGHT_FLUSH || category == SH_STRAIGHT;
        const sh_straight *straight = straight_worth(rules, first);
        if (in_sequence && straight) {
            describe_straight(category, straight, out);
            return SH_OK;
        }
        if (!in_sequence && first < SH_RANKS && second < SH_RANKS) {
            describe_groups(category, first, second, out);
            return SH_OK;
        }
    }
    return SH_REFUSE(error, "%" PRId32 " is not the strength of a hand under these rules",
                     strength);
}
