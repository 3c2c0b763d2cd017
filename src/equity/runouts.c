/* Boards are counted by their ranks, of which there are at most 6,175 patterns. Flushes are a
 * correction: at most one suit has three cards on a board, and only which ranks are of that suit
 * matters. */
#include "equity/runouts.h"

enum { BOARD_SIZE = 5, OMAHA_PAIRS = 6 };

/* The pairs of hole cards that can play: one in Hold'em, and six in Omaha. */
typedef struct {
    int count;
    sh_suits all;
    struct {
        unsigned first, second; /* their ranks, as bits */
        int suit;               /* or -1 if they differ */
    } pairs[OMAHA_PAIRS];
} hole_cards;

/* The cards of one rank among those to come. */
typedef struct {
    int rank, cards;
} rank_group;

typedef struct {
    const sh_field *field;
    const sh_ranker *ranker;
    sh_outcomes *out;
    hole_cards holes[SH_MAX_PLAYERS];
    sh_suits board, left;
    uint8_t left_of_rank[SH_RANKS];
    int flush_needs[SH_SUITS]; /* the fewest cards to come with which someone has a flush */

    rank_group groups[BOARD_SIZE];
    int32_t unsuited[SH_MAX_PLAYERS];
} runout_walk;

static const uint8_t ways_to_choose[SH_SUITS + 1][SH_SUITS + 1] = {
    {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};

static hole_cards hole_cards_of(sh_pack hand)
{
    hole_cards hole = {.all = sh_suits_of(hand)};
    sh_code codes[4];
    int count = sh_unpack(hand, codes);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++, hole.count++) {
            hole.pairs[hole.count].first = 1U << codes[i] / SH_SUITS;
            hole.pairs[hole.count].second = 1U << codes[j] / SH_SUITS;
            hole.pairs[hole.count].suit =
                codes[i] % SH_SUITS == codes[j] % SH_SUITS ? codes[i] % SH_SUITS : -1;
        }
    }
    return hole;
}

/* Lists each rank as a bit, as often as it is held, after the `count` that are listed already. */
static int list_rank_bits(unsigned ranks, unsigned *out, int count)
{
    for (; ranks; ranks &= ranks - 1) out[count++] = ranks & -ranks;
    return count;
}

static inline int32_t unsuited_with(const sh_ranker *ranker, const hole_cards *hole, int pair,
                                    sh_rank_sets board)
{
    return sh_unsuited_strength(ranker, sh_with_ranks(sh_with_ranks(board, hole->pairs[pair].first),
                                                      hole->pairs[pair].second));
}

/* The best of exactly two hole cards and three of the `ranks`: a flush, unless `suit` is -1. */
static int32_t omaha_strength(const sh_ranker *ranker, const hole_cards *hole, sh_rank_sets ranks,
                              int suit)
{
    unsigned bits[BOARD_SIZE];
    int count = list_rank_bits(
        ranks.once, bits, list_rank_bits(ranks.twice, bits, list_rank_bits(ranks.thrice, bits, 0)));
    int32_t best = 0;
    for (int pair = 0; pair < hole->count; pair++) {
        if (suit >= 0 && hole->pairs[pair].suit != suit) continue;
        unsigned held = hole->pairs[pair].first | hole->pairs[pair].second;
        for (int a = 2; a < count; a++) {
            for (int b = 1; b < a; b++) {
                for (int c = 0; c < b; c++) {
                    sh_rank_sets three = sh_with_ranks(
                        sh_with_ranks((sh_rank_sets){.once = bits[a]}, bits[b]), bits[c]);
                    best = sh_max(best, suit >= 0 ? ranker->suited[held | three.once]
                                                  : unsuited_with(ranker, hole, pair, three));
                }
            }
        }
    }
    return best;
}

static inline int32_t unsuited_on(const sh_ranker *ranker, const hole_cards *hole,
                                  sh_rank_sets board)
{
    return hole->count == 1 ? unsuited_with(ranker, hole, 0, board)
                            : omaha_strength(ranker, hole, board, -1);
}

static inline int32_t suited_on(const sh_ranker *ranker, const hole_cards *hole, int suit,
                                unsigned board)
{
    return hole->count == 1 ? ranker->suited[hole->all.of[suit] | board]
                            : omaha_strength(ranker, hole, (sh_rank_sets){.once = board}, suit);
}

int32_t sh_strength_on_board(const sh_field *field, const sh_ranker *ranker, sh_pack hand)
{
    hole_cards hole = hole_cards_of(hand);
    sh_suits board = sh_suits_of(field->board);
    int32_t best = unsuited_on(ranker, &hole, sh_ranks_in(board));
    for (int suit = 0; suit < SH_SUITS; suit++)
        best = sh_max(best, suited_on(ranker, &hole, suit, board.of[suit]));
    return best;
}

static inline void note_boards(runout_walk *walk, const int32_t *strengths, int players,
                               unsigned boards)
{
    walk->out->winners[sh_winners_among(strengths, players)] += boards;
    for (int player = 0; walk->field->categories && player < players; player++)
        walk->out->levels[player][strengths[player] >> SH_LEVEL_SHIFT] += boards;
}

/* Boards of the pattern that have these ranks in one suit. */
typedef struct {
    unsigned ranks, boards;
    int spare; /* how many more groups may lack the suit */
} suit_choice;

/* Notes the boards of the pattern on which the suit makes a flush, and returns how many they are.
 */
static inline unsigned note_flushes(runout_walk *walk, int groups, int suit, int players)
{
    suit_choice choices[1 << BOARD_SIZE] = {
        {walk->board.of[suit], 1, groups - walk->flush_needs[suit]}};
    int count = 1;
    for (const rank_group *group = walk->groups; group < walk->groups + groups; group++) {
        unsigned bit = walk->left.of[suit] & 1U << group->rank;
        const uint8_t *ways = ways_to_choose[walk->left_of_rank[group->rank] - (bit != 0)];
        for (int i = count - 1; i >= 0; i--) {
            suit_choice before = choices[i];
            choices[count] =
                (suit_choice){before.ranks, before.boards * ways[group->cards], before.spare - 1};
            count += before.spare > 0;
            choices[i] = bit ? (suit_choice){before.ranks | bit,
                                             before.boards * ways[group->cards - 1], before.spare}
                             : choices[--count];
        }
    }
    unsigned total = 0;
    for (const suit_choice *choice = choices; choice < choices + count; choice++) {
        int32_t strengths[SH_MAX_PLAYERS];
        for (int player = 0; player < players; player++)
            strengths[player] =
                sh_max(walk->unsuited[player],
                       suited_on(walk->ranker, &walk->holes[player], suit, choice->ranks));
        note_boards(walk, strengths, players, choice->boards);
        total += choice->boards;
    }
    return total;
}

static inline __attribute__((always_inline)) void
note_pattern(runout_walk *walk, int groups, sh_rank_sets board, unsigned boards, int players)
{
    for (int player = 0; player < players; player++)
        walk->unsuited[player] = unsuited_on(walk->ranker, &walk->holes[player], board);
    for (int suit = 0; suit < SH_SUITS; suit++)
        if (groups >= walk->flush_needs[suit]) boards -= note_flushes(walk, groups, suit, players);
    note_boards(walk, walk->unsuited, players, boards);
}

/* Places the cards to come among the ranks below `above`. */
static void place_ranks(runout_walk *walk, int groups, int above, int to_come, sh_rank_sets board,
                        unsigned boards)
{
    if (to_come == 0) {
        if (walk->field->count == 2)
            note_pattern(walk, groups, board, boards, 2);
        else
            note_pattern(walk, groups, board, boards, walk->field->count);
        return;
    }
    for (int rank = 0; rank < above; rank++) {
        sh_rank_sets with = board;
        for (int cards = 1; cards <= sh_min(to_come, walk->left_of_rank[rank]); cards++) {
            with = sh_with_ranks(with, 1U << rank);
            walk->groups[groups] = (rank_group){rank, cards};
            place_ranks(walk, groups + 1, rank, to_come - cards, with,
                        boards * ways_to_choose[walk->left_of_rank[rank]][cards]);
        }
    }
}

static int flush_needs_of(const runout_walk *walk, int suit)
{
    int held = 0;
    for (int player = 0; player < walk->field->count; player++)
        held = sh_max(held, sh_min(2, sh_count_bits(walk->holes[player].all.of[suit])));
    if (walk->field->game == SH_OMAHA && held < 2) return BOARD_SIZE + 1;
    return 5 - held - sh_count_bits(walk->board.of[suit]);
}

void sh_count_runouts(const sh_field *field, const sh_ranker *ranker, const sh_pack *hands,
                      sh_outcomes *out)
{
    runout_walk walk = {
        .field = field, .ranker = ranker, .out = out, .board = sh_suits_of(field->board)};
    sh_pack left = field->left;
    for (int player = 0; player < field->count; player++) {
        walk.holes[player] = hole_cards_of(hands[player]);
        left &= ~hands[player];
    }
    walk.left = sh_suits_of(left);
    for (int rank = 0; rank < SH_RANKS; rank++)
        walk.left_of_rank[rank] = (uint8_t)sh_count_bits(left >> rank * SH_SUITS & 0xF);
    for (int suit = 0; suit < SH_SUITS; suit++)
        walk.flush_needs[suit] = flush_needs_of(&walk, suit);
    place_ranks(&walk, 0, SH_RANKS, field->to_come, sh_ranks_in(walk.board), 1);
}

double sh_runout_seconds(const sh_field *field)
{
    double patterns = (double)sh_binomial(SH_RANKS - field->rules->lowest_rank + field->to_come - 1,
                                          field->to_come);
    double nanoseconds = field->game == SH_OMAHA ? 250 : field->to_come == BOARD_SIZE ? 25 : 8;
    return 1e-9 * field->count * (patterns * nanoseconds + 80);
}
