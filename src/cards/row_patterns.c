#include "cards/row_patterns.h"

#include "base/integers.h"
#include "cards/view.h"
#include "showhand/deals.h"

#include <math.h>

enum { ROWS_PROBED = 500, FEWEST_BOARD_CARDS = 3, BRIDGE_HAND = 13 };

typedef struct {
    int count;
    sh_card cards[SH_MAX_DECK];
} probed_row;

static bool probe_row(const sh_hands *hands, size_t row, probed_row *out)
{
    out->count = 0;
    return sh_read_row_of_any_deck(hands, row, out->cards, &out->count, NULL) == SH_OK;
}

bool sh_neighbours_share_deals(const sh_hands *hands)
{
    uint64_t sets[ROWS_PROBED] = {0};
    probed_row own = {0};
    size_t rows = 0;
    for (; rows < ROWS_PROBED && rows < hands->rows && probe_row(hands, rows, &own); rows++)
        for (int i = 0; i < own.count; i++) sets[rows] |= UINT64_C(1) << own.cards[i] % 64;
    struct {
        size_t near, far;
    } signs[2] = {{0}};
    for (size_t row = 1; row < rows; row++) {
        int near = __builtin_popcountll(sets[row] & sets[row - 1]);
        int far = __builtin_popcountll(sets[row] & sets[(row + rows / 2) % rows]);
        signs[0].near += near >= FEWEST_BOARD_CARDS;
        signs[0].far += far >= FEWEST_BOARD_CARDS;
        signs[1].near += near == 0 && own.count >= BRIDGE_HAND;
        signs[1].far += far == 0;
    }
    for (size_t i = 0; i < SH_COUNT_OF(signs); i++) {
        double near = (double)signs[i].near, far = (double)signs[i].far;
        if (near > 0.25 * (double)rows && near > far + 4 * sqrt(near + far)) return true;
    }
    return false;
}

/* Open addressing, where 0 is an empty slot. */
enum { PROBE_SLOTS = 4 * ROWS_PROBED };

static uint64_t *slot_of_probe(uint64_t slots[PROBE_SLOTS], uint64_t key)
{
    size_t place = (key >> 1) % PROBE_SLOTS;
    while (slots[place] && slots[place] != key) place = (place + 1) % PROBE_SLOTS;
    return &slots[place];
}

/* The rows whose first or last `size` cards are those of one of the first rows. */
static double count_recurring_ends(const sh_hands *hands, int size, bool is_last, bool is_apart)
{
    uint64_t slots[PROBE_SLOTS] = {0}, before = 0;
    double found = 0;
    probed_row own;
    for (size_t row = 0; row < hands->rows && probe_row(hands, row, &own); row++) {
        if (own.count <= size) break;
        uint64_t key = 0;
        for (int i = 0; i < size; i++)
            key = sh_mixed_in(key, own.cards[is_last ? own.count - size + i : i]);
        key |= 1;
        uint64_t *slot = slot_of_probe(slots, key);
        found += *slot && !(is_apart && key == before);
        if (row < ROWS_PROBED) *slot = key;
        before = key;
    }
    return found;
}

bool sh_boards_come_again(const sh_hands *hands, int shared, bool is_apart)
{
    if (shared <= 0) return false;
    double last = count_recurring_ends(hands, shared, true, is_apart);
    double first = last > 0 ? count_recurring_ends(hands, shared, false, is_apart) : 0;
    return last > first + 4 * sqrt(last + first);
}

enum { SORTING_KEYS = 3 };

static int sorting_key(sh_card card, int key)
{
    int rank = sh_card_rank(card), ace = 14;
    if (key == 0) return rank;
    if (key == 1) return rank == ace ? 1 : rank;
    return sh_card_suit(card);
}

/* Unsorted cards would step both ways: 30 steps in one way have a chance below one in 500 million.
 */
bool sh_rows_are_sorted(const sh_hands *hands, int from, int to)
{
    enum { STEPS_NEEDED = 30 };
    int rises[SORTING_KEYS] = {0}, falls[SORTING_KEYS] = {0}, ruled_out = 0;
    probed_row own;
    for (size_t row = 0; row < ROWS_PROBED && row < hands->rows && ruled_out < SORTING_KEYS;
         row++) {
        if (!probe_row(hands, row, &own)) break;
        ruled_out = 0;
        for (int key = 0; key < SORTING_KEYS; key++) {
            for (int i = from + 1; i < sh_min(to, own.count); i++) {
                int step = sorting_key(own.cards[i], key) - sorting_key(own.cards[i - 1], key);
                rises[key] += step > 0;
                falls[key] += step < 0;
            }
            ruled_out += rises[key] && falls[key];
        }
    }
    for (int key = 0; key < SORTING_KEYS; key++)
        if (!(rises[key] && falls[key]) && rises[key] + falls[key] >= STEPS_NEEDED) return true;
    return false;
}
