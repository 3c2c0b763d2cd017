/* Sources and their items, across the binding. A source crosses it as its text, `drawn_from`. */
#include "front/routines.h"

#include "cards/cell_names.h"
#include "cards/item_rows.h"
#include "language/meanings.h"

#include <stdlib.h>
#include <string.h>

static void release_source(void *source)
{
    sh_source_free(source);
}

const sh_source *front_source(front_call *call)
{
    const char *text = front_required_text(call, "drawn_from");
    sh_source *source = NULL;
    FRONT_DO(call, sh_source_new(text, &source, &call->error));
    return front_keep(call, source, release_source);
}

void front_put_items(front_call *call, const sh_source *source)
{
    size_t count = sh_source_item_count(source);
    FRONT_PUT_TEXTS(call, "items", count, sh_source_item(source, i));
    FRONT_PUT_NUMBERS(call, "item_numbers", count, sh_number_of_cell(sh_source_item(source, i)));
}

sh_hands_out front_put_ragged(front_call *call, const char *name, size_t rows, size_t columns)
{
    sh_hands_out out = front_put_array(call, name, SH_INT32, rows, columns);
    for (size_t i = 0; out.data && i < rows * columns; i++) ((int32_t *)out.data)[i] = INT32_MIN;
    return out;
}

static bool has_one_item_a_row(front_call *call, const sh_source *source, const sh_hands *view)
{
    enum { ROWS_LOOKED_AT = 1000 };
    sh_item_reader *reader = front_keep(call, sh_new_item_reader(source, view), free);
    if (!reader) FRONT_DO(call, SH_OUT_OF_MEMORY(&call->error));
    for (size_t row = 0; reader && row < view->rows && row < ROWS_LOOKED_AT; row++) {
        reader->count = 0;
        if (sh_read_item_row(reader, row, NULL) == SH_OK && reader->count > 1) return false;
    }
    return true;
}

static sh_hands joined_texts(front_call *call, const sh_hands *view)
{
    sh_text joined = {0};
    for (size_t row = 0; row < view->rows; row++)
        sh_write(&joined, "%s\t", sh_text_at(view, row) ? sh_text_at(view, row) : "");
    char **text = front_allocate(call, 1, sizeof *text);
    if (!text) free(joined.data);
    if (text) call->status = sh_text_finish(&joined, text, &call->error);
    if (text) front_keep(call, *text, free);
    sh_hands one = sh_hands_of_text((const char *const *)text, front_ok(call));
    one.origin = call->origin;
    return one;
}

sh_hands front_item_rows(front_call *call, const char *name, const sh_source *source,
                         bool list_is_a_deal, bool *single)
{
    front_value value = front_argument(call, name);
    sh_hands view = value.view;
    view.origin = call->origin;
    *single = value.shape == FRONT_SCALAR;
    if (value.shape != FRONT_SCALAR && value.shape != FRONT_VECTOR && value.shape != FRONT_MATRIX)
        front_refuse_type(call, name, &value, SH_FIXED("source.items"));
    if (!front_ok(call)) return (sh_hands){0};
    if (value.shape != FRONT_VECTOR || !list_is_a_deal || view.rows == 0) return view;
    *single = view.element != SH_TEXT || has_one_item_a_row(call, source, &view);
    if (!*single) return view;
    return view.element == SH_TEXT ? joined_texts(call, &view) : front_rows(call, name);
}

static sh_status check_stages(const sh_source *source, sh_error *error)
{
    sh_deal_options options;
    sh_deal_options_init(&options, NULL);
    options.source = source;
    return sh_has_stages(source) ? sh_deal_cards(&options, &(sh_shard){0}, NULL, NULL, error)
                                 : SH_OK;
}

static void route_source(front_call *call)
{
    const sh_source *source = front_source(call);
    FRONT_DO(call, check_stages(source, &call->error));
    if (source) host_put_text(call, "drawn_from", sh_source_text(source));
    if (source) front_put_items(call, source);
}

/* Those of the `names` that mean something without brackets, in the language or for the source. */
static void route_words(front_call *call)
{
    const sh_source *source = front_has(call, "drawn_from") ? front_source(call) : NULL;
    size_t count = 0, asked = 0;
    const char *const *names = front_texts(call, "names", &asked);
    const char **words = front_allocate(call, asked, sizeof *words);
    for (size_t i = 0; words && i < asked && names[i]; i++) {
        sh_token token = {
            .kind = SH_TOKEN_NAME, .start = names[i], .length = (int)strlen(names[i])};
        sh_expression name = {.kind = SH_EXPRESSION_WORD, .token = &token};
        sh_find_meanings(&name, source, false);
        if (name.word.text && name.word.kind < SH_WORD_COUNT) words[count++] = names[i];
    }
    if (words) host_put_texts(call, "words", words, count);
}

const front_routine front_source_routines[] = {
    {"source", route_source, "drawn_from"},
    {"words", route_words, "drawn_from names"},
    {0},
};
