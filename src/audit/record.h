/* A record of deals, checked. */
#ifndef SH_AUDIT_RECORD_H
#define SH_AUDIT_RECORD_H

#include "showhand/audit.h"

#include "cards/games.h"
#include "run/run.h"

typedef struct {
    const sh_rules *rules;
    const sh_poker_game *game; /* or NULL */
    int deck_size, size;       /* of a hand */
    int shared;                /* the cards that end each hand of a shuffle, and were dealt once */
    size_t hands, shuffles;
    sh_card *cards;
    uint8_t *opens_shuffle; /* for each hand */
    bool ordered;           /* the cards of a hand are known to stand in the order dealt */
    bool is_part;           /* one of many, and so tested without simulation */

    /* What was found, and not declared. */
    int found_seats;      /* the size of every table, or 0 */
    bool found_board;     /* `shared` was */
    bool board_is_unsure; /* some hands do not show which of their cards it is */
    bool is_sorted;       /* the cards of the hands, or some of them, follow a rule of sorting */
    bool board_is_sorted; /* so its last card need not be the river */
    size_t replayed;      /* copies of bridge deals that were left out */
    size_t rows_per_hand; /* more than 1 if single cards were joined */

    bool ranked; /* the hands have categories */
    double probabilities[SH_CATEGORIES];
    int good_level; /* which about half of all hands reach */
} sh_deal_record;

void sh_deal_record_free(sh_deal_record *record);

static inline sh_card *sh_hand_at(const sh_deal_record *record, size_t row)
{
    return record->cards + row * (size_t)record->size;
}

static inline int sh_own_cards(const sh_deal_record *record)
{
    return record->size - record->shared;
}

/* The cards of a board in each hand, which a game tells even where no two hands share them. */
static inline int sh_board_in_game(const sh_deal_record *record)
{
    return record->shared || !record->game ? record->shared
                                           : sh_shared_in_hand(record->game, record->size);
}

/* The rows of a shuffle, from this one on. */
static inline int sh_seats_from(const sh_deal_record *record, size_t row)
{
    size_t end = row + 1;
    while (end < record->hands && !record->opens_shuffle[end]) end++;
    return (int)(end - row);
}

/* How many cards were dealt to a position of the hand. */
static inline double sh_dealt_to(const sh_deal_record *record, int position)
{
    return (double)(position < sh_own_cards(record) ? record->hands : record->shuffles);
}

static inline double sh_cards_dealt(const sh_deal_record *record)
{
    return (double)record->hands * sh_own_cards(record) + (double)record->shuffles * record->shared;
}

static inline double sh_share_of_deck(const sh_deal_record *record, sh_card card)
{
    return (double)sh_copies_of(record->rules, card) / record->deck_size;
}

static inline bool sh_has_whole_decks(const sh_deal_record *record)
{
    return record->size == record->deck_size;
}

static inline bool sh_has_seats(const sh_deal_record *record)
{
    return record->shuffles < record->hands;
}

static inline bool sh_cards_are_unique(const sh_deal_record *record)
{
    return record->rules->decks == 1 && record->rules->jokers <= 1;
}

static inline bool sh_has_starting_hands(const sh_deal_record *record)
{
    return sh_own_cards(record) == 2 && !record->board_is_unsure && sh_is_plain_deck(record->rules);
}

/* Of a cell of sh_starting_hand's grid. */
double sh_chance_of_starting_hand(const sh_deal_record *record, int cell);

static inline int sh_size_of_set(uint64_t cards)
{
    int count = 0;
    for (; cards; cards &= cards - 1) count++;
    return count;
}

#endif
