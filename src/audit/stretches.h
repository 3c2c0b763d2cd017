/* A scan statistic: is there a stretch of the record in which something came far too often?
 *
 * The record is cut into blocks of shuffles. Each two neighbouring blocks are a stretch, and every
 * other stretch is a block of the next level. So stretches have 32, 64, 128, ... shuffles, and each
 * overlaps the next by half. In each, the scan counts the cards, and the shuffles that gave some
 * hand a category or a starting hand. Shuffles are independent, so these counts have binomial tails
 * or thinner ones. The p-value is the least tail, times the number of counts looked at. */
#ifndef SH_AUDIT_STRETCHES_H
#define SH_AUDIT_STRETCHES_H

#include "audit/measure.h"
#include "audit/record.h"

/* The cells: the cards, and then from each of these the kinds of hands. */
enum {
    SH_SCAN_CATEGORIES = SH_CARD_KINDS,
    SH_SCAN_STARTING_HANDS = SH_SCAN_CATEGORIES + SH_CATEGORIES,
    SH_SCAN_CELLS = SH_SCAN_STARTING_HANDS + SH_STARTING_HANDS,
    SH_SCAN_LEVELS = 16
};

typedef struct {
    uint64_t first_hand, hands, shuffles, cards;
    uint64_t counts[SH_SCAN_CELLS];
} sh_stretch;

typedef struct {
    const sh_deal_record *record;
    double chances[SH_SCAN_CELLS]; /* for one card or one hand */
    int cells;                     /* in use */
    uint64_t block_size, shuffles;
    uint64_t last_counted_in[SH_SCAN_CELLS]; /* a shuffle, from 1 */
    sh_stretch block, whole;
    struct {
        sh_stretch last;
        uint64_t blocks;
    } levels[SH_SCAN_LEVELS];

    double looks, least_log_tail;
    sh_stretch worst;
    int worst_cell;
} sh_scan;

void sh_start_scan(sh_scan *scan, const sh_deal_record *record);

static inline void sh_scan_cards(sh_scan *scan, const sh_card *cards, int count)
{
    for (int i = 0; i < count; i++) scan->block.counts[cards[i]]++;
}

/* A kind of hand counts once in a shuffle. */
static inline void sh_scan_kind(sh_scan *scan, int cell)
{
    scan->block.counts[cell] += scan->last_counted_in[cell] <= scan->shuffles;
    scan->last_counted_in[cell] = scan->shuffles + 1;
}

void sh_close_block(sh_scan *scan);

/* Ends a shuffle, of which so many hands and cards were scanned. */
static inline void sh_scan_shuffle(sh_scan *scan, int hands, int cards)
{
    scan->shuffles++;
    scan->block.hands += (uint64_t)hands;
    scan->block.cards += (uint64_t)cards;
    if (++scan->block.shuffles == scan->block_size) sh_close_block(scan);
}

void sh_finish_scan(sh_scan *scan);

sh_measure sh_measure_stretches(const sh_scan *scan, sh_test_report *report);

#endif
