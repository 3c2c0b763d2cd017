#include "results/equity_facts.h"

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
    return strcmp(game, "omaha") == 0 ? SH_PHRASE("holdem.omaha") : SH_PHRASE("holdem.holdem");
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
    static const struct {
        const char *name, *style;
    } columns[] = {{"equity", ".6f"}, {"wins", ",.15g"}, {"ties", ",.15g"}, {"stderr", ".2g"}};
    for (size_t place = 0; place < SH_COUNT_OF(columns); place++) {
        const double *values = result_numbers(call, columns[place].name, rows);
        if (values) SH_ADD_NUMBERS(report, columns[place].name, columns[place].style, values[i]);
    }
}

void result_add_equity_figures(front_call *call, sh_report *report)
{
    sh_add_text_figure(report, "game", result_text(call, "game"));
    sh_add_text_figure(report, "method",
                       result_number(call, "exact") != 0 ? "exact" : "monte_carlo");
    sh_add_figure(report, "outcomes", result_number(call, "outcomes"));
    sh_add_figure(report, "seed", result_number(call, "seed"));
}
