/* The names of the codes in histories. */
#include "showhand/histories.h"

#include "words/error.h"

#include <string.h>

const char *sh_history_game_name(sh_history_game game)
{
    static const char *const names[] = {"holdem",      "short_deck",      "omaha",
                                        "omaha_hi_lo", "five_card_omaha", "five_card_omaha_hi_lo"};
    return (size_t)game < SH_COUNT_OF(names) ? names[game] : NULL;
}

const char *sh_table_position_name(sh_table_position position)
{
    static const char *const names[] = {"SB",    "BB",    "UTG",   "UTG+1", "UTG+2", "UTG+3",
                                        "UTG+4", "UTG+5", "UTG+6", "HJ",    "CO",    "BTN"};
    return (size_t)position < SH_COUNT_OF(names) ? names[position] : NULL;
}

const char *sh_card_source_name(sh_card_source source)
{
    static const char *const names[] = {"", "dealt", "shown"};
    return (size_t)source < SH_COUNT_OF(names) ? names[source] : NULL;
}

const char *sh_payout_name(sh_payout payout)
{
    static const char *const names[] = {"", "right", "wrong"};
    return (size_t)payout < SH_COUNT_OF(names) ? names[payout] : NULL;
}

const char *sh_board_street_name(int cards)
{
    static const char *const names[] = {"preflop", "", "", "flop", "turn", "river"};
    return (size_t)cards < SH_COUNT_OF(names) ? names[cards] : "";
}

void sh_row_text(sh_card_row row, char out[SH_ROW_TEXT_SIZE])
{
    char *end = out;
    for (int place = 0; place < sh_row_size(row) && sh_row_card(row, place) < SH_JOKER; place++) {
        if (place > 0) *end++ = ' ';
        memcpy(end, sh_card_name(sh_row_card(row, place)), 2);
        end += 2;
    }
    *end = '\0';
}
