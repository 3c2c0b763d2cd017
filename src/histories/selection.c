/* Some hands of histories, and the hands of several. */
#include "histories/collection.h"
#include "histories/short_deck.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    sh_history_hand hand;
    sh_history_player players[SH_MAX_SEATS];
} copied_hand;

static sh_status copy_label(sh_collection *all, const sh_histories *from, int32_t *label,
                            sh_error *error)
{
    return sh_number_label(all->labels, sh_span_of(from->labels[*label]), label, error);
}

/* The copy has the collection's texts. */
static sh_status copy_hand(sh_collection *all, const sh_histories *from,
                           const sh_history_hand *hand, copied_hand *out, sh_error *error)
{
    out->hand = *hand;
    SH_TRY(sh_keep_text(all->labels, sh_span_of(hand->id), &out->hand.id, error));
    SH_TRY(copy_label(all, from, &out->hand.site, error));
    SH_TRY(copy_label(all, from, &out->hand.table, error));
    for (int i = 0; i < hand->seats; i++) {
        out->players[i] = sh_players_of(from, hand)[i];
        SH_TRY(copy_label(all, from, &out->players[i].name, error));
    }
    return SH_OK;
}

static sh_status finish_selection(const sh_collection *all, sh_error *error)
{
    sh_histories *out = all->out;
    sh_show_labels(all);
    out->notes = calloc(1, 1);
    out->skipped = calloc(1, 1);
    if (!out->notes || !out->skipped) return SH_OUT_OF_MEMORY(error);
    return out->hand_count ? SH_OK : SH_REFUSE_AS(error, "history.none_left");
}

sh_status sh_choose_histories(const sh_histories *histories, const bool *chosen, sh_histories *out,
                              sh_error *error)
{
    sh_collection all;
    SH_TRY(sh_start_collection(&all, out, error));
    for (size_t h = 0; h < histories->hand_count; h++) {
        if (!chosen[h]) continue;
        copied_hand copy;
        SH_TRY(copy_hand(&all, histories, &histories->hands[h], &copy, error));
        SH_TRY(sh_collect_hand(&all, &copy.hand, copy.players, error));
    }
    return finish_selection(&all, error);
}

typedef struct {
    const sh_histories *part;
    const sh_history_hand *hand;
    uint64_t place; /* the number of its origin, and then its serial */
} hand_to_join;

static int compare_hands_to_join(const void *first, const void *second)
{
    const hand_to_join *a = first, *b = second;
    if (a->place != b->place) return a->place < b->place ? -1 : 1;
    return (a->part > b->part) - (a->part < b->part);
}

/* Hands of one reading get their old order back, which matters where they have no time. */
static sh_status line_up_hands(const sh_histories *parts, size_t count, hand_to_join *out,
                               sh_error *error)
{
    sh_states origins = {.words = 1};
    int32_t number = 0;
    size_t listed = 0;
    for (const sh_histories *part = parts; part < parts + count; part++) {
        for (size_t h = 0; number >= 0 && h < part->hand_count; h++) {
            const sh_history_hand *hand = &part->hands[h];
            number = sh_add_ways(&origins, &(uint64_t){(uint32_t)hand->origin}, 0);
            out[listed++] =
                (hand_to_join){part, hand, (uint64_t)number << 32 | (uint32_t)hand->serial};
        }
    }
    sh_free_states(&origins);
    if (number < 0) return SH_OUT_OF_MEMORY(error);
    qsort(out, listed, sizeof *out, compare_hands_to_join);
    return SH_OK;
}

/* The stacks are no longer known. So two hands of different readings that have neither a time nor
 * a board may only look alike, and both are kept. */
static sh_status join_hand(sh_collection *all, hand_to_join next, sh_error *error)
{
    copied_hand copy;
    SH_TRY(copy_hand(all, next.part, next.hand, &copy, error));
    size_t place = all->out->hand_count;
    if (!isnan(copy.hand.time) || copy.hand.boards[0])
        SH_TRY(sh_place_hand(all, &copy.hand, copy.players, 0, &place, error));
    return place < all->out->hand_count ? SH_OK
                                        : sh_collect_hand(all, &copy.hand, copy.players, error);
}

sh_status sh_join_histories(const sh_histories *parts, size_t count, sh_histories *out,
                            sh_error *error)
{
    sh_collection all;
    SH_TRY(sh_start_collection(&all, out, error));
    size_t total = 0;
    for (size_t i = 0; i < count; i++) total += parts[i].hand_count;
    hand_to_join *hands = calloc(total + 1, sizeof *hands);
    sh_status status = hands ? line_up_hands(parts, count, hands, error) : SH_OUT_OF_MEMORY(error);
    for (size_t i = 0; status == SH_OK && i < total; i++) {
        if (i > 0 && hands[i].place == hands[i - 1].place)
            out->duplicates++;
        else
            status = join_hand(&all, hands[i], error);
    }
    free(hands);
    sh_collection_free(&all);
    SH_TRY(status);
    sh_sort_histories(out);
    SH_TRY(finish_selection(&all, error));
    return sh_rank_short_decks(out, true, error);
}
