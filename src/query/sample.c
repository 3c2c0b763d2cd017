#include "query/given_items.h"
#include "query/query.h"

#include "cards/row_patterns.h"

sh_status sh_query_check_sample(const sh_query *query, const sh_hands *hands, bool has_known_seats,
                                sh_error *error)
{
    const sh_deal_options *deal = &query->options.deal;
    if (deal->until) return SH_OK;
    if (deal->source && query->variable->ordered &&
        sh_items_are_sorted(query->variable->setup, hands))
        return SH_REFUSE_AS(error, "source.sorted_items");
    if (deal->source) return SH_OK;
    int drawn_to_board = deal->shared - (int)deal->board_count;
    if (!has_known_seats &&
        (sh_neighbours_share_deals(hands) || sh_boards_come_again(hands, drawn_to_board, false)))
        return SH_REFUSE_AS(error, "fit.rows_share_deals");
    if (query->variable->ordered && sh_rows_are_sorted(hands, (int)deal->known_count, deal->cards))
        return SH_REFUSE_AS(error, "fit.sorted_hands");
    return SH_OK;
}
