/* Of the hands that differ only by the names of their suits, one is tried, on one board of each
 * class. So the 4.6e11 deals of four cards come down to 16,432 hands on some 25,000 boards. */
#include "equity/omaha_worths.h"

#include "equity/omaha_runouts.h"
#include "equity/runouts.h"
#include "rank/batch_strengths.h"
#include "run/run.h"

#include <math.h>
#include <stdlib.h>

enum { HANDS_PER_CHUNK = 256 };

typedef struct {
    sh_field field;
    sh_runouts runouts;
    sh_symmetry symmetry;
    uint64_t hands;
} worth_plan;

typedef struct {
    const sh_poker_game *game;
    sh_omaha_worths *out;
    uint64_t alike;
} worth_count;

static void start_lone_field(const sh_setup *setup, sh_field *field)
{
    field->game = setup->game;
    field->rules = setup->kinds.rules;
    field->count = 1;
    field->hole_size = setup->cards;
    field->to_come = setup->shared - setup->board;
    field->board = field->left = 0;
    sh_entrant *player = field->players;
    player->known = 0;
    player->unknown = setup->cards - setup->known;
    player->range_size = 0;
    for (int place = 0; place < setup->known; place++)
        player->known |= sh_pack_of_code(setup->codes[place]);
    for (int place = setup->known; place < setup->fixed; place++)
        field->board |= sh_pack_of_code(setup->codes[place]);
    for (int code = 0; code < SH_JOKER; code++) field->left |= (sh_pack)setup->left[code] << code;
}

double sh_omaha_worths_seconds(const sh_setup *setup)
{
    if (!setup->game || !setup->game->plays_two || setup->players != 1 ||
        setup->shared != SH_BOARD_SIZE || !sh_has_plain_strengths(setup->kinds.rules, 5))
        return INFINITY;
    sh_field *field = malloc(sizeof *field);
    if (!field) return INFINITY;
    start_lone_field(setup, field);
    double hands = (double)sh_binomial(setup->size, field->players[0].unknown);
    double seconds = hands / sh_pack_size(sh_symmetry_of(field)) * sh_runout_seconds(field);
    free(field);
    return seconds;
}

/* The set of so many of the cards that has this place in colexicographic order. */
static sh_pack cards_at_place(sh_pack cards, int count, uint64_t place)
{
    sh_pack chosen = 0;
    for (; count > 0; cards ^= sh_pack_of_code(sh_highest_bit(cards))) {
        uint64_t without_top = sh_binomial(sh_pack_size(cards) - 1, count);
        if (place < without_top) continue;
        place -= without_top;
        chosen |= sh_pack_of_code(sh_highest_bit(cards));
        count--;
    }
    return chosen;
}

static void count_worths_on_boards(void *context, const sh_runout_room *room, int lanes)
{
    const worth_count *count = context;
    bool is_split = count->game->is_split;
    for (int lane = 0; lane < lanes; lane++) {
        int low = is_split ? sh_top_of_low(count->game, 0, room->lows[0].in[lane]) : 0;
        count->out->deals[room->highs[0].in[lane] >> SH_START_SHIFT][low] +=
            count->alike * room->weights[lane];
    }
}

static sh_status count_worths_of_chunk(const void *context, uint64_t chunk, uint64_t *sums,
                                       sh_error *error)
{
    const worth_plan *plan = context;
    const sh_entrant *player = plan->field.players;
    sh_runout_room *room = sh_allocate_aligned(sizeof *room);
    if (!room) return SH_OUT_OF_MEMORY(error);
    uint64_t end = sh_min_u64(plan->hands, (chunk + 1) * HANDS_PER_CHUNK);
    for (uint64_t place = chunk * HANDS_PER_CHUNK; place < end; place++) {
        sh_pack hand = player->known | cards_at_place(plan->field.left, player->unknown, place);
        sh_symmetry keeping = plan->symmetry;
        worth_count count = {plan->field.game, (sh_omaha_worths *)sums,
                             (uint64_t)sh_count_alike(hand, &keeping)};
        if (count.alike)
            sh_visit_omaha_runouts(&plan->runouts, &hand, room, count_worths_on_boards, &count);
    }
    sh_free_aligned(room);
    return SH_OK;
}

sh_status sh_count_omaha_worths(const sh_setup *setup, const sh_run *run, sh_omaha_worths *out,
                                sh_error *error)
{
    worth_plan *plan = calloc(1, sizeof *plan);
    if (!plan) return SH_OUT_OF_MEMORY(error);
    start_lone_field(setup, &plan->field);
    sh_runouts_init(&plan->runouts, &plan->field);
    plan->symmetry = sh_symmetry_of(&plan->field);
    plan->hands = sh_binomial(setup->size, plan->field.players[0].unknown);
    sh_job job = {.chunks = sh_divide_up(plan->hands, HANDS_PER_CHUNK),
                  .context = plan,
                  .do_chunk = count_worths_of_chunk,
                  .sums = out->deals[0],
                  .sum_count = sizeof *out / sizeof **out->deals};
    sh_status status = sh_run_job(&job, run, error);
    free(plan);
    return status;
}
