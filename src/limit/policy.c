#include "limit/policy.h"

#include "words/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

sh_status sh_policy_new(sh_policy_kind kind, int format, sh_policy **out, sh_error *error)
{
    *out = calloc(1, sizeof **out);
    if (!*out) return SH_OUT_OF_MEMORY(error);
    (*out)->kind = kind;
    (*out)->format = format;
    return SH_OK;
}

void sh_policy_free(sh_policy *policy)
{
    if (!policy) return;
    for (int row = 0; row < policy->count; row++) free(policy->rows[row].cells[0]);
    free(policy->rows);
    free(policy->index);
    free(policy);
}

static sh_status make_room_for_row(sh_policy *policy, sh_error *error)
{
    if (policy->count < policy->capacity) return SH_OK;
    if (policy->count == SH_MAX_POLICY_ROWS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "policy.too_many_rows", SH_MAX_POLICY_ROWS);
    int capacity = sh_max(64, 2 * policy->capacity);
    void *rows = realloc(policy->rows, (size_t)capacity * sizeof *policy->rows);
    if (rows) policy->rows = rows;
    void *index = realloc(policy->index, (size_t)capacity / 64 * sizeof *policy->index);
    if (index) policy->index = index;
    if (!rows || !index) return SH_OUT_OF_MEMORY(error);
    memset(policy->index + policy->capacity / 64, 0,
           (size_t)(capacity - policy->capacity) / 64 * sizeof *policy->index);
    policy->capacity = capacity;
    return SH_OK;
}

static void index_row(sh_policy *policy, int row)
{
    int block = row / 64;
    for (int value = 0; value < SH_VALUES; value++) {
        if (!sh_allows(&policy->rows[row].allowed, value)) continue;
        policy->index[block][value] |= UINT64_C(1) << row % 64;
        if (value < SH_STREETS)
            policy->by_street[value].bits[block / 64] |= UINT64_C(1) << block % 64;
        if (value >= SH_FIRST_SITUATION && value < SH_FIRST_LOT)
            policy->by_situation[value - SH_FIRST_SITUATION].bits[block / 64] |= UINT64_C(1)
                                                                                 << block % 64;
    }
}

sh_status sh_add_row(sh_policy *policy, const sh_rule_row *row, const sh_span cells[SH_TEXT_CELLS],
                     sh_error *error)
{
    SH_TRY(make_room_for_row(policy, error));
    size_t size = 0;
    for (int cell = 0; cell < SH_TEXT_CELLS; cell++) size += sh_length_of(cells[cell]) + 1;
    char *text = calloc(size, 1);
    if (!text) return SH_OUT_OF_MEMORY(error);
    int place = policy->count++;
    policy->rows[place] = *row;
    for (int cell = 0; cell < SH_TEXT_CELLS; cell++) {
        policy->rows[place].cells[cell] =
            memcpy(text, cells[cell].start, sh_length_of(cells[cell]));
        text += sh_length_of(cells[cell]) + 1;
    }
    index_row(policy, place);
    return SH_OK;
}

sh_status sh_add_row_like(sh_policy *policy, const sh_rule_row *like, sh_limits limits, int lots,
                          sh_error *error)
{
    sh_rule_row row = *like;
    sh_span cells[SH_TEXT_CELLS];
    for (int cell = 0; cell < SH_TEXT_CELLS; cell++) cells[cell] = sh_span_of(like->cells[cell]);
    row.limits = limits;
    if (lots == SH_LOTS) return sh_add_row(policy, &row, cells, error);

    sh_text text = {0};
    char *situation = NULL;
    if (!sh_means_any(cells[SH_SITUATION_CELL]))
        sh_write(&text, "%s ", like->cells[SH_SITUATION_CELL]);
    sh_write(&text, SH_MIX_WORD, lots * SH_PERCENT_PER_LOT);
    SH_TRY(sh_text_finish(&text, &situation, error));
    cells[SH_SITUATION_CELL] = sh_span_of(situation);
    row.allowed = sh_with_lots(row.allowed, lots);
    sh_status status = sh_add_row(policy, &row, cells, error);
    free(situation);
    return status;
}

int sh_lots_of_row(const sh_rule_row *row)
{
    int lots = 0;
    while (lots < SH_LOTS && sh_allows(&row->allowed, SH_FIRST_LOT + lots)) lots++;
    return lots;
}

int sh_bet_size_of_row(const sh_rule_row *row)
{
    bool late = sh_allows(&row->allowed, SH_TURN) || sh_allows(&row->allowed, SH_RIVER);
    return sh_bet_size(late ? SH_RIVER : SH_FLOP);
}

sh_status sh_finish_policy(sh_policy *policy, sh_status status, sh_policy **out)
{
    *out = status == SH_OK ? policy : NULL;
    if (status != SH_OK) sh_policy_free(policy);
    return status;
}

sh_status sh_copy_policy(const sh_policy *policy, sh_policy **out, sh_error *error)
{
    SH_TRY(sh_policy_new(policy->kind, policy->format, out, error));
    (*out)->character = policy->character;
    sh_status status = SH_OK;
    for (int row = 0; status == SH_OK && row < policy->count; row++)
        status =
            sh_add_row_like(*out, &policy->rows[row], policy->rows[row].limits, SH_LOTS, error);
    return sh_finish_policy(*out, status, out);
}

sh_status sh_read_situations(const sh_policy *policy, const char *text, sh_values *out,
                             sh_error *error)
{
    *out = sh_all_values();
    if (!text) return SH_OK;
    sh_vocabulary *vocabulary = malloc(sizeof *vocabulary);
    if (!vocabulary) return SH_OUT_OF_MEMORY(error);
    sh_vocabulary_init(vocabulary, SH_POLICY_FORMAT);
    sh_status status =
        sh_narrow_by_cell(vocabulary, SH_SITUATION_CELL, sh_span_of(text), out, error);
    free(vocabulary);
    SH_TRY(status);
    if (!sh_allows(out, SH_FIRST_LOT + SH_LOTS - 1))
        return SH_REFUSE_AS(error, "policy.mix_in_situations", sh_quote(text).text);
    for (int row = 0; row < policy->count; row++)
        if (sh_lies_within(policy->rows[row].allowed, out)) return SH_OK;
    return SH_REFUSE_AS(error, "policy.no_row_within", sh_quote(text).text);
}

sh_status sh_check_table(const sh_policy *policy, sh_error *error)
{
    if (policy->kind == SH_BY_TABLE) return SH_OK;
    return SH_REFUSE_AS(error, "policy.no_table",
                        policy->kind == SH_AT_RANDOM ? "random" : "threshold");
}

size_t sh_policy_size(const sh_policy *policy)
{
    return (size_t)policy->count;
}

sh_policy_row sh_policy_row_at(const sh_policy *policy, size_t row)
{
    const sh_rule_row *at = &policy->rows[row];
    return (sh_policy_row){at->cells[SH_STREET_CELL],
                           at->cells[SH_BOARD_CELL],
                           at->cells[SH_HAND_CELL],
                           at->cells[SH_SITUATION_CELL],
                           at->cells[SH_NOTE_CELL],
                           at->limits,
                           at->line};
}

sh_character sh_policy_character(const sh_policy *policy)
{
    return policy->character;
}

/* Six decimals, so that a file holds them exactly. */
sh_status sh_set_character(sh_policy *policy, sh_character character, sh_error *error)
{
    if (!(fabs(character.tightness) <= 1))
        return SH_REFUSE_AS(error, "common.out_of_range", "tightness", -1, 1, character.tightness);
    if (!(fabs(character.aggression) <= 1))
        return SH_REFUSE_AS(error, "common.out_of_range", "aggression", -1, 1,
                            character.aggression);
    if (character.tightness != 0 || character.aggression != 0)
        SH_TRY(sh_check_table(policy, error));
    policy->character = (sh_character){round(character.tightness * 1e6) / 1e6,
                                       round(character.aggression * 1e6) / 1e6};
    return SH_OK;
}
