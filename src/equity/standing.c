#include "equity/standing.h"

#include <math.h>

void sh_credit_portion(sh_standing *standing, int player, sh_portion portion, double weight)
{
    sh_player_standing *own = &standing->of[player];
    double share = sh_share_in(portion);
    if (player == 0) standing->outcomes += weight;
    if (share > 0) sh_credit_share(own, share, weight);
    if (portion.highs) own->highs += weight;
    if (portion.lows && portion.lows != SH_NO_LOW) own->lows += weight;
    if (4 * share == SH_POT) own->quarters += weight;
}

void sh_find_batch_winners(const sh_kernels *kernels, const sh_field *field, const sh_batch *batch,
                           const sh_strengths *highs, const sh_strengths *lows,
                           sh_batch_winners *out)
{
    kernels->find_winners(batch, highs, field->count, out->highs);
    if (field->game->is_split) kernels->find_winners(batch, lows, field->count, out->lows);
}

static void count_player_outcomes(const sh_field *field, const sh_batch_winners *winners,
                                  const int32_t *strengths, const uint32_t *weights, int lanes,
                                  int player, sh_outcomes *out)
{
    for (int lane = 0; lane < lanes; lane++) {
        if (!winners->highs[lane]) continue;
        uint32_t weight = weights ? weights[lane] : 1;
        if (field->categories)
            out->levels[player][sh_level_in_game(field->game, strengths[lane])] += weight;
        if (!field->game->is_split) continue;
        sh_portion portion = sh_portion_in_lane(field, winners, lane, player);
        out->portions[player].of[portion.highs][portion.lows] += weight;
    }
}

void sh_count_batch_outcomes(const sh_field *field, const sh_batch_winners *winners,
                             const sh_strengths *strengths, const uint32_t *weights, int lanes,
                             sh_outcomes *out)
{
    bool is_split = field->game->is_split;
    if (!is_split && weights)
        for (int lane = 0; lane < lanes; lane++)
            out->winners[winners->highs[lane]] += weights[lane];
    else if (!is_split)
        for (int lane = 0; lane < lanes; lane++) out->winners[winners->highs[lane]]++;
    for (int player = 0; (is_split || field->categories) && player < field->count; player++)
        count_player_outcomes(field, winners, strengths[player].in, weights, lanes, player, out);
}

static void credit_portions(sh_standing *standing, int player, int players,
                            sh_portion_counts *counts, double weight)
{
    for (int highs = 0; highs <= players; highs++) {
        for (int lows = 0; lows <= SH_NO_LOW; lows++) {
            uint64_t *count = &counts->of[highs][lows];
            if (*count)
                sh_credit_portion(standing, player, (sh_portion){highs, lows},
                                  weight * (double)*count);
            *count = 0;
        }
    }
}

void sh_credit_outcomes(sh_standing *standing, const sh_field *field, sh_outcomes *outcomes,
                        double weight)
{
    bool is_split = field->game->is_split;
    for (int player = 0; is_split && player < field->count; player++)
        credit_portions(standing, player, field->count, &outcomes->portions[player], weight);
    for (unsigned winners = 1; !is_split && winners < 1U << field->count; winners++) {
        if (outcomes->winners[winners])
            sh_credit_winners(standing, winners, weight * (double)outcomes->winners[winners]);
        outcomes->winners[winners] = 0;
    }
    for (int player = 0; field->categories && player < field->count; player++) {
        for (int level = 1; level <= SH_CATEGORIES; level++) {
            standing->of[player].levels[level] += weight * (double)outcomes->levels[player][level];
            outcomes->levels[player][level] = 0;
        }
    }
}

void sh_add_standing(sh_standing *to, const sh_standing *from)
{
    to->outcomes += from->outcomes;
    for (int player = 0; player < SH_MAX_PLAYERS; player++) {
        to->of[player].wins += from->of[player].wins;
        to->of[player].ties += from->of[player].ties;
        to->of[player].shares += from->of[player].shares;
        to->of[player].squared_shares += from->of[player].squared_shares;
        to->of[player].highs += from->of[player].highs;
        to->of[player].lows += from->of[player].lows;
        to->of[player].quarters += from->of[player].quarters;
        for (int level = 1; level <= SH_CATEGORIES; level++)
            to->of[player].levels[level] += from->of[player].levels[level];
    }
}

double sh_variance_of_shares(double count, double sum, double squares)
{
    if (count < 2) return NAN;
    return fmax(0, squares - sum / count * sum) / (count - 1) / SH_POT / SH_POT;
}
