#include "audit/sorting.h"

#include "base/integers.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SPANS = 3000, PLAYERS_TOLD_APART = 16, EVERYONE = -1 };

/* Half of the hands sorted give 0.75, and a bias of one place in five at most 0.7. */
#define SHARE_IN_ORDER 0.7
/* A few players among many sort their hands. */
#define SHARE_WHOLLY_SORTED 0.08

/* Some cards that one person may have sorted. */
typedef struct {
    const sh_card *cards;
    int count, seat, part;
} sorted_span;

typedef struct {
    sorted_span at[MOST_SPANS];
    size_t count;
} span_sample;

/* A key gives each card a class, and an order gives each class a number. */
typedef enum { BY_CARD, BY_RANK, BY_SUIT, BY_COLOUR } sorting_key_kind;
typedef double class_order[SH_CARD_KINDS];

static int class_of_card(sh_card card, sorting_key_kind key)
{
    if (key == BY_CARD || card == SH_JOKER) return card;
    if (key == BY_RANK) return sh_rank_of(card);
    return key == BY_SUIT ? sh_suit_of(card) : sh_suit_of(card) % 3 == 0;
}

static bool is_span_of(sorted_span span, int seat, int part)
{
    return (seat == EVERYONE || span.seat == seat) && (part == EVERYONE || span.part == part);
}

typedef struct {
    sorting_key_kind key;
    int seat, part;
    class_order orders[2]; /* for the even spans and for the odd ones */
} sorting_rule;

/* A class is numbered by the mean of its places, as the other half of the spans has them. */
static void learn_orders(const span_sample *sample, sorting_rule *rule)
{
    class_order seen[2] = {{0}};
    for (size_t s = 0, taken = 0; s < sample->count; s++) {
        sorted_span span = sample->at[s];
        if (!is_span_of(span, rule->seat, rule->part)) continue;
        size_t other = ++taken % 2;
        for (int i = 0; i < span.count; i++) {
            int class = class_of_card(span.cards[i], rule->key);
            rule->orders[other][class] += (i + 0.5) / span.count - 0.5;
            seen[other][class]++;
        }
    }
    for (int half = 0; half < 2; half++)
        for (int class = 0; class < SH_CARD_KINDS; class ++)
            rule->orders[half][class] /= fmax(1, seen[half][class]);
}

/* The share of the pairs of cards that are in order, or NaN if all are alike. */
static double share_in_order(sorted_span span, const sorting_rule *rule, const class_order order,
                             int step)
{
    double values[SH_MAX_DEALT], rising = 0, pairs = 0;
    int count = 0;
    for (int start = 0; start < step; start++)
        for (int i = start; i < span.count; i += step)
            values[count++] = order[class_of_card(span.cards[i], rule->key)];
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            rising += values[j] < values[i];
            pairs += values[j] != values[i];
        }
    }
    return pairs > 0 ? rising / pairs : NAN;
}

/* Whole hands in order are set against the same hands with every other card moved to the end. */
static bool follows_rule(const span_sample *sample, const sorting_rule *rule)
{
    double spans = 0, excess = 0, squares = 0, whole = 0, whole_by_chance = 0;
    for (size_t s = 0, taken = 0; s < sample->count; s++) {
        sorted_span span = sample->at[s];
        if (!is_span_of(span, rule->seat, rule->part)) continue;
        const double *order = rule->orders[taken++ % 2];
        double share = share_in_order(span, rule, order, 1);
        if (isnan(share)) continue;
        spans++;
        excess += share - 0.5;
        squares += (share - 0.5) * (share - 0.5);
        if (span.count < 4 || rule->seat != EVERYONE || rule->part != EVERYONE) continue;
        whole += share == 1 || share == 0;
        double control = share_in_order(span, rule, order, 2);
        whole_by_chance += control == 1 || control == 0;
    }
    if (fabs(excess) > (SHARE_IN_ORDER - 0.5) * spans && fabs(excess) > 3.3 * sqrt(squares))
        return true;
    return whole - whole_by_chance >
           fmax(SHARE_WHOLLY_SORTED * spans, 3.3 * sqrt(whole + whole_by_chance));
}

/* The plain orders of ranks and of card numbers need no learning, which helps in a short record. */
static bool has_order(const span_sample *sample, int seat, int part)
{
    for (sorting_key_kind key = BY_CARD; key <= BY_SUIT; key++) {
        sorting_rule rule = {.key = key, .seat = seat, .part = part};
        learn_orders(sample, &rule);
        if (follows_rule(sample, &rule)) return true;
        for (int class = 0; class < SH_CARD_KINDS; class ++)
            rule.orders[0][class] = rule.orders[1][class] = class;
        if (follows_rule(sample, &rule)) return true;
    }
    return false;
}

/* Cards of a class stand together, in any order of the classes: most changes of class are gone. */
static bool is_grouped_by(const span_sample *sample, sorting_key_kind key)
{
    double extra = 0, extra_by_chance = 0;
    for (const sorted_span *span = sample->at; span < sample->at + sample->count; span++) {
        int counts[SH_CARD_KINDS] = {0}, classes = 0, alike = 0, changes = 0, last = -1;
        for (int i = 0; i < span->count; i++) {
            int class = class_of_card(span->cards[i], key);
            classes += counts[class] == 0;
            alike += 2 * counts[class]++;
            changes += class != last;
            last = class;
        }
        extra += changes - classes;
        extra_by_chance += span->count - (double)alike / span->count - classes;
    }
    return extra < extra_by_chance / 2 && extra < extra_by_chance - 4 * sqrt(extra_by_chance);
}

static bool is_sample_sorted(const span_sample *sample)
{
    for (sorting_key_kind key = BY_RANK; key <= BY_COLOUR; key++)
        if (is_grouped_by(sample, key)) return true;
    if (has_order(sample, EVERYONE, EVERYONE)) return true;
    int seats = 0, parts = 0;
    for (size_t s = 0; s < sample->count; s++) {
        seats = sh_max(seats, sample->at[s].seat + 1);
        parts = sh_max(parts, sample->at[s].part + 1);
    }
    for (int seat = 0; seats > 1 && seat < sh_min(seats, PLAYERS_TOLD_APART); seat++)
        if (has_order(sample, seat, EVERYONE)) return true;
    for (int part = 0; parts > 1 && part < sh_min(parts, PLAYERS_TOLD_APART); part++)
        if (has_order(sample, EVERYONE, part)) return true;
    return false;
}

typedef struct {
    const sh_deal_record *record;
    const int32_t *part_of;
    span_sample sample;
} sorting_search;

/* Looks at the places from `from` to before `to`, in shuffles that are spread over the record. A
 * board counts once. Rows of one card are taken together, as the cards of a hand. */
static bool are_places_sorted(sorting_search *search, int from, int to)
{
    const sh_deal_record *record = search->record;
    span_sample *sample = &search->sample;
    bool is_board = from >= sh_own_cards(record), are_single = record->size == 1;
    size_t most = sh_min_u64(MOST_SPANS, 100000 / (size_t)((to - from) * (to - from)));
    size_t gap = record->hands / most;
    sample->count = 0;
    for (size_t row = 0; row < record->hands && sample->count < MOST_SPANS;) {
        int seats = sh_seats_from(record, row), spans = is_board || are_single ? 1 : seats;
        for (int seat = 0; seat < spans && sample->count < MOST_SPANS; seat++)
            sample->at[sample->count++] = (sorted_span){
                .cards = sh_hand_at(record, row + (size_t)seat) + from,
                .count = are_single ? sh_min(seats, SH_MAX_DEALT) : to - from,
                .seat = seat,
                .part = search->part_of
                            ? search->part_of[(row + (size_t)seat) * record->rows_per_hand]
                            : 0};
        row += (size_t)seats * (gap + 1);
        while (row < record->hands && !record->opens_shuffle[row]) row++;
    }
    return is_sample_sorted(sample);
}

/* Where no board is known, a hand may still be hole cards and then a board, each sorted apart. */
static bool are_own_cards_sorted(sorting_search *search)
{
    enum { FLOP = 3, BOARD = 5, MOST_HOLE_CARDS = 4 };
    int own = sh_own_cards(search->record);
    if (are_places_sorted(search, 0, own)) return true;
    for (int hole = 2; !search->record->shared && hole <= MOST_HOLE_CARDS; hole += 2) {
        if (own < hole + FLOP || own > hole + BOARD) continue;
        if (are_places_sorted(search, 0, hole) || are_places_sorted(search, hole, hole + FLOP))
            return true;
    }
    return false;
}

sh_status sh_find_sorting(sh_deal_record *record, const int32_t *part_of, sh_error *error)
{
    if (record->ordered) return SH_OK;
    sorting_search *search = malloc(sizeof *search);
    if (!search) return SH_OUT_OF_MEMORY(error);
    search->record = record;
    search->part_of = part_of;
    int own = sh_own_cards(record);
    record->board_is_sorted = record->shared > 1 && are_places_sorted(search, own, record->size);
    record->is_sorted = record->board_is_sorted || are_own_cards_sorted(search) ||
                        (record->shared > 3 && are_places_sorted(search, own, own + 3));
    free(search);
    return SH_OK;
}
