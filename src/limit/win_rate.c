#include "limit/win_rate.h"

#include "limit/betting.h"

#include <gsl/gsl_cdf.h>

#include <math.h>

/* Beyond the range in which GSL is tested, the first term of Fisher's expansion is right to eight
 * digits. */
static double student_quantile(double df)
{
    double z = gsl_cdf_ugaussian_Qinv(0.025);
    return df <= 1e4 ? gsl_cdf_tdist_Qinv(0.025, df) : z + z * (z * z + 1) / (4 * df);
}

sh_win_rate sh_win_rate_of(sh_winnings winnings, uint64_t groups, int hands_per_group)
{
    double count = (double)groups, sum = (double)(int64_t)winnings.sum,
           scale = 1000.0 / SH_BIG_BLIND / hands_per_group;
    double mean = sum / count, reach = NAN;
    if (groups > 1)
        reach = student_quantile(count - 1) *
                sqrt(fmax(0, (double)winnings.squares - sum * mean) / (count - 1) / count);
    return (sh_win_rate){scale * mean, scale * (mean - reach), scale * (mean + reach)};
}
