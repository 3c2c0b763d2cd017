/* Simulated play. Each 4,096 rounds have a stream of their own, which may never change. */
#include "draw/strategy.h"

#include "base/integers.h"
#include "random/streams.h"
#include "run/run.h"

enum { ROUNDS_PER_STREAM = 4096, ROUNDS_AT_A_TIME = 16 };

typedef struct {
    const sh_strategy *strategy;
    uint64_t rounds, seed;
} play_request;

/* A hand and the five cards after it. Dealing some ahead lets their sums come from memory
 * meanwhile. */
static void deal_round(const sh_strategy *strategy, sh_stream *stream, sh_code *deck,
                       sh_code out[10])
{
    for (int i = 0; i < 10; i++) {
        uint32_t place = (uint32_t)i + sh_next_below(stream, (uint32_t)(strategy->deck_size - i));
        out[i] = deck[place];
        deck[place] = deck[i];
        deck[i] = out[i];
    }
    sh_sort_five(out);
    uint32_t without = sh_part_number(strategy, out + 1, 4);
    for (int i = 0; i < 5; i++) {
        __builtin_prefetch(&strategy->sums[without]);
        if (i < 4) without += strategy->steps[i][out[i]] - strategy->steps[i][out[i + 1]];
    }
}

static sh_status play_stream(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    (void)error;
    const play_request *request = context;
    const sh_strategy *strategy = request->strategy;
    sh_stream stream = sh_seed_stream(request->seed, SH_PLAY_STREAMS + chunk);
    sh_code deck[SH_MAX_DECK] = {0}, dealt[ROUNDS_AT_A_TIME][10];
    for (int code = 0, size = 0; code <= SH_JOKER; code++)
        for (int copy = 0; copy < strategy->copies[code]; copy++) deck[size++] = (sh_code)code;
    uint64_t rounds = sh_min_u64(request->rounds - chunk * ROUNDS_PER_STREAM, ROUNDS_PER_STREAM);
    for (uint64_t round = 0; round < rounds; round++) {
        for (int i = 0; round % ROUNDS_AT_A_TIME == 0 && i < ROUNDS_AT_A_TIME; i++)
            deal_round(strategy, &stream, deck, dealt[i]);
        sh_code *cards = dealt[round % ROUNDS_AT_A_TIME], hand[5];
        unsigned hold = sh_best_hold_of(strategy, cards);
        for (int i = 0; i < 5; i++) hand[i] = cards[i + 5 * (~hold >> i & 1)];
        sh_sort_five(hand);
        counts[sh_row_of_codes(strategy, hand)]++;
    }
    return SH_OK;
}

sh_status sh_simulate_play(const sh_strategy *strategy, uint64_t rounds, uint64_t seed,
                           const sh_run *run, uint64_t out[SH_MAX_PAY_ROWS], sh_error *error)
{
    play_request request = {strategy, rounds, seed};
    sh_job job = {sh_divide_up(rounds, ROUNDS_PER_STREAM), &request, play_stream, out,
                  SH_MAX_PAY_ROWS};
    return sh_run_job(&job, run, error);
}
