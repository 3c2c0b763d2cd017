#include "cards/card.h"

const char *sh_card_name(sh_card card)
{
    static const char *const names[SH_CARD_KINDS] = {
        "As", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s", "Ts", "Js", "Qs", "Ks", //
        "Ah", "2h", "3h", "4h", "5h", "6h", "7h", "8h", "9h", "Th", "Jh", "Qh", "Kh", //
        "Ad", "2d", "3d", "4d", "5d", "6d", "7d", "8d", "9d", "Td", "Jd", "Qd", "Kd", //
        "Ac", "2c", "3c", "4c", "5c", "6c", "7c", "8c", "9c", "Tc", "Jc", "Qc", "Kc", "joker"};
    return card < SH_CARD_KINDS ? names[card] : NULL;
}

const char *sh_rank_word(int rank)
{
    static const char *const words[SH_RANKS] = {"two",   "three", "four", "five", "six",
                                                "seven", "eight", "nine", "ten",  "jack",
                                                "queen", "king",  "ace"};
    return words[rank];
}

const char *sh_rank_plural(int rank)
{
    static const char *const words[SH_RANKS] = {"twos",   "threes", "fours", "fives", "sixes",
                                                "sevens", "eights", "nines", "tens",  "jacks",
                                                "queens", "kings",  "aces"};
    return words[rank];
}

const char *sh_suit_word(int suit)
{
    static const char *const words[SH_SUITS] = {"spades", "hearts", "diamonds", "clubs"};
    return words[suit];
}

void sh_name_starting_hand(int cell, char out[4])
{
    int first = cell / SH_RANKS, second = cell % SH_RANKS;
    out[0] = SH_RANK_LETTERS[first > second ? first : second];
    out[1] = SH_RANK_LETTERS[first > second ? second : first];
    out[2] = "\0os"[(first != second) + (first > second)];
    out[3] = '\0';
}

enum {
    OTHER_RANKS = SH_MAX_RANKS - SH_RANKS,                       /* 1, and those above the ace */
    FIRST_OF_OTHER_SUITS = SH_JOKER + 1 + SH_SUITS * OTHER_RANKS /* a card's number */
};

int sh_card_rank(sh_card card)
{
    if (card <= SH_JOKER) return card == SH_JOKER ? 0 : sh_rank_of(card) + 2;
    if (card >= FIRST_OF_OTHER_SUITS) return (card - FIRST_OF_OTHER_SUITS) % SH_MAX_RANKS + 1;
    int place = (card - SH_JOKER - 1) % OTHER_RANKS;
    return place ? SH_ACE_RANK + place : 1;
}

int sh_card_suit(sh_card card)
{
    if (card <= SH_JOKER) return card == SH_JOKER ? 0 : sh_suit_of(card) + 1;
    if (card < FIRST_OF_OTHER_SUITS) return (card - SH_JOKER - 1) / OTHER_RANKS + 1;
    return (card - FIRST_OF_OTHER_SUITS) / SH_MAX_RANKS + SH_SUITS + 1;
}
