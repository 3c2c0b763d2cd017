#include "histories/collection.h"

#include "base/integers.h"
#include "words/text.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_HISTORY_HANDS = 100000000, SHORTEST_UNIQUE_ID = 7, SECONDS_BETWEEN_ZONES = 900 };

sh_status sh_start_collection(sh_collection *all, sh_histories *out, sh_error *error)
{
    *out = (sh_histories){.storage = calloc(1, sizeof(sh_labels))};
    *all = (sh_collection){.out = out, .labels = out->storage, .fingerprints = {.words = 1}};
    return out->storage ? SH_OK : SH_OUT_OF_MEMORY(error);
}

void sh_collection_free(sh_collection *all)
{
    sh_free_states(&all->fingerprints);
}

static uint64_t with_number(uint64_t hash, double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return sh_mixed_in(hash, bits ^ bits >> 32);
}

static uint64_t with_cards(uint64_t hash, const sh_history_hand *hand,
                           const sh_history_player *players)
{
    for (int i = 0; i < hand->seats; i++) hash = sh_mixed_in(hash, (uint64_t)players[i].cards);
    return hash;
}

/* Two players' files give one hand with different cards, perhaps under other names and by the
 * clocks of different time zones. But a hand without a time, or with a short number, needs all of
 * these to tell it apart. */
static uint64_t fingerprint_of(const sh_history_hand *hand, const sh_history_player *players,
                               uint64_t detail)
{
    size_t length = strlen(hand->id);
    uint64_t hash = sh_hash_bytes(1, hand->id, length);
    hash = sh_mixed_in(sh_mixed_in(hash, (uint64_t)hand->site), (uint64_t)hand->table);
    for (int run = 0; run < SH_MAX_RUNS; run++)
        hash = sh_mixed_in(hash, (uint64_t)hand->boards[run]);
    for (int i = 0; i < hand->seats; i++) hash = with_number(hash, players[i].put_in);
    bool is_timed = !isnan(hand->time);
    if (is_timed && length >= SHORTEST_UNIQUE_ID)
        return sh_mixed_in(hash, (uint64_t)((int64_t)hand->time % SECONDS_BETWEEN_ZONES));
    hash = sh_mixed_in(is_timed ? with_number(hash, hand->time) : hash, detail);
    for (int i = 0; i < hand->seats; i++) hash = sh_mixed_in(hash, (uint64_t)players[i].name);
    return is_timed && length > 0 ? hash : with_cards(hash, hand, players);
}

static bool has_other_cards(const sh_histories *histories, const sh_history_hand *earlier,
                            const sh_history_hand *hand, const sh_history_player *players)
{
    const sh_history_player *theirs = sh_players_of(histories, earlier);
    for (int i = 0; i < hand->seats && i < earlier->seats; i++)
        if (players[i].cards && theirs[i].cards &&
            sh_pack_of_row(players[i].cards) != sh_pack_of_row(theirs[i].cards))
            return true;
    return false;
}

/* Gives the number of the hand that has this fingerprint, or 0 if the next one will be the first.
 */
static sh_status claim_fingerprint(sh_collection *all, uint64_t hash, size_t *owner,
                                   sh_error *error)
{
    int32_t place = sh_add_ways(&all->fingerprints, &hash, 0);
    if (place < 0) return SH_OUT_OF_MEMORY(error);
    *owner = sh_ways_to(&all->fingerprints, (size_t)place);
    if (!*owner) sh_set_ways(&all->fingerprints, (size_t)place, all->out->hand_count + 1);
    return SH_OK;
}

/* Another player's file has that player's cards. And a copy that was paid wrongly is not excused by
 * one that was not. */
static void learn_from_copy(sh_histories *histories, sh_history_hand *kept,
                            const sh_history_hand *copy, const sh_history_player *players)
{
    sh_history_player merged[SH_MAX_SEATS], *own = histories->players + kept->first_player;
    if (kept->seats != copy->seats) return;
    bool takes_payout =
        copy->payout.verdict > kept->payout.verdict && kept->trips_high == copy->trips_high;
    for (int i = 0; i < kept->seats; i++) {
        merged[i] = own[i];
        if (takes_payout) merged[i].won = players[i].won;
        if (own[i].source == SH_DEALT_CARDS || !players[i].cards) continue;
        merged[i].cards = players[i].cards;
        merged[i].source = players[i].source;
    }
    if (sh_check_hand_cards(kept, merged, NULL) != SH_OK) return;
    memcpy(own, merged, (size_t)kept->seats * sizeof *own);
    if (!takes_payout) return;
    kept->payout = copy->payout;
    kept->if_reranked = copy->if_reranked;
}

/* Hands without a number may be alike by chance, unless they have a board or a time. */
sh_status sh_place_hand(sh_collection *all, const sh_history_hand *hand,
                        const sh_history_player *players, uint64_t detail, size_t *place,
                        sh_error *error)
{
    sh_histories *out = all->out;
    *place = out->hand_count;
    if (!*hand->id && !hand->boards[0] && isnan(hand->time)) return SH_OK;
    uint64_t hash = fingerprint_of(hand, players, detail);
    size_t owner = 0;
    SH_TRY(claim_fingerprint(all, hash, &owner, error));
    if (owner && has_other_cards(out, &out->hands[owner - 1], hand, players))
        SH_TRY(claim_fingerprint(all, with_cards(hash, hand, players), &owner, error));
    if (!owner) return SH_OK;
    *place = owner - 1;
    out->duplicates++;
    learn_from_copy(out, &out->hands[*place], hand, players);
    return SH_OK;
}

sh_status sh_collect_hand(sh_collection *all, const sh_history_hand *hand,
                          const sh_history_player *players, sh_error *error)
{
    sh_histories *out = all->out;
    if (out->hand_count == MOST_HISTORY_HANDS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "history.too_many_hands",
                          sh_grouped(MOST_HISTORY_HANDS).text);
    SH_TRY(sh_make_room(&out->hands, out->hand_count, sizeof *out->hands, error));
    out->hands[out->hand_count] = *hand;
    out->hands[out->hand_count].first_player = (uint32_t)out->player_count;
    for (int i = 0; i < hand->seats; i++) {
        SH_TRY(sh_make_room(&out->players, out->player_count, sizeof *out->players, error));
        out->players[out->player_count++] = players[i];
    }
    out->hand_count++;
    return SH_OK;
}

void sh_drop_hands_since(sh_collection *all, const sh_histories *before)
{
    for (size_t i = 0; i < all->fingerprints.count; i++)
        if (sh_ways_to(&all->fingerprints, i) > before->hand_count)
            sh_set_ways(&all->fingerprints, i, 0);
    all->out->hand_count = before->hand_count;
    all->out->player_count = before->player_count;
    all->out->duplicates = before->duplicates;
    all->out->other_games = before->other_games;
}

void sh_show_labels(const sh_collection *all)
{
    all->out->labels = all->labels->texts;
    all->out->label_count = all->labels->count;
}

static int compare_history_hands(const void *first, const void *second)
{
    const sh_history_hand *a = first, *b = second;
    if (isnan(a->time) != isnan(b->time)) return isnan(a->time) ? 1 : -1;
    if (a->time < b->time || a->time > b->time) return a->time < b->time ? -1 : 1;
    int by_id = 0;
    if (!isnan(a->time)) by_id = (int)strlen(a->id) - (int)strlen(b->id);
    if (!isnan(a->time) && by_id == 0) by_id = strcmp(a->id, b->id);
    return by_id ? by_id
                 : (a->first_player > b->first_player) - (a->first_player < b->first_player);
}

void sh_sort_histories(sh_histories *histories)
{
    sh_history_hand *hands = histories->hands;
    size_t sorted = 1;
    while (sorted < histories->hand_count &&
           compare_history_hands(&hands[sorted - 1], &hands[sorted]) < 0)
        sorted++;
    if (sorted < histories->hand_count)
        qsort(hands, histories->hand_count, sizeof *hands, compare_history_hands);
}

void sh_mark_origin(sh_histories *histories)
{
    uint64_t hash = 0;
    for (size_t label = 0; label < histories->label_count; label++)
        hash = sh_hash_bytes(hash, histories->labels[label], strlen(histories->labels[label]));
    for (size_t h = 0; h < histories->hand_count; h++) {
        const sh_history_hand *hand = &histories->hands[h];
        const sh_history_player *players = sh_players_of(histories, hand);
        uint64_t sum = (uint64_t)hand->boards[0];
        for (int i = 0; i < hand->seats; i++) sum = 31 * sum + (uint64_t)players[i].cards;
        sum = 31 * sum + (uint64_t)hand->payout.verdict;
        hash = sh_mixed_in(sh_hash_bytes(hash, hand->id, strlen(hand->id)), sum);
    }
    for (size_t h = 0; h < histories->hand_count; h++) {
        histories->hands[h].origin = (int32_t)(hash >> 33);
        histories->hands[h].serial = (int32_t)h;
    }
}

void sh_histories_free(sh_histories *histories)
{
    if (histories->storage) sh_labels_free(histories->storage);
    free(histories->storage);
    free(histories->hands);
    free(histories->players);
    free(histories->notes);
    free(histories->skipped);
    *histories = (sh_histories){0};
}
