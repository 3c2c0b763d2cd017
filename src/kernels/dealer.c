/* A deck or a source in the form that the kernels deal from. */
#include "base/integers.h"
#include "kernels/kernels.h"

static void list_gaps(sh_dealer *dealer, const uint8_t *left)
{
    int end_of_last = -1;
    for (int code = 0; code < dealer->last_code; code++) {
        int start = code * dealer->decks + left[code];
        if (left[code] == dealer->decks) continue;
        if (start != end_of_last) dealer->gaps[dealer->gap_count++].start = (uint16_t)start;
        dealer->gaps[dealer->gap_count - 1].length += (uint16_t)(dealer->decks - left[code]);
        end_of_last = (code + 1) * dealer->decks;
    }
}

static void find_thresholds(sh_dealer *dealer)
{
    for (int i = 0; i < dealer->drawn; i++) {
        int partner = dealer->drawn - 1 - i, outcomes = dealer->size - (dealer->replace ? 0 : i);
        if (dealer->one_deck && partner != i) outcomes *= dealer->size - partner;
        if (i < sh_paired_throws(dealer)) outcomes *= dealer->size;
        dealer->biased_below[i] = (uint16_t)(0x10000 % sh_max(outcomes, 1));
    }
}

sh_dealer sh_dealer_for(const sh_deck *deck)
{
    sh_dealer dealer = {.size = deck->size,
                        .decks = deck->rules->decks,
                        .known = deck->known_count,
                        .drawn = deck->drawn,
                        .last_code = SH_JOKER,
                        .one_deck = deck->rules->decks == 1};
    uint8_t left[SH_CARD_KINDS];
    for (sh_card card = 0; card < SH_CARD_KINDS; card++)
        left[sh_code_of(card)] = deck->left.of[card];
    find_thresholds(&dealer);
    list_gaps(&dealer, left);
    return dealer;
}

static void list_faces(sh_dealer *dealer, const sh_setup *setup)
{
    dealer->size = 0;
    for (int code = 0; code < setup->kinds.count; code++)
        for (int64_t unit = 0; unit < sh_weight_of(setup, code); unit++)
            dealer->faces[dealer->size++] = (sh_code)code;
    dealer->face_blocks = (dealer->size - 1) / SH_TABLE_BLOCK + 1;
}

static sh_dealer dealer_for_setup(const sh_setup *setup)
{
    const sh_kinds *kinds = &setup->kinds;
    sh_dealer dealer = {.size = setup->size,
                        .decks = kinds->copies,
                        .known = setup->fixed,
                        .drawn = setup->drawn,
                        .last_code = kinds->count - 1,
                        .one_deck = kinds->rules && kinds->copies == 1,
                        .replace = kinds->replace};
    if (kinds->source) dealer.decks = kinds->replace ? 1 : (int)sh_weight_of(setup, 0);
    if (kinds->source) dealer.size = dealer.decks * kinds->count;
    dealer.is_a_die = kinds->source && kinds->replace;
    if (dealer.is_a_die && !sh_is_even_pool(kinds->source, sh_pool_at(setup, 0)))
        list_faces(&dealer, setup);
    find_thresholds(&dealer);
    if (!kinds->source) list_gaps(&dealer, setup->left);
    return dealer;
}

static bool is_like_a_deck(const sh_setup *setup)
{
    const sh_source *source = setup->kinds.source;
    const sh_pool *pool = sh_pool_at(setup, 0);
    if (!source) return true;
    if (!sh_is_plain_deal(setup)) return false;
    if (!sh_is_even_pool(source, pool))
        return pool->change == 0 && pool->total <= 4 * SH_TABLE_BLOCK;
    return pool->change == 0 || (pool->change < 0 && sh_weight_of(setup, 0) <= SH_MAX_DECKS);
}

/* A draw loses a lane less often than its total is to 2^32. */
static bool make_weighted_dealer(const sh_setup *setup, sh_weighted_dealer *out)
{
    int64_t all_totals = 0;
    out->pool_count = 0;
    for (int stage = 0, position = 0; stage < setup->stage_count; stage++) {
        const sh_pool *pool = sh_pool_at(setup, stage);
        int draws = sh_is_plain_deal(setup) ? setup->length : setup->spans[stage].most;
        if (draws == 0) continue;
        out->pools[out->pool_count++] = (sh_dealt_pool){pool->first, pool->end - pool->first,
                                                        position, draws, (int32_t)pool->change};
        for (int64_t i = 0, total = pool->total; i < draws;
             i++, position++, total += pool->change) {
            all_totals += total;
            if (all_totals > INT32_MAX / 2) return false;
            out->units[position] = UINT32_MAX / (uint32_t)total;
            out->limits[position] = out->units[position] * (uint32_t)total + (uint32_t)INT32_MIN;
        }
        uint32_t weight = 0;
        for (int code = pool->first; code < pool->end; code++)
            out->weights[code] = weight += (uint32_t)sh_weight_of(setup, code);
    }
    return true;
}

bool sh_make_dealer(const sh_setup *setup, sh_any_dealer *out)
{
    out->is_weighted = !is_like_a_deck(setup);
    if (out->is_weighted) return make_weighted_dealer(setup, &out->weighted);
    out->deck = dealer_for_setup(setup);
    return true;
}
