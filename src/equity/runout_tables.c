#include "equity/runout_tables.h"

/* The cards get the suits in turn, so that no three are alike. */
static sh_board_row with_next_suit(sh_board_row row, int rank)
{
    return sh_with_code(row, rank * SH_SUITS + (int)((row + 1) % SH_SUITS));
}

static void list_unsuited_boards(sh_runouts *runouts)
{
    const sh_patterns *patterns = &runouts->patterns;
    sh_board_row *rows = runouts->unsuited_boards;
    rows[0] = 0;
    for (sh_pack shown = runouts->field->board; shown; shown &= shown - 1)
        rows[0] = with_next_suit(rows[0], sh_lowest_bit(shown) / SH_SUITS);
    for (int at = 0; at < patterns->first_whole; at++)
        for (int rank = patterns->all[at].top; rank < SH_RANKS; rank++)
            rows[patterns->with[at][rank]] = with_next_suit(rows[at], rank);
}

void sh_runouts_init(sh_runouts *runouts, const sh_field *field)
{
    runouts->field = field;
    runouts->kernels = sh_choose_kernels();
    if (sh_has_two_hands(field)) return;
    sh_ranker_init(&runouts->ranker, field->rules);
    sh_list_patterns(&runouts->patterns, field->rules->lowest_rank,
                     sh_ranks_in(sh_suits_of(field->board)), field->to_come);
    if (field->game->plays_two) list_unsuited_boards(runouts);
}
