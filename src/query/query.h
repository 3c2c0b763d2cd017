/* A question with all that it needs. */
#ifndef SH_QUERY_QUERY_H
#define SH_QUERY_QUERY_H

#include "showhand/query.h"

#include "query/category_variable.h"
#include "query/compiled.h"

struct sh_query {
    sh_query_options options; /* which point into the fields below */
    sh_rules rules;
    sh_card_deck deck;
    sh_card known[SH_MAX_DECK], board[SH_MAX_DECK], dead[SH_LARGEST_DECK];
    char *question, *given;
    char *names[SH_MOST_NAMED_CELLS + 2],
        *events[SH_MOST_NAMED_CELLS]; /* "other" and NULL end the names */
    sh_phrase note;
    sh_phrase on_cards; /* the end of the note, which holds for a derivation too */

    sh_setup setup;
    const sh_variable *variable; /* one of these two */
    sh_category_variable categories;
    sh_compiled compiled;
};

#endif
