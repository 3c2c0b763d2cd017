/* Exact enumeration of the boards for given hands, grouped by their ranks.
 *
 * A pattern is the ranks of the cards to come, and there are at most 6,175. Without a flush, all
 * boards of a pattern have the same winners. Flushes are a correction: at most one suit has
 * three cards on a board, and only which ranks are of that suit matters.
 *
 * The state is a count of boards for each pattern. Invariant: every board has either been
 * credited to its winners, or is still in the count of its pattern. The boards that give someone
 * a flush are taken out first, and the rest are then credited a pattern at a time.
 *
 * Example: for As Ks against Qh Qd, the pattern 2 2 7 9 J has 6 x 4 x 4 x 4 = 384 boards. Those
 * with three spades, four hearts or four diamonds are taken out, and the queens win the rest.
 *
 * kernels/heads_up.h has a quicker way for two players. */
#include "equity/runouts.h"
#include "equity/omaha_runouts.h"

#include "equity/hole.h"

#define RUNOUT_INLINE static inline __attribute__((always_inline))

typedef struct {
    const sh_field *field;
    const sh_ranker *ranker;
    const sh_patterns *patterns;
    sh_runout_room *room;
    sh_outcomes *out;
    sh_hole holes[SH_MAX_PLAYERS];
    sh_suits board, left;
    uint8_t left_of_rank[SH_RANKS];

    int suit, flush_needs; /* the fewest cards to come with which someone has a flush in it */
    uint8_t left_off_suit[SH_RANKS];
} runout_walk;

/* Takes so many boards out of their pattern, and credits them. */
RUNOUT_INLINE void settle_boards(const runout_walk *walk, int pattern, const int32_t *suited,
                                 uint32_t boards)
{
    int players = walk->field->count;
    const int32_t *unsuited =
        walk->room->unsuited + (pattern - walk->patterns->first_whole) * players;
    walk->room->boards[pattern] -= boards;
    int32_t strengths[SH_MAX_PLAYERS];
    for (int player = 0; player < players; player++)
        strengths[player] = sh_max(unsuited[player], suited[player]);
    walk->out->winners[sh_winners_among(strengths, players)] += boards;
    for (int player = 0; walk->field->categories && player < players; player++)
        walk->out->levels[player][strengths[player] >> SH_LEVEL_SHIFT] += boards;
}

/* Settles the boards that have these ranks in the suit, and up to two `others` in the rest. */
static void settle_flush(const runout_walk *walk, int pattern, unsigned ranks, int others)
{
    int32_t suited[SH_MAX_PLAYERS];
    for (int player = 0; player < walk->field->count; player++)
        suited[player] = sh_suited_on(walk->ranker, &walk->holes[player], walk->suit, ranks);
    if (others == 0) settle_boards(walk, pattern, suited, 1);
    for (int rank = walk->field->rules->lowest_rank; others > 0 && rank < SH_RANKS; rank++) {
        int next = walk->patterns->with[pattern][rank];
        uint32_t left = walk->left_off_suit[rank];
        if (others == 1) {
            settle_boards(walk, next, suited, left);
            continue;
        }
        const uint16_t *last = walk->patterns->with[next];
        settle_boards(walk, last[rank], suited, left * (left - 1) / 2);
        for (int higher = rank + 1; higher < SH_RANKS; higher++)
            settle_boards(walk, last[higher], suited, left * walk->left_off_suit[higher]);
    }
}

/* Tries each set of cards of the suit: the `chosen` ones, and any more from `free`. */
static void settle_flushes(const runout_walk *walk, int pattern, unsigned ranks, int chosen,
                           unsigned free)
{
    int others = walk->field->to_come - chosen;
    if (chosen >= walk->flush_needs) settle_flush(walk, pattern, ranks, others);
    for (; others > 0 && free; free &= free - 1)
        settle_flushes(walk, walk->patterns->with[pattern][sh_lowest_bit(free)],
                       ranks | (free & -free), chosen + 1, free & (free - 1));
}

static void settle_suit(runout_walk *walk, int suit)
{
    const sh_field *field = walk->field;
    walk->suit = suit;
    walk->flush_needs =
        sh_cards_for_flush(walk->holes, field->count, suit) - sh_count_bits(walk->board.of[suit]);
    if (walk->flush_needs > field->to_come) return;
    for (int rank = 0; rank < SH_RANKS; rank++)
        walk->left_off_suit[rank] = walk->left_of_rank[rank] - (walk->left.of[suit] >> rank & 1);
    settle_flushes(walk, 0, walk->board.of[suit], 0, walk->left.of[suit]);
}

/* Finds each player's strength on each pattern, without a flush. */
static void judge_patterns(const runout_walk *walk)
{
    const sh_patterns *patterns = walk->patterns;
    int end = patterns->count, players = walk->field->count;
    for (int player = 0; player < players; player++) {
        int32_t *strength = walk->room->unsuited + player;
        for (int at = patterns->first_whole; at < end; at++, strength += players)
            *strength = sh_unsuited_on(walk->ranker, &walk->holes[player], patterns->ranks[at]);
    }
}

static void settle_the_rest(const runout_walk *walk)
{
    static const int32_t no_flush[SH_MAX_PLAYERS] = {0};
    for (int at = walk->patterns->first_whole, end = walk->patterns->count; at < end; at++)
        settle_boards(walk, at, no_flush, walk->room->boards[at]);
}

static void count_two_hands(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                            sh_outcomes *out)
{
    const sh_field *field = runouts->field;
    sh_two_hands two = {{hands[0] | field->board, hands[1] | field->board},
                        field->left & ~hands[0] & ~hands[1],
                        field->to_come};
    uint64_t wins[2];
    runouts->kernels->count_heads_up(field->rules, &two, &room->heads_up, wins);
    out->winners[1] += wins[0];
    out->winners[2] += wins[1];
    out->winners[3] += sh_binomial(sh_pack_size(two.left), two.to_come) - wins[0] - wins[1];
}

void sh_count_runouts(const sh_runouts *runouts, const sh_pack *hands, sh_runout_room *room,
                      sh_outcomes *out)
{
    const sh_field *field = runouts->field;
    if (field->game->plays_two) {
        sh_count_omaha_runouts(runouts, hands, room, out);
        return;
    }
    if (sh_has_two_hands(field)) {
        count_two_hands(runouts, hands, room, out);
        return;
    }
    runout_walk walk = {
        field, &runouts->ranker, &runouts->patterns, room, out, .board = sh_suits_of(field->board)};
    sh_pack left = field->left;
    for (int player = 0; player < field->count; player++) {
        walk.holes[player] = sh_hole_of(hands[player]);
        left &= ~hands[player];
    }
    walk.left = sh_suits_of(left);
    for (int rank = 0; rank < SH_RANKS; rank++)
        walk.left_of_rank[rank] = (uint8_t)sh_cards_of_rank(left, rank);
    sh_count_pattern_boards(walk.patterns, left, room->boards);
    judge_patterns(&walk);
    for (int suit = 0; suit < SH_SUITS; suit++) settle_suit(&walk, suit);
    settle_the_rest(&walk);
}

/* Rough nanoseconds for each player and pattern, and 80 for each player to start. matchups.c says
 * what a change affects. */
double sh_runout_seconds(const sh_field *field)
{
    double patterns = (double)sh_binomial(SH_RANKS - field->rules->lowest_rank + field->to_come - 1,
                                          field->to_come);
    double nanoseconds = field->game->plays_two    ? 40
                         : field->to_come < 5      ? 8
                         : sh_has_two_hands(field) ? 2
                                                   : 30;
    return 1e-9 * field->count * (patterns * nanoseconds + 80);
}
