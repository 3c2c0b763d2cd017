/* A recorded deal is checked by playing the experiment through with its items. */
#include "query/given_items.h"

#include "base/integers.h"
#include "cards/item_rows.h"
#include "language/procedure.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_setup *setup;
    const sh_hands *hands;
    const sh_sink *sink;
    size_t deals, deals_per_chunk, item_count;
    sh_item *code_of; /* by pool and then by item, from 1 */
} given_items;

typedef struct {
    const given_items *work;
    sh_item_reader *reader;
    int next;
    int taken[SH_MAX_KINDS];
    sh_item shared[SH_MAX_DECK];
    sh_item deal[SH_MAX_DRAWS];
    max_align_t follower[];
} item_replay;

static sh_phrase item_in_words(const sh_setup *setup, sh_item item)
{
    const sh_source *source = setup->kinds.source;
    return source ? SH_PHRASE("common.quoted", sh_quote(source->items.texts[item]).text)
                  : sh_card_phrase((sh_card)item);
}

static sh_status replay_item(void *context, int pool, bool first, sh_item *out, sh_error *error)
{
    (void)first;
    item_replay *replay = context;
    const sh_setup *setup = replay->work->setup;
    if (replay->next == replay->reader->count)
        return SH_REFUSE_AS(error,
                            setup->until ? "source.record_stops_early" : "source.record_too_short",
                            replay->next);
    sh_item item = replay->reader->items[replay->next++];
    int code = replay->work->code_of[(size_t)pool * replay->work->item_count + item] - 1;
    if (code < 0 || !sh_weight_of(setup, code))
        return SH_REFUSE_AS(error, "source.not_drawn_there", replay->next,
                            item_in_words(setup, item));
    if (sh_pool_at(setup, pool)->change < 0 && ++replay->taken[code] > sh_weight_of(setup, code))
        return SH_REFUSE_AS(error, "source.drawn_too_often", item_in_words(setup, item),
                            sh_weight_of(setup, code));
    *out = (sh_item)code;
    return SH_OK;
}

/* Leaves a player's own items in the reader. The shared ones must be the first player's. */
static sh_status read_players_row(item_replay *replay, size_t row, bool is_first, sh_error *error)
{
    const sh_setup *setup = replay->work->setup;
    sh_item_reader *reader = replay->reader;
    int before = reader->count, wanted = setup->cards + setup->shared;
    size_t bytes = (size_t)setup->shared * sizeof(sh_item);
    SH_TRY(sh_read_item_row(reader, row, error));
    if (!sh_is_plain_deal(setup)) return SH_OK;
    if (reader->count - before != wanted)
        return sh_in_row(reader->hands, row,
                         SH_REFUSE_AS(error, "source.other_length", reader->count - before, wanted),
                         error);
    reader->count -= setup->shared;
    if (is_first) memcpy(replay->shared, reader->items + reader->count, bytes);
    if (memcmp(replay->shared, reader->items + reader->count, bytes) == 0) return SH_OK;
    return sh_in_row(reader->hands, row, SH_REFUSE_AS(error, "deal.shared_differ", setup->shared),
                     error);
}

static sh_status replay_deal(item_replay *replay, size_t number, sh_error *error)
{
    const sh_setup *setup = replay->work->setup;
    sh_item_reader *reader = replay->reader;
    size_t row = number * (size_t)setup->players;
    reader->count = replay->next = 0;
    for (int player = 0; player < setup->players; player++)
        SH_TRY(read_players_row(replay, row + (size_t)player, player == 0, error));
    for (int i = 0; i < setup->shared; i++) reader->items[reader->count++] = replay->shared[i];
    int length = 0;
    sh_status status = sh_follow_procedure(setup, (sh_supplier){replay, replay_item},
                                           replay->follower, replay->deal, &length, error);
    if (status == SH_OK && length < reader->count)
        status = SH_REFUSE_AS(error, "source.record_too_long", length, reader->count);
    for (int i = 0; i < length; i++) replay->taken[replay->deal[i]] = 0;
    return sh_in_row(reader->hands, row, status, error);
}

static sh_status replay_chunk(const void *context, uint64_t chunk, uint64_t *counts,
                              sh_error *error)
{
    const given_items *work = context;
    size_t first = chunk * work->deals_per_chunk,
           end = sh_min_u64(first + work->deals_per_chunk, work->deals);
    item_replay *replay = calloc(1, sizeof *replay + sh_follower_size(work->setup));
    if (!replay) return SH_OUT_OF_MEMORY(error);
    replay->work = work;
    replay->reader = sh_new_item_reader(work->setup->kinds.source, work->hands);
    sh_status status = replay->reader ? SH_OK : SH_OUT_OF_MEMORY(error);
    sh_funnel funnel;
    sh_funnel_init(&funnel, work->setup, work->sink, first, counts);
    for (size_t number = first; number < end && status == SH_OK; number++) {
        status = replay_deal(replay, number, error);
        if (status == SH_OK) status = sh_funnel_add(&funnel, replay->deal, error);
    }
    free(replay->reader);
    free(replay);
    return status == SH_OK ? sh_funnel_flush(&funnel, error) : status;
}

sh_status sh_pour_any_given(const sh_setup *setup, bool ordered, const sh_hands *hands,
                            const sh_run *run, const sh_sink *sink, sh_error *error)
{
    const sh_source *source = setup->kinds.source;
    if (!source && !setup->until) return sh_pour_given(setup, ordered, hands, run, sink, error);
    SH_TRY(sh_check_whole_deals(hands, setup->players, error));
    given_items work = {.setup = setup,
                        .hands = hands,
                        .sink = sink,
                        .deals = hands->rows / (size_t)setup->players,
                        .deals_per_chunk = sh_chunk_size(sink, 50.0 * sh_usual_length(setup), 1),
                        .item_count = source ? (size_t)source->items.count : SH_BYTE_KINDS};
    work.code_of =
        calloc((source ? (size_t)source->pool_count : 1) * work.item_count, sizeof(sh_item));
    if (!work.code_of) return SH_OUT_OF_MEMORY(error);
    for (int code = 0; code < setup->kinds.count; code++) {
        size_t place =
            source ? source->kinds[code].pool * work.item_count + (size_t)source->kinds[code].item
                   : setup->kinds.card[code];
        work.code_of[place] = (sh_item)(code + 1);
    }
    sh_job job = {.chunks = sh_divide_up(work.deals, work.deals_per_chunk),
                  .context = &work,
                  .do_chunk = replay_chunk};
    sh_status status = sh_run_source(sink, job, run, error);
    free(work.code_of);
    return status;
}

/* In a fair record each change from one item to another is as likely a fall as a rise. */
bool sh_items_are_sorted(const sh_setup *setup, const sh_hands *hands)
{
    enum { TELLING_CHANGES = 30 };
    sh_item_reader *reader =
        sh_is_plain_deal(setup) ? sh_new_item_reader(setup->kinds.source, hands) : NULL;
    int rises = 0, falls = 0;
    for (size_t row = 0; reader && row < hands->rows && !(rises && falls); row++) {
        reader->count = 0;
        if (sh_read_item_row(reader, row, NULL) != SH_OK) break;
        for (int i = 1; i < sh_min(reader->count, setup->cards); i++) {
            rises = sh_min(TELLING_CHANGES, rises + (reader->items[i] > reader->items[i - 1]));
            falls = sh_min(TELLING_CHANGES, falls + (reader->items[i] < reader->items[i - 1]));
        }
    }
    free(reader);
    return !(rises && falls) && rises + falls == TELLING_CHANGES;
}
