#include "oracle.h"

#include <string.h>

enum { ACE = 14 };

typedef struct {
    sh_rules_options options;
    int lowest;
    int worth_of[SH_CATEGORIES];
    oracle_verdict best;
} judge;

typedef struct {
    int ranks[5], suits[5]; /* ranks from 2 to 14 */
    bool bug_is_no_ace;
} five_cards;

static int face_of(sh_card card)
{
    return card % 13 ? card % 13 + 1 : ACE;
}

static bool is_wild(const sh_rules_options *options, sh_card card)
{
    return card == SH_JOKER || strchr(options->wild, "  23456789TJQKA"[face_of(card)]);
}

/* `ranks` lists each rank once, the most telling first. */
static void offer(judge *self, const five_cards *five, sh_category category, const int ranks[5],
                  int lead)
{
    bool fills = category == SH_STRAIGHT || category == SH_FLUSH || category == SH_STRAIGHT_FLUSH ||
                 category == SH_ROYAL_FLUSH;
    if (five->bug_is_no_ace && !fills) return;
    int suit = 0;
    for (int i = 0; i < 5; i++) {
        const char *order = self->options.suit_order;
        int worth = 4 - (int)(strchr(order, "shdc"[five->suits[i]]) - order);
        if (five->ranks[i] == lead && worth > suit) suit = worth;
    }
    int64_t worth = self->worth_of[category] * 32 + ranks[0];
    worth = worth * 32 + (strcmp(self->options.tie_break, "suit_first") == 0 ? suit : 0);
    for (int i = 1; i < 5; i++) worth = worth * 32 + ranks[i];
    worth = worth * 32 + (strcmp(self->options.tie_break, "suit_last") == 0 ? suit : 0);
    if (worth > self->best.worth) self->best = (oracle_verdict){category, worth};
}

/* For five different ranks, falling. Returns whether they are a straight. */
static bool offer_straight(judge *self, const five_cards *five, const int ranks[5], bool suited)
{
    const char *rule = self->options.straights;
    bool wheel = ranks[0] == ACE && ranks[1] == self->lowest + 3 && strcmp(rule, "no_wheel") != 0;
    if (!wheel && ranks[0] - ranks[4] != 4) return false;
    int lead = wheel && strcmp(rule, "ace_low") == 0 ? ranks[1] : ranks[0], value = 2 * lead;
    if (wheel && strcmp(rule, "ace_second") == 0) value = 2 * ACE - 1;
    if (strcmp(rule, "big_two") == 0 && (wheel || lead == 6)) value = 2 * ACE + 1 + wheel;
    sh_category category = suited ? SH_STRAIGHT_FLUSH : SH_STRAIGHT;
    if (suited && ranks[4] == 10 && self->options.royal) category = SH_ROYAL_FLUSH;
    offer(self, five, category, (int[5]){value}, lead);
    return true;
}

static void judge_five(judge *self, const five_cards *five)
{
    int held[ACE + 1] = {0}, falling[5], groups[5] = {0}, different = 0, listed = 0;
    bool suited = true;
    for (int i = 0; i < 5; i++) {
        held[five->ranks[i]]++;
        suited &= five->suits[i] == five->suits[0];
    }
    for (int rank = ACE; rank >= 2; rank--)
        for (int i = 0; i < held[rank]; i++) falling[listed++] = rank;
    for (int size = 5; size >= 1; size--)
        for (int rank = ACE; rank >= 2; rank--)
            if (held[rank] == size) groups[different++] = rank;

    if (different == 5 && offer_straight(self, five, groups, suited)) return;
    if (suited && (different == 5 || self->options.decks > 1))
        offer(self, five, SH_FLUSH, falling, falling[0]);
    if (suited && different == 5) return;
    sh_category by_different[] = {0,
                                  SH_FIVE_OF_A_KIND,
                                  held[groups[0]] == 4 ? SH_FOUR_OF_A_KIND : SH_FULL_HOUSE,
                                  held[groups[0]] == 3 ? SH_THREE_OF_A_KIND : SH_TWO_PAIR,
                                  SH_ONE_PAIR,
                                  SH_HIGH_CARD};
    offer(self, five, by_different[different], groups, groups[0]);
}

static void choose_five(judge *self, const sh_card *cards, int count, five_cards five, int chosen)
{
    if (chosen == 5) judge_five(self, &five);
    if (chosen == 5 || count + chosen < 5) return;
    choose_five(self, cards + 1, count - 1, five, chosen);
    bool wild = is_wild(&self->options, cards[0]), bug = cards[0] == SH_JOKER && self->options.bug;
    for (int use = wild ? 0 : cards[0]; use < (wild ? SH_JOKER : cards[0] + 1); use++) {
        five_cards next = five;
        next.ranks[chosen] = face_of((sh_card)use);
        next.suits[chosen] = use / 13;
        next.bug_is_no_ace |= bug && next.ranks[chosen] != ACE;
        if (next.ranks[chosen] >= self->lowest)
            choose_five(self, cards + 1, count - 1, next, chosen + 1);
    }
}

oracle_verdict oracle_judge(const sh_rules *rules, const sh_card *cards, int count)
{
    judge self = {0};
    sh_rules_get_options(rules, &self.options);
    self.lowest = self.options.lowest_rank[0] - '0';
    sh_category order[SH_CATEGORIES];
    int categories = sh_rules_categories(rules, order);
    for (int i = 0; i < categories; i++) self.worth_of[order[i]] = categories - i;
    choose_five(&self, cards, count, (five_cards){0}, 0);
    return self.best;
}

int oracle_count_wilds(const sh_rules *rules, const sh_card *cards, int count)
{
    sh_rules_options options;
    sh_rules_get_options(rules, &options);
    int wilds = 0;
    for (int i = 0; i < count; i++) wilds += is_wild(&options, cards[i]);
    return wilds;
}
