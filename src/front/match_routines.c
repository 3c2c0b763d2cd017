/* Matches, across the binding. A player whose policy is empty is a function of the language. */
#include "front/routines.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    front_call *call;
    int index;
    char answer[FRONT_ANSWER_SIZE];
} asked_player;

static void join_words(char *out, size_t size, const char *word)
{
    size_t length = strlen(out);
    snprintf(out + length, size - length, "%s%s", length ? " " : "", word);
}

/* The question is nine lines: player, seats, seat, pot, to call, street, cards, history and
 * actions. */
static sh_status ask_host(const sh_prompt *prompt, void *context, const char **action,
                          sh_error *error)
{
    asked_player *player = context;
    const sh_turn *turn = &prompt->turn;
    char cards[32] = "", actions[32] = "", question[SH_MESSAGE_SIZE];
    for (size_t i = 0; i < turn->hole_count; i++)
        join_words(cards, sizeof cards, sh_card_name(turn->hole[i]));
    for (size_t i = 0; i < turn->board_count; i++)
        join_words(cards, sizeof cards, sh_card_name(turn->board[i]));
    for (int i = 0; i < prompt->action_count; i++)
        join_words(actions, sizeof actions, prompt->actions[i]);
    int origin = player->call->origin;
    snprintf(question, sizeof question, "%d\n%d\n%d\n%d\n%d\n%s\n%s\n%s\n%s",
             player->index + origin, turn->seats, prompt->seat + origin, prompt->pot,
             prompt->to_call, prompt->street, cards, turn->history, actions);
    *action = player->answer;
    return host_ask(player->call, question, player->answer)
               ? SH_OK
               : SH_FAIL_AS(error, SH_CANCELLED, "common.cancelled");
}

static sh_player *read_match_players(front_call *call, size_t *count)
{
    size_t name_count = 0;
    const char *const *sources = front_texts(call, "policies", count), *const *names = front_texts(
                                                                           call, "names",
                                                                           &name_count);
    if (name_count != *count) FRONT_REFUSE_AS(call, "limit.unnamed_player");
    sh_player *players = front_allocate(call, *count, sizeof *players);
    asked_player *asked = front_allocate(call, *count, sizeof *asked);
    for (size_t i = 0; front_ok(call) && i < *count && i < SH_MAX_PLAYERS; i++) {
        asked[i] = (asked_player){.call = call, .index = (int)i};
        players[i] = (sh_player){names[i],
                                 sources[i] && !*sources[i] ? NULL : front_policy(call, sources[i]),
                                 ask_host, &asked[i]};
    }
    return players;
}

static void release_match(void *match)
{
    sh_match_free(match);
}

static void route_match(front_call *call)
{
    size_t count = 0;
    const sh_player *players = read_match_players(call, &count);
    uint64_t hands = front_whole(call, "hands", 1, SH_MAX_MATCH), seed = front_seed(call, NULL);
    bool histories = front_flag(call, "histories", false);
    const sh_run *run = front_threads(call);
    sh_match *match = front_keep(call, front_allocate(call, 1, sizeof *match), release_match);
    FRONT_RUN(call,
              sh_play_match(players, count, hands, seed, histories, run, match, &call->error));
    if (!front_ok(call)) return;
    size_t points = (size_t)match->points;
    host_put_whole(call, "hands", (int64_t)match->hands);
    FRONT_PUT_NUMBERS(call, "chips", count, match->chips[i]);
    FRONT_PUT_NUMBERS(call, "mbb_per_hand", count, match->rates[i].mean);
    FRONT_PUT_NUMBERS(call, "lower", count, match->rates[i].lower);
    FRONT_PUT_NUMBERS(call, "upper", count, match->rates[i].upper);
    FRONT_PUT_NUMBERS(call, "hands_by", points, match->hands_by[i]);
    double *curves = front_put_array(call, "chips_by", SH_DOUBLE, count * points, 0).data;
    for (size_t player = 0; curves && player < count; player++)
        for (size_t point = 0; point < points; point++)
            curves[player * points + point] = (double)match->chips_by[point][player];
    if (histories) FRONT_PUT_TEXTS(call, "histories", match->hands, match->histories[i]);
}

const front_routine front_match_routines[] = {
    {"match", route_match, FRONT_SEED "policies names hands histories ask"},
    {0},
};
