#include "results/hand_grid.h"

#include "base/integers.h"

static char letter_of_rank_down(int place)
{
    return SH_RANK_LETTERS[SH_ACE - place];
}

void result_name_starting_hands(result_tile out[SH_RANKS * SH_RANKS])
{
    for (int i = 0; i < SH_RANKS * SH_RANKS; i++) {
        int row = i / SH_RANKS, column = i % SH_RANKS;
        out[i] = (result_tile){.text = {letter_of_rank_down(sh_min(row, column)),
                                        letter_of_rank_down(sh_max(row, column))}};
        if (row < column) out[i].text[2] = 's';
        if (row > column) out[i].text[2] = 'o';
    }
}

void result_name_cards(result_tile out[SH_SUITS * SH_RANKS])
{
    for (int i = 0; i < SH_SUITS * SH_RANKS; i++)
        out[i] = (result_tile){.text = {letter_of_rank_down(i % SH_RANKS), "shdc"[i / SH_RANKS]}};
}

void result_chart_tiles(sh_chart *chart, const result_tile *tiles, int rows)
{
    chart->is_grid = true;
    chart->width = 7;
    chart->height = 0.8 + 0.5 * rows;
    sh_set_axis(chart, &chart->x, NULL, 0, SH_RANKS, false);
    sh_set_axis(chart, &chart->y, NULL, 0, rows, false);
    sh_add_layer(chart, SH_TILES, SH_WHITE_INK, NULL);
    for (int i = 0; i < rows * SH_RANKS; i++) {
        int left = i % SH_RANKS, top = rows - i / SH_RANKS;
        sh_add_mark(
            chart,
            (sh_mark){.x = left, .y = top, .x2 = left + 1, .y2 = top - 1, .ink = tiles[i].fill});
    }
    sh_add_layer(chart, SH_NAMES, SH_BLACK_INK, NULL);
    for (int i = 0; i < rows * SH_RANKS; i++) {
        int left = i % SH_RANKS, top = rows - i / SH_RANKS;
        sh_add_mark(
            chart,
            (sh_mark){.x = left + 0.5, .y = top - 0.5, .ink = tiles[i].ink, .text = tiles[i].text});
    }
}
