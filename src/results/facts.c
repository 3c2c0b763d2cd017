#include "results/facts.h"
#include "numbers/meant.h"
#include "sources/source.h"

#include "cards/rules.h"
#include "cards/view.h"
#include "report/style.h"

#include <math.h>
#include <string.h>

size_t result_rows(front_call *call, const char *name)
{
    return front_argument(call, name).view.rows;
}

static front_value fact_of_shape(front_call *call, const char *name, size_t rows, size_t columns,
                                 bool is_text)
{
    front_value value = front_argument(call, name);
    bool fits = value.view.rows == rows && (is_text || value.view.cards == columns) &&
                value.shape != FRONT_OTHER && (value.view.element == SH_TEXT) == is_text;
    if (!fits && (rows || value.view.rows))
        FRONT_REFUSE_AS(call, "report.damaged", sh_quote(name).text);
    return value;
}

const double *result_matrix(front_call *call, const char *name, size_t rows, size_t columns)
{
    front_value value = fact_of_shape(call, name, rows, columns, false);
    double *numbers = front_allocate(call, rows * columns, sizeof *numbers);
    for (size_t i = 0; numbers && i < rows * columns; i++)
        numbers[i] = sh_number_at(&value.view, i / columns, i % columns);
    return numbers;
}

const double *result_numbers(front_call *call, const char *name, size_t rows)
{
    return result_matrix(call, name, rows, 1);
}

double result_number(front_call *call, const char *name)
{
    const double *number = result_rows(call, name) ? result_numbers(call, name, 1) : NULL;
    return number ? *number : NAN;
}

static const char **copy_of_texts(front_call *call, const char *name, size_t rows)
{
    const char *const *given = fact_of_shape(call, name, rows, 1, true).view.data;
    const char **texts = front_allocate(call, rows, sizeof *texts);
    for (size_t i = 0; texts && i < rows; i++) texts[i] = given[i] ? given[i] : "";
    return texts;
}

const char *const *result_texts(front_call *call, const char *name, size_t rows)
{
    return copy_of_texts(call, name, rows);
}

const char *result_text(front_call *call, const char *name)
{
    const char *const *text = result_rows(call, name) ? result_texts(call, name, 1) : NULL;
    return text ? *text : "";
}

const char *result_phrase(front_call *call, const char *name)
{
    const char *phrase = result_text(call, sh_figure("%s_phrase", name).text);
    return *phrase ? phrase : result_text(call, name);
}

/* For a poker category, and for a fraction that R has kept as a double. NULL for any other name. */
static const sh_phrase *label_of_cell(const char *name, sh_phrase *out)
{
    enum { DIGITS_OF_A_DOUBLE = 15 };
    sh_ratio ratio;
    if (strlen(name) > DIGITS_OF_A_DOUBLE && sh_read_ratio(name, &ratio) &&
        ratio.denominator <= SH_GREATEST_VALUE) {
        *out = sh_shortened(sh_spell_ratio(ratio).text, SH_MESSAGE_SIZE);
        return out;
    }
    for (int c = 0; c < SH_CATEGORIES; c++) {
        if (strcmp(name, sh_category_name((sh_category)c)) != 0) continue;
        *out = sh_category_phrase((sh_category)c);
        return out;
    }
    return NULL;
}

sh_phrase result_label(const char *name)
{
    sh_phrase label;
    return label_of_cell(name, &label) ? label : sh_shortened(name, SH_MESSAGE_SIZE);
}

const char *const *result_labels(front_call *call, const char *name, size_t rows)
{
    const char **labels = copy_of_texts(call, name, rows);
    for (size_t i = 0; labels && i < rows; i++) {
        sh_phrase label;
        if (!label_of_cell(labels[i], &label)) continue;
        sh_phrase *kept = front_allocate(call, 1, sizeof *kept);
        if (!kept) return NULL;
        *kept = label;
        labels[i] = kept->text;
    }
    return labels;
}

const char *result_enter(front_call *call, const char *prefix)
{
    const char *before = call->prefix;
    call->prefix = prefix;
    return before;
}
