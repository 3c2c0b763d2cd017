/* The category is known before the search starts. Its groups of equal ranks are filled from the
 * highest rank down, so that the first five cards found are the best with that leading suit. */
#include "rank/strength.h"

#include "rank/category.h"

enum { ANY_SUIT = -1 };

/* The sizes of the groups of equal ranks. */
static const uint8_t group_sizes[SH_CATEGORIES][5] = {
    [SH_FIVE_OF_A_KIND] = {5},        [SH_FOUR_OF_A_KIND] = {4, 1}, [SH_FULL_HOUSE] = {3, 2},
    [SH_THREE_OF_A_KIND] = {3, 1, 1}, [SH_TWO_PAIR] = {2, 2, 1},    [SH_ONE_PAIR] = {2, 1, 1, 1},
    [SH_HIGH_CARD] = {1, 1, 1, 1, 1}, [SH_FLUSH] = {1, 1, 1, 1, 1}};

typedef struct {
    const sh_rules *rules;
    sh_category category;
    bool suited;   /* the category is a flush of some kind */
    int lead_suit; /* of the first card, and of all where the category is suited */
    unsigned natural_ranks;
    sh_card wild_cards[SH_MAX_HAND];
    sh_best_hand best;
} five_search;

/* Five cards in the making, and those still free. */
typedef struct {
    uint8_t free[SH_RANKS][SH_SUITS];
    uint8_t free_wilds, free_bugs;
    uint8_t count;
    bool off_suit; /* a card is, or can be, of another suit than the first */
    sh_card cards[5];
    uint16_t rank_set;
    int32_t strength;
} partial_five;

static bool take_wild(const five_search *search, partial_five *five, int rank)
{
    bool bug_fits = rank == SH_ACE || search->suited || search->category == SH_STRAIGHT;
    if (five->free_bugs && bug_fits) {
        five->free_bugs--;
        five->cards[five->count] = SH_JOKER;
    } else if (five->free_wilds) {
        five->cards[five->count] = search->wild_cards[--five->free_wilds];
    } else {
        return false;
    }
    five->off_suit |= five->count++ > 0;
    return true;
}

/* The suit of the natural card to take, or ANY_SUIT if none will do. Where there is a choice, the
 * leading suit comes last, so that a straight or a high card does not turn into a flush. */
static int choose_suit(const five_search *search, const partial_five *five, int rank)
{
    int lead = search->lead_suit;
    bool bound = lead != ANY_SUIT && (search->suited || five->count == 0);
    for (int i = 0; i < SH_SUITS && !bound; i++) {
        int suit = search->rules->suit_order[i];
        if (suit != lead && five->free[rank][suit]) return suit;
    }
    return lead != ANY_SUIT && five->free[rank][lead] ? lead : ANY_SUIT;
}

static bool take_card(const five_search *search, partial_five *five, int rank)
{
    five->rank_set |= (uint16_t)(1U << rank);
    int suit = choose_suit(search, five, rank);
    if (suit == ANY_SUIT) return take_wild(search, five, rank);
    five->free[rank][suit]--;
    five->off_suit |= suit != search->lead_suit;
    five->cards[five->count++] = sh_card_of(rank, suit);
    return true;
}

static int32_t suit_field(const five_search *search)
{
    const sh_rules *rules = search->rules;
    if (rules->tie_break == SH_NO_SUITS) return 0;
    int worth = SH_SUITS - 1;
    while (rules->suit_order[SH_SUITS - 1 - worth] != search->lead_suit) worth--;
    return worth << (rules->tie_break == SH_SUIT_FIRST ? SH_SUIT_FIRST_SHIFT : 0);
}

/* Keeps five cards if they are the best so far. Fails if they are of another category. */
static bool offer_five(five_search *search, partial_five *five, int last_rank)
{
    sh_category category = search->category;
    if ((category == SH_FLUSH || category == SH_HIGH_CARD) &&
        sh_is_straight(search->rules, five->rank_set))
        return false;
    if ((category == SH_STRAIGHT || category == SH_HIGH_CARD) && !five->off_suit) {
        five->count--;
        if (!take_wild(search, five, last_rank)) return false;
    }
    int32_t strength = five->strength | suit_field(search);
    if (strength <= search->best.strength) return true;
    search->best.strength = strength;
    for (int i = 0; i < 5; i++) search->best.cards[i] = five->cards[i];
    return true;
}

/* Fills `group` and those after it, trying the ranks from `top` down. */
static bool fill_groups(five_search *search, const partial_five *before, int group, int top)
{
    const uint8_t *sizes = group_sizes[search->category];
    bool repeats = search->category == SH_FLUSH && search->rules->decks > 1;
    bool has_wilds = before->free_wilds || before->free_bugs;
    unsigned ranks = has_wilds ? search->rules->ranks : search->natural_ranks;
    if (!repeats) ranks &= ~before->rank_set;
    for (int rank = top; rank >= 0; rank--) {
        if (!(ranks >> rank & 1)) continue;
        partial_five five = *before;
        int taken = 0;
        while (taken < sizes[group] && take_card(search, &five, rank)) taken++;
        if (taken < sizes[group]) continue;
        five.strength |= rank << sh_rank_shift(group);
        if (five.count == 5 ? offer_five(search, &five, rank)
                            : fill_groups(search, &five, group + 1,
                                          sizes[group + 1] == sizes[group] ? rank : SH_ACE))
            return true;
    }
    return false;
}

static void try_straights(five_search *search, const partial_five *empty)
{
    const sh_rules *rules = search->rules;
    for (int i = 0; i < rules->straight_count; i++) {
        const sh_straight *straight = &rules->straights[i];
        bool royal = rules->royal && straight->set == SH_BROADWAY;
        if (search->suited && royal != (search->category == SH_ROYAL_FLUSH)) continue;
        partial_five five = *empty;
        while (five.count < 5 && take_card(search, &five, straight->ranks[five.count])) continue;
        five.strength |= straight->value << sh_rank_shift(0);
        if (five.count == 5) offer_five(search, &five, straight->ranks[4]);
    }
}

sh_best_hand sh_best_hand_of(const sh_rules *rules, const sh_card *cards, int count)
{
    sh_category category = sh_category_of(rules, cards, count);
    bool suited =
        category == SH_ROYAL_FLUSH || category == SH_STRAIGHT_FLUSH || category == SH_FLUSH;
    five_search search = {.rules = rules, .category = category, .suited = suited};
    partial_five empty = {.strength = rules->level[category] << SH_LEVEL_SHIFT};
    for (int i = 0; i < count; i++) {
        if (cards[i] == SH_JOKER && rules->bug) {
            empty.free_bugs++;
        } else if (sh_is_wild(rules, cards[i])) {
            search.wild_cards[empty.free_wilds++] = cards[i];
        } else {
            empty.free[sh_rank_of(cards[i])][sh_suit_of(cards[i])]++;
            search.natural_ranks |= 1U << sh_rank_of(cards[i]);
        }
    }

    bool suit_matters = group_sizes[category][0] < 2 || rules->tie_break != SH_NO_SUITS;
    for (int i = 0; i < (suit_matters ? SH_SUITS : 1); i++) {
        search.lead_suit = suit_matters ? rules->suit_order[i] : ANY_SUIT;
        if (group_sizes[category][0])
            fill_groups(&search, &empty, 0, SH_ACE);
        else
            try_straights(&search, &empty);
    }
    return search.best;
}
