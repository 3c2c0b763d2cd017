/* What a shuffle does, exactly. */
#include "random/shuffle.h"

#include "run/run.h"

#include <gsl/gsl_cblas.h>
#include <gsl/gsl_randist.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

static sh_status check_deck_size(int cards, sh_error *error)
{
    if (cards >= 2 && cards <= SH_MAX_SHUFFLED) return SH_OK;
    return SH_REFUSE_AS(error, "common.out_of_range", "cards", 2, SH_MAX_SHUFFLED, cards);
}

/* Follows one card through the swaps, each of place i with any place. */
static void naive_row(int from, int size, double *to)
{
    to[from] = 1;
    for (int i = 0; i < size; i++) {
        double here = to[i];
        for (int j = 0; j < size; j++) to[j] += (here - to[j]) / size;
        to[i] = 1.0 / size;
    }
}

/* As a card of the top pile it lands on the (from + 1)-th head, and likewise from the bottom. */
static double riffle_chance(int from, int to, int size)
{
    return (gsl_ran_binomial_pdf((unsigned)from, 0.5, (unsigned)to) +
            gsl_ran_binomial_pdf((unsigned)(size - 1 - from), 0.5, (unsigned)(size - 1 - to))) /
           2;
}

/* Goes through the packets that the card can be in. */
static void overhand_row(int from, int size, double *to)
{
    double cut = 1.0 / SH_OVERHAND_PACKET;
    for (int first = 0; first <= from; first++) {
        double uncut = pow(1 - cut, from - first) * (first > 0 ? cut : 1);
        for (int last = from; last < size; last++) {
            to[size - 1 - last + from - first] += uncut * (last < size - 1 ? cut : 1);
            uncut *= 1 - cut;
        }
    }
}

static void fill_one_pass(sh_shuffle_kind kind, int size, double *matrix)
{
    for (int from = 0; from < size; from++) {
        double *row = matrix + from * size;
        if (kind == SH_NAIVE) naive_row(from, size, row);
        if (kind == SH_OVERHAND) overhand_row(from, size, row);
        for (int to = 0; to < size; to++) {
            if (kind == SH_FISHER_YATES) row[to] = 1.0 / size;
            if (kind == SH_SATTOLO) row[to] = to == from ? 0 : 1.0 / (size - 1);
            if (kind == SH_RIFFLE) row[to] = riffle_chance(from, to, size);
        }
    }
}

typedef struct {
    int size;
    double *scratch;
    double done; /* the share of the passes */
    sh_pacer pacer;
} matrix_work;

static sh_status multiply_by(double *matrix, const double *factor, matrix_work *work,
                             sh_error *error)
{
    int size = work->size;
    for (int row = 0; row < size; row++) {
        cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, 1, size, size, 1,
                    matrix + row * size, size, factor, size, 0, work->scratch + row * size, size);
        SH_TRY(sh_pace(&work->pacer, work->done, error));
    }
    memcpy(matrix, work->scratch, (size_t)size * (size_t)size * sizeof *matrix);
    return SH_OK;
}

/* By repeated squaring. `power` and `out` both start as one pass. */
static sh_status repeat_pass(double *power, int passes, matrix_work *work, double *out,
                             sh_error *error)
{
    for (int left = passes - 1; left > 0; left /= 2) {
        work->done = 1 - log(left) / log(passes);
        if (left % 2) SH_TRY(multiply_by(out, power, work, error));
        if (left > 1) SH_TRY(multiply_by(power, power, work, error));
    }
    return SH_OK;
}

sh_status sh_position_matrix(const sh_shuffling *shuffling, int cards, const sh_run *run,
                             double *out, sh_error *error)
{
    sh_shuffler shuffler;
    SH_TRY(sh_shuffler_init(&shuffler, shuffling, error));
    SH_TRY(check_deck_size(cards, error));
    size_t entries = (size_t)cards * (size_t)cards;
    double *power = calloc(2 * entries, sizeof *power);
    if (!power) return SH_OUT_OF_MEMORY(error);
    matrix_work work = {cards, power + entries, 0, sh_pacer_start(run)};
    fill_one_pass(shuffler.kind, cards, power);
    memcpy(out, power, entries * sizeof *out);
    sh_status status = repeat_pass(power, shuffler.passes, &work, out, error);
    free(power);
    return status;
}

/* Bayer and Diaconis (1992): after k riffles, an order with r rising sequences has the probability
 * C(2^k + n - r, n) / 2^(k n). The Eulerian numbers count those orders. */
static double distance_after_riffles(int riffles, int cards)
{
    double share[SH_MAX_SHUFFLED + 1] = {0, 1}; /* of all orders, by rising sequences */
    for (int n = 2; n <= cards; n++)
        for (int r = n; r >= 1; r--) share[r] = (r * share[r] + (n - r + 1) * share[r - 1]) / n;
    double distance = 0;
    for (int r = 1; r <= cards; r++) {
        double log_ratio = 0; /* to the uniform probability */
        for (int i = 1; i <= cards; i++) log_ratio += log1p(fmax(-1, ldexp(i - r, -riffles)));
        if (log_ratio < 0) distance -= share[r] * expm1(log_ratio);
    }
    return fmin(distance, 1);
}

sh_status sh_riffle_distances(const double *riffles, size_t count, int cards, const sh_run *run,
                              double *out, sh_error *error)
{
    SH_TRY(check_deck_size(cards, error));
    sh_pacer pacer = sh_pacer_start(run);
    for (size_t i = 0; i < count; i++) {
        if (!(riffles[i] >= 0 && riffles[i] <= SH_MAX_PASSES && riffles[i] == floor(riffles[i])))
            return SH_REFUSE_AS(error, "common.not_in_whole_range", sh_option_phrase("riffles"), 0,
                                SH_MAX_PASSES, riffles[i]);
        out[i] = distance_after_riffles((int)riffles[i], cards);
        SH_TRY(sh_pace(&pacer, (double)i / (double)count, error));
    }
    return SH_OK;
}
