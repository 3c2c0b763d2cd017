/* A question with all that it needs. */
#ifndef SH_QUERY_QUERY_H
#define SH_QUERY_QUERY_H

#include "language/procedure.h"
#include "showhand/query.h"

#include "query/category_variable.h"
#include "query/compiled.h"

struct sh_query {
    sh_query_options options; /* which point into the fields below */
    sh_rules rules;
    sh_card_deck deck;
    sh_source *source;
    sh_card known[SH_MAX_DECK], board[SH_MAX_DECK], dead[SH_LARGEST_DECK];
    char *question, *second, *given;
    char *names[SH_MOST_NAMED_CELLS + 2],
        *events[SH_MOST_NAMED_CELLS]; /* "other" and NULL end the names */
    sh_phrase note;
    sh_phrase on_cards; /* the end of the note, which holds for a derivation too */

    sh_whole_setup whole;
    const sh_variable *variable; /* one of these two */
    sh_category_variable categories;
    sh_compiled compiled;
};

/* In compile_query.c, for a query whose setup is made. It also gives the options their one
 * spelling. */
SH_MUST_CHECK sh_status sh_compile_query(sh_query *query, const sh_query_options *options,
                                         sh_error *error);

#endif
