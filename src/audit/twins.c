#include "audit/twins.h"

#include "showhand/hands.h"

#include "audit/fair_record.h"
#include "base/integers.h"
#include "cards/deck.h"

#include <stdlib.h>

enum { ROWS_IN_BLOCK = 4096, MOST_SHUFFLES_SCORED = 100000 };

typedef struct {
    const sh_deal_record *record;
    sh_suspicions *out;
    bool has_coolers, has_leaders, has_bridge, has_carry;
    sh_card twin[(ROWS_IN_BLOCK + SH_MAX_DECK) * SH_MAX_DEALT];
    int32_t strengths[SH_STREETS_SCORED][ROWS_IN_BLOCK + SH_MAX_DECK];
    int32_t of_boards[ROWS_IN_BLOCK + SH_MAX_DECK];
} twin_work;

/* Of the cards of each row from the place `from` to before `to`. Omaha's rule holds for whole
 * hands. */
static sh_status judge_columns(const sh_deal_record *block, const sh_card *cards, int from, int to,
                               int32_t *out, sh_error *error)
{
    sh_hands hands = sh_hands_of_cards(cards + from, block->hands, (size_t)block->size);
    hands.cards = (size_t)(to - from);
    sh_judge judge = {block->rules, "best_five", -1};
    if (from == 0 && block->shared && block->game && block->game->plays_two)
        judge = (sh_judge){block->rules, "omaha", to - sh_own_cards(block)};
    return sh_judge_hands(&hands, &judge, NULL, &(sh_judgements){.strengths = out}, error);
}

static sh_status judge_block(twin_work *work, const sh_deal_record *block, const sh_card *cards,
                             sh_error *error)
{
    if (!work->has_coolers || !block->ranked) return SH_OK;
    for (int back = 0; back < (work->has_leaders ? SH_STREETS_SCORED : 1); back++)
        SH_TRY(judge_columns(block, cards, 0, block->size - back, work->strengths[back], error));
    if (block->shared != SH_WHOLE_BOARD) return SH_OK;
    return judge_columns(block, cards, sh_own_cards(block), block->size, work->of_boards, error);
}

/* `first_deal` is the number of the block's first shuffle, or 0 if the cards are those of twins. */
static sh_status score_block(twin_work *work, const sh_deal_record *block, const sh_card *cards,
                             size_t first_deal, sh_error *error)
{
    SH_TRY(judge_block(work, block, cards, error));
    sh_scored_deal before = {0}, deal = {.record = block, .number = first_deal};
    for (size_t row = 0; row < block->hands; row += (size_t)deal.seats) {
        deal.cards = cards + row * (size_t)block->size;
        deal.seats = sh_seats_from(block, row);
        for (int back = 0; back < SH_STREETS_SCORED; back++)
            deal.strengths[back] = work->strengths[back] + row;
        deal.board_strength = work->of_boards[row];
        if (work->has_coolers && deal.seats > 1) sh_score_coolers(&deal, work->out);
        if (work->has_leaders && deal.seats > 1) sh_score_leaders(&deal, work->out);
        if (work->has_bridge) sh_score_bridge(&deal, work->out);
        if (work->has_carry && row > 0) sh_score_carry(&before, &deal, work->out);
        before = deal;
        deal.number += first_deal > 0;
    }
    return SH_OK;
}

/* Whole shuffles, from the row `first`. */
static sh_deal_record block_from(const sh_deal_record *record, size_t first)
{
    sh_deal_record block = *record;
    block.cards = sh_hand_at(record, first);
    block.opens_shuffle += first;
    block.hands = block.shuffles = 0;
    for (; block.hands < ROWS_IN_BLOCK && first + block.hands < record->hands; block.shuffles++)
        block.hands += (size_t)sh_seats_from(record, first + block.hands);
    return block;
}

static sh_status score_blocks(twin_work *work, uint64_t seed, const sh_run *run, sh_error *error)
{
    const sh_deal_record *record = work->record;
    size_t stride = sh_divide_up(record->shuffles, MOST_SHUFFLES_SCORED);
    int twins = sh_twins_for(record->shuffles);
    sh_stream stream = sh_seed_stream(seed, SH_TWIN_STREAM);
    sh_pacer pacer = sh_pacer_start(run);
    for (size_t row = 0, deal = 1, place = 0; row < record->hands; place++) {
        sh_deal_record block = block_from(record, row);
        if (place % stride == 0) {
            SH_TRY(score_block(work, &block, block.cards, deal, error));
            for (int twin = 0; twin < twins; twin++) {
                sh_deal_fair_record(&block, &stream, work->twin);
                SH_TRY(score_block(work, &block, work->twin, 0, error));
                SH_TRY(sh_pace(&pacer, 0.5, error));
            }
        }
        row += block.hands;
        deal += block.shuffles;
    }
    return SH_OK;
}

sh_status sh_score_twins(const sh_deal_record *record, uint64_t seed, const sh_run *run,
                         sh_suspicions *out, sh_error *error)
{
    enum { FEWEST_CARDS_CARRIED = 10 };
    bool has_coolers = sh_has_seats(record) && record->size <= SH_MAX_HAND_ANY_RULES &&
                       (record->ranked || sh_has_starting_hands(record));
    bool has_bridge = record->size == SH_RANKS && record->deck_size == SH_JOKER &&
                      sh_is_plain_deck(record->rules) && !record->shared;
    bool has_carry = sh_cards_are_unique(record) && !sh_has_whole_decks(record) &&
                     sh_cards_dealt(record) >= FEWEST_CARDS_CARRIED * (double)record->shuffles;
    if (!has_coolers && !has_bridge && !has_carry) return SH_OK;
    twin_work *work = calloc(1, sizeof *work);
    if (!work) return SH_OUT_OF_MEMORY(error);
    work->record = record;
    work->out = out;
    work->has_coolers = has_coolers;
    work->has_leaders = has_coolers && record->shared == SH_WHOLE_BOARD &&
                        sh_own_cards(record) >= 2 && !record->board_is_sorted;
    work->has_bridge = has_bridge;
    work->has_carry = has_carry;
    sh_status status = score_blocks(work, seed, run, error);
    free(work);
    return status;
}
