/* How long a bankroll lasts. The facts are those that front_bankroll reads, and what the routine
 * "bankroll" puts, but for the scores. A plot also takes a number of `paths`, and their `seed`. */
#include "results/results.h"

#include <math.h>

enum { MEDIAN_BAND = SH_SCORE_BANDS / 2 };

static const char *bankroll_heading(const sh_bankroll *question, sh_store *store)
{
    sh_excerpt bankroll = sh_whole(question->bankroll);
    if (!question->goal) return SH_STORE(store, "plot.bankroll", bankroll.text);
    return SH_STORE(store, "plot.bankroll_and_goal", bankroll.text, sh_whole(question->goal).text);
}

/* Rounds from 0 to the last, evenly spread. */
typedef struct {
    size_t last, count;
} shown_rounds;

static shown_rounds spread_rounds(const sh_bankroll *question, size_t most_steps)
{
    size_t last = (size_t)question->rounds;
    return (shown_rounds){last, (last < most_steps ? last : most_steps) + 1};
}

static size_t shown_round(shown_rounds shown, size_t place)
{
    return place ? shown.last * place / (shown.count - 1) : 0;
}

static void add_ends_of_game(front_call *call, const sh_bankroll *question, sh_report *report)
{
    double ruin = result_number(call, "ruin"), success = result_number(call, "success");
    double rounds = result_number(call, "expected_rounds");
    if (question->goal)
        SH_REMARK(report, "draw.ruin_or_goal", sh_styled(ruin, ".6f").text,
                  sh_styled(success, ".6f").text, sh_styled(rounds, ",.1f").text);
    else
        SH_REMARK(report, "draw.ruin", sh_styled(ruin, ".6f").text, sh_styled(rounds, ",.1f").text);
    sh_add_figure(report, "bankroll", question->bankroll);
    sh_add_figure(report, "goal", question->goal ? (double)question->goal : NAN);
    sh_add_figure(report, "ruin", ruin);
    sh_add_figure(report, "success", success);
    sh_add_figure(report, "expected_rounds", rounds);
}

static void describe_bankroll(front_call *call, sh_report *report)
{
    sh_bankroll question = front_bankroll(call);
    size_t length = (size_t)question.rounds + 1;
    const double *ruined = result_numbers(call, "ruined", length);
    const double *reached = result_numbers(call, "reached", length);
    const double *bands = result_numbers(call, "bands", SH_SCORE_BANDS * length);
    if (!ruined || !reached || !bands) return;
    const double *medians = bands + MEDIAN_BAND * length;
    shown_rounds shown = spread_rounds(&question, 10);
    report->heading = bankroll_heading(&question, &report->store);
    sh_start_table(report, "rounds", shown.count);
    SH_ADD_NUMBERS(report, "round", ",.0f", shown_round(shown, i));
    SH_ADD_NUMBERS(report, "ruined", ".6f", ruined[shown_round(shown, i)]);
    SH_ADD_NUMBERS(report, "reached", ".6f", reached[shown_round(shown, i)]);
    SH_ADD_NUMBERS(report, "median", ",.0f", medians[shown_round(shown, i)]);
    add_ends_of_game(call, &question, report);
}

/* Fills the last layer: a band, or a line if the two columns are the same. */
static void add_scores_by_round(sh_chart *chart, shown_rounds shown, const double *lower,
                                const double *upper)
{
    for (size_t place = 0; place < shown.count; place++) {
        size_t round = shown_round(shown, place);
        double x = (double)round;
        sh_add_mark(chart, (sh_mark){.x = x, .y = lower[round], .x2 = x, .y2 = upper[round]});
    }
}

static void add_simulated_games(front_call *call, const sh_bankroll *question, shown_rounds shown,
                                sh_chart *chart)
{
    uint64_t paths = front_whole_or(call, "paths", 0, 1000, 20);
    uint64_t seed = front_whole_or(call, "seed", 0, SH_MAX_SEED, 1);
    double *scores = front_allocate(call, shown.last + 1, sizeof *scores);
    for (uint64_t path = 0; scores && path < paths; path++) {
        sh_bankroll_path(question, seed, path, scores);
        sh_add_layer(chart, SH_LINE, sh_faded_ink(SH_BLACK_INK, 0.35), NULL);
        sh_set_stroke(chart, 0.4, SH_SOLID);
        add_scores_by_round(chart, shown, scores, scores);
    }
}

static void plot_bankroll(front_call *call, result_plot_request request, sh_chart *chart)
{
    enum { MOST_STEPS = 2000 }; /* more than a plot has pixels across */
    static const struct {
        int percent;
        double opacity;
    } shades[MEDIAN_BAND] = {{90, 0.15}, {50, 0.3}};
    (void)request;
    sh_bankroll question = front_bankroll(call);
    size_t length = (size_t)question.rounds + 1;
    const double *bands = result_numbers(call, "bands", SH_SCORE_BANDS * length);
    if (!bands) return;
    double highest = 0;
    for (size_t i = 0; i < SH_SCORE_BANDS * length; i++) highest = fmax(highest, bands[i]);
    chart->title = bankroll_heading(&question, &chart->store);
    sh_set_axis(chart, &chart->x, SH_FIXED("plot.round"), 0, question.rounds, false);
    sh_set_axis(chart, &chart->y, SH_FIXED("plot.score"), 0, 1.15 * highest, false);
    chart->x.is_whole = chart->y.is_whole = true;

    shown_rounds shown = spread_rounds(&question, MOST_STEPS);
    for (size_t low = 0; low < MEDIAN_BAND; low++) {
        size_t high = SH_SCORE_BANDS - 1 - low;
        sh_add_layer(chart, SH_BAND, sh_faded_ink(chart->observed_ink, shades[low].opacity),
                     SH_PHRASE("plot.of_games", shades[low].percent).text);
        add_scores_by_round(chart, shown, bands + low * length, bands + high * length);
    }
    add_simulated_games(call, &question, shown, chart);
    const double *medians = bands + MEDIAN_BAND * length;
    sh_add_layer(chart, SH_LINE, SH_ALERT_INK, SH_FIXED("plot.median"));
    add_scores_by_round(chart, shown, medians, medians);
}

const result_type result_bankroll_types[] = {
    {"bankroll", describe_bankroll, plot_bankroll, {0}},
    {0},
};
