/* Every table of the tail has a G of at least some g. With k cells and y = g / 2 above k - 1, the
 * chance of that is at most exp(-y) (e y / (k - 1))^(k - 1), by Agrawal's bound on the generating
 * function of G ("Finite-sample concentration of the multinomial in relative entropy", 2020). */
#include "stats/tail_bound.h"

#include <math.h>

/* For a given Pearson's term, G's is least where the rarest cell has too many. That is concave in
 * Pearson's term, so sharing it among cells gives no less. A term of Cressie and Read's is at most
 * the greater of those two, and one of Freeman and Tukey's at most twice G's. */
static double least_g(sh_statistic statistic, const sh_cells *rarest_first)
{
    double value = sh_tie_threshold(sh_statistic_of(statistic, rarest_first));
    double expected = sh_expected_in(rarest_first, 0);
    switch (statistic) {
    case SH_G: return value;
    case SH_FREEMAN_TUKEY: return value / 2;
    case SH_PEARSON:
    case SH_CRESSIE_READ: return sh_smooth_term(SH_G, expected + sqrt(value * expected), expected);
    default: return 0;
    }
}

double sh_log_tail_bound(sh_statistic statistic, const sh_cells *rarest_first)
{
    double half = least_g(statistic, rarest_first) / 2, df = (double)rarest_first->count - 1;
    return half > df && isfinite(half) ? df * (1 + log(half / df)) - half : 0;
}
