#include "audit/fair_record.h"

#include "base/integers.h"

void sh_deal_fair_record(const sh_deal_record *record, sh_stream *stream, sh_card *out)
{
    sh_card deck[SH_MAX_DECK] = {0};
    uint32_t size = 0, top = 0;
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        for (int copy = 0; copy < sh_copies_of(record->rules, card); copy++) deck[size++] = card;
    for (size_t row = 0; row < record->hands; row++) {
        int fresh = record->opens_shuffle[row] ? record->size : sh_own_cards(record);
        if (record->opens_shuffle[row]) top = 0;
        for (int i = 0; i < fresh; i++, top++) {
            uint32_t place = top + sh_next_below(stream, size - top);
            *out = deck[place];
            deck[place] = deck[top];
            deck[top] = *out++;
        }
        for (int i = fresh; i < record->size; i++, out++) *out = out[-record->size];
    }
}

/* With ten twins, a test has lost only a tenth of its sample. A rare event gains from more. */
int sh_twins_for(size_t shuffles)
{
    enum { MOST_TWINS = 100, SHUFFLES_OF_TWINS = 50000 };
    return (int)sh_min_u64(MOST_TWINS, sh_divide_up(SHUFFLES_OF_TWINS, shuffles));
}
