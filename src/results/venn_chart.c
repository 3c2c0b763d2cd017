/* A region is a set of circles, as bits. One count gives the probability of each. */
#include "results/venn_chart.h"

#include "base/integers.h"
#include "language/syntax.h"
#include "query/query.h"
#include "tally/counts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CIRCLES = 3, VENN_REGIONS = 1 << MOST_CIRCLES };

typedef struct {
    int count; /* may be more than there is room for */
    const char *events[MOST_CIRCLES], *names[MOST_CIRCLES];
    bool holds[2][VENN_REGIONS]; /* a probability's event, and its condition */
    const char *labels[VENN_REGIONS];
    sh_ink shades[VENN_REGIONS]; /* 0 for none */
} venn_diagram;

/* Returns its place. */
static int add_circle(venn_diagram *venn, const char *event, const char *name)
{
    for (int i = 0; i < sh_min(venn->count, MOST_CIRCLES); i++)
        if (venn->events[i] && event && strcmp(venn->events[i], event) == 0) return i;
    if (venn->count++ >= MOST_CIRCLES) return 0;
    venn->events[venn->count - 1] = event;
    venn->names[venn->count - 1] = name;
    return venn->count - 1;
}

/* Adds the parts as circles, at most `depth` levels into `and` and `or`. Returns whether the event
 * holds in a region. */
static bool take_in_parts(venn_diagram *venn, sh_store *store, const sh_expression *event,
                          int depth, int region)
{
    event = sh_inside_brackets(event);
    sh_token_kind joint = event->token->kind;
    if (event->kind == SH_EXPRESSION_PREFIX && joint == SH_TOKEN_NOT)
        return !take_in_parts(venn, store, event->parts, depth, region);
    if (depth > 0 && event->kind == SH_EXPRESSION_CHAIN &&
        (joint == SH_TOKEN_AND || joint == SH_TOKEN_OR)) {
        bool all = true, any = false;
        for (const sh_expression *part = event->parts; part; part = part->next) {
            bool holds = take_in_parts(venn, store, part, depth - 1, region);
            all &= holds;
            any |= holds;
        }
        return joint == SH_TOKEN_AND ? all : any;
    }
    sh_text text = {0};
    sh_spell_expression(&text, event);
    const char *spelt = sh_store_text(store, &text);
    return region >> add_circle(venn, spelt, spelt) & 1;
}

/* Takes the finest parts that are few enough. */
static void take_event_apart(front_call *call, const sh_query *query, sh_store *store,
                             venn_diagram *venn)
{
    const char *texts[] = {query->question, query->given};
    sh_syntax *syntax = front_allocate(call, 1, sizeof *syntax);
    for (int depth = MOST_CIRCLES; depth >= 0 && (!venn->count || venn->count > MOST_CIRCLES);
         depth--) {
        venn->count = 0;
        for (int i = 0; i < 2 && texts[i]; i++) {
            FRONT_DO(call, sh_parse_question(texts[i], syntax, &call->error));
            for (int region = 0; front_ok(call) && region < VENN_REGIONS; region++)
                venn->holds[i][region] = take_in_parts(venn, store, syntax->root, depth, region);
        }
    }
}

static bool is_an_event(const sh_query *query, const char *question)
{
    sh_query_options options = {.deal = query->options.deal, .event = question};
    sh_query *own = NULL;
    bool is_event = sh_query_new(&options, &own, NULL) == SH_OK;
    sh_query_free(own);
    return is_event;
}

static void find_circles(front_call *call, const sh_query *query, sh_store *store,
                         venn_diagram *venn)
{
    const sh_query_options *options = &query->options;
    if (options->event) take_event_apart(call, query, store, venn);
    for (size_t i = 0; i < options->event_count; i++)
        add_circle(venn, options->events[i], options->names[i]);
    if (query->second && is_an_event(query, query->question) && is_an_event(query, query->second)) {
        add_circle(venn, query->question, query->question);
        add_circle(venn, query->second, query->second);
    }
    if (venn->count < 2 || venn->count > MOST_CIRCLES) FRONT_REFUSE_AS(call, "picture.no_venn");
}

/* A probability's condition is drawn, and a distribution's is taken as given. */
static const sh_counts *count_regions(front_call *call, const sh_query *query, sh_store *store,
                                      const venn_diagram *venn)
{
    bool is_event = query->options.event;
    sh_text text = {0};
    for (int i = 0; i < venn->count; i++)
        sh_write(&text, "%sifelse(%s, %d, 0)", i ? " + " : "", venn->events[i], 1 << i);
    sh_query_options options = {.deal = query->options.deal,
                                .of = sh_store_text(store, &text),
                                .given = is_event ? NULL : query->given};
    const sh_query *regions = front_new_query(call, &options);
    sh_counts *counts = NULL;
    FRONT_RUN(call, sh_query_count(regions, &call->run, &counts, &call->error));
    return front_keep_counts(call, counts);
}

static const char *label_of_region(sh_store *store, const sh_counts *counts, size_t cell)
{
    enum { LONGEST_VENN_TOTAL = 4 };
    const char *share =
        sh_store_copy(store, sh_styled(counts->cells[cell].probability, ".4g").text);
    if (strlen(counts->total) > LONGEST_VENN_TOTAL) return share;
    return sh_store_copy(
        store, sh_figure("%s/%s\n%s", counts->cells[cell].digits, counts->total, share).text);
}

/* A pale tint, on which black text can be read. */
static sh_ink shade_of(sh_ink ink)
{
    return sh_mixed_ink(SH_WHITE_INK, ink, 0.35);
}

static void weigh_regions(const sh_query *query, const sh_counts *counts, sh_chart *chart,
                          venn_diagram *venn)
{
    for (int region = 0; region < VENN_REGIONS; region++) {
        venn->labels[region] = "0";
        if (venn->holds[1][region]) venn->shades[region] = shade_of(chart->expected_ink);
        if (venn->holds[0][region] && (venn->holds[1][region] || !query->given))
            venn->shades[region] = shade_of(chart->observed_ink);
    }
    for (size_t cell = 0; cell < counts->size; cell++)
        if (counts->cells[cell].value > 0)
            venn->labels[strtol(counts->cells[cell].name, NULL, 10)] =
                label_of_region(&chart->store, counts, cell);
}

static const double venn_radius = 0.45, venn_half_width = 1;

/* The circles stand evenly round the origin. `out` is how far from it, as a circle's centre is 1.
 */
static sh_mark towards_circle(int count, int circle, double out)
{
    double angle = count == 2 ? M_PI * (1 - circle) : M_PI * (5 - 4 * circle) / 6;
    return (sh_mark){.x = 0.26 * out * cos(angle), .y = 0.26 * out * sin(angle)};
}

static int region_at(int count, double x, double y)
{
    int region = 0;
    for (int i = 0; i < count; i++) {
        sh_mark centre = towards_circle(count, i, 1);
        region |= (hypot(x - centre.x, y - centre.y) < venn_radius) << i;
    }
    return region;
}

/* In thin strips, which overlap so that no seam shows. The outlines hide their steps. */
static void shade_regions(const venn_diagram *venn, sh_chart *chart, double bottom, double top)
{
    enum { VENN_STRIPS = 400, VENN_STEPS = 800 };
    double height = (top - bottom) / VENN_STRIPS, step = 2 * venn_half_width / VENN_STEPS;
    sh_add_layer(chart, SH_BARS, SH_WHITE_INK, NULL);
    for (int strip = 0; strip < VENN_STRIPS; strip++) {
        double y = bottom + strip * height, from = -venn_half_width;
        sh_ink ink = venn->shades[0];
        for (int i = 1; i <= VENN_STEPS; i++) {
            double x = i * step - venn_half_width;
            sh_ink next = i < VENN_STEPS ? venn->shades[region_at(venn->count, x, y + height)] : 0;
            if (next == ink) continue;
            if (ink)
                sh_add_mark(chart, (sh_mark){from, y, x, fmin(top, y + 2 * height), .ink = ink});
            from = x;
            ink = next;
        }
    }
}

static void outline_circles(const venn_diagram *venn, sh_chart *chart, double bottom, double top)
{
    enum { CIRCLE_POINTS = 120 };
    sh_add_layer(chart, SH_LINE, SH_BLACK_INK, NULL);
    sh_set_stroke(chart, 0.8, SH_SOLID);
    for (int i = 0; i < venn->count; i++) {
        sh_mark centre = towards_circle(venn->count, i, 1);
        for (int k = 0; k <= CIRCLE_POINTS; k++)
            sh_add_point(chart, centre.x + venn_radius * cos(2 * M_PI * k / CIRCLE_POINTS),
                         centre.y + venn_radius * sin(2 * M_PI * k / CIRCLE_POINTS));
        sh_add_point(chart, NAN, NAN);
    }
    for (int corner = 0; corner <= 4; corner++)
        sh_add_point(chart, corner == 1 || corner == 2 ? venn_half_width : -venn_half_width,
                     corner == 2 || corner == 3 ? top : bottom);
}

static void label_regions(const venn_diagram *venn, sh_chart *chart, double bottom)
{
    enum { LONGEST_CIRCLE_NAME = 36 };
    sh_add_layer(chart, SH_NAMES, SH_BLACK_INK, NULL);
    for (int region = 0; region < 1 << venn->count; region++) {
        sh_mark label = {.text = venn->labels[region]};
        double out = sh_count_bits((unsigned)region) == 1 ? 1.8 : 1.1;
        for (int i = 0; i < venn->count; i++) {
            label.x += region >> i & 1 ? towards_circle(venn->count, i, out).x : 0;
            label.y += region >> i & 1 ? towards_circle(venn->count, i, out).y : 0;
        }
        if (region == 0) label = (sh_mark){0.82, bottom + 0.1, .text = label.text};
        sh_add_mark(chart, label);
    }
    for (int i = 0; i < venn->count; i++) {
        sh_mark centre = towards_circle(venn->count, i, 1);
        sh_phrase name = sh_shortened(venn->names[i], LONGEST_CIRCLE_NAME);
        sh_add_mark(chart, (sh_mark){i < 2 ? i - 0.5 : 0,
                                     centre.y + (i < 2 ? 1 : -1) * (venn_radius + 0.05),
                                     .text = name.text});
    }
}

void result_plot_venn(front_call *call, const sh_query *query, sh_chart *chart)
{
    venn_diagram venn = {0};
    if (query) find_circles(call, query, &chart->store, &venn);
    const sh_counts *counts =
        query && front_ok(call) ? count_regions(call, query, &chart->store, &venn) : NULL;
    if (!counts) return;
    weigh_regions(query, counts, chart, &venn);
    double top = venn.count == 2 ? 0.58 : 0.71, bottom = venn.count == 2 ? -0.55 : -0.84;
    chart->is_grid = true;
    chart->width = 6.5;
    chart->height = 1.2 + 3.2 * (top - bottom);
    sh_set_axis(chart, &chart->x, NULL, -1.01 * venn_half_width, 1.01 * venn_half_width, false);
    sh_set_axis(chart, &chart->y, NULL, bottom - 0.01, top + 0.01, false);
    shade_regions(&venn, chart, bottom, top);
    outline_circles(&venn, chart, bottom, top);
    label_regions(&venn, chart, bottom);
    if (!query->options.event) return;
    sh_add_layer(chart, SH_BARS, shade_of(chart->observed_ink),
                 query->given ? SH_FIXED("picture.both_hold") : SH_FIXED("picture.holds"));
    if (query->given)
        sh_add_layer(chart, SH_BARS, shade_of(chart->expected_ink), SH_FIXED("picture.only_given"));
}
