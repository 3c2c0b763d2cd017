#include "equity/board_classes.h"

const char *const sh_pairing_names[] = {"unpaired", "paired",     "two_paired",
                                        "trips",    "full_house", "quads"};
const char *const sh_suiting_names[] = {"rainbow", "two_tone", "three_flush", "four_flush",
                                        "monotone"};
const char *const sh_spacing_names[] = {"connected", "one_gap", "two_gap", "dry"};
const char *const sh_made_hand_names[] = {
    "straight_flush", "four_of_a_kind", "full_house", "flush",    "straight",    "set",
    "trips",          "two_pair",       "overpair",   "top_pair", "middle_pair", "bottom_pair",
    "underpair",      "overcards",      "nothing"};
const char *const sh_draw_names[] = {"flush_draw", "open_ended",     "double_gutshot",
                                     "gutshot",    "backdoor_flush", "backdoor_straight"};

/* A ladder has the ace at both ends, so that every straight is five bits in a row. */
enum { WHOLE_LADDER = (1 << (SH_RANKS + 1)) - 1 };

static unsigned ladder_of(unsigned ranks)
{
    return ranks << 1 | ranks >> SH_ACE;
}

/* The lowest rungs of the straights. Of two such sets, the greater has the better straight or more
 * of them. */
static unsigned straights_on(unsigned ladder)
{
    unsigned two = ladder & ladder >> 1;
    return two & two >> 2 & ladder >> 4;
}

static bool has_better_straight(unsigned ladder, unsigned other)
{
    return (straights_on(ladder) & ~straights_on(other)) > straights_on(other);
}

static sh_pairing pairing_of(sh_rank_sets ranks)
{
    if (ranks.four_times) return SH_QUADS_BOARD;
    if (ranks.thrice) return sh_has_several(ranks.twice) ? SH_FULL_BOARD : SH_TRIPS_BOARD;
    return sh_has_several(ranks.twice) ? SH_TWO_PAIRED : ranks.twice ? SH_PAIRED : SH_UNPAIRED;
}

static sh_spacing spacing_of(unsigned ladder)
{
    unsigned second = ladder >> 1, third = ladder >> 2, fourth = ladder >> 3;
    if (ladder & second & third) return SH_CONNECTED;
    if (ladder & (second | third) & fourth) return SH_ONE_GAP;
    return ladder & (second | third | fourth) & ladder >> 4 ? SH_TWO_GAP : SH_DRY;
}

sh_board sh_board_of(sh_suits cards)
{
    sh_board board = {.cards = cards, .ranks = sh_ranks_in(cards)};
    int longest = 0;
    for (int suit = 0; suit < SH_SUITS; suit++) {
        int size = sh_count_bits(cards.of[suit]);
        board.size += size;
        longest = sh_max(longest, size * SH_SUITS + suit);
    }
    board.long_suit = longest % SH_SUITS;
    board.long_suit_size = longest / SH_SUITS;
    board.high_card = sh_highest_bit(board.ranks.once);
    board.pairing = pairing_of(board.ranks);
    board.suiting =
        board.long_suit_size == board.size ? SH_MONOTONE : (sh_suiting)(board.long_suit_size - 1);
    board.spacing = spacing_of(ladder_of(board.ranks.once));
    return board;
}

/* Trips and the pair that fills them, as one number to compare; 0 if there is no full house. */
static int full_house_in(sh_rank_sets ranks)
{
    if (!ranks.thrice || !sh_has_several(ranks.twice)) return 0;
    int trips = sh_highest_bit(ranks.thrice);
    return (trips + 1) * SH_RANKS + sh_highest_bit(ranks.twice & ~(1U << trips));
}

/* A straight or better that beats the board's own cards; else SH_MADE_HANDS. */
static sh_made_hand made_of_five(const sh_board *board, sh_suits hole, sh_rank_sets all)
{
    unsigned shown = board->cards.of[board->long_suit], held = hole.of[board->long_suit];
    bool flush = board->long_suit_size + sh_count_bits(held) >= 5;
    if (flush && has_better_straight(ladder_of(shown | held), ladder_of(shown)))
        return SH_MADE_STRAIGHT_FLUSH;
    if (flush && straights_on(ladder_of(shown))) return SH_MADE_NOTHING;
    if (all.four_times) return board->ranks.four_times ? SH_MADE_NOTHING : SH_MADE_QUADS;
    if (full_house_in(all))
        return full_house_in(all) > full_house_in(board->ranks) ? SH_MADE_FULL_HOUSE
                                                                : SH_MADE_NOTHING;
    if (flush)
        return board->long_suit_size < 5 || held > (shown & -shown) ? SH_MADE_FLUSH
                                                                    : SH_MADE_NOTHING;
    if (has_better_straight(ladder_of(all.once), ladder_of(board->ranks.once)))
        return SH_MADE_STRAIGHT;
    return straights_on(ladder_of(all.once)) ? SH_MADE_NOTHING : SH_MADE_HANDS;
}

static sh_made_hand made_of_pairs(const sh_board *board, unsigned held, sh_rank_sets all)
{
    unsigned shown = board->ranks.once, hits = held & shown;
    if (all.thrice & held) return sh_has_several(held) ? SH_MADE_TRIPS : SH_MADE_SET;
    unsigned playing = all.twice; /* a third pair does not play */
    if (sh_count_bits(playing) > 2) playing &= playing - 1;
    unsigned pairs = held & playing;
    if (sh_has_several(pairs)) return SH_MADE_TWO_PAIR;
    if (!pairs)
        return sh_has_several(held) && (held & -held) > shown ? SH_MADE_OVERCARDS : SH_MADE_NOTHING;
    if (!hits)
        return pairs > shown           ? SH_MADE_OVERPAIR
               : (shown & (pairs - 1)) ? SH_MADE_MIDDLE_PAIR
                                       : SH_MADE_UNDERPAIR;
    return pairs == 1U << board->high_card ? SH_MADE_TOP_PAIR
           : (shown & (pairs - 1))         ? SH_MADE_MIDDLE_PAIR
                                           : SH_MADE_BOTTOM_PAIR;
}

static void class_kicker(const sh_board *board, unsigned held, sh_hand_class *hand)
{
    unsigned kicker = held & ~board->ranks.once;
    if (!kicker || !sh_has_several(held) || hand->made < SH_MADE_TRIPS) return;
    kicker = 1U << sh_highest_bit(kicker);
    int better = sh_count_bits(SH_ALL_RANKS & ~board->ranks.once & ~(2 * kicker - 1));
    hand->kicker = sh_lowest_bit(kicker);
    hand->kicker_class = better == 0   ? SH_TOP_KICKER
                         : better <= 3 ? SH_GOOD_KICKER
                                       : SH_WEAK_KICKER;
}

/* The rungs that would complete a straight. */
static unsigned completions_of(unsigned ladder)
{
    unsigned below = ladder << 1, two_below = below & below << 1,
             three_below = two_below & below << 2;
    unsigned above = ladder >> 1, two_above = above & above >> 1,
             three_above = two_above & above >> 2;
    return ((three_below & (below << 3 | above)) | (two_below & two_above) |
            (three_above & (above >> 3 | below))) &
           ~ladder & WHOLE_LADDER;
}

static unsigned straight_draws(const sh_board *board, unsigned all_ranks)
{
    unsigned ladder = ladder_of(all_ranks), shown = ladder_of(board->ranks.once), outs = 0;
    for (unsigned rest = completions_of(ladder); rest; rest &= rest - 1)
        if (has_better_straight(ladder | (rest & -rest), shown | (rest & -rest)))
            outs |= rest & -rest;
    if (sh_has_several(outs))
        return 1U << (outs & outs >> 5 & straights_on(ladder | outs) ? SH_OPEN_ENDED
                                                                     : SH_DOUBLE_GUTSHOT);
    if (outs) return 1U << SH_GUTSHOT;
    for (unsigned five = 0x1F; board->size == 3 && five <= WHOLE_LADDER; five <<= 1)
        if (sh_count_bits(ladder & five) == 3 && (ladder & ~shown & five))
            return 1U << SH_BACKDOOR_STRAIGHT;
    return 0;
}

static unsigned flush_draws(const sh_board *board, sh_suits hole)
{
    int longest = 0;
    for (int suit = 0; suit < SH_SUITS; suit++)
        longest = sh_max(longest,
                         hole.of[suit] ? sh_count_bits(hole.of[suit] | board->cards.of[suit]) : 0);
    return longest == 4                             ? 1U << SH_FLUSH_DRAW
           : longest == board->size && longest == 3 ? 1U << SH_BACKDOOR_FLUSH
                                                    : 0;
}

sh_hand_class sh_class_hand(const sh_board *board, sh_suits hole)
{
    sh_rank_sets all = sh_ranks_in(sh_join_suits(hole, board->cards));
    unsigned held = sh_ranks_in(hole).once;
    sh_hand_class hand = {made_of_five(board, hole, all), SH_NO_KICKER, 0, 0};
    if (hand.made == SH_MADE_HANDS) hand.made = made_of_pairs(board, held, all);
    class_kicker(board, held, &hand);
    if (board->size == 5 || all.four_times) return hand;
    if (hand.made > SH_MADE_FLUSH) hand.draws |= flush_draws(board, hole);
    if (hand.made > SH_MADE_STRAIGHT) hand.draws |= straight_draws(board, all.once);
    return hand;
}
