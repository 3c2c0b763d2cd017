#include "front/history_columns.h"

#include "base/integers.h"
#include "cards/view.h"
#include "histories/seated_hand.h"

/* So many hands stay in the cache while all their columns are written. */
enum { HANDS_IN_BLOCK = 128 };

/* A field of a hand or a player. Bytes cross as 1 more than they are, since they may be -1. */
typedef struct {
    const char *name;
    size_t offset, size;
} history_column;

#define HISTORY_COLUMN(type, name, field)                                                          \
    {                                                                                              \
        name, offsetof(type, field), sizeof(((type *)0)->field)                                    \
    }
#define HAND_COLUMN(field) HISTORY_COLUMN(sh_history_hand, #field, field)
#define PLAYER_COLUMN(field) HISTORY_COLUMN(sh_history_player, #field, field)

static const history_column hand_columns[] = {
    HAND_COLUMN(time),
    HAND_COLUMN(small_blind),
    HAND_COLUMN(big_blind),
    HAND_COLUMN(added),
    HAND_COLUMN(rake),
    HAND_COLUMN(site),
    HAND_COLUMN(table),
    HAND_COLUMN(seats),
    HAND_COLUMN(game),
    HAND_COLUMN(tournament),
    HAND_COLUMN(open),
    HAND_COLUMN(hero),
    HAND_COLUMN(settled),
    HAND_COLUMN(origin),
    HAND_COLUMN(serial),
    HAND_COLUMN(trips_high),
    HISTORY_COLUMN(sh_history_hand, "payout", payout.verdict),
    HISTORY_COLUMN(sh_history_hand, "overpaid", payout.overpaid),
    HISTORY_COLUMN(sh_history_hand, "underpaid", payout.underpaid),
    HISTORY_COLUMN(sh_history_hand, "other_payout", if_reranked.verdict),
    HISTORY_COLUMN(sh_history_hand, "other_overpaid", if_reranked.overpaid),
    HISTORY_COLUMN(sh_history_hand, "other_underpaid", if_reranked.underpaid),
    HISTORY_COLUMN(sh_history_hand, "board", boards[0]),
    HISTORY_COLUMN(sh_history_hand, "second_board", boards[1]),
    HISTORY_COLUMN(sh_history_hand, "third_board", boards[2])};

static const history_column player_columns[] = {
    PLAYER_COLUMN(put_in),   PLAYER_COLUMN(dead),   PLAYER_COLUMN(won),
    PLAYER_COLUMN(name),     PLAYER_COLUMN(cards),  PLAYER_COLUMN(seat),
    PLAYER_COLUMN(position), PLAYER_COLUMN(source), PLAYER_COLUMN(folded)};

typedef struct {
    void *data;
    sh_element element;
} exported_column;

static exported_column put_history_column(front_call *call, history_column column, size_t rows)
{
    sh_element element = column.size == sizeof(double) ? SH_DOUBLE : SH_INT32;
    if (column.size == 1 && !call->origin) element = SH_UINT8;
    return (exported_column){front_put_array(call, column.name, element, rows, 0).data, element};
}

static inline void export_field(exported_column out, size_t row, const void *record,
                                history_column column)
{
    const void *field = (const char *)record + column.offset;
    if (out.element == SH_DOUBLE)
        ((double *)out.data)[row] = *(const double *)field;
    else if (out.element == SH_UINT8)
        ((uint8_t *)out.data)[row] = (uint8_t)(*(const int8_t *)field + 1);
    else
        ((int32_t *)out.data)[row] =
            column.size == 1 ? *(const int8_t *)field + 1 : *(const int32_t *)field;
}

void front_put_histories(front_call *call, const sh_histories *histories)
{
    const sh_history_hand *hands = histories->hands;
    size_t count = histories->hand_count;
    exported_column of_hands[SH_COUNT_OF(hand_columns)], of_players[SH_COUNT_OF(player_columns)];
    for (size_t c = 0; c < SH_COUNT_OF(hand_columns); c++)
        of_hands[c] = put_history_column(call, hand_columns[c], count);
    for (size_t c = 0; c < SH_COUNT_OF(player_columns); c++)
        of_players[c] = put_history_column(call, player_columns[c], histories->player_count);
    for (size_t first = 0, row = 0; front_ok(call) && first < count; first += HANDS_IN_BLOCK) {
        size_t end = sh_min_u64(count, first + HANDS_IN_BLOCK), first_row = row;
        for (size_t c = 0; c < SH_COUNT_OF(hand_columns); c++)
            for (size_t h = first; h < end; h++)
                export_field(of_hands[c], h, &hands[h], hand_columns[c]);
        for (size_t c = 0; c < SH_COUNT_OF(player_columns); c++) {
            row = first_row;
            for (size_t h = first; h < end; h++)
                for (int i = 0; i < hands[h].seats; i++)
                    export_field(of_players[c], row++, sh_players_of(histories, &hands[h]) + i,
                                 player_columns[c]);
        }
    }
    FRONT_PUT_TEXTS(call, "id", count, hands[i].id);
    if (front_ok(call)) host_put_texts(call, "labels", histories->labels, histories->label_count);
}

static void import_column(front_call *call, history_column column, void *records, size_t stride,
                          size_t rows)
{
    sh_hands view = front_argument(call, column.name).view;
    bool sound = view.rows == rows && view.element != SH_TEXT;
    for (size_t row = 0; front_ok(call) && sound && row < rows; row++) {
        void *field = (char *)records + row * stride + column.offset;
        double value = sh_number_at(&view, row, 0);
        if (column.size == sizeof(double))
            *(double *)field = value;
        else if (!(value >= 0 && value <= (column.size == 1 ? INT8_MAX + 1 : INT32_MAX)))
            sound = false;
        else if (column.size == 1)
            *(int8_t *)field = (int8_t)(value - 1);
        else
            *(int32_t *)field = (int32_t)value;
    }
    if (!sound) FRONT_REFUSE_AS(call, "history.changed");
}

sh_histories front_histories(front_call *call, bool is_stored)
{
    sh_histories histories = {.player_count = front_argument(call, "seat").view.rows};
    const char *const *ids = front_texts(call, "id", &histories.hand_count);
    histories.labels = front_texts(call, "labels", &histories.label_count);
    histories.hands = front_allocate(call, histories.hand_count, sizeof *histories.hands);
    histories.players = front_allocate(call, histories.player_count, sizeof *histories.players);
    for (size_t c = 0; c < SH_COUNT_OF(hand_columns); c++)
        if (!is_stored || front_has(call, hand_columns[c].name))
            import_column(call, hand_columns[c], histories.hands, sizeof *histories.hands,
                          histories.hand_count);
    for (size_t c = 0; c < SH_COUNT_OF(player_columns); c++)
        import_column(call, player_columns[c], histories.players, sizeof *histories.players,
                      histories.player_count);
    uint32_t first = 0;
    for (size_t h = 0; front_ok(call) && h < histories.hand_count; h++) {
        histories.hands[h].id = ids[h] ? ids[h] : "";
        histories.hands[h].first_player = first;
        first += (uint8_t)histories.hands[h].seats;
    }
    for (size_t i = 0; i < histories.label_count; i++)
        if (!histories.labels[i]) FRONT_REFUSE_AS(call, "history.name_missing");
    FRONT_DO(call, sh_check_histories(&histories, &call->error));
    return histories;
}
