/* The number of items that fall at places of their own, as in the matching problem: by inclusion
 * and exclusion, with a rook polynomial.
 *
 * Each place has a set of items that are a hit there. Any two such sets must be equal or apart. A
 * block of a places with one set of b items can have k sure hits in C(a, k) b! / (b - k)! ways, and
 * the blocks' polynomials multiply to R. With the other places filled freely, N[k] = R[k] times the
 * ways to fill those counts each deal once for each k of its hits. So the deals with just j hits
 * are the coefficients of N(x - 1).
 *
 * The same counts the like neighbours when a whole urn is drawn. A sure hit glues an item to the
 * one before it, and b like items are glued k times in C(b - 1, k) b! / (b - k)! ways: they are a
 * block of b - 1 places. */
#include "count/counters.h"

#include "base/integers.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_program *program;
    sh_budget *budget;
    int draws, limbs, degree;
    bool counts_changes;        /* the unlike neighbours, which are those that are no hits */
    int block_of[SH_MAX_KINDS]; /* by code: the first code of its set, from 1; or 0 */
    int places[SH_MAX_KINDS], codes[SH_MAX_KINDS]; /* by that first code */
    int64_t items[SH_MAX_KINDS];
    uint32_t *polynomial, *product;
    int32_t *values;
} rook_count;

/* Gives up where the sets overlap. */
static sh_status add_place_to_board(rook_count *count, int place, sh_error *error)
{
    const sh_setup *setup = count->program->setup;
    int first = -1, codes = 0;
    for (int code = 0; code < setup->kinds.count; code++) {
        if (!sh_weight_of(setup, code)) continue;
        int32_t hit =
            sh_follow_rule(count->program->features->rule, &(sh_item){(sh_item)code}, place);
        if (!hit) continue;
        if (first < 0) first = code;
        bool is_new = count->places[first] == 0;
        if (count->block_of[code] != (is_new ? 0 : first + 1)) return sh_give_up(error);
        count->block_of[code] = first + 1;
        count->items[first] += is_new ? sh_weight_of(setup, code) : 0;
        codes++;
    }
    if (first >= 0 && count->places[first]++ && count->codes[first] != codes)
        return sh_give_up(error);
    if (first >= 0) count->codes[first] = codes;
    return sh_spend(count->budget, 2 * (size_t)setup->kinds.count, error);
}

static bool are_like_neighbours(const rook_count *count, int a, int b)
{
    return sh_follow_rule(count->program->features->rule, (sh_item[]){(sh_item)a, (sh_item)b}, 2) !=
           count->counts_changes;
}

/* Gives up unless the rule parts the items into blocks. */
static sh_status glue_like_items(rook_count *count, sh_error *error)
{
    const sh_setup *setup = count->program->setup;
    sh_item codes[SH_MAX_KINDS];
    int kinds = 0;
    for (int code = 0; code < setup->kinds.count; code++)
        if (sh_weight_of(setup, code)) codes[kinds++] = (sh_item)code;
    count->counts_changes = kinds > 0 && !are_like_neighbours(count, codes[0], codes[0]);
    for (int i = 0; i < kinds; i++) {
        int first = 0;
        while (first < i && !are_like_neighbours(count, codes[i], codes[first])) first++;
        count->block_of[codes[i]] = codes[first] + 1;
        count->items[codes[first]] += sh_weight_of(setup, codes[i]);
        count->places[codes[first]] = (int)count->items[codes[first]] - 1;
        SH_TRY(sh_spend(count->budget, 4 * (size_t)i, error));
        for (int k = 0; k <= i; k++) {
            bool is_like = count->block_of[codes[k]] == count->block_of[codes[i]];
            if (are_like_neighbours(count, codes[i], codes[k]) != is_like ||
                are_like_neighbours(count, codes[k], codes[i]) != is_like)
                return sh_give_up(error);
        }
    }
    return SH_OK;
}

static uint32_t *rook_term(const rook_count *count, uint32_t *polynomial, int k)
{
    return polynomial + (size_t)k * (size_t)count->limbs;
}

/* All arithmetic is modulo a power of two above the total, which the results stay below. */
static sh_status multiply_by_block(rook_count *count, int places, int64_t items, sh_error *error)
{
    int most = (int)sh_min_i64(places, items);
    size_t bytes = (size_t)count->limbs * sizeof(uint32_t);
    memcpy(count->product, count->polynomial, (size_t)(count->degree + most + 1) * bytes);
    sh_big ways = sh_big_of(1);
    for (int k = 1; k <= most; k++) {
        sh_big_scale(&ways, (uint64_t)((places - k + 1) * (items - k + 1)), (uint32_t)k);
        if (ways.overflowed) return sh_give_up(error);
        for (int i = 0; i <= count->degree; i++) {
            SH_TRY(sh_spend(count->budget, (size_t)(count->limbs * ways.length) / 8, error));
            for (int limb = 0; limb < sh_min(ways.length, count->limbs); limb++)
                sh_add_multiple(rook_term(count, count->product, i + k) + limb, count->limbs - limb,
                                rook_term(count, count->polynomial, i), count->limbs,
                                ways.limbs[limb]);
        }
    }
    count->degree += most;
    memcpy(count->polynomial, count->product, (size_t)(count->degree + 1) * bytes);
    return SH_OK;
}

static void subtract_ways(uint32_t *a, const uint32_t *b, int limbs)
{
    uint64_t borrow = 0;
    for (int i = 0; i < limbs; i++) {
        uint64_t difference = (uint64_t)a[i] - b[i] - borrow;
        a[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
}

static sh_status find_exact_hits(rook_count *count, sh_answers *out, sh_error *error)
{
    int64_t total = sh_pool_at(count->program->setup, 0)->total;
    sh_big free_ways = sh_big_falling(total - count->degree, count->draws - count->degree);
    for (int k = count->degree; k >= 0; k--) {
        sh_multiply_ways(rook_term(count, count->polynomial, k), free_ways.limbs, count->limbs,
                         rook_term(count, count->product, k));
        sh_big_scale(&free_ways, (uint64_t)(total - k + 1), 1);
    }
    for (int hits = 0; hits <= count->degree; hits++) {
        SH_TRY(sh_spend(count->budget, (size_t)(count->degree * count->limbs) / 8, error));
        for (int k = count->degree - 1; k >= hits; k--)
            subtract_ways(rook_term(count, count->product, k),
                          rook_term(count, count->product, k + 1), count->limbs);
        const uint32_t *ways = rook_term(count, count->product, hits);
        int32_t sum = count->counts_changes ? count->draws - 1 - hits : hits;
        if (sh_big_of_limbs(ways, count->limbs).length)
            SH_TRY(sh_add_answer(out, sh_answer_for(count->program, sum, count->values), ways,
                                 count->budget, error));
    }
    return SH_OK;
}

static sh_status count_rooks(rook_count *count, sh_answers *out, sh_error *error)
{
    const sh_setup *setup = count->program->setup;
    out->total = sh_big_falling(sh_pool_at(setup, 0)->total, count->draws);
    if (!sh_is_countable(&out->total)) return sh_give_up(error);
    bool looks_back = count->program->features->rule->lag > 0;
    if (looks_back) SH_TRY(glue_like_items(count, error));
    for (int place = 1; !looks_back && place <= count->draws; place++)
        SH_TRY(add_place_to_board(count, place, error));
    count->limbs = out->total.length;
    size_t numbers = (size_t)(count->draws + 1) * (size_t)count->limbs;
    count->polynomial = calloc(numbers, sizeof(uint32_t));
    count->product = calloc(numbers, sizeof(uint32_t));
    count->values = calloc((size_t)count->program->node_count, sizeof *count->values);
    if (!count->polynomial || !count->product || !count->values) return SH_OUT_OF_MEMORY(error);
    count->polynomial[0] = 1;
    for (int code = 0; code < setup->kinds.count; code++)
        if (count->places[code])
            SH_TRY(multiply_by_block(count, count->places[code], count->items[code], error));
    out->layer = sh_empty_layer(2, count->limbs);
    return find_exact_hits(count, out, error);
}

sh_status sh_count_by_rooks(const sh_program *program, sh_budget *budget, sh_answers *out,
                            sh_error *error)
{
    rook_count *count = calloc(1, sizeof *count);
    if (!count) return SH_OUT_OF_MEMORY(error);
    count->program = program;
    count->budget = budget;
    count->draws = program->features->items.most;
    sh_status status = count_rooks(count, out, error);
    free(count->polynomial);
    free(count->product);
    free(count->values);
    free(count);
    return status;
}
