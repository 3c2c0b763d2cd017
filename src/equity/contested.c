#include "equity/contested.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_SHARINGS = 1 << 16 };

typedef struct {
    int count, cards;
    uint8_t claim_of_place[SH_JOKER]; /* a bit for each contested card */
    double weights[SH_MAX_PLAYERS][SH_CLAIMS];
} contest;

/* The cards that two groups are likeliest both to draw. */
static void choose_contested_cards(contest *work, const sh_choices *groups)
{
    double wanted[SH_JOKER] = {0}, clashes[SH_JOKER] = {0};
    for (const sh_choices *group = groups; group < groups + work->count; group++) {
        double own[SH_JOKER] = {0}, total = 0;
        for (uint32_t i = 0; i < group->count; i++) {
            total += group->weights[i];
            for (sh_pack rest = sh_pack_of_places(group->places[i]); rest; rest &= rest - 1)
                own[sh_lowest_bit(rest)] += group->weights[i];
        }
        for (int place = 0; place < SH_JOKER; place++) {
            clashes[place] += wanted[place] * own[place] / total;
            wanted[place] += own[place] / total;
        }
    }
    for (int card = 0; card < work->cards; card++) {
        int best = 0;
        for (int place = 1; place < SH_JOKER; place++)
            if (clashes[place] > clashes[best] * (1 + 1e-9) + 1e-12) best = place;
        work->claim_of_place[best] = (uint8_t)(1 << card);
        clashes[best] = -1;
    }
}

static unsigned claim_in(const contest *work, sh_places places)
{
    unsigned claim = 0;
    for (int shift = 0; shift < 32; shift += 8) claim |= work->claim_of_place[places >> shift & 63];
    return claim;
}

static sh_status sort_by_claim(contest *work, const sh_choices *choices, int group,
                               sh_contested *out, sh_error *error)
{
    sh_choices sorted;
    sh_status status = sh_choices_init(&sorted, choices->count, error);
    out->columns[group] = malloc(choices->count * sizeof *out->columns[group]);
    if (status == SH_OK && !out->columns[group]) status = SH_OUT_OF_MEMORY(error);
    uint32_t ends[SH_CLAIMS + 1] = {0};
    for (uint32_t i = 0; i < choices->count; i++) ends[claim_in(work, choices->places[i]) + 1]++;
    for (int claim = 0; claim < SH_CLAIMS; claim++) ends[claim + 1] += ends[claim];
    for (uint32_t i = 0; status == SH_OK && i < choices->count; i++) {
        unsigned claim = claim_in(work, choices->places[i]);
        sorted.places[ends[claim]] = choices->places[i];
        work->weights[group][claim] += sorted.weights[ends[claim]++] = choices->weights[i];
    }
    for (uint32_t claim = 0, first = 0; status == SH_OK && claim < SH_CLAIMS; first = ends[claim++])
        out->by_claim[group][claim] =
            sh_alias_table_in(out->columns[group] + first, &sorted, first, ends[claim]);
    sh_choices_free(&sorted);
    return status;
}

static void list_sharings(const contest *work, int group, unsigned unclaimed, uint32_t sharing,
                          double weight, sh_choices *out)
{
    if (group == work->count) {
        sh_add_choice(out, sharing, weight);
        return;
    }
    unsigned claim = 0;
    do {
        if (work->weights[group][claim] > 0)
            list_sharings(work, group + 1, unclaimed & ~claim,
                          sharing | claim << work->cards * group,
                          weight * work->weights[group][claim], out);
        claim = (claim - unclaimed) & unclaimed;
    } while (claim);
}

sh_status sh_contested_init(sh_contested *contested, const sh_choices *groups, int count,
                            sh_error *error)
{
    contest work = {.count = count, .cards = sh_min(SH_MOST_CONTESTED, 32 / count)};
    while (pow(count + 1, work.cards) > MOST_SHARINGS) work.cards--;
    contested->cards = work.cards;
    choose_contested_cards(&work, groups);
    for (int group = 0; group < count; group++)
        SH_TRY(sort_by_claim(&work, &groups[group], group, contested, error));
    sh_choices sharings;
    sh_status status = sh_choices_init(&sharings, MOST_SHARINGS, error);
    if (status == SH_OK) {
        list_sharings(&work, 0, (1U << work.cards) - 1, 0, 1, &sharings);
        status = sh_alias_init(&contested->sharings, &sharings, error);
    }
    sh_choices_free(&sharings);
    return status;
}

void sh_contested_free(sh_contested *contested)
{
    free(contested->sharings.columns);
    for (int group = 0; group < SH_MAX_PLAYERS; group++) free(contested->columns[group]);
}
