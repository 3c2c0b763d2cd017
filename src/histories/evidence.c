#include "histories/evidence.h"

#include "equity/hole.h"

void sh_deal_evidence_free(sh_deal_evidence *evidence)
{
    sh_gambles_free(&evidence->own.in_pots);
    sh_gambles_free(&evidence->favourites.in_pots);
}

static void expect_event(sh_event_count *count, double trials, double chance)
{
    if (chance == 0) return;
    count->trials += trials;
    count->expected += trials * chance;
    count->variance += trials * chance * (1 - chance);
}

/* A hand holds a card or not. Its cards count as so many draws of a rank with replacement, which
 * vary a little more than the real ones. */
void sh_count_hole_cards(sh_deal_evidence *evidence, const sh_history_hand *hand, sh_card_row cards)
{
    sh_event_count *events = evidence->events;
    int lowest = sh_lowest_bit(sh_deck_of_hand(hand));
    double size = sh_hole_size(hand), share = 1.0 / (SH_JOKER - lowest);
    for (int code = lowest; code < SH_JOKER; code++)
        expect_event(&events[SH_HOLE_CODES + code], 1, size * share);
    for (int rank = lowest / SH_SUITS; rank < SH_RANKS; rank++)
        expect_event(&events[SH_HOLE_RANKS + rank], size, SH_SUITS * share);
    for (; cards; cards >>= 6) {
        events[SH_HOLE_CODES + sh_code_of(sh_row_card(cards, 0))].observed++;
        events[SH_HOLE_RANKS + sh_rank_of(sh_row_card(cards, 0))].observed++;
    }
}

void sh_count_starting_hand(sh_deal_evidence *evidence, int first, const sh_history_hand *hand,
                            sh_card_row cards)
{
    if (sh_hole_size(hand) != 2) return;
    sh_card a = sh_row_card(cards, 0), b = sh_row_card(cards, 1);
    int low = sh_min(sh_rank_of(a), sh_rank_of(b)), high = sh_max(sh_rank_of(a), sh_rank_of(b));
    double deck = SH_JOKER - sh_lowest_bit(sh_deck_of_hand(hand)), ranks = deck / SH_SUITS;
    const struct {
        bool held;
        double combinations;
    } kinds[SH_STARTING_KINDS] = {
        [SH_POCKET_PAIRS] = {low == high, 6 * ranks},
        [SH_SUITED_HANDS] = {sh_suit_of(a) == sh_suit_of(b), 2 * ranks * (ranks - 1)},
        [SH_POCKET_ACES] = {low == SH_ACE, 6},
        [SH_PREMIUM_HANDS] = {low >= SH_ACE - 1 || (low == high && low > SH_TEN), 4 * 6 + 16},
        [SH_BROADWAY_HANDS] = {low >= SH_TEN, 20 * 19 / 2.0}};
    for (int kind = 0; kind < SH_STARTING_KINDS; kind++) {
        sh_event_count *count = &evidence->events[first + kind];
        expect_event(count, 1, kinds[kind].combinations / (deck * (deck - 1) / 2));
        count->observed += kinds[kind].held;
    }
}

/* A player's strength after each card that could come. */
static void evaluate_next_cards(const sh_ranker *ranker, sh_card_row cards, sh_suits board,
                                int32_t out[SH_JOKER])
{
    sh_hole hole = sh_hole_of(sh_pack_of_row(cards));
    sh_rank_sets ranks = sh_ranks_in(board);
    int32_t flush = 0;
    bool draws[SH_SUITS];
    for (int suit = 0; suit < SH_SUITS; suit++) {
        flush = sh_max(flush, sh_suited_on(ranker, &hole, suit, board.of[suit]));
        draws[suit] = sh_count_bits(board.of[suit]) >= 2;
    }
    for (int rank = 0; rank < SH_RANKS; rank++) {
        int32_t plain =
            sh_max(flush, sh_unsuited_on(ranker, &hole, sh_with_ranks(ranks, 1U << rank)));
        for (int suit = 0; suit < SH_SUITS; suit++) {
            int32_t suited =
                draws[suit] ? sh_suited_on(ranker, &hole, suit, board.of[suit] | 1U << rank) : 0;
            out[rank * SH_SUITS + suit] = sh_max(plain, suited);
        }
    }
}

/* The cards after which none of those who lead on this board would lead. */
static sh_pack cards_that_change_the_leader(const sh_ranker *ranker,
                                            const sh_history_player *players, unsigned contenders,
                                            sh_card_row board)
{
    unsigned leaders = sh_leaders_on(ranker, players, contenders, board);
    sh_suits shown = sh_suits_of(sh_pack_of_row(board));
    int32_t best[2][SH_JOKER] = {{0}}; /* of the others, and of the leaders */
    for (; contenders; contenders &= contenders - 1) {
        int player = sh_lowest_bit(contenders);
        int32_t strengths[SH_JOKER], *side = best[leaders >> player & 1];
        evaluate_next_cards(ranker, players[player].cards, shown, strengths);
        for (int code = 0; code < SH_JOKER; code++)
            side[code] = sh_max(side[code], strengths[code]);
    }
    sh_pack cards = 0;
    for (int code = 0; code < SH_JOKER; code++)
        cards |= (sh_pack)(best[0][code] > best[1][code]) << code;
    return cards;
}

static void count_board_card(sh_deal_evidence *evidence, sh_pack left, int code, bool open)
{
    sh_event_count *suits = evidence->events + SH_BOARD_SUITS;
    sh_event_count *ranks = evidence->events + (open ? SH_BOARD_RANKS : SH_SELECTED_RANKS);
    double share = 1.0 / sh_pack_size(left);
    for (int suit = 0; suit < SH_SUITS; suit++)
        expect_event(&suits[suit], 1, share * sh_pack_size(left & SH_ALL_SPADES << suit));
    for (int rank = 0; rank < SH_RANKS; rank++)
        expect_event(&ranks[rank], 1, share * sh_count_bits(left >> SH_SUITS * rank & 0xF));
    suits[code % SH_SUITS].observed++;
    ranks[code / SH_SUITS].observed++;
}

void sh_count_board(sh_deal_evidence *evidence, const sh_referee *referee,
                    const sh_history_hand *hand, const sh_history_player *players, bool open)
{
    sh_card_row board = hand->boards[0];
    sh_pack left = sh_deck_of_hand(hand);
    for (int i = 0; i < hand->seats; i++)
        if (open || (i == hand->hero && players[i].source == SH_DEALT_CARDS))
            left &= ~sh_pack_of_row(players[i].cards);
    for (int at = 0, size = sh_row_size(board); at < size; at++) {
        int code = sh_code_of(sh_row_card(board, at));
        if (at >= 3 && sh_has_two_boards(hand))
            left &= ~sh_pack_of_row(sh_row_start(hand->boards[1], at));
        count_board_card(evidence, left, code, open);
        unsigned contenders = open && at >= 3 ? sh_players_left(hand, players, at + 1) : 0;
        if (sh_has_several(contenders)) {
            sh_pack outs =
                left & cards_that_change_the_leader(&referee->rankers[sh_ranking_of(hand)], players,
                                                    contenders, sh_row_start(board, at));
            sh_event_count *count = &evidence->events[SH_NEW_LEADERS + at - 3];
            expect_event(count, 1, (double)sh_pack_size(outs) / sh_pack_size(left));
            count->observed += (double)(outs >> code & 1);
        }
        left &= ~sh_pack_of_code(code);
    }
}
