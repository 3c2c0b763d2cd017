/* The classes of boards of runouts.c, judged by the vector kernels.
 *
 * One board stands for each class, with the size of the class as its weight. A class is a pattern
 * of ranks, and those of its ranks that are in the suit of a flush, if a player can have one. The
 * suits of the other cards do not matter, so the board that is judged has made-up ones.
 *
 * Example: nobody holds two clubs, so Ac Kc 7c 7d 2h is one of the boards A K 7 7 2 without a
 * flush, which are all judged as 2h 7d 7c Ks Ah. */
#include "equity/omaha_runouts.h"

#include <string.h>

typedef struct {
    const sh_runouts *runouts;
    const sh_pack *hands;
    sh_runout_room *room;
    sh_board_visitor *visit;
    void *context;
    int lanes;
    sh_pack left;
    sh_board_row shown;
    int suit;
    uint32_t left_off_suit[SH_RANKS];
} board_listing;

static board_listing start_listing(const sh_runouts *runouts, const sh_pack *hands,
                                   sh_runout_room *room, sh_board_visitor *visit, void *context)
{
    const sh_field *field = runouts->field;
    board_listing listing = {runouts, hands, room, visit, context, .left = field->left};
    for (int player = 0; player < field->count; player++) listing.left &= ~hands[player];
    for (sh_pack rest = field->board; rest; rest &= rest - 1)
        listing.shown = sh_with_code(listing.shown, sh_lowest_bit(rest));
    room->batch.cards = field->hole_size + SH_BOARD_SIZE;
    return listing;
}

static void unpack_codes(const sh_board_row *restrict rows, int lanes, int shift,
                         sh_code *restrict out)
{
    for (int first = 0; first < lanes; first += SH_ROUND)
        for (int i = 0; i < SH_ROUND; i++) out[first + i] = rows[first + i] >> shift & 63;
}

static void judge_listed_boards(board_listing *listing)
{
    const sh_field *field = listing->runouts->field;
    sh_runout_room *room = listing->room;
    if (listing->lanes == 0) return;
    memset(room->rows + listing->lanes, 0,
           (size_t)(-listing->lanes & (SH_ROUND - 1)) * sizeof *room->rows);
    for (int i = 0; i < SH_BOARD_SIZE; i++)
        unpack_codes(room->rows, listing->lanes, 6 * i,
                     room->batch.planes[room->batch.cards - 1 - i]);
    sh_fill_batch(&room->batch, listing->lanes);
    for (int player = 0; player < field->count; player++) {
        sh_code own[SH_MOST_OWN_CARDS];
        for (int i = 0, count = sh_unpack(listing->hands[player], own); i < count; i++)
            memset(room->batch.planes[i], own[i], (size_t)room->batch.lanes);
        sh_judge_batch(listing->runouts->kernels, field->game, field->rules, &room->batch,
                       field->hole_size, room->highs[player].in, room->lows[player].in);
    }
    listing->visit(listing->context, room, listing->lanes);
    listing->lanes = 0;
}

/* Makes room for so many boards. */
static inline void reserve_lanes(board_listing *listing, int count)
{
    if (listing->lanes + count > SH_BATCH) judge_listed_boards(listing);
}

/* Returns the next free lane. */
static inline int list_board(sh_runout_room *room, int lane, sh_board_row row, uint32_t weight)
{
    room->rows[lane] = row;
    room->weights[lane] = weight;
    return lane + (weight > 0);
}

static inline int take_out_of_pattern(sh_runout_room *room, int lane, sh_board_row row, int pattern,
                                      uint32_t boards)
{
    room->boards[pattern] -= boards;
    return list_board(room, lane, row, boards);
}

/* Finishes a board with up to two cards that are not of the suit. */
static void list_off_suit(board_listing *listing, sh_board_row row, int pattern, int others)
{
    reserve_lanes(listing, SH_RANKS * (SH_RANKS + 1) / 2);
    const sh_patterns *patterns = &listing->runouts->patterns;
    const uint32_t *left = listing->left_off_suit;
    sh_runout_room *room = listing->room;
    int other_suit = listing->suit ^ 1, lane = listing->lanes;
    if (others == 0) lane = take_out_of_pattern(room, lane, row, pattern, 1);
    for (int rank = listing->runouts->field->rules->lowest_rank; others && rank < SH_RANKS;
         rank++) {
        int next = patterns->with[pattern][rank];
        uint32_t ways = left[rank];
        sh_board_row longer = sh_with_code(row, rank * SH_SUITS + other_suit);
        if (others == 1) {
            lane = take_out_of_pattern(room, lane, longer, next, ways);
            continue;
        }
        const uint16_t *last = patterns->with[next];
        sh_board_row whole = sh_with_code(longer, rank * SH_SUITS + other_suit);
        lane = take_out_of_pattern(room, lane, whole, last[rank], ways * (ways - 1) / 2);
        for (int higher = rank + 1; higher < SH_RANKS; higher++) {
            whole += SH_SUITS;
            lane = take_out_of_pattern(room, lane, whole, last[higher], ways * left[higher]);
        }
    }
    listing->lanes = lane;
}

/* So many cards are to come, and a flush `needs` some of them, from those in `free`. */
static void list_flush_boards(board_listing *listing, sh_board_row row, int pattern, int to_come,
                              int needs, sh_pack free)
{
    if (needs > to_come) return;
    if (needs <= 0) list_off_suit(listing, row, pattern, to_come);
    for (; to_come > 0 && free; free &= free - 1) {
        int code = sh_lowest_bit(free);
        list_flush_boards(listing, sh_with_code(row, code),
                          listing->runouts->patterns.with[pattern][code / SH_SUITS], to_come - 1,
                          needs - 1, free & (free - 1));
    }
}

static void list_suit(board_listing *listing, int suit)
{
    const sh_field *field = listing->runouts->field;
    sh_pack whole_suit = SH_ALL_SPADES << suit;
    bool can_flush = false;
    for (int player = 0; player < field->count; player++)
        can_flush |= sh_pack_size(listing->hands[player] & whole_suit) >= 2;
    if (!can_flush) return;
    listing->suit = suit;
    for (int rank = 0; rank < SH_RANKS; rank++)
        listing->left_off_suit[rank] = sh_cards_of_rank(listing->left & ~whole_suit, rank);
    list_flush_boards(listing, listing->shown, 0, field->to_come,
                      SH_FLOP_SIZE - sh_pack_size(field->board & whole_suit),
                      listing->left & whole_suit);
}

static void list_boards_without_flush(board_listing *listing)
{
    const sh_runouts *runouts = listing->runouts;
    sh_runout_room *room = listing->room;
    for (int at = runouts->patterns.first_whole; at < runouts->patterns.count;) {
        reserve_lanes(listing, SH_ROUND);
        int lane = listing->lanes;
        for (int end = sh_min(runouts->patterns.count, at + SH_ROUND); at < end; at++)
            lane = list_board(room, lane, runouts->unsuited_boards[at], room->boards[at]);
        listing->lanes = lane;
    }
}

void sh_visit_omaha_runouts(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                            sh_board_visitor *visit, void *context)
{
    board_listing listing = start_listing(runouts, hands, room, visit, context);
    sh_count_pattern_boards(&runouts->patterns, listing.left, room->boards);
    for (int suit = 0; suit < SH_SUITS; suit++) list_suit(&listing, suit);
    list_boards_without_flush(&listing);
    judge_listed_boards(&listing);
}

typedef struct {
    const sh_runouts *runouts;
    sh_outcomes *outcomes;
    sh_part_sums *parts;
    double weight;
} board_count;

static void count_visited_boards(void *context, const sh_runout_room *room, int lanes)
{
    const board_count *count = context;
    const sh_field *field = count->runouts->field;
    sh_batch_winners winners;
    sh_find_batch_winners(count->runouts->kernels, field, &room->batch, room->highs, room->lows,
                          &winners);
    sh_count_batch_outcomes(field, &winners, room->highs, room->weights, lanes, count->outcomes);
}

void sh_count_omaha_runouts(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                            sh_outcomes *out)
{
    board_count count = {runouts, .outcomes = out};
    sh_visit_omaha_runouts(runouts, hands, room, count_visited_boards, &count);
}

static void credit_visited_cards(void *context, const sh_runout_room *room, int lanes)
{
    const board_count *count = context;
    const sh_field *field = count->runouts->field;
    sh_batch_winners winners;
    sh_find_batch_winners(count->runouts->kernels, field, &room->batch, room->highs, room->lows,
                          &winners);
    for (int lane = 0; lane < lanes; lane++) {
        sh_portion portion = sh_portion_in_lane(field, &winners, lane, 0);
        for (int i = room->batch.cards - field->to_come; i < room->batch.cards; i++)
            sh_credit_part(&count->parts[room->batch.planes[i][lane]], portion, count->weight);
    }
}

/* With one or two cards to come, the boards are few enough to be judged one by one. */
void sh_count_omaha_next_cards(const sh_runouts *runouts, const sh_pack *hands,
                               sh_runout_room *room, double weight, sh_part_sums *parts)
{
    board_count count = {runouts, .parts = parts, .weight = weight};
    board_listing listing = start_listing(runouts, hands, room, credit_visited_cards, &count);
    bool has_turn = runouts->field->to_come == 1;
    for (sh_pack rivers = listing.left; rivers; rivers &= rivers - 1) {
        sh_board_row row = sh_with_code(listing.shown, sh_lowest_bit(rivers));
        reserve_lanes(&listing, SH_JOKER);
        if (has_turn) listing.lanes = list_board(room, listing.lanes, row, 1);
        for (sh_pack turns = rivers & (rivers - 1); !has_turn && turns; turns &= turns - 1)
            listing.lanes =
                list_board(room, listing.lanes, sh_with_code(row, sh_lowest_bit(turns)), 1);
    }
    judge_listed_boards(&listing);
}
