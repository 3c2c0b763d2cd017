/* A cell is hidden by the events alone, whatever cards are known and whatever is given. So they are
 * asked again of an open deal, which has only the deck and the table.
 *
 * One deal that falls in a cell shows that it is not hidden, and a short simulation finds most. The
 * rest are settled by an exact count. Where that would take long, a search over the bounds of the
 * features may still prove a cell hidden. A cell is refused only with a proof. */
#include "query/hidden_cells.h"

#include "language/search.h"

typedef struct {
    const sh_query *query;
    const sh_run *run;
    sh_effort effort;
    int64_t steps_left; /* of all searches together */
    bool is_seen[SH_MOST_NAMED_CELLS];
    const char *events[SH_MOST_NAMED_CELLS];
} hidden_check;

/* Any other failure of an open deal just leaves the matter open. */
static sh_status unless_stopped(sh_status status)
{
    return status == SH_NO_MEMORY || status == SH_CANCELLED ? status : SH_OK;
}

/* The query whose cells are those from `from` until `to`, and then the cell `last`. */
static sh_status open_query(hidden_check *check, size_t from, size_t to, size_t last,
                            sh_query **out, sh_error *error)
{
    const sh_query_options *asked = &check->query->options;
    sh_query_options options = {
        .deal = asked->deal, .names = asked->names, .events = check->events};
    options.deal.known_count = options.deal.board_count = options.deal.dead_count = 0;
    while (from < to) check->events[options.event_count++] = asked->events[from++];
    check->events[options.event_count++] = asked->events[last];
    return sh_query_new(&options, out, error);
}

/* Whether it is proved that every deal of the cell `last` falls in one from `from` until `to`. */
static sh_status is_covered(hidden_check *check, size_t from, size_t to, size_t last, bool *out,
                            sh_error *error)
{
    sh_query *query = NULL;
    sh_counts *counts = NULL;
    *out = false;
    sh_status status = open_query(check, from, to, last, &query, error);
    if (status == SH_OK)
        status = sh_rule_out_answer(&query->compiled.program, (int32_t)(to - from),
                                    &check->steps_left, out, error);
    if (status == SH_OK && !*out)
        status = sh_count_exactly(query->variable, check->effort, check->run, &counts, error);
    if (counts) *out = counts->cells[to - from].value == 0;
    sh_counts_free(counts);
    sh_query_free(query);
    return unless_stopped(status);
}

/* For a cell that no deal falls in. If its event never holds, its count of 0 is the answer. */
static sh_status refuse_if_possible(hidden_check *check, size_t cell, sh_error *error)
{
    bool covered = false;
    SH_TRY(is_covered(check, 0, 0, cell, &covered, error));
    if (covered) return SH_OK;
    size_t too_few = 0, enough = cell;
    while (too_few + 1 < enough) {
        size_t middle = (too_few + enough) / 2;
        SH_TRY(is_covered(check, 0, middle, cell, &covered, error));
        *(covered ? &enough : &too_few) = middle;
    }
    covered = too_few == 0;
    if (!covered) SH_TRY(is_covered(check, too_few, enough, cell, &covered, error));
    const char *const *names = check->query->options.names;
    return SH_REFUSE_AS(error, covered ? "count.hidden_row" : "count.hidden_by_several",
                        sh_quote(names[cell]).text, sh_quote(names[too_few]).text);
}

/* Returns whether every cell has been seen. Nothing hides the first. */
static bool note_seen(hidden_check *check, const sh_counts *counts)
{
    bool has_all = true;
    for (size_t cell = 1; cell < check->query->options.event_count; cell++) {
        check->is_seen[cell] |= counts && counts->cells[cell].value > 0;
        has_all &= check->is_seen[cell];
    }
    return has_all;
}

/* Marks the cells that deals fall in. If those are surely all, `is_settled` says so. */
static sh_status look_for_deals(hidden_check *check, const sh_variable *variable, bool *is_settled,
                                sh_error *error)
{
    enum { DEALS_TRIED = 4096 };
    sh_shard shard;
    sh_shard_init(&shard, DEALS_TRIED, 1);
    sh_counts *counts = NULL;
    SH_TRY(unless_stopped(
        sh_count_deals_from(variable, (sh_origin){.shard = &shard}, NULL, &counts, error)));
    *is_settled = note_seen(check, counts);
    sh_counts_free(counts);
    if (*is_settled) return SH_OK;
    SH_TRY(unless_stopped(sh_count_exactly(variable, check->effort, check->run, &counts, error)));
    *is_settled = counts != NULL;
    note_seen(check, counts);
    sh_counts_free(counts);
    return SH_OK;
}

static sh_status check_unseen_cells(hidden_check *check, const sh_query *open, bool is_settled,
                                    sh_error *error)
{
    if (!is_settled) SH_TRY(look_for_deals(check, open->variable, &is_settled, error));
    for (size_t cell = 1; cell < open->options.event_count; cell++) {
        if (check->is_seen[cell]) continue;
        bool is_empty = is_settled;
        if (!is_empty)
            SH_TRY(sh_rule_out_answer(&open->compiled.program, (int32_t)cell, &check->steps_left,
                                      &is_empty, error));
        if (is_empty) SH_TRY(refuse_if_possible(check, cell, error));
    }
    return SH_OK;
}

sh_status sh_check_hidden_cells(const sh_query *query, const sh_counts *found, const sh_run *run,
                                sh_error *error)
{
    enum { MOST_SEARCH_STEPS = 20000000 };
    const sh_deal_options *deal = &query->options.deal;
    size_t count = query->options.event_count;
    if (count < 2) return SH_OK;
    bool is_open = !query->given && !deal->known_count && !deal->board_count && !deal->dead_count;
    bool is_settled = is_open && found && sh_counts_are_exact(found);
    hidden_check check = {.query = query,
                          .run = run,
                          .effort = is_settled ? SH_A_MINUTE : SH_A_MOMENT,
                          .steps_left = MOST_SEARCH_STEPS};
    if (note_seen(&check, found)) return SH_OK;
    if (is_open) return check_unseen_cells(&check, query, is_settled, error);
    sh_query *open = NULL;
    SH_TRY(unless_stopped(open_query(&check, 0, count - 1, count - 1, &open, error)));
    sh_status status = open ? check_unseen_cells(&check, open, false, error) : SH_OK;
    sh_query_free(open);
    return status;
}
