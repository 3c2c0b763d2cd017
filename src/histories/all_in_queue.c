#include "histories/all_in_queue.h"

#include "run/run.h"

#include <stdlib.h>

enum { ALL_INS_PER_CHUNK = 4 };

struct sh_counted_all_in {
    bool has_odds;
    sh_all_in_odds odds;
};

bool sh_is_wanted_all_in(const sh_all_in_queue *queue, size_t hand)
{
    const sh_history_hand *own = &queue->histories->hands[hand];
    unsigned all_in = sh_players_all_in(own, sh_players_of(queue->histories, own));
    if (!all_in || sh_replays_flop(queue->histories, hand)) return false;
    if (!queue->has_player) return true;
    int place = sh_place_of_player(queue->histories, own, queue->player);
    return place >= 0 && all_in >> place & 1;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the type is that of sh_job
static sh_status count_queued_all_ins(const void *context, uint64_t chunk, uint64_t *sums,
                                      sh_error *error)
{
    (void)sums;
    const sh_all_in_queue *queue = context;
    sh_all_in_room *room = sh_allocate_aligned(sizeof *room);
    if (!room) return SH_OUT_OF_MEMORY(error);
    room->has_tables = false;
    size_t end = sh_min_u64((chunk + 1) * ALL_INS_PER_CHUNK, queue->count);
    for (size_t i = chunk * ALL_INS_PER_CHUNK; i < end; i++) {
        const sh_history_hand *hand = &queue->histories->hands[queue->hands[i]];
        queue->counted[i].has_odds =
            sh_count_all_in(queue->referee, hand, sh_players_of(queue->histories, hand), room,
                            &queue->counted[i].odds);
    }
    sh_free_aligned(room);
    return SH_OK;
}

static sh_status refill_queue(sh_all_in_queue *queue, size_t hand, sh_error *error)
{
    queue->count = queue->next = 0;
    for (; hand < queue->histories->hand_count && queue->count < SH_QUEUED_ALL_INS; hand++)
        if (sh_is_wanted_all_in(queue, hand)) queue->hands[queue->count++] = hand;
    /* No later filling is longer than the first. */
    if (!queue->counted) queue->counted = calloc(queue->count + 1, sizeof *queue->counted);
    if (!queue->counted) return SH_OUT_OF_MEMORY(error);
    sh_job job = {.chunks = sh_divide_up(queue->count, ALL_INS_PER_CHUNK),
                  .context = queue,
                  .do_chunk = count_queued_all_ins};
    return sh_run_job(&job, &(sh_run){.threads = queue->threads}, error);
}

sh_status sh_next_all_in(sh_all_in_queue *queue, size_t hand, const sh_all_in_odds **out,
                         sh_error *error)
{
    while (queue->next < queue->count && queue->hands[queue->next] < hand) queue->next++;
    if (queue->next == queue->count) SH_TRY(refill_queue(queue, hand, error));
    const struct sh_counted_all_in *counted = &queue->counted[queue->next++];
    *out = counted->has_odds ? &counted->odds : NULL;
    return SH_OK;
}

void sh_all_in_queue_free(sh_all_in_queue *queue)
{
    free(queue->counted);
}
