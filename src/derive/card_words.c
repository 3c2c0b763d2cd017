/* A class of cards in words. Most are all the cards of some ranks in some suits. */
#include "derive/card_words.h"

#include "base/integers.h"
#include "cards/card_phrases.h"

#include <string.h>

enum { FACE_RANKS = 7 << 11, RED_SUITS = 1 << 2 | 1 << 3, BLACK_SUITS = 1 << 1 | 1 << 4 };

static sh_phrase words_for_rank(int rank, bool plural)
{
    if (rank == 0) return SH_PHRASE(plural ? "rank.jokers" : "rank.joker");
    if (rank == 1) return SH_PHRASE(plural ? "rank.ones" : "rank.one");
    if (rank <= SH_ACE_RANK) return sh_rank_phrase(rank - 2, plural);
    return SH_PHRASE(plural ? "rank.numbers" : "common.text", rank);
}

static sh_phrase words_for_suit(int suit)
{
    return suit <= SH_SUITS ? sh_suit_phrase(suit - 1) : SH_PHRASE("card.numbered_suit", suit);
}

static sh_phrase words_for_set(uint32_t set, bool of_ranks)
{
    sh_phrase list = {""};
    for (; set; set &= set - 1) {
        int member = sh_lowest_bit(set);
        sh_phrase item = of_ranks ? words_for_rank(member, true) : words_for_suit(member);
        if (*list.text) SH_APPEND(list.text, sh_has_several(set) ? "common.comma" : "common.and");
        sh_append_phrase(list.text, sizeof list.text, item.text);
    }
    return list;
}

static bool has_at_most_two(uint32_t set)
{
    return !sh_has_several(set & (set - 1));
}

static sh_phrase narrowed_to_ranks(sh_phrase cards, uint32_t ranks, uint32_t all_ranks)
{
    uint32_t lowest = ranks & -ranks, absent = all_ranks & ~ranks;
    if (!has_at_most_two(absent) && !((ranks + lowest) & ranks))
        return SH_PHRASE("derive.in_rank_range", cards, words_for_rank(sh_lowest_bit(ranks), false),
                         words_for_rank(sh_highest_bit(ranks), false));
    if (sh_count_bits(ranks & 0xFFFF) > sh_count_bits(absent & 0xFFFF))
        return SH_PHRASE("derive.outside_ranks", cards, words_for_set(absent, true));
    return SH_PHRASE("derive.in_ranks", cards, words_for_set(ranks, true));
}

/* The noun is "hearts" if they are of one suit, and otherwise the ranks. The rest narrows it. */
static sh_phrase name_ranks_in_suits(uint32_t ranks, uint32_t suits, uint32_t all_ranks,
                                     uint32_t all_suits)
{
    bool is_colour = suits != all_suits && (suits == RED_SUITS || suits == BLACK_SUITS);
    bool by_rank = ranks != all_ranks && (has_at_most_two(ranks) || ranks == FACE_RANKS);
    bool by_suit =
        !by_rank && suits != all_suits && !sh_has_several(suits) && suits <= 1 << SH_SUITS;
    sh_phrase cards = by_suit || (by_rank && ranks != FACE_RANKS)
                          ? words_for_set(by_rank ? ranks : suits, by_rank)
                          : SH_PHRASE(by_rank ? "derive.face_cards" : "derive.cards");
    if (is_colour) cards = SH_PHRASE(suits == RED_SUITS ? "derive.red" : "derive.black", cards);
    if (suits != all_suits && !is_colour && !by_suit) {
        bool lacks_one = sh_has_several(suits) && !sh_has_several(all_suits & ~suits);
        cards = SH_PHRASE(lacks_one ? "derive.outside_suits" : "derive.in_suits", cards,
                          words_for_set(lacks_one ? all_suits & ~suits : suits, false));
    }
    return ranks == all_ranks || by_rank ? cards : narrowed_to_ranks(cards, ranks, all_ranks);
}

static sh_phrase name_one_card(const sh_kinds *kinds, int code, bool plural)
{
    sh_phrase rank = words_for_rank(sh_rank_of_code(kinds, code), plural);
    if (kinds->card[code] == SH_JOKER) return rank;
    return SH_PHRASE("card.in_words", rank, words_for_suit(sh_suit_of_code(kinds, code)));
}

/* The ranks and the suits of some cards that can be drawn. A joker has the rank 0, and no suit. */
typedef struct {
    uint32_t ranks, suits;
    int kinds, cards, first;
} card_spread;

/* Of the cards in `has`, or if that is NULL, of those in the given ranks and suits. */
static card_spread spread_of(const sh_setup *setup, const bool *has, uint32_t ranks, uint32_t suits)
{
    card_spread spread = {0};
    for (int code = setup->kinds.count - 1; code >= 0; code--) {
        uint32_t rank = 1U << sh_rank_of_code(&setup->kinds, code),
                 suit = 1U << sh_suit_of_code(&setup->kinds, code) & ~1U;
        bool in_suits = suit ? suits & suit : suits == UINT32_MAX || ranks != UINT32_MAX;
        if (!setup->left[code] || !(has ? has[code] : ranks & rank && in_suits)) continue;
        spread = (card_spread){spread.ranks | rank, spread.suits | suit, spread.kinds + 1,
                               spread.cards + setup->left[code], code};
    }
    return spread;
}

static card_spread spread_of_deck(const sh_setup *setup)
{
    return spread_of(setup, NULL, UINT32_MAX, UINT32_MAX);
}

static bool fills_ranks(const sh_setup *setup, card_spread own)
{
    return spread_of(setup, NULL, own.ranks, UINT32_MAX).kinds == own.kinds;
}

/* Whether the cards are all those of their ranks in their suits. A joker is in no suit. */
static bool is_a_block(const sh_setup *setup, card_spread own)
{
    if (own.ranks & 1) return fills_ranks(setup, own);
    return spread_of(setup, NULL, own.ranks, own.suits).kinds == own.kinds;
}

static sh_card_words name_block(const sh_setup *setup, card_spread own)
{
    card_spread all = spread_of_deck(setup);
    bool by_ranks = fills_ranks(setup, own);
    bool by_suits =
        spread_of(setup, NULL, UINT32_MAX, own.suits).kinds == own.kinds && !(own.ranks & 1);
    sh_card_words words = {.is_one_card = own.cards == 1};
    if (by_ranks && !sh_has_several(own.ranks)) {
        words.rank = sh_lowest_bit(own.ranks);
        words.name = words_for_rank(words.rank, own.cards > 1);
    } else if (own.kinds == 1) {
        words.name = name_one_card(&setup->kinds, own.first, own.cards > 1);
    } else {
        if (by_suits && !sh_has_several(own.suits)) words.suit = sh_lowest_bit(own.suits);
        if (!by_ranks) all.ranks &= ~1U; /* a suit has no joker to lack */
        words.name = name_ranks_in_suits(by_suits ? all.ranks : own.ranks,
                                         by_ranks ? all.suits : own.suits, all.ranks, all.suits);
    }
    return words;
}

/* Cards that are no block, as a list of some: whole suits, whole ranks, and then suit by suit. */
enum { MOST_NAMED_BLOCKS = 5 };

typedef struct {
    const sh_setup *setup;
    const bool *has;
    bool is_left[SH_BYTE_KINDS]; /* in none of the blocks so far */
    sh_phrase names[MOST_NAMED_BLOCKS];
    int count;
} block_list;

static bool is_in_block(const sh_setup *setup, int code, uint32_t ranks, uint32_t suits)
{
    return setup->left[code] && sh_has_member(ranks, sh_rank_of_code(&setup->kinds, code)) &&
           sh_has_member(suits, sh_suit_of_code(&setup->kinds, code));
}

/* Whether all cards of the block belong, and one of them is still left. */
static bool would_add(const block_list *list, uint32_t ranks, uint32_t suits)
{
    bool adds = false;
    for (int code = 0; code < list->setup->kinds.count; code++) {
        if (!is_in_block(list->setup, code, ranks, suits)) continue;
        if (!list->has[code]) return false;
        adds |= list->is_left[code];
    }
    return adds;
}

static void list_block(block_list *list, uint32_t ranks, uint32_t suits)
{
    if (!would_add(list, ranks, suits)) return;
    bool in_block[SH_BYTE_KINDS] = {false};
    for (int code = 0; code < list->setup->kinds.count; code++) {
        in_block[code] = is_in_block(list->setup, code, ranks, suits);
        list->is_left[code] &= !in_block[code];
    }
    if (list->count++ >= MOST_NAMED_BLOCKS) return;
    sh_card_words words = name_block(list->setup, spread_of(list->setup, in_block, 0, 0));
    list->names[list->count - 1] =
        words.is_one_card ? SH_PHRASE("derive.the", words.name) : words.name;
}

static void find_blocks(block_list *list)
{
    uint32_t whole_ranks = 0;
    for (int suit = 1; suit <= SH_MAX_SUITS; suit++) list_block(list, UINT32_MAX, 1U << suit);
    for (int rank = 1; rank <= SH_MAX_RANKS; rank++)
        if (would_add(list, 1U << rank, UINT32_MAX)) whole_ranks |= 1U << rank;
    list_block(list, whole_ranks, UINT32_MAX);
    for (int suit = 1; suit <= SH_MAX_SUITS; suit++) {
        uint32_t ranks = 0, suits = 0;
        for (int rank = 1; rank <= SH_MAX_RANKS; rank++)
            if (would_add(list, 1U << rank, 1U << suit)) ranks |= 1U << rank;
        for (int other = suit; other <= SH_MAX_SUITS; other++)
            if (would_add(list, ranks, 1U << other)) suits |= 1U << other;
        list_block(list, ranks, suits);
    }
    list_block(list, 1, UINT32_MAX);
}

sh_card_words sh_name_cards(const sh_setup *setup, const bool has[SH_BYTE_KINDS])
{
    card_spread own = spread_of(setup, has, 0, 0);
    if (is_a_block(setup, own)) return name_block(setup, own);
    block_list list = {.setup = setup, .has = has};
    memcpy(list.is_left, has, sizeof list.is_left);
    find_blocks(&list);
    if (list.count > MOST_NAMED_BLOCKS)
        return (sh_card_words){
            .name = SH_PHRASE("derive.cards_like", name_one_card(&setup->kinds, own.first, false))};
    char names[MOST_NAMED_BLOCKS * 2 * sizeof(sh_phrase)] = "";
    for (int i = 0; i < list.count; i++) {
        if (i > 0) SH_APPEND(names, i + 1 < list.count ? "common.comma" : "common.or");
        sh_append_phrase(names, sizeof names, list.names[i].text);
    }
    return (sh_card_words){.name = SH_PHRASE("derive.cards_that_are", SH_KEPT(names))};
}

sh_phrase sh_name_one_of(const sh_card_words *words)
{
    static const char *const suits[] = {"solution.spade", "solution.heart", "solution.diamond",
                                        "solution.club"};
    if (words->rank) return words_for_rank(words->rank, false);
    return words->suit && words->suit <= SH_SUITS ? SH_PHRASE(suits[words->suit - 1]) : words->name;
}
