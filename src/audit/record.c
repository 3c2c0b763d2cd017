#include "audit/record.h"

#include <stdlib.h>

void sh_deal_record_free(sh_deal_record *record)
{
    free(record->cards);
    free(record->opens_shuffle);
}

double sh_chance_of_starting_hand(const sh_deal_record *record, int cell)
{
    int first = cell / SH_RANKS, second = cell % SH_RANKS, unpaired = first > second ? 4 : 12;
    if (first < record->rules->lowest_rank || second < record->rules->lowest_rank) return 0;
    return (first == second ? 6 : unpaired) * 2.0 / (record->deck_size * (record->deck_size - 1));
}
