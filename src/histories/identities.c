#include "histories/identities.h"

#include <stdio.h>
#include <stdlib.h>

static sh_status label_id(sh_identities *all, sh_span key, int32_t *label, sh_error *error)
{
    SH_TRY(sh_number_label(all->labels, key, label, error));
    while (all->count <= (size_t)*label) {
        SH_TRY(sh_make_room(&all->of, all->count, sizeof *all->of, error));
        all->of[all->count++] = (sh_identity){0};
    }
    return SH_OK;
}

static int32_t latest_id(const sh_identities *all, int32_t label)
{
    while ((size_t)label < all->count && all->of[label].next) label = all->of[label].next - 1;
    return label;
}

sh_status sh_identify(sh_identities *all, sh_span name, sh_span key, double time, int32_t *label,
                      sh_error *error)
{
    SH_TRY(label_id(all, key, label, error));
    sh_identity *player = &all->of[latest_id(all, *label)];
    player->is_hero |= all->hero && (sh_is_text(name, all->hero) ||
                                     sh_is_text((sh_span){name.start, key.end}, all->hero));
    if (player->name && time < player->time) return SH_OK;
    player->time = time;
    if (player->name && sh_is_text(name, player->name)) return SH_OK;
    return sh_keep_text(all->labels, name, &player->name, error);
}

static sh_status label_bare_id(sh_identities *all, sh_span id, int32_t *label, sh_error *error)
{
    char key[SH_MAX_NAME + 1];
    snprintf(key, sizeof key, " @ %.*s", (int)sh_length_of(id), id.start);
    SH_TRY(label_id(all, sh_span_of(key), label, error));
    *label = latest_id(all, *label);
    return SH_OK;
}

sh_status sh_change_id(sh_identities *all, sh_span before, sh_span after, sh_error *error)
{
    int32_t from = 0, to = 0;
    SH_TRY(label_bare_id(all, before, &from, error));
    SH_TRY(label_bare_id(all, after, &to, error));
    if (from == to) return SH_OK;
    sh_identity *old = &all->of[from], *now = &all->of[to];
    now->is_hero |= old->is_hero;
    if (old->name && (!now->name || old->time > now->time)) {
        now->name = old->name;
        now->time = old->time;
    }
    *old = (sh_identity){.next = to + 1};
    return SH_OK;
}

void sh_follow_ids(const sh_identities *all, sh_histories *histories, size_t hand)
{
    sh_history_player *players = histories->players + histories->hands[hand].first_player;
    for (int i = 0; i < histories->hands[hand].seats; i++)
        players[i].name = latest_id(all, players[i].name);
}

/* `names` gets the label of each identity's name, and `bearers` counts those of each label. */
static sh_status label_names(const sh_identities *all, int32_t *names, int32_t *bearers,
                             sh_error *error)
{
    for (size_t id = 0; id < all->count; id++) {
        const sh_identity *player = &all->of[id];
        names[id] = (int32_t)id;
        if (!player->name) continue;
        const char *name = player->is_hero ? all->hero : player->name;
        SH_TRY(sh_number_label(all->labels, sh_span_of(name), &names[id], error));
        bearers[names[id]]++;
    }
    for (size_t id = 0; id < all->count; id++) {
        const sh_identity *player = &all->of[id];
        if (!player->name || player->is_hero || bearers[names[id]] == 1) continue;
        char full[2 * SH_MAX_NAME + 1];
        snprintf(full, sizeof full, "%s%s", player->name, all->labels->texts[id]);
        SH_TRY(sh_number_label(all->labels, sh_span_of(full), &names[id], error));
    }
    return SH_OK;
}

sh_status sh_name_identities(const sh_identities *all, sh_histories *histories, sh_error *error)
{
    if (all->count == 0) return SH_OK;
    int32_t *names = calloc(2 * all->count + all->labels->count, sizeof *names);
    if (!names) return SH_OUT_OF_MEMORY(error);
    sh_status status = label_names(all, names, names + all->count, error);
    for (size_t i = 0; status == SH_OK && i < histories->player_count; i++) {
        int32_t id = latest_id(all, histories->players[i].name);
        if ((size_t)id < all->count) histories->players[i].name = names[id];
    }
    free(names);
    return status;
}
