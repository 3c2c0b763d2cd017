/* Reports and charts, across the binding. A front names the `result`, and gives its facts. */
#include "catalogue/catalogue.h"
#include "results/results.h"

#include "report/document.h"

#include <math.h>
#include <string.h>

static const result_type *read_result_type(front_call *call)
{
    static const result_type *const topics[] = {
#define RESULT_TOPIC(name) result_##name##_types,
#include "results/result_topics.inc"
#undef RESULT_TOPIC
    };
    const char *name = front_required_text(call, "result");
    for (size_t topic = 0; topic < SH_COUNT_OF(topics); topic++)
        for (const result_type *type = topics[topic]; type->name; type++)
            if (strcmp(type->name, name) == 0) return type;
    FRONT_REFUSE_AS(call, "report.damaged", sh_quote(name).text);
    return NULL;
}

static int read_choice(front_call *call, const char *name, const char *const *choices, size_t count)
{
    const char *text = front_text(call, name, choices[0]);
    int chosen = 0;
    FRONT_DO(call, sh_choose(name, text, choices, count, &chosen, &call->error));
    return chosen;
}

static sh_readership read_readership(front_call *call)
{
    int language = read_choice(call, "language", sh_language_names, SH_LANGUAGES);
    return (sh_readership){(sh_language)language, front_flag(call, "advice", true)};
}

static void release_store(void *store)
{
    sh_store_free(store);
}

static void check_store(front_call *call, const sh_store *store)
{
    if (store->failed) FRONT_DO(call, SH_OUT_OF_MEMORY(&call->error));
}

/* The facts have a prefix of their own, so that none is taken for an option. */
static const char facts_prefix[] = ".";

static sh_report *describe_result(front_call *call, bool is_typeset, sh_language language)
{
    const result_type *type = read_result_type(call);
    sh_report *report = front_allocate(call, 1, sizeof *report);
    if (!type || !report || !front_keep(call, &report->store, release_store)) return NULL;
    report->is_typeset = is_typeset;
    report->language = language;
    call->prefix = facts_prefix;
    type->describe(call, report);
    check_store(call, &report->store);
    return front_ok(call) ? report : NULL;
}

/* A column whose heading is not in the catalogue keeps its name. */
static void head_columns_in_words(sh_report *report, sh_readership readers)
{
    for (sh_report_table *table = report->tables; table < report->tables + report->table_count;
         table++) {
        for (size_t i = 0; i < table->column_count; i++) {
            sh_excerpt code = sh_figure("column.%s", table->columns[i].name);
            if (sh_entry_of(code.text))
                table->columns[i].name =
                    sh_store_worded(&report->store, SH_PHRASE(code.text).text, readers);
        }
    }
}

static void route_report(front_call *call)
{
    static const char *const formats[] = {[SH_PLAIN_TEXT] = "text",
                                          [SH_MARKDOWN] = "markdown",
                                          [SH_LATEX] = "latex",
                                          [SH_HTML] = "html"};
    sh_format format = (sh_format)read_choice(call, "format", formats, SH_COUNT_OF(formats));
    sh_readership readers = read_readership(call);
    bool has_headings = front_flag(call, "headings", false);
    sh_report *report = describe_result(call, format != SH_PLAIN_TEXT, readers.language);
    if (!report) return;
    if (has_headings) head_columns_in_words(report, readers);
    check_store(call, &report->store);
    char *text = NULL;
    FRONT_DO(call, sh_write_report(report, format, readers, &text, &call->error));
    front_put_made_text(call, "text", text);
    front_put_phrase(call, "heading", report->heading ? report->heading : "");
}

static void route_figures(front_call *call)
{
    const sh_report *report = describe_result(call, false, SH_ENGLISH);
    for (size_t i = 0; report && i < report->figure_count; i++) {
        const sh_report_figure *figure = &report->figures[i];
        if (figure->text)
            host_put_text(call, figure->name, figure->text);
        else
            host_put_number(call, figure->name, figure->number);
    }
}

/* The columns of phrases in the first table, for a result whose data frame is what it prints. */
static void route_worded_table(front_call *call)
{
    sh_readership readers = read_readership(call);
    sh_report *report = describe_result(call, false, readers.language);
    if (!report || !report->table_count) return;
    const sh_report_table *table = report->tables;
    size_t rows = table->rows < SH_MOST_ROWS_SHOWN ? table->rows : SH_MOST_ROWS_SHOWN;
    for (size_t place = 0; place < table->column_count; place++) {
        const sh_report_column *own = &table->columns[place];
        if (own->type != SH_PHRASE_COLUMN) continue;
        FRONT_PUT_TEXTS(call, own->name, rows,
                        sh_store_worded(&report->store, own->texts[i], readers));
    }
    check_store(call, &report->store);
}

static result_plot_request read_plot_request(front_call *call, const result_type *type)
{
    const char *kinds[SH_COUNT_OF(type->kinds) + 1] = {"auto"};
    size_t count = 1;
    for (; count < SH_COUNT_OF(kinds) && type->kinds[count - 1]; count++)
        kinds[count] = type->kinds[count - 1];
    const char *kind = kinds[read_choice(call, "kind", kinds, count)];
    return (result_plot_request){kind, front_flag(call, "log", false), front_has(call, "log")};
}

static const char *ink_in_hex(sh_store *store, sh_ink ink)
{
    return sh_store_copy(store, sh_figure("#%08" PRIX32, ink).text);
}

/* A count such as 52! would not fit on a line. */
static const char *with_short_counts(sh_store *store, const char *title)
{
    enum { LONGEST_COUNT = sizeof "999,999,999,999,999,999,999" - 1 };
    sh_text text = {0};
    for (size_t length = 0; *title; title += length) {
        length = *title == ',' ? 0 : strspn(title, "0123456789,");
        while (length && title[length - 1] == ',') length--;
        if (length <= LONGEST_COUNT || !memchr(title, ',', 4)) {
            length += !length;
            sh_write(&text, "%.*s", (int)length, title);
            continue;
        }
        double lead = 0;
        int digits = 0;
        for (size_t i = 0; i < length; i++)
            if (title[i] != ',') lead += (title[i] - '0') * pow(10, -digits++);
        sh_write(&text, "%se+%d", sh_styled(lead, ".2f").text, digits - 1);
    }
    return sh_store_text(store, &text);
}

/* An axis runs from the left, or from the bottom. */
static void put_chart_axis(front_call *call, sh_chart *chart, sh_readership readers, char name)
{
    const sh_axis *axis = (name == 'x') != chart->is_flipped ? &chart->x : &chart->y;
    bool runs_down = chart->is_flipped && name == 'y';
    const char *ticks = axis->is_log ? "log" : "linear";
    if (axis->is_whole && !axis->is_log) ticks = "whole";
    if (axis->name_count || axis->has_no_ticks) ticks = "names";
    host_put_text(call, sh_figure("%c_label", name).text,
                  sh_store_worded(&chart->store, axis->label, readers));
    host_put_text(call, sh_figure("%c_scale", name).text, ticks);
    if (name == 'x') host_put_whole(call, "x_upright", !axis->has_level_names);
    FRONT_PUT_NUMBERS(call, sh_figure("%c_limits", name).text, 2,
                      i == runs_down ? axis->from : axis->to);
    FRONT_PUT_TEXTS(call, sh_figure("%c_names", name).text, axis->name_count,
                    sh_store_worded(&chart->store, axis->names[i], readers));
}

static void put_chart_marks(front_call *call, sh_chart *chart, sh_readership readers)
{
    static const char *const kinds[] = {"bars", "tiles", "dots",   "crosses", "segments",
                                        "line", "band",  "labels", "names"};
    static const char *const dashes[] = {"solid", "dashed", "dotted"};
    const sh_chart_layer *layers = chart->layers;
    const sh_mark *marks = chart->marks;
    sh_store *store = &chart->store;
    size_t count = chart->layer_count;
    FRONT_PUT_TEXTS(call, "layer_kind", count, kinds[layers[i].kind]);
    FRONT_PUT_TEXTS(call, "layer_ink", count, ink_in_hex(store, layers[i].ink));
    FRONT_PUT_TEXTS(call, "layer_key", count, sh_store_worded(store, layers[i].key, readers));
    FRONT_PUT_TEXTS(call, "layer_dash", count, dashes[layers[i].dash]);
    FRONT_PUT_NUMBERS(call, "layer_weight", count, layers[i].weight);
    FRONT_PUT_NUMBERS(call, "layer_size", count, layers[i].count);
    count = chart->mark_count;
    bool flips = chart->is_flipped;
    FRONT_PUT_NUMBERS(call, flips ? "mark_y" : "mark_x", count, marks[i].x);
    FRONT_PUT_NUMBERS(call, flips ? "mark_x" : "mark_y", count, marks[i].y);
    FRONT_PUT_NUMBERS(call, flips ? "mark_y2" : "mark_x2", count, marks[i].x2);
    FRONT_PUT_NUMBERS(call, flips ? "mark_x2" : "mark_y2", count, marks[i].y2);
    FRONT_PUT_TEXTS(call, "mark_ink", count, ink_in_hex(store, marks[i].ink));
    FRONT_PUT_TEXTS(call, "mark_text", count, sh_store_worded(store, marks[i].text, readers));
}

static void route_chart(front_call *call)
{
    const result_type *type = read_result_type(call);
    sh_readership readers = read_readership(call);
    sh_chart *chart = front_allocate(call, 1, sizeof *chart);
    if (!type || !chart || !front_keep(call, &chart->store, release_store)) return;
    sh_chart_init(chart);
    chart->observed_ink = (sh_ink)front_whole_or(call, "observed", 0, UINT32_MAX, SH_OBSERVED_INK);
    chart->expected_ink = (sh_ink)front_whole_or(call, "expected", 0, UINT32_MAX, SH_EXPECTED_INK);
    result_plot_request request = read_plot_request(call, type);
    if (!type->plot) FRONT_REFUSE_AS(call, "report.no_plot");
    call->prefix = facts_prefix;
    if (type->plot && front_ok(call)) type->plot(call, request, chart);
    if (!front_ok(call)) return;

    const char *title = sh_store_worded(&chart->store, chart->title, readers);
    const char *layout = chart->has_legend_aside ? "aside" : "below";
    host_put_text(call, "title", with_short_counts(&chart->store, title));
    host_put_text(call, "layout", chart->is_grid ? "grid" : layout);
    FRONT_PUT_NUMBERS(call, "size", 2, i ? chart->height : chart->width);
    put_chart_axis(call, chart, readers, 'x');
    put_chart_axis(call, chart, readers, 'y');
    put_chart_marks(call, chart, readers);
    check_store(call, &chart->store);
}

const front_routine front_report_routines[] = {
    {"report", route_report, "result format language advice headings"},
    {"worded_table", route_worded_table, "result language advice"},
    {"figures", route_figures, "result"},
    {"chart", route_chart, "result kind log language advice observed expected"},
    {0},
};
