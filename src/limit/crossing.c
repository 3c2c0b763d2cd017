#include "limit/crossing.h"

#include <stdlib.h>
#include <string.h>

/* The same few cells come in row after row, so what each allows is remembered by its text. */
enum { REMEMBERED_CELLS = 256 };

typedef struct {
    char text[SH_NAME_SIZE];
    sh_values allowed;
} read_cell;

struct sh_crossing {
    sh_vocabulary vocabulary;
    sh_policy *policy;
    int counts[SH_CONDITION_CELLS];
    read_cell known[SH_CONDITION_CELLS][REMEMBERED_CELLS];
};

static sh_status narrow_by_chart_cell(sh_crossing *crossing, sh_policy_cell cell, const char *text,
                                      sh_values *allowed, sh_error *error)
{
    read_cell *known = crossing->known[cell], *end = known + crossing->counts[cell];
    while (known < end && strcmp(known->text, text) != 0) known++;
    if (known == end) {
        if (crossing->counts[cell] == REMEMBERED_CELLS || strlen(text) >= SH_NAME_SIZE)
            return sh_narrow_by_cell(&crossing->vocabulary, cell, sh_span_of(text), allowed, error);
        crossing->counts[cell]++;
        memcpy(known->text, text, strlen(text) + 1);
        known->allowed = sh_all_values();
        SH_TRY(sh_narrow_by_cell(&crossing->vocabulary, cell, sh_span_of(text), &known->allowed,
                                 error));
    }
    *allowed = sh_common_values(*allowed, &known->allowed);
    return SH_OK;
}

sh_status sh_crossing_row(sh_crossing *crossing, const char *const cells[SH_CONDITION_CELLS],
                          sh_limits limits, sh_error *error)
{
    sh_rule_row row = {.allowed = sh_all_values(), .limits = limits};
    sh_span spans[SH_TEXT_CELLS] = {[SH_NOTE_CELL] = sh_span_of("")};
    for (sh_policy_cell cell = 0; cell < SH_CONDITION_CELLS; cell++) {
        spans[cell] = sh_span_of(cells[cell]);
        SH_TRY(narrow_by_chart_cell(crossing, cell, cells[cell], &row.allowed, error));
    }
    return sh_add_row(crossing->policy, &row, spans, error);
}

sh_limits sh_calling_limits(sh_street street, int raises)
{
    return (sh_limits){raises * sh_bet_size(street), SH_MOST_BETS * sh_bet_size(street), 0};
}

sh_status sh_crossing_calling_row(sh_crossing *crossing, sh_street street, const char *board,
                                  const char *hand, const char *situation, sh_error *error)
{
    const char *const cells[] = {sh_street_names[street], board, hand, situation};
    return sh_crossing_row(crossing, cells, sh_calling_limits(street, 0), error);
}

sh_status sh_make_table(sh_crossing_filler *fill, int format, sh_policy **out, sh_error *error)
{
    *out = NULL;
    sh_crossing *crossing = malloc(sizeof *crossing);
    if (!crossing) return SH_OUT_OF_MEMORY(error);
    memset(crossing->counts, 0, sizeof crossing->counts);
    sh_vocabulary_init(&crossing->vocabulary, format);
    sh_status status = sh_policy_new(SH_BY_TABLE, format, &crossing->policy, error);
    if (status == SH_OK) status = fill(crossing, error);
    status = sh_finish_policy(crossing->policy, status, out);
    free(crossing);
    return status;
}
