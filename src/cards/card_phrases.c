#include "cards/card_phrases.h"

sh_phrase sh_rank_phrase(int rank, bool plural)
{
    static const char *const codes[SH_RANKS][2] = {
        {"rank.two", "rank.twos"},     {"rank.three", "rank.threes"}, {"rank.four", "rank.fours"},
        {"rank.five", "rank.fives"},   {"rank.six", "rank.sixes"},    {"rank.seven", "rank.sevens"},
        {"rank.eight", "rank.eights"}, {"rank.nine", "rank.nines"},   {"rank.ten", "rank.tens"},
        {"rank.jack", "rank.jacks"},   {"rank.queen", "rank.queens"}, {"rank.king", "rank.kings"},
        {"rank.ace", "rank.aces"}};
    return SH_PHRASE(codes[rank][plural]);
}

sh_phrase sh_suit_phrase(int suit)
{
    static const char *const codes[SH_SUITS] = {"card.spades", "card.hearts", "card.diamonds",
                                                "card.clubs"};
    return SH_PHRASE(codes[suit]);
}

sh_phrase sh_card_phrase(sh_card card)
{
    if (card <= SH_JOKER) return SH_PHRASE("common.quoted", sh_card_name(card));
    return SH_PHRASE("card.by_numbers", sh_card_rank(card), sh_card_suit(card));
}

void sh_write_card(sh_text *text, const sh_markup *markup, sh_card card)
{
    static const char *const signs[SH_SUITS] = {"♠", "♥", "♦", "♣"};
    const char *name = sh_card_name(card);
    if (card >= SH_JOKER)
        sh_write(text, " %s",
                 card == SH_JOKER ? SH_FIXED("rank.joker") : sh_card_phrase(card).text);
    else if (markup->format != SH_HTML)
        sh_write(text, " %s", name);
    else if (*name == 'T')
        sh_write(text, " 10%s", signs[sh_suit_of(card)]);
    else
        sh_write(text, " %c%s", *name, signs[sh_suit_of(card)]);
}
