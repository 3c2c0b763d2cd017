#include "audit/repeats.h"

#include "base/integers.h"
#include "stats/special.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SHUFFLES_COMPARED = 1 << 17, FEWEST_DEALS_POSSIBLE = 100000 };

/* The chance of a repeat that the last shuffle of a block may have. */
#define CHANCE_IN_BLOCK 0.02

/* Different deals have the same key by a chance that is too small to matter: 2^-64. */
static uint64_t key_of_deal(const sh_deal_record *record, size_t row, int seats, bool is_ordered)
{
    uint64_t key = 0;
    for (const sh_card *hand = sh_hand_at(record, row); seats-- > 0; hand += record->size) {
        uint64_t cards = 0;
        for (int i = 0; i < record->size; i++)
            cards += sh_mixed_in(is_ordered ? (uint64_t)(i + 1) << 8 : 0, hand[i] + 1U);
        key = sh_mixed_in(key, cards);
    }
    return key;
}

/* At least that of any one deal to so many seats. */
static double chance_of_deal(const sh_deal_record *record, int seats, bool is_ordered)
{
    double chance = 1, copies = sh_max(record->rules->decks, record->rules->jokers);
    for (int seat = 0, left = record->deck_size; seat < seats; seat++)
        for (int i = 0; i < (seat ? sh_own_cards(record) : record->size); i++)
            chance *= (is_ordered ? 1 : i + 1) * copies / left--;
    return chance;
}

/* Open addressing. A slot of an earlier block counts as empty. */
typedef struct {
    uint64_t key;
    uint32_t deal, copies;
} deal_slot;

typedef struct {
    deal_slot *slots;
    size_t size;       /* a power of 2 */
    size_t first_deal; /* of the block, from 1 */
} deal_set;

static deal_set new_deal_set(size_t deals)
{
    size_t size = 4;
    while (size < 2 * deals) size *= 2;
    return (deal_set){calloc(size, sizeof(deal_slot)), size, 1};
}

/* The slot keeps the first deal that had the key. */
static const deal_slot *add_deal(deal_set *set, uint64_t key, size_t deal)
{
    size_t place = key >> 32;
    deal_slot *slot = &set->slots[place & (set->size - 1)];
    while (slot->deal >= set->first_deal && slot->key != key)
        slot = &set->slots[++place & (set->size - 1)];
    if (slot->deal < set->first_deal) *slot = (deal_slot){key, (uint32_t)deal, 0};
    slot->copies++;
    return slot;
}

sh_status sh_count_repeats(const sh_deal_record *record, sh_repeated_deals *out, sh_error *error)
{
    bool is_ordered = record->ordered;
    double chances[SH_MAX_DECK + 1] = {0};
    size_t deals = sh_min_u64(record->shuffles, MOST_SHUFFLES_COMPARED);
    double usual = chance_of_deal(record, (int)(record->hands / record->shuffles), is_ordered);
    if (usual * FEWEST_DEALS_POSSIBLE > 1 || deals < 2) return SH_OK;
    size_t block = (size_t)fmin((double)deals, CHANCE_IN_BLOCK / fmax(usual, 1e-30));
    deal_set set = new_deal_set(block);
    if (!set.slots) return SH_OUT_OF_MEMORY(error);
    for (size_t deal = 1, row = 0; deal <= deals; deal++) {
        int seats = sh_seats_from(record, row);
        if (deal - set.first_deal == block) set.first_deal = deal;
        if (chances[seats] == 0) chances[seats] = chance_of_deal(record, seats, is_ordered);
        const deal_slot *slot = add_deal(&set, key_of_deal(record, row, seats, is_ordered), deal);
        out->expected += fmin(1, (double)(deal - set.first_deal) * chances[seats]);
        if (slot->deal != deal && out->count++ == 0) {
            out->deal = deal;
            out->earlier_deal = slot->deal;
        }
        row += (size_t)seats;
    }
    out->trials = (double)deals;
    free(set.slots);
    return SH_OK;
}

sh_measure sh_test_repeats(const sh_repeated_deals *repeats, sh_test_report *report)
{
    if (repeats->trials == 0) return (sh_measure){0};
    double count = repeats->count, expected = fmax(repeats->expected, 1e-18); /* for equal keys */
    sh_bound_excess(report, count, expected, repeats->trials);
    SH_SHOW_CELL(report, count, expected, expected, "suspicion.repeated_deals");
    SH_ADD_FINDING(report, "suspicion.repeats", sh_rounded(count).text, sh_rounded(expected).text,
                   sh_grouped(repeats->deal).text, sh_grouped(repeats->earlier_deal).text);
    double statistic = count > expected ? 2 * sh_deviance(count, expected) : 0;
    return (sh_measure){.statistic = statistic, .df = 1, .reference = SH_BY_BOUND};
}

/* A generator with few seeds would repeat some deals often, and others not at all. In an event,
 * most boards are played at one number of tables, or one less; or each session has its own number.
 */
static bool are_boards_replayed(const deal_set *set)
{
    enum { FEWEST_BOARDS = 4, FEWEST_OF_SESSION = 6, MOST_SESSIONS = 3, MOST_TABLES = 1000 };
    size_t with_copies[MOST_TABLES + 2] = {0}, boards = 0, sessions = 0, in_sessions = 0;
    for (size_t i = 0; i < set->size; i++) {
        boards += set->slots[i].copies > 0;
        with_copies[sh_min_u64(set->slots[i].copies, MOST_TABLES + 1)]++;
    }
    for (int tables = 2; tables <= MOST_TABLES; tables++) {
        size_t alike = with_copies[tables] + (tables > 2 ? with_copies[tables - 1] : 0);
        if (boards >= FEWEST_BOARDS && 4 * alike >= 3 * boards) return true;
        if (with_copies[tables] < FEWEST_OF_SESSION) continue;
        sessions++;
        in_sessions += with_copies[tables];
    }
    return sessions > 0 && sessions <= MOST_SESSIONS && 10 * in_sessions >= 9 * boards;
}

enum { ROWS_OF_BOARD = 4 };

static void drop_replayed_boards(sh_deal_record *record, int32_t *parts, deal_set *set)
{
    size_t kept = 0;
    memset(set->slots, 0, set->size * sizeof *set->slots);
    for (size_t deal = 1, row = 0; deal <= record->shuffles; deal++, row += ROWS_OF_BOARD) {
        if (add_deal(set, key_of_deal(record, row, ROWS_OF_BOARD, false), deal)->copies > 1)
            continue;
        memmove(sh_hand_at(record, kept), sh_hand_at(record, row), SH_JOKER);
        if (parts) memmove(parts + kept, parts + row, ROWS_OF_BOARD * sizeof *parts);
        kept += ROWS_OF_BOARD;
    }
    record->replayed = record->shuffles - kept / ROWS_OF_BOARD;
    record->shuffles -= record->replayed;
    record->hands = kept;
}

sh_status sh_keep_boards_once(sh_deal_record *record, int32_t *parts, sh_error *error)
{
    bool is_bridge = record->size == SH_RANKS && record->deck_size == SH_JOKER && !record->shared &&
                     record->hands == ROWS_OF_BOARD * record->shuffles;
    if (!is_bridge || record->shuffles > MOST_SHUFFLES_COMPARED) return SH_OK;
    deal_set set = new_deal_set(record->shuffles);
    if (!set.slots) return SH_OUT_OF_MEMORY(error);
    for (size_t deal = 1, row = 0; deal <= record->shuffles; deal++, row += ROWS_OF_BOARD)
        add_deal(&set, key_of_deal(record, row, ROWS_OF_BOARD, false), deal);
    if (are_boards_replayed(&set)) drop_replayed_boards(record, parts, &set);
    free(set.slots);
    return SH_OK;
}
