/* Deals that are written out, as a row for each player's hand. */
#include "count/counters.h"
#include "simulate/dealing.h"

#include <stdlib.h>

#include "language/procedure.h"

#include "simulate/shard.h"

typedef struct {
    const sh_setup *setup;
    sh_hands_out out;
    int32_t numbers[SH_MAX_KINDS]; /* by code */
} matrix_sink;

/* Writes one place of `deals` deals, whose codes lie at the given lanes. */
static void write_place(const matrix_sink *sink, size_t row, int position, const sh_code *codes,
                        const uint16_t *lanes, size_t deals)
{
    sh_hands_out out = sink->out;
    size_t first = row * out.row_stride + (size_t)position * out.card_stride;
    size_t stride = (size_t)sink->setup->players * out.row_stride;
    if (out.element == SH_UINT8)
        for (size_t i = 0; i < deals; i++)
            ((uint8_t *)out.data)[first + i * stride] = (uint8_t)sink->numbers[codes[lanes[i]]];
    else
        for (size_t i = 0; i < deals; i++)
            ((int32_t *)out.data)[first + i * stride] = sink->numbers[codes[lanes[i]]];
}

static sh_status write_one_deal(const void *context, const sh_item *deal, uint64_t number,
                                uint64_t *counts, sh_error *error)
{
    (void)counts, (void)error;
    const matrix_sink *sink = context;
    const sh_setup *setup = sink->setup;
    sh_hands_out out = sink->out;
    for (int player = 0; player < setup->players; player++) {
        size_t at = (number * (size_t)setup->players + (size_t)player) * out.row_stride;
        for (int position = 0; position < setup->cards + setup->shared;
             position++, at += out.card_stride) {
            sh_item code = deal[sh_place_of(setup, player, position)];
            if (code == SH_NO_ITEM) break;
            if (out.element == SH_UINT8)
                ((uint8_t *)out.data)[at] = (uint8_t)sink->numbers[code];
            else
                ((int32_t *)out.data)[at] = sink->numbers[code];
        }
    }
    return SH_OK;
}

static sh_status write_batch(const void *context, const sh_batch *batch, uint64_t number,
                             uint64_t *counts, sh_error *error)
{
    (void)counts, (void)error;
    uint16_t lanes[SH_BATCH];
    size_t deals = 0;
    for (int lane = 0; lane < batch->lanes; lane++) {
        lanes[deals] = (uint16_t)lane;
        deals += batch->valid[lane] & 1;
    }
    const sh_setup *setup = ((const matrix_sink *)context)->setup;
    for (int player = 0; player < setup->players; player++)
        for (int position = 0; position < setup->cards + setup->shared; position++)
            write_place(context, number * (size_t)setup->players + (size_t)player, position,
                        batch->planes[sh_place_of(setup, player, position)], lanes, deals);
    return SH_OK;
}

/* A rule that is too large to check is caught by the first deal that does not stop. */
static sh_status set_up_dealing(sh_whole_setup *whole, const sh_deal_options *options,
                                const sh_shard *shard, sh_error *error)
{
    enum { STEPS_OF_CHECK = 100000 };
    SH_TRY(sh_whole_setup_init(whole, options, error));
    sh_budget budget = {.allowed = STEPS_OF_CHECK, .pacer = &(sh_pacer){0}};
    sh_status status =
        options->until ? sh_count_by_waiting(&whole->procedure, 0, &budget, NULL, error) : SH_OK;
    return status == SH_OK || status == SH_TOO_LARGE ? sh_check_shard(shard, error) : status;
}

static sh_status write_deals(const sh_setup *setup, const sh_shard *shard, const sh_run *run,
                             const sh_hands_out *out, sh_error *error)
{
    const sh_source *source = setup->kinds.source;
    if (out->element != SH_INT32 && (out->element != SH_UINT8 || source))
        return SH_REFUSE_AS(error, "shard.wrong_element");
    matrix_sink *matrix = malloc(sizeof *matrix);
    if (!matrix) return SH_OUT_OF_MEMORY(error);
    matrix->setup = setup;
    matrix->out = *out;
    for (int code = 0; code < setup->kinds.count; code++)
        matrix->numbers[code] =
            out->origin + (source ? source->kinds[code].item : setup->kinds.card[code]);
    sh_sink sink = {.context = matrix,
                    .take_one = write_one_deal,
                    .take_batch = write_batch,
                    .cost = sh_usual_length(setup) + (setup->players - 1) * setup->shared};
    sh_status status = sh_pour_shard(setup, shard, run, &sink, error);
    free(matrix);
    return status;
}

sh_status sh_deal_cards(const sh_deal_options *options, const sh_shard *shard, const sh_run *run,
                        const sh_hands_out *out, sh_error *error)
{
    sh_whole_setup whole;
    sh_status status = set_up_dealing(&whole, options, shard, error);
    if (status == SH_OK && out) status = write_deals(&whole.setup, shard, run, out, error);
    sh_whole_setup_free(&whole);
    return status;
}

static sh_status count_length(const void *context, const sh_item *deal, uint64_t number,
                              uint64_t *counts, sh_error *error)
{
    (void)number, (void)error;
    int length = 0;
    while (length < ((const sh_setup *)context)->length && deal[length] != SH_NO_ITEM) length++;
    counts[length]++;
    return SH_OK;
}

static sh_status find_longest_deal(const sh_setup *setup, const sh_shard *shard, const sh_run *run,
                                   int *out, sh_error *error)
{
    sh_sink sink = {.context = setup, .take_one = count_length, .count = (size_t)setup->length + 1};
    if (!(sink.totals = calloc(sink.count, sizeof *sink.totals))) return SH_OUT_OF_MEMORY(error);
    sh_status status = sh_pour_shard(setup, shard, run, &sink, error);
    for (*out = setup->length; *out > 1 && !sink.totals[*out];) --*out;
    free(sink.totals);
    return status;
}

sh_status sh_deal_width(const sh_deal_options *options, const sh_shard *shard, const sh_run *run,
                        int *out, sh_error *error)
{
    sh_whole_setup whole;
    sh_status status = set_up_dealing(&whole, options, shard, error);
    if (status == SH_OK) *out = whole.setup.cards + whole.setup.shared;
    if (status == SH_OK && whole.setup.varies)
        status = find_longest_deal(&whole.setup, shard, run, out, error);
    sh_whole_setup_free(&whole);
    return status;
}

sh_status sh_deal_hands(const sh_question *question, const sh_shard *shard, const sh_run *run,
                        const sh_hands_out *out, sh_error *error)
{
    sh_deal_options options = sh_options_of_question(question);
    return sh_deal_cards(&options, shard, run, out, error);
}
