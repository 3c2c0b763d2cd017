#include "results/equity_facts.h"
#include "cards/games.h"

#include "results/deal_words.h"

#include <stdlib.h>
#include <string.h>

/* `deck` is from sh_describe_deck, such as "53 cards, 2 to A and 1 joker". */
static sh_phrase game_with_deck(sh_phrase game, const char *deck)
{
    const char *ranks = strstr(deck, ", "), *jokers = strstr(deck, " and ");
    if (!ranks) return game;
    char lowest[] = {ranks[strlen(", ")], '\0'};
    long extra = jokers ? strtol(jokers + strlen(" and "), NULL, 10) : 0;
    return SH_PHRASE("holdem.with_deck", game, strtol(deck, NULL, 10), lowest,
                     SH_PHRASE_IF(extra > 0, "holdem.and_jokers", extra));
}

/* Stud has no usual deck, and the other games name theirs only if it is not the usual one. */
static sh_phrase game_of_equity(front_call *call)
{
    const char *name = result_text(call, "game"), *deck = result_text(call, "deck");
    const sh_poker_game *game = sh_game_named(name);
    if (game && game->needs_rules) return game_with_deck(SH_PHRASE("holdem.stud"), deck);
    sh_phrase title = SH_PHRASE("holdem.holdem");
    if (strcmp(name, "omaha") == 0)
        title = SH_PHRASE("holdem.omaha");
    else if (game && strcmp(name, "holdem") != 0)
        title = SH_PHRASE("common.text", game->title);
    return strtol(deck, NULL, 10) == SH_JOKER ? title : game_with_deck(title, deck);
}

const char *result_end_equity_heading(front_call *call, sh_text *heading, sh_store *store)
{
    RESULT_ADD_PART(heading, "common.text", game_of_equity(call));
    result_add_cards(call, heading, "plot.board", "board");
    result_add_cards(call, heading, "plot.dead", "dead");
    return sh_store_text(store, heading);
}

void result_add_equity_columns(front_call *call, sh_report *report, size_t rows)
{
    static const char *const of_whole_pots[] = {"wins", "ties", NULL};
    static const char *const of_halves[] = {"scoops", "highs", "lows", "quarters", NULL};
    const double *equity = result_numbers(call, "equity", rows);
    if (equity) SH_ADD_NUMBERS(report, "equity", ".6f", equity[i]);
    for (const char *const *name = result_rows(call, "scoops") ? of_halves : of_whole_pots; *name;
         name++) {
        const double *outcomes = result_numbers(call, *name, rows);
        if (outcomes) SH_ADD_NUMBERS(report, *name, ",.15g", outcomes[i]);
    }
    const double *errors = result_numbers(call, "stderr", rows);
    if (errors) SH_ADD_NUMBERS(report, "stderr", ".2g", errors[i]);
}

void result_add_equity_figures(front_call *call, sh_report *report)
{
    sh_add_text_figure(report, "game", result_text(call, "game"));
    sh_add_text_figure(report, "method",
                       result_number(call, "exact") != 0 ? "exact" : "monte_carlo");
    sh_add_figure(report, "outcomes", result_number(call, "outcomes"));
    sh_add_figure(report, "seed", result_number(call, "seed"));
}
