/* Equity, ranges and holdings, across the binding. */
#include "cards/games.h"
#include "front/routines.h"

#include "equity/range.h"

static void put_final_categories(front_call *call, const sh_rules *rules, const sh_equities *found,
                                 size_t players)
{
    sh_category order[SH_CATEGORIES];
    size_t count = (size_t)sh_rules_categories(rules, order);
    double shares[SH_CATEGORIES * SH_MAX_PLAYERS];
    for (size_t i = 0; i < count * players; i++)
        shares[i] = found->players[i % players].categories[order[i / players]] / found->outcomes;
    FRONT_PUT_TEXTS(call, "category_names", count, sh_category_name(order[i]));
    front_put_matrix(call, "categories", shares, count, players);
}

static void put_halves(front_call *call, const sh_equities *found, size_t players)
{
    FRONT_PUT_NUMBERS(call, "scoops", players, found->players[i].wins);
    FRONT_PUT_NUMBERS(call, "highs", players, found->players[i].highs);
    FRONT_PUT_NUMBERS(call, "lows", players, found->players[i].lows);
    FRONT_PUT_NUMBERS(call, "quarters", players, found->players[i].quarters);
}

static sh_equity_options read_equity_options(front_call *call, const sh_rules **rules)
{
    sh_experiment carried = front_carried_experiment(call);
    *rules = front_rules_of_hands(call, &carried);
    sh_equity_options options;
    sh_equity_options_init(&options);
    options.players = front_texts(call, "players", &options.player_count);
    options.board = front_cards(call, "board", &options.board_count);
    options.dead = front_cards(call, "dead", &options.dead_count);
    if (!front_has(call, "dead")) {
        options.dead = carried.deal.dead;
        options.dead_count = carried.deal.dead_count;
    }
    options.game = front_text(call, "game", carried.deal.game ? carried.deal.game : options.game);
    options.method = front_text(call, "method", options.method);
    options.deals = front_whole_or(call, "n", 1, SH_MAX_HANDS, 0);
    options.precision = front_number(call, "precision", 0);
    if (front_has(call, "precision") && options.precision == 0)
        FRONT_REFUSE_AS(call, "equity.zero_precision");
    options.categories = front_flag(call, "categories", false);
    options.seed = front_seed(call, NULL);
    return options;
}

static void put_equity_setting(front_call *call, const sh_equity_options *options,
                               const sh_rules *rules, bool exact, double outcomes)
{
    host_put_text(call, "game", options->game);
    host_put_whole(call, "exact", exact);
    host_put_number(call, "outcomes", outcomes);
    front_put_cards(call, "board", options->board, options->board_count);
    front_put_cards(call, "dead", options->dead, options->dead_count);
    char deck[SH_MESSAGE_SIZE];
    sh_describe_deck(rules, deck);
    host_put_text(call, "deck", deck);
}

static void route_equity(front_call *call)
{
    const sh_rules *rules = NULL;
    sh_equity_options options = read_equity_options(call, &rules);
    const sh_run *run = front_threads(call);
    sh_equities found = {0};
    FRONT_RUN(call, sh_equity(&options, rules, run, &found, &call->error));
    if (!front_ok(call)) return;
    put_equity_setting(call, &options, rules, found.exact, found.outcomes);
    FRONT_PUT_NUMBERS(call, "equity", options.player_count, found.players[i].equity);
    FRONT_PUT_NUMBERS(call, "wins", options.player_count, found.players[i].wins);
    FRONT_PUT_NUMBERS(call, "ties", options.player_count, found.players[i].ties);
    FRONT_PUT_NUMBERS(call, "stderr", options.player_count, found.players[i].standard_error);
    if (found.is_split) put_halves(call, &found, options.player_count);
    if (!options.categories) return;
    sh_rules in_game = {0};
    FRONT_DO(call, sh_rules_in_game(sh_game_named(options.game), rules, &in_game, &call->error));
    put_final_categories(call, &in_game, &found, options.player_count);
}

static void route_equity_by(front_call *call)
{
    const sh_rules *rules = NULL;
    sh_equity_options options = read_equity_options(call, &rules);
    const char *by = front_required_text(call, "by");
    const sh_run *run = front_threads(call);
    sh_equity_parts *found = front_allocate(call, 1, sizeof *found);
    FRONT_RUN(call, sh_equity_by(&options, by, rules, run, found, &call->error));
    if (!front_ok(call)) return;
    size_t count = (size_t)found->count, ranks = SH_COUNT_OF(found->grid);
    const sh_equity_part *parts = found->parts;
    put_equity_setting(call, &options, rules, found->exact, found->outcomes);
    host_put_number(call, "overall", found->equity);
    FRONT_PUT_TEXTS(call, "first", count, sh_card_name(parts[i].cards[0]));
    FRONT_PUT_TEXTS(call, "second", count,
                    found->cards_each > 1 ? sh_card_name(parts[i].cards[1]) : "");
    FRONT_PUT_NUMBERS(call, "probability", count, parts[i].probability);
    FRONT_PUT_NUMBERS(call, "equity", count, parts[i].equity);
    FRONT_PUT_NUMBERS(call, "wins", count, parts[i].wins);
    FRONT_PUT_NUMBERS(call, "ties", count, parts[i].ties);
    FRONT_PUT_NUMBERS(call, "stderr", count, parts[i].standard_error);
    if (found->cards_each > 1)
        front_put_matrix(call, "grid", (const double *)found->grid, ranks, ranks);
}

static void route_range(front_call *call)
{
    const sh_rules *rules = front_rules(call);
    const char *text = front_required_text(call, "text");
    size_t dead_count = 0;
    const sh_card *dead = front_cards(call, "dead", &dead_count);
    sh_range *range = front_allocate(call, 1, sizeof *range);
    FRONT_DO(call, sh_list_range(text, rules, dead, dead_count, range, &call->error));
    if (!front_ok(call)) return;
    size_t count = (size_t)range->count, ranks = SH_COUNT_OF(range->grid);
    FRONT_PUT_TEXTS(call, "first", count, sh_card_name(range->hands[i][0]));
    FRONT_PUT_TEXTS(call, "second", count, sh_card_name(range->hands[i][1]));
    FRONT_PUT_NUMBERS(call, "weights", count, range->weights[i]);
    front_put_matrix(call, "grid", (const double *)range->grid, ranks, ranks);
}

static void route_holding(front_call *call)
{
    size_t hole_count = 0, board_count = 0;
    const sh_card *hole = front_cards(call, "hole", &hole_count),
                  *board = front_cards(call, "board", &board_count);
    sh_holding_description found = {0};
    FRONT_DO(call, sh_describe_holding(hole, hole_count, board, board_count, &found, &call->error));
    const sh_rules *standard = front_rules(call);
    char description[SH_DESCRIPTION_SIZE] = "";
    FRONT_DO(call, sh_describe_strength(found.strength, standard, NULL, description, &call->error));
    if (!front_ok(call)) return;
    front_put_cards(call, "hole", hole, hole_count);
    front_put_cards(call, "board", board, board_count);
    host_put_text(call, "pairing", found.pairing);
    host_put_text(call, "suits", found.suits);
    host_put_text(call, "connectedness", found.connectedness);
    host_put_text(call, "high_card", found.high_card);
    host_put_text(call, "category", sh_category_name(found.category));
    front_put_phrase(call, "description", description);
    host_put_text(call, "made_hand", found.made_hand);
    host_put_text(call, "kicker", found.kicker);
    host_put_text(call, "kicker_class", found.kicker_class);
    host_put_texts(call, "draws", found.draws, (size_t)found.draw_count);
    front_put_cards(call, "outs", found.outs, (size_t)found.out_count);
    host_put_number(call, "improve_by_turn", found.improve_by_turn);
    host_put_number(call, "improve_by_river", found.improve_by_river);
}

/* The classes of either kind of count. */
#define PUT_FLOP_CLASSES(call, found)                                                              \
    do {                                                                                           \
        host_put_number(call, "total", (found).flops);                                             \
        FRONT_PUT_TEXTS(call, "features", (size_t)(found).count, (found).classes[i].feature);      \
        FRONT_PUT_TEXTS(call, "names", (size_t)(found).count, (found).classes[i].name);            \
        FRONT_PUT_NUMBERS(call, "flops", (size_t)(found).count, (found).classes[i].flops);         \
    } while (0)

static void route_range_flops(front_call *call, const char *range)
{
    sh_weighted_flops found = {0};
    FRONT_RUN(call, sh_count_range_flops(range, &found, &call->error));
    if (!front_ok(call)) return;
    front_put_cards(call, "hole", NULL, 0);
    host_put_text(call, "range", range);
    PUT_FLOP_CLASSES(call, found);
}

/* `text` is the same as `hole`, where that is one string and so may be a range. */
static void route_flops(front_call *call)
{
    const char *text = front_text(call, "text", "");
    if (sh_count_plain_cards(text) < 0) {
        route_range_flops(call, text);
        return;
    }
    size_t hole_count = 0;
    const sh_card *hole = front_cards(call, "hole", &hole_count);
    sh_flop_counts found = {0};
    FRONT_DO(call, sh_count_flops(hole, hole_count, &found, &call->error));
    if (!front_ok(call)) return;
    front_put_cards(call, "hole", hole, hole_count);
    PUT_FLOP_CLASSES(call, found);
}

#define EQUITY_KEYS FRONT_RULES FRONT_SEED "players board dead game method n precision categories "

const front_routine front_equity_routines[] = {
    {"equity", route_equity, EQUITY_KEYS},
    {"equity_by", route_equity_by, EQUITY_KEYS "by"},
    {"range", route_range, FRONT_RULES "text dead"},
    {"holding", route_holding, "hole board"},
    {"flops", route_flops, "hole text"},
    {0},
};
