#include "results/equity_facts.h"
#include "cards/games.h"

#include "results/deal_words.h"

#include <stdlib.h>
#include <string.h>

/* `deck` is from sh_describe_deck, such as "53 cards, 2 to A and 1 joker". */
static sh_phrase stud_with_deck(const char *deck)
{
    const char *ranks = strstr(deck, ", "), *jokers = strstr(deck, " and ");
    if (!ranks) return SH_PHRASE("holdem.stud");
    char lowest[] = {ranks[strlen(", ")], '\0'};
    long extra = jokers ? strtol(jokers + strlen(" and "), NULL, 10) : 0;
    return SH_PHRASE("holdem.with_deck", SH_PHRASE("holdem.stud"), strtol(deck, NULL, 10), lowest,
                     SH_PHRASE_IF(extra > 0, "holdem.and_jokers", extra));
}

static sh_phrase game_of_equity(front_call *call)
{
    const char *game = result_text(call, "game");
    if (strcmp(game, "stud") == 0) return stud_with_deck(result_text(call, "deck"));
    if (strcmp(game, "omaha") == 0) return SH_PHRASE("holdem.omaha");
    const sh_poker_game *known = strcmp(game, "holdem") != 0 ? sh_game_named(game) : NULL;
    return known ? SH_PHRASE("common.text", known->title) : SH_PHRASE("holdem.holdem");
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
