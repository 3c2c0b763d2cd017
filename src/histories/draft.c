#include "histories/draft.h"

#include <math.h>

void sh_start_draft(sh_draft *draft)
{
    sh_span nothing = sh_span_of("");
    *draft = (sh_draft){.hand = {.time = NAN, .hero = -1},
                        .id = nothing,
                        .site = nothing,
                        .table = nothing,
                        .button = -1,
                        .big_blind = -1,
                        .pot = NAN,
                        .fees = NAN};
}

sh_status sh_seat_player(sh_draft *draft, sh_span name, double seat, double stack, sh_error *error)
{
    if (draft->count == SH_MAX_SEATS)
        return SH_REFUSE_AS(error, "history.too_many_players", SH_MAX_SEATS);
    if (!(seat >= 0 && seat <= INT32_MAX) || isnan(stack))
        return SH_REFUSE_AS(error, "history.bad_seat", sh_quote_span(name).text);
    for (int i = 0; i < draft->count && !draft->names_may_repeat; i++)
        if (sh_same_text(name, draft->players[i].name))
            return SH_REFUSE_AS(error, "history.two_seats", sh_quote_span(name).text);
    int place = draft->count++;
    draft->players[place] = (sh_draft_player){.name = name,
                                              .record = {.seat = (int32_t)seat, .folded = -1},
                                              .place = place,
                                              .stack = stack};
    return SH_OK;
}

void sh_place_button(sh_draft *draft, double seat)
{
    if (!isnan(seat)) draft->button = draft->count - 1;
    for (int i = 0; i < draft->count; i++)
        if (draft->players[i].record.seat <= seat) draft->button = i;
}

sh_draft_player *sh_pass_player(sh_draft *draft, sh_span *text, const char *after)
{
    sh_draft_player *found = NULL;
    size_t longest = 0, room = sh_length_of(*text);
    if (room == 0) return NULL;
    for (int i = 0; i < draft->count; i++) {
        sh_span name = draft->players[i].name;
        size_t length = sh_length_of(name);
        if (length <= longest || *name.start != *text->start || length > room ||
            name.end[-1] != text->start[length - 1] ||
            memcmp(name.start, text->start, length) != 0 ||
            (length < room && !strchr(after, text->start[length])))
            continue;
        found = &draft->players[i];
        longest = length;
    }
    text->start += longest;
    return found;
}

static void pay_live(sh_draft_player *player, double amount)
{
    player->bet += amount;
    player->record.put_in += amount;
}

static void pay_dead(sh_draft_player *player, double amount)
{
    player->record.dead += amount;
    player->record.put_in += amount;
}

static void post_blind(sh_draft *draft, sh_draft_player *player, sh_deed deed, double amount)
{
    sh_history_hand *hand = &draft->hand;
    double live = amount;
    if (deed == SH_POSTS_BOTH && hand->big_blind > 0) live = fmin(amount, hand->big_blind);
    if (deed == SH_POSTS_SMALL && draft->big_blind >= 0) live = 0;
    if (deed == SH_POSTS_SMALL && hand->small_blind == 0) hand->small_blind = amount;
    if (deed == SH_POSTS_BIG && hand->big_blind == 0) {
        bool is_all_in = player->record.put_in + amount > player->stack - SH_CHIP_DUST;
        hand->big_blind = is_all_in ? fmax(amount, 2 * hand->small_blind) : amount;
        draft->blinds_in_doubt = is_all_in;
    }
    if (deed == SH_POSTS_BIG && draft->big_blind < 0) draft->big_blind = player->place;
    pay_live(player, live);
    pay_dead(player, amount - live);
}

sh_status sh_record_deed(sh_draft *draft, sh_draft_player *player, sh_deed deed, double amount,
                         sh_error *error)
{
    if (!isfinite(amount)) return SH_REFUSE_AS(error, "history.bad_amount");
    int8_t board = (int8_t)sh_row_size(draft->hand.boards[0]);
    player->dealt_in = true;
    if (deed <= SH_BETS_TO) draft->hand.settled = board;
    player->left_share |= deed == SH_CASHES_OUT;
    switch (deed) {
    case SH_FOLDS: player->record.folded = board; return SH_OK;
    case SH_ADDS: pay_live(player, amount); break;
    case SH_BETS_TO:
    case SH_POSTS_TO: pay_live(player, amount - player->bet); break;
    case SH_POSTS_ANTE:
        player->ante += amount;
        player->record.put_in += amount;
        break;
    case SH_POSTS_SMALL:
    case SH_POSTS_BIG:
    case SH_POSTS_BOTH: post_blind(draft, player, deed, amount); break;
    case SH_POSTS_DEAD: pay_dead(player, amount); break;
    case SH_TAKES_BACK:
        if (amount > player->bet + SH_CHIP_DUST) player->ante = 0; /* it was a stake after all */
        pay_live(player, -amount);
        break;
    case SH_COLLECTS: player->record.won += amount; break;
    case SH_CASHES_OUT:
    case SH_GETS_FROM_SITE: player->from_site += amount; break;
    case SH_PAYS_SITE: player->from_site -= amount; break;
    default: break;
    }
    if (player->record.put_in < player->record.dead + player->ante - SH_CHIP_DUST)
        return SH_REFUSE_AS(error, "history.takes_back_more", sh_quote_span(player->name).text);
    return SH_OK;
}

static sh_card_row with_new_cards(sh_card_row row, sh_card_row more)
{
    for (; more > 0 && sh_row_size(row) < 5; more >>= 6) {
        sh_card_row card = sh_row_start(more, 1);
        if (!(sh_pack_of_row(row) & sh_pack_of_row(card))) row |= card << 6 * sh_row_size(row);
    }
    return row;
}

sh_status sh_record_cards(sh_draft *draft, sh_draft_player *player, sh_card_row cards,
                          sh_card_source source, sh_error *error)
{
    sh_history_player *record = &player->record;
    int size = sh_row_size(cards), wanted = sh_hole_size(&draft->hand);
    player->dealt_in = true;
    if (source == SH_SHOWN_CARDS && cards >= 0 && size < wanted) {
        cards = player->partly_shown = with_new_cards(player->partly_shown, cards);
        size = sh_row_size(cards);
        if (size < wanted) return SH_OK;
    }
    if (size != wanted)
        return SH_REFUSE_AS(error, "history.cards_wanted", sh_quote_span(player->name).text,
                            wanted);
    if (record->cards && sh_pack_of_row(record->cards) != sh_pack_of_row(cards))
        return SH_REFUSE_AS(error, "history.two_hands", sh_quote_span(player->name).text);
    if (!record->cards) record->source = (int8_t)source, record->cards = cards;
    return SH_OK;
}

sh_status sh_record_phrase(sh_draft *draft, sh_draft_player *player, sh_span text,
                           const sh_wording *phrases, sh_error *error)
{
    if (text.start == text.end) return SH_OK;
    char initial = *text.start;
    for (const sh_wording *phrase = phrases; phrase->words; phrase++) {
        if (*phrase->words != initial || phrase->length > sh_length_of(text) ||
            memcmp(phrase->words, text.start, phrase->length) != 0)
            continue;
        text.start += phrase->length;
        sh_deed deed = phrase->deed;
        if (deed >= SH_IS_DEALT)
            return sh_record_cards(draft, player, sh_scan_card_row(text),
                                   deed == SH_SHOWS ? SH_SHOWN_CARDS : SH_DEALT_CARDS, error);
        if (deed == SH_BETS_TO) sh_pass_to(&text, " to ");
        double amount = deed <= SH_CHECKS ? 0 : sh_scan_amount(&text);
        return sh_record_deed(draft, player, deed, amount, error);
    }
    return SH_OK;
}

sh_status sh_record_board(sh_draft *draft, int run, int size, sh_card_row cards, sh_error *error)
{
    if (run >= SH_MAX_RUNS) return SH_REFUSE_AS(error, "history.too_many_runs", SH_MAX_RUNS);
    sh_history_hand *hand = &draft->hand;
    sh_card_row before = hand->boards[run];
    if (!before) before = sh_row_start(hand->boards[0], hand->settled);
    int had = sh_row_size(before), given = sh_row_size(cards);
    if (size <= 5 && given > 0 && had + given == size) cards = before | cards << 6 * had;
    if (size < 3 || size <= had || sh_row_size(cards) != size ||
        sh_pack_of_row(sh_row_start(cards, had)) != sh_pack_of_row(before))
        return SH_REFUSE_AS(error, "history.board_broken");
    hand->boards[run] = before | (cards ^ sh_row_start(cards, had));
    if (draft->flop_first && hand->settled == 0) hand->settled = 3;
    for (int i = 0; i < draft->count; i++) draft->players[i].bet = 0;
    return SH_OK;
}
