/* Deals that are written out, as a row for each player's hand. */
#include "simulate/source.h"

#include "simulate/shard.h"

typedef struct {
    const sh_setup *setup;
    sh_hands_out out;
    uint8_t numbers[SH_MAX_KINDS]; /* by code */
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
            ((uint8_t *)out.data)[first + i * stride] = sink->numbers[codes[lanes[i]]];
    else
        for (size_t i = 0; i < deals; i++)
            ((int32_t *)out.data)[first + i * stride] = sink->numbers[codes[lanes[i]]];
}

/* The codes of place p start at `codes + p * spacing`. */
static void write_deals(const matrix_sink *sink, uint64_t number, const sh_code *codes,
                        size_t spacing, const uint16_t *lanes, size_t deals)
{
    const sh_setup *setup = sink->setup;
    for (int player = 0; player < setup->players; player++)
        for (int position = 0; position < setup->cards + setup->shared; position++)
            write_place(sink, number * (size_t)setup->players + (size_t)player, position,
                        codes + (size_t)sh_place_of(setup, player, position) * spacing, lanes,
                        deals);
}

static sh_status write_one_deal(const void *context, const sh_code *deal, uint64_t number,
                                uint64_t *counts, sh_error *error)
{
    (void)counts, (void)error;
    write_deals(context, number, deal, 1, (uint16_t[]){0}, 1);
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
    write_deals(context, number, (const sh_code *)batch->planes, SH_BATCH, lanes, deals);
    return SH_OK;
}

sh_status sh_deal_cards(const sh_deal_options *options, const sh_shard *shard, const sh_run *run,
                        const sh_hands_out *out, sh_error *error)
{
    sh_setup setup;
    SH_TRY(sh_setup_init(&setup, options, error));
    if (!out) return sh_check_shard(shard, error);
    if (out->element != SH_UINT8 && out->element != SH_INT32)
        return SH_REFUSE_AS(error, "shard.wrong_element");
    matrix_sink matrix = {.setup = &setup, .out = *out};
    for (int code = 0; code < setup.kinds.count; code++)
        matrix.numbers[code] = (uint8_t)(setup.kinds.card[code] + out->origin);
    sh_sink sink = {.context = &matrix,
                    .take_one = write_one_deal,
                    .take_batch = write_batch,
                    .cost = setup.players * (setup.cards + setup.shared)};
    return sh_pour_shard(&setup, shard, run, &sink, error);
}

sh_status sh_deal_hands(const sh_question *question, const sh_shard *shard, const sh_run *run,
                        const sh_hands_out *out, sh_error *error)
{
    sh_deal_options options = sh_options_of_question(question);
    return sh_deal_cards(&options, shard, run, out, error);
}
