#include "equity/breakdown.h"

#include <math.h>

void sh_credit_duel(sh_standing *standing, sh_duel duel)
{
    sh_credit_winners(standing, 1, duel.wins);
    sh_credit_winners(standing, 2, duel.losses);
    sh_credit_winners(standing, 3, duel.ties);
}

void sh_credit_duel_to_part(sh_part_sums *part, sh_duel duel)
{
    sh_credit_part(part, (sh_portion){0, SH_NO_LOW}, duel.losses);
    sh_credit_part(part, (sh_portion){1, SH_NO_LOW}, duel.wins);
    sh_credit_part(part, (sh_portion){2, SH_NO_LOW}, duel.ties);
}

sh_part_sums sh_part_of_first(const sh_standing *standing)
{
    return (sh_part_sums){standing->outcomes, standing->of[0].wins, standing->of[0].ties,
                          standing->of[0].shares, standing->of[0].squared_shares};
}

void sh_add_parts(sh_part_sums *to, const sh_part_sums *from, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        to[i].outcomes += from[i].outcomes;
        to[i].wins += from[i].wins;
        to[i].ties += from[i].ties;
        to[i].shares += from[i].shares;
        to[i].squared_shares += from[i].squared_shares;
    }
}

/* `cards` is a hand, or one card. */
static int index_of_part(sh_pack cards)
{
    return cards & (cards - 1) ? sh_index_of_hand(cards) : sh_lowest_bit(cards);
}

/* Lists the first player's hands or the cards that can come, as they are reported. */
static int list_parts(const sh_field *field, sh_weighted_cards out[SH_COMBINATIONS])
{
    int count = 0;
    if (field->by == SH_BY_HAND) {
        count = sh_hands_of_player(field, 0, out);
        sh_sort_for_reading(out, count);
        return count;
    }
    for (int rank = SH_ACE; rank >= 0; rank--)
        for (int code = rank * SH_SUITS; code < (rank + 1) * SH_SUITS; code++)
            if (field->left >> code & 1)
                out[count++] = (sh_weighted_cards){sh_pack_of_code(code), 1};
    return count;
}

static void spread_part(sh_pack cards, sh_symmetry symmetry, sh_part_sums *parts)
{
    sh_pack alike[SH_RENAMINGS];
    int count = sh_list_alike(cards, symmetry, alike);
    sh_part_sums sum = {0};
    for (int i = 0; i < count; i++) sh_add_parts(&sum, &parts[index_of_part(alike[i])], 1);
    for (int i = 0; i < count; i++)
        parts[index_of_part(alike[i])] =
            (sh_part_sums){sum.outcomes / count, sum.wins / count, sum.ties / count,
                           sum.shares / count, sum.squared_shares / count};
}

void sh_spread_parts(const sh_field *field, sh_symmetry symmetry, sh_part_sums *parts)
{
    sh_weighted_cards listed[SH_COMBINATIONS];
    for (int i = 0, count = list_parts(field, listed); i < count; i++) {
        sh_symmetry keeping = symmetry;
        if (sh_count_alike(listed[i].cards, &keeping) > 1)
            spread_part(listed[i].cards, symmetry, parts);
    }
}

static double equity_of_part(sh_part_sums part)
{
    return part.outcomes > 0 ? part.shares / SH_POT / part.outcomes : NAN;
}

static sh_equity_part reported_part(sh_weighted_cards listed, sh_part_sums part, double outcomes,
                                    bool exact)
{
    sh_equity_part out = {.probability = part.outcomes / outcomes,
                          .equity = equity_of_part(part),
                          .outcomes = part.outcomes,
                          .wins = part.wins,
                          .ties = part.ties};
    sh_cards_for_reading(listed.cards, out.cards);
    if (!exact)
        out.standard_error = sqrt(
            sh_variance_of_shares(part.outcomes, part.shares, part.squared_shares) / part.outcomes);
    return out;
}

void sh_report_parts(const sh_field *field, const sh_part_sums *parts, sh_equity_parts *out)
{
    sh_weighted_cards listed[SH_COMBINATIONS];
    sh_part_sums whole = {0}, cells[SH_RANKS][SH_RANKS] = {0};
    out->count = list_parts(field, listed);
    out->cards_each = field->by == SH_BY_HAND ? 2 : 1;
    for (size_t i = 0; i < sh_part_count(field); i++) sh_add_parts(&whole, &parts[i], 1);
    out->equity = equity_of_part(whole);
    out->outcomes = whole.outcomes;
    for (int i = 0; i < out->count; i++) {
        const sh_part_sums *part = &parts[index_of_part(listed[i].cards)];
        out->parts[i] = reported_part(listed[i], *part, whole.outcomes, out->exact);
        if (field->by != SH_BY_HAND) continue;
        sh_grid_cell cell = sh_cell_of_hand(listed[i].cards);
        sh_add_parts(&cells[cell.row][cell.column], part, 1);
    }
    for (int row = 0; row < SH_RANKS; row++)
        for (int column = 0; column < SH_RANKS; column++)
            out->grid[row][column] = equity_of_part(cells[row][column]);
}
