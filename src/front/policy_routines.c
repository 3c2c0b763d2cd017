/* Policies, across the binding. One crosses as the text of its file, or as the name of a preset;
 * and for single decisions, as its image. */
#include "front/routines.h"

#include "limit/image.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static void release_policy(void *policy)
{
    sh_policy_free(policy);
}

sh_policy *front_policy(front_call *call, const char *source)
{
    sh_policy *policy = NULL;
    if (!source) FRONT_REFUSE_AS(call, "policy.missing");
    if (!source) return NULL;
    if (strchr(source, '\n'))
        FRONT_DO(call,
                 sh_read_policy(&(sh_file){"the policy", .text = source, .length = strlen(source)},
                                &policy, &call->error));
    else
        FRONT_DO(call, sh_policy_preset(source, &policy, &call->error));
    return front_keep(call, policy, release_policy);
}

static void read_character(front_call *call, sh_policy *policy)
{
    if (!front_ok(call)) return;
    sh_character character = sh_policy_character(policy);
    character.tightness = front_number(call, "tightness", character.tightness);
    character.aggression = front_number(call, "aggression", character.aggression);
    FRONT_DO(call, sh_set_character(policy, character, &call->error));
}

static void put_policy(front_call *call, const sh_policy *policy)
{
    if (!front_ok(call)) return;
    size_t count = sh_policy_size(policy);
    host_put_number(call, "tightness", sh_policy_character(policy).tightness);
    host_put_number(call, "aggression", sh_policy_character(policy).aggression);
    FRONT_PUT_TEXTS(call, "street", count, sh_policy_row_at(policy, i).street);
    FRONT_PUT_TEXTS(call, "board", count, sh_policy_row_at(policy, i).board);
    FRONT_PUT_TEXTS(call, "hand", count, sh_policy_row_at(policy, i).hand);
    FRONT_PUT_TEXTS(call, "situation", count, sh_policy_row_at(policy, i).situation);
    FRONT_PUT_NUMBERS(call, "raise_to", count, sh_policy_row_at(policy, i).limits.raise_to);
    FRONT_PUT_NUMBERS(call, "call_up_to", count, sh_policy_row_at(policy, i).limits.call_up_to);
    FRONT_PUT_NUMBERS(call, "odds", count, sh_policy_row_at(policy, i).limits.odds);
    FRONT_PUT_TEXTS(call, "note", count, sh_policy_row_at(policy, i).note);
    char *text = NULL;
    if (count) FRONT_DO(call, sh_format_policy(policy, &text, &call->error));
    if (text) front_put_made_text(call, "source", text);
}

static void route_policy(front_call *call)
{
    sh_policy *policy = front_policy(call, front_required_text(call, "policy"));
    read_character(call, policy);
    put_policy(call, policy);
}

static void route_format_policy(front_call *call)
{
    const sh_policy *policy = front_policy(call, front_required_text(call, "policy"));
    char *text = NULL;
    FRONT_DO(call, sh_format_policy(policy, &text, &call->error));
    if (text) front_put_made_text(call, "text", text);
}

static void route_read_policy(front_call *call)
{
    sh_file file = front_file(call);
    sh_policy *policy = NULL;
    FRONT_RUN(call, sh_read_policy(&file, &policy, &call->error));
    if (!front_keep(call, policy, release_policy)) return;
    size_t count = sh_policy_size(policy);
    bool *idle = front_allocate(call, count, sizeof *idle);
    char *gaps = NULL;
    FRONT_RUN(call, sh_review_policy(policy, &call->run, NULL, idle, &gaps, &call->error));
    if (!front_keep(call, gaps, sh_free)) return;
    front_put_phrase(call, "gaps", gaps);
    char *warning = NULL;
    FRONT_DO(call, sh_describe_review(policy, file.name, idle, gaps, NULL, &warning, &call->error));
    if (front_keep(call, warning, sh_free)) front_put_phrase(call, "warning", warning);
    FRONT_PUT_NUMBERS(call, "idle_lines", count, idle[i] ? sh_policy_row_at(policy, i).line : 0);
    put_policy(call, policy);
}

static void route_situations(front_call *call)
{
    size_t count = 0;
    while (sh_situation_at((int)count, &(sh_situation){0})) count++;
    sh_situation *all = front_allocate(call, count, sizeof *all);
    if (!all) return;
    for (size_t i = 0; i < count; i++) sh_situation_at((int)i, &all[i]);
    FRONT_PUT_TEXTS(call, "street", count, all[i].street);
    FRONT_PUT_TEXTS(call, "name", count, all[i].name);
    FRONT_PUT_TEXTS(call, "key", count, all[i].key);
}

static void route_policy_image(front_call *call)
{
    const sh_policy *policy = front_policy(call, front_required_text(call, "policy"));
    if (!policy) return;
    void *image = front_put_array(call, "image", SH_UINT8, sh_image_size(policy), 0).data;
    if (image) sh_write_image(policy, image);
}

static void route_decide(front_call *call)
{
    sh_policy policy;
    sh_hands image = host_argument(call, "image").view;
    bool is_bytes = image.element == SH_UINT8 && image.row_stride == 1;
    FRONT_DO(call, sh_view_image(image.data, is_bytes ? image.rows : 0, &policy, &call->error));
    sh_turn turn = {.seats = front_int(call, "seats", 2),
                    .history = front_text(call, "history", "")};
    turn.hole = front_cards(call, "hole", &turn.hole_count);
    turn.board = front_cards(call, "board", &turn.board_count);
    uint64_t seed = front_whole_or(call, "seed", 0, SH_MAX_SEED, 0);
    sh_decision found = {0};
    FRONT_DO(call, sh_decide(&policy, &turn, seed, &found, &call->error));
    if (!front_ok(call)) return;
    host_put_text(call, "action", found.action);
    host_put_text(call, "reason", found.reason);
    host_put_text(call, "rule", found.rule);
    host_put_text(call, "reason_phrase", found.reason_phrase);
    host_put_text(call, "rule_phrase", found.rule_phrase);
    host_put_number(call, "frequency", found.frequency);
    host_put_text(call, "street", found.situation.street);
    host_put_text(call, "board_class", found.board_class);
    host_put_text(call, "hand_class", found.hand_class);
    host_put_text(call, "situation", found.situation.name);
    host_put_text(call, "situation_key", found.situation.key);
    host_put_whole(call, "seat", found.seat + call->origin);
    host_put_whole(call, "pot", found.pot);
    host_put_whole(call, "to_call", found.to_call);
    host_put_number(call, "pot_odds", found.to_call ? (double)found.pot / found.to_call : INFINITY);
    const int numbers[] = {found.limits.raise_to, found.limits.call_up_to, found.limits.odds};
    FRONT_PUT_NUMBERS(call, "numbers", SH_COUNT_OF(numbers), numbers[i]);
    if (found.row >= 0) host_put_whole(call, "row", found.row + call->origin);
}

/* "self" becomes NULL. */
static const sh_policy *const *read_opponents(front_call *call, size_t *count)
{
    const char *const *sources = front_texts(call, "opponents", count);
    const sh_policy **opponents = front_allocate(call, *count, sizeof(sh_policy *));
    for (size_t i = 0; opponents && i < *count && i < SH_MAX_TUNING_TABLES; i++)
        if (!sources[i] || strcmp(sources[i], "self") != 0)
            opponents[i] = front_policy(call, sources[i]);
    return opponents;
}

static void read_tuning(front_call *call, sh_tuning_options *options)
{
    sh_tuning_options_init(options);
    options->opponents = read_opponents(call, &options->opponent_count);
    const double *numbers = front_numbers(call, "seats", &options->seat_count);
    int *seats = front_allocate(call, options->seat_count, sizeof *seats);
    for (size_t i = 0; seats && i < options->seat_count; i++) {
        if (!(fabs(numbers[i]) < INT_MAX && numbers[i] == floor(numbers[i])))
            FRONT_REFUSE_AS(call, "policy.seats_not_whole", numbers[i]);
        seats[i] = front_ok(call) ? (int)numbers[i] : 0;
    }
    options->seats = seats;
    options->hands = front_whole(call, "hands", 1, SH_MAX_MATCH);
    options->rounds = front_int(call, "rounds", options->rounds);
    options->situations = front_text(call, "situations", NULL);
    options->seed = front_seed(call, NULL);
}

static void route_tune(front_call *call)
{
    const sh_policy *policy = front_policy(call, front_required_text(call, "policy"));
    sh_tuning_options options;
    read_tuning(call, &options);
    const sh_run *run = front_threads(call);
    sh_policy *tuned = NULL;
    sh_tuning_gain gain = {0};
    FRONT_RUN(call, sh_tune_policy(policy, &options, run, &tuned, &gain, &call->error));
    if (!front_keep(call, tuned, release_policy)) return;
    put_policy(call, tuned);
    size_t tables = options.opponent_count * options.seat_count;
    FRONT_PUT_NUMBERS(call, "gain", tables + 1,
                      (i < tables ? gain.by_table[i] : gain.overall).mean);
    FRONT_PUT_NUMBERS(call, "lower", tables + 1,
                      (i < tables ? gain.by_table[i] : gain.overall).lower);
    FRONT_PUT_NUMBERS(call, "upper", tables + 1,
                      (i < tables ? gain.by_table[i] : gain.overall).upper);
    if (front_ok(call)) host_put_whole(call, "changed_rows", gain.changed_rows);
}

static void route_balance(front_call *call)
{
    const sh_policy *policy = front_policy(call, front_required_text(call, "policy"));
    sh_balance_options options;
    sh_balance_options_init(&options);
    options.situations = front_text(call, "situations", NULL);
    options.hands = front_whole(call, "hands", 1, SH_MAX_MATCH);
    options.seed = front_seed(call, NULL);
    const sh_run *run = front_threads(call);
    sh_policy *balanced = NULL;
    FRONT_RUN(call, sh_balance_policy(policy, &options, run, &balanced, &call->error));
    put_policy(call, front_keep(call, balanced, release_policy));
}

static void route_exploit(front_call *call)
{
    const sh_policy *policy = front_policy(call, front_required_text(call, "policy"));
    uint64_t hands = front_whole(call, "hands", 1, SH_MAX_MATCH), seed = front_seed(call, NULL);
    const sh_run *run = front_threads(call);
    sh_policy *counter = NULL;
    sh_exploitability found = {0};
    FRONT_RUN(call, sh_exploit_policy(policy, hands, seed, run, &counter, &found, &call->error));
    if (!front_keep(call, counter, release_policy)) return;
    host_put_number(call, "mbb_per_hand", found.rate.mean);
    host_put_number(call, "lower", found.rate.lower);
    host_put_number(call, "upper", found.rate.upper);
    host_put_whole(call, "hands", (int64_t)hands);
    host_put_whole(call, "measured_hands", (int64_t)found.measured_hands);
    put_policy(call, counter);
}

const front_routine front_policy_routines[] = {
    {"policy", route_policy, "policy tightness aggression"},
    {"format_policy", route_format_policy, "policy"},
    {"read_policy", route_read_policy, FRONT_FILE},
    {"situations", route_situations, ""},
    {"policy_image", route_policy_image, "policy"},
    {"decide", route_decide, "image seats history hole board seed"},
    {"tune", route_tune, FRONT_SEED "policy opponents seats hands rounds situations"},
    {"balance", route_balance, FRONT_SEED "policy situations hands"},
    {"exploit", route_exploit, FRONT_SEED "policy hands"},
    {0},
};
