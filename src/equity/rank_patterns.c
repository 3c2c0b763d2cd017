#include "equity/rank_patterns.h"

/* Adds the patterns that one more card makes, where it is no lower than the others. */
static void extend_pattern(sh_patterns *patterns, int at)
{
    sh_pattern pattern = patterns->all[at];
    for (uint8_t rank = pattern.top; rank < SH_RANKS; rank++) {
        int next = patterns->with[at][rank] = (uint16_t)patterns->count++;
        patterns->all[next] = rank == pattern.top
                                  ? (sh_pattern){pattern.lower, rank, pattern.top_cards + 1}
                                  : (sh_pattern){(uint16_t)at, rank, 1};
        patterns->ranks[next] = sh_with_ranks(patterns->ranks[at], 1U << rank);
    }
}

/* A lower card goes in before the top ones. */
static void link_pattern(sh_patterns *patterns, int at, int lowest_rank)
{
    sh_pattern pattern = patterns->all[at];
    for (int rank = lowest_rank; rank < pattern.top; rank++) {
        uint16_t next = patterns->with[pattern.lower][rank];
        for (int i = 0; i < pattern.top_cards; i++) next = patterns->with[next][pattern.top];
        patterns->with[at][rank] = next;
    }
}

void sh_list_patterns(sh_patterns *patterns, int lowest_rank, sh_rank_sets board, int to_come)
{
    patterns->all[0] = (sh_pattern){.top = (uint8_t)lowest_rank};
    patterns->ranks[0] = board;
    patterns->count = 1;
    patterns->first_whole = 0;
    for (int size = 0; size < to_come; size++) {
        int first = patterns->first_whole, end = patterns->first_whole = patterns->count;
        for (int at = first; at < end; at++) extend_pattern(patterns, at);
        for (int at = first; at < end; at++) link_pattern(patterns, at, lowest_rank);
    }
}

void sh_count_pattern_boards(const sh_patterns *patterns, sh_pack left, uint32_t *boards)
{
    static const uint8_t ways[SH_SUITS + 1][6] = {
        {1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    const uint8_t *ways_of_rank[SH_RANKS];
    for (int rank = 0; rank < SH_RANKS; rank++)
        ways_of_rank[rank] = ways[sh_cards_of_rank(left, rank)];
    boards[0] = 1;
    for (int at = 1, end = patterns->count; at < end; at++) {
        sh_pattern pattern = patterns->all[at];
        boards[at] = boards[pattern.lower] * ways_of_rank[pattern.top][pattern.top_cards];
    }
}
