#include "results/cell_charts.h"
#include "cards/cell_names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_places(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* A bar takes most of the least gap, but is never too thin to see. `places` has room for the cells
 * twice. */
static double lay_out_number_line(sh_chart *chart, double *places, size_t count,
                                  const char *question)
{
    double *sorted = memcpy(places + count, places, count * sizeof *places), gap = INFINITY;
    qsort(sorted, count, sizeof *sorted, compare_places);
    for (size_t i = 1; i < count; i++) gap = fmin(gap, sorted[i] - sorted[i - 1]);
    double first = sorted[0], last = sorted[count ? count - 1 : 0];
    double width = fmax(0.8 * (count > 1 ? gap : 1), (last - first) / 300);
    sh_set_axis(chart, &chart->x, SH_STORE(&chart->store, "common.text", question), first - width,
                last + width, false);
    chart->x.is_whole = !(gap < 1);
    return width;
}

double result_place_of_number(const char *name)
{
    double number = sh_number_of_cell(name + sh_is_rest_cell(name));
    return isnan(number) ? 0 : number + (*name == '>') - (*name == '<');
}

result_cells result_lay_out_cells(front_call *call, sh_chart *chart, const char *kind,
                                  const char *question)
{
    size_t count = result_rows(call, "categories");
    const char *const *labels = result_labels(call, "categories", count);
    double *places = front_allocate(call, 2 * count, sizeof *places);
    if (!labels || !places) return (result_cells){0};
    result_cells cells = {count, places, 0.8, strcmp(kind, "numbers") == 0};
    for (size_t i = 0; i < count; i++)
        places[i] = cells.are_numbers ? result_place_of_number(labels[i]) : (double)i;
    if (cells.are_numbers)
        cells.width = lay_out_number_line(chart, places, count, question);
    else
        sh_name_rows(chart, labels, count);
    return cells;
}

bool result_wants_log(result_plot_request request, const char *kind)
{
    if (request.is_log_given) return request.is_log;
    return strcmp(kind, "numbers") != 0 && strcmp(kind, "places") != 0 &&
           strcmp(kind, "truths") != 0 && strcmp(kind, "items") != 0 && strcmp(kind, "pairs") != 0;
}

result_share_span result_widen_span(result_share_span span, const double *shares, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!(shares[i] > 0)) continue;
        span.least = span.least > 0 ? fmin(span.least, shares[i]) : shares[i];
        span.most = fmax(span.most, shares[i]);
    }
    return span;
}

void result_add_shares(sh_chart *chart, result_cells cells, const double *shares, const char *key)
{
    size_t unseen = 0;
    sh_add_layer(chart, SH_DOTS, chart->observed_ink, key);
    for (size_t i = 0; i < cells.count; i++) {
        if (shares[i] > 0 || !chart->y.is_log)
            sh_add_point(chart, cells.at[i], shares[i]);
        else
            unseen++;
    }
    if (!unseen) return;
    sh_add_layer(chart, SH_CROSSES, chart->observed_ink, key ? SH_FIXED("plot.never_seen") : NULL);
    for (size_t i = 0; i < cells.count; i++)
        if (!(shares[i] > 0)) sh_add_point(chart, cells.at[i], chart->y.from);
}
