#include "sources/kind_columns.h"

#include "base/integers.h"
#include "numbers/meant.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_ITEM = 200 };

sh_status sh_keep_in_source(sh_source *source, const char *text, const char **out, sh_error *error)
{
    int number = sh_add_name(&source->memory, text, strlen(text));
    if (number < 0) return SH_OUT_OF_MEMORY(error);
    *out = source->memory.texts[number];
    return SH_OK;
}

sh_status sh_find_source_column(sh_source *source, const char *name, sh_source_column **out,
                                sh_error *error)
{
    for (*out = source->columns; *out < source->columns + source->column_count; ++*out)
        if (strcmp((*out)->name, name) == 0) return SH_OK;
    if (source->column_count == SH_MOST_COLUMNS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_columns", SH_MOST_COLUMNS);
    source->column_count++;
    if (!((*out)->cells = calloc(SH_MAX_KINDS, sizeof(char *)))) return SH_OUT_OF_MEMORY(error);
    return sh_keep_in_source(source, name, &(*out)->name, error);
}

sh_status sh_add_kind(sh_source *source, const char *item, const char *value_cell, int64_t weight,
                      sh_error *error)
{
    enum { LAST_NUMBER_WORD = 10 };
    size_t length = strlen(item);
    if (source->count == SH_MAX_KINDS)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_kinds");
    if (length == 0 || length > LONGEST_ITEM)
        return SH_REFUSE_AS(error, "source.bad_name", LONGEST_ITEM, sh_quote(item).text);
    sh_source_column *values = NULL;
    SH_TRY(sh_find_source_column(source, "value", &values, error));
    SH_TRY(sh_keep_in_source(source, value_cell, &values->cells[source->count], error));
    sh_ratio number = {0, 1};
    bool has_word = sh_read_ratio(value_cell + 1, &number) && number.denominator == 1 &&
                    number.numerator >= 1 && number.numerator <= LAST_NUMBER_WORD;
    sh_kind *kind = &source->kinds[source->count++];
    *kind = (sh_kind){.weight = weight,
                      .item = sh_add_name(&source->items, item, length),
                      .rank = has_word ? (uint8_t)number.numerator : SH_NOT_RANKED,
                      .suit = SH_NOT_RANKED,
                      .pool = (uint8_t)(source->pool_count - 1)};
    source->pools[kind->pool].end = source->count;
    source->pools[kind->pool].total += weight;
    return kind->item < 0 ? SH_OUT_OF_MEMORY(error) : SH_OK;
}

/* 0 if the numbers would not fit over it. */
static int32_t denominator_of_column(const sh_source *source, const sh_source_column *column)
{
    int64_t common = 1;
    double greatest = 0;
    for (int code = 0; code < source->count; code++) {
        sh_ratio number;
        if (!column->cells[code] || !sh_read_ratio(column->cells[code] + 1, &number)) continue;
        if (number.denominator < 1 || number.denominator > SH_GREATEST_VALUE) return 0;
        common *= number.denominator / sh_common_divisor(common, number.denominator);
        greatest = fmax(greatest, (double)llabs(number.numerator) / (double)number.denominator);
        if ((double)common * fmax(1, greatest) > SH_GREATEST_VALUE) return 0;
    }
    return (int32_t)common;
}

static sh_status find_value_of_cell(sh_source *source, sh_source_column *column, int code,
                                    uint32_t stage, sh_error *error)
{
    const char *cell = column->cells[code];
    sh_ratio number;
    if (!cell) {
        column->is_absent |= stage;
    } else if (*cell == SH_NUMBER_MARK && sh_read_ratio(cell + 1, &number)) {
        column->has_numbers |= stage;
        column->values[code] =
            (int32_t)(number.numerator * (column->denominator / number.denominator));
    } else if (*cell == SH_TRUTH_MARK && column != &source->columns[SH_VALUE_COLUMN]) {
        column->has_truths |= stage;
        column->values[code] = cell[1] == 't';
    } else {
        int label = sh_add_name(&source->labels, cell + 1, strlen(cell + 1));
        if (label < 0) return SH_OUT_OF_MEMORY(error);
        column->has_names |= stage;
        column->values[code] = SH_FIRST_LABEL + label;
    }
    return SH_OK;
}

sh_status sh_finish_columns(sh_source *source, sh_error *error)
{
    for (int i = 0; i < source->column_count; i++) {
        sh_source_column *column = &source->columns[i];
        column->denominator = denominator_of_column(source, column);
        column->values = calloc((size_t)source->count, sizeof *column->values);
        if (!column->values) return SH_OUT_OF_MEMORY(error);
        for (int stage = 0; stage < source->stage_count; stage++)
            for (int code = source->stages[stage].first; code < source->stages[stage].end; code++)
                SH_TRY(find_value_of_cell(source, column, code, 1U << stage, error));
    }
    return SH_OK;
}
