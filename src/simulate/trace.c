/* One run at growing sizes. */
#include "showhand/simulate.h"

#include "base/error.h"
#include "stats/interval.h"

#include <math.h>

static void set_bands(sh_milestone *milestone, const sh_tally *exact)
{
    double total = 0;
    for (int c = 0; c < SH_CATEGORIES; c++) total += (double)exact->counts[c];
    for (int c = 0; c < SH_CATEGORIES; c++) {
        sh_interval band =
            sh_binomial_band((double)exact->counts[c] / total, (double)milestone->hands, 0.025);
        milestone->lower[c] = band.lower;
        milestone->upper[c] = band.upper;
    }
}

sh_status sh_trace_hands(const sh_question *question, const sh_shard *shard, const sh_tally *exact,
                         const sh_run *run, sh_milestone out[SH_MAX_MILESTONES], int *count,
                         sh_error *error)
{
    double all = (double)shard->hands, first = fmin(10, all);
    sh_milestone reached = {0};
    *count = 0;
    for (int i = 0; i < SH_MAX_MILESTONES && reached.hands < shard->hands; i++) {
        uint64_t hands = (uint64_t)round(all * pow(first / all, 1 - i / (SH_MAX_MILESTONES - 1.0)));
        if (hands <= reached.hands) continue;
        sh_shard stretch = *shard;
        stretch.skip += reached.hands;
        stretch.hands = hands - reached.hands;
        sh_tally tally;
        SH_TRY(sh_simulate_hands(question, &stretch, run, &tally, error));
        for (int c = 0; c < SH_CATEGORIES; c++) reached.tally.counts[c] += tally.counts[c];
        reached.hands = hands;
        set_bands(&reached, exact);
        out[(*count)++] = reached;
    }
    return SH_OK;
}
