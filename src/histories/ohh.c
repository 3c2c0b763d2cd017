/* Open Hand History: a JSON object for each hand, under the key "ohh". An amount is what a player
 * adds by that action, and a bet that nobody calls is not returned. */
#include "histories/pages.h"
#include "records/json_values.h"

#include <math.h>

enum {
    OHH_SITE,
    OHH_NUMBER,
    OHH_DATE,
    OHH_TABLE,
    OHH_GAME,
    OHH_TOURNAMENT,
    OHH_DEALER,
    OHH_SMALL_BLIND,
    OHH_BIG_BLIND,
    OHH_HERO,
    OHH_PLAYERS,
    OHH_ROUNDS,
    OHH_POTS,
    OHH_KEYS
};

static const char *const ohh_keys[OHH_KEYS] = {"site_name",
                                               "game_number",
                                               "start_date_utc",
                                               "table_name",
                                               "game_type",
                                               "tournament",
                                               "dealer_seat",
                                               "small_blind_amount",
                                               "big_blind_amount",
                                               "hero_player_id",
                                               "players",
                                               "rounds",
                                               "pots"};

/* Any other action, such as sitting down, is passed over. */
static const sh_wording ohh_actions[] = {SH_WORDING("\"Fold\"", SH_FOLDS),
                                         SH_WORDING("\"Check\"", SH_CHECKS),
                                         SH_WORDING("\"Call\"", SH_ADDS),
                                         SH_WORDING("\"Bet\"", SH_ADDS),
                                         SH_WORDING("\"Raise\"", SH_ADDS),
                                         SH_WORDING("\"Post SB\"", SH_ADDS),
                                         SH_WORDING("\"Post BB\"", SH_POSTS_BIG),
                                         SH_WORDING("\"Post Ante\"", SH_POSTS_ANTE),
                                         SH_WORDING("\"Post Dead\"", SH_POSTS_DEAD),
                                         SH_WORDING("\"Post Extra Blind\"", SH_ADDS),
                                         SH_WORDING("\"Straddle\"", SH_ADDS),
                                         SH_WORDING("\"Dealt Cards\"", SH_IS_DEALT),
                                         SH_WORDING("\"Shows Cards\"", SH_SHOWS),
                                         SH_WORDING("\"Mucks Cards\"", SH_SHOWS),
                                         {0}};

typedef struct {
    sh_draft *draft;
    char *room;
    sh_span values[OHH_KEYS];
    sh_span ids[SH_MAX_SEATS]; /* by place */
} ohh_hand;

/* The text from the next key "ohh" on. Empty if there is none. */
static sh_span find_ohh_key(sh_span text)
{
    for (sh_span rest = text; sh_pass_to(&rest, "\"ohh\"");) {
        const char *key = rest.start - strlen("\"ohh\"");
        while (rest.start < rest.end && sh_is_white(*rest.start)) rest.start++;
        if (sh_starts_with(rest, ":")) return (sh_span){key, text.end};
    }
    return (sh_span){text.end, text.end};
}

static bool is_ohh_line(sh_span line)
{
    return sh_length_of(find_ohh_key(line)) > 0;
}

/* A hand runs from its key to the next one's, however the file is broken into lines. */
static sh_status next_ohh_hand(sh_history_file *file, sh_hand_lines *out, sh_error *error)
{
    sh_window *window = &file->window;
    SH_TRY(sh_look_ahead(window, SH_HISTORY_REACH, error));
    sh_span hand = window->unread;
    out->count = hand.start < hand.end;
    if (out->count == 0) return SH_OK;
    hand.end = find_ohh_key((sh_span){hand.start + 1, hand.end}).start;
    out->at[0] = hand;
    out->numbers[0] = file->lines_read + 1;
    if (sh_length_of(hand) > SH_MAX_HISTORY_BYTES)
        return sh_refuse_long_hand(file, out->numbers[0], error);
    for (const char *at = hand.start; at < hand.end; at++)
        file->lines_read += *at == file->line_end;
    file->passed += (double)sh_length_of(hand);
    file->may_be_cut = hand.end == window->unread.end;
    window->unread.start = hand.end;
    return SH_OK;
}

/* -1 if there are more than five. A list with anything that is no card, such as "??", gives none.
 */
static sh_card_row read_ohh_cards(sh_span list)
{
    sh_card_row row = 0;
    sh_span item;
    for (int count = 0; sh_pass_json_item(&list, &item); count++) {
        sh_pass(&item, "\"");
        sh_card_row card = sh_scan_card_row(item);
        if (sh_row_size(card) != 1) return 0;
        if (count == 5) return -1;
        row |= card << 6 * count;
    }
    return row;
}

static void read_ohh_facts(ohh_hand *ohh)
{
    sh_draft *draft = ohh->draft;
    const sh_span *values = ohh->values;
    sh_read_game_name(draft, sh_json_text(values[OHH_GAME], &ohh->room));
    draft->site = sh_json_text(values[OHH_SITE], &ohh->room);
    if (sh_length_of(draft->site) == 0) draft->site = sh_span_of("OHH");
    draft->id = sh_json_text(values[OHH_NUMBER], &ohh->room);
    draft->table = sh_json_text(values[OHH_TABLE], &ohh->room);
    draft->hand.time = sh_scan_time(values[OHH_DATE]);
    draft->hand.tournament = (int8_t)sh_is_text(values[OHH_TOURNAMENT], "true");
    draft->hand.small_blind = fmax(0, sh_json_number(values[OHH_SMALL_BLIND], 0));
    draft->hand.big_blind = fmax(0, sh_json_number(values[OHH_BIG_BLIND], 0));
    draft->names_may_repeat = true;
}

/* They may be listed in any order, so each is moved to the place of its seat. */
static sh_status seat_ohh_players(ohh_hand *ohh, sh_error *error)
{
    enum { ID, SEAT, NAME, STACK, KEYS };
    static const char *const keys[KEYS] = {"id", "seat", "name", "starting_stack"};
    sh_draft *draft = ohh->draft;
    for (sh_span rest = ohh->values[OHH_PLAYERS], item, of[KEYS];
         sh_pass_json_item(&rest, &item);) {
        if (!sh_find_json_members(item, keys, KEYS, of))
            return SH_REFUSE_AS(error, "history.bad_json", "players");
        SH_TRY(sh_seat_player(draft, sh_json_text(of[NAME], &ohh->room),
                              sh_json_number(of[SEAT], NAN), sh_json_number(of[STACK], NAN),
                              error));
        int place = draft->count - 1;
        sh_draft_player player = draft->players[place];
        player.is_hero = sh_length_of(of[ID]) > 0 && sh_same_text(of[ID], ohh->values[OHH_HERO]);
        for (; place > 0 && draft->players[place - 1].record.seat > player.record.seat; place--) {
            draft->players[place] = draft->players[place - 1];
            ohh->ids[place] = ohh->ids[place - 1];
        }
        draft->players[place] = player;
        ohh->ids[place] = of[ID];
    }
    for (int place = 0; place < draft->count; place++) draft->players[place].place = place;
    sh_place_button(draft, sh_json_number(ohh->values[OHH_DEALER], NAN));
    return SH_OK;
}

static sh_status find_ohh_player(ohh_hand *ohh, sh_span id, sh_draft_player **out, sh_error *error)
{
    for (int place = 0; place < ohh->draft->count; place++) {
        *out = &ohh->draft->players[place];
        if (sh_same_text(id, ohh->ids[place])) return SH_OK;
    }
    return SH_REFUSE_AS(error, "history.no_such_id", sh_quote_span(id).text);
}

/* The format has one name for Omaha with any number of cards. */
static sh_status record_ohh_cards(sh_draft *draft, sh_draft_player *player, sh_deed deed,
                                  sh_card_row cards, sh_error *error)
{
    player->dealt_in = true;
    bool is_omaha = sh_hole_size(&draft->hand) > 2;
    if (is_omaha && cards < 0) draft->kind = SH_OTHER_GAME;
    if (is_omaha && sh_row_size(cards) == 5)
        draft->hand.game = (int8_t)sh_omaha_variant(true, sh_is_split_hand(&draft->hand));
    if (cards == 0 || draft->kind == SH_OTHER_GAME) return SH_OK;
    return sh_record_cards(draft, player, cards, deed == SH_SHOWS ? SH_SHOWN_CARDS : SH_DEALT_CARDS,
                           error);
}

static sh_status read_ohh_action(ohh_hand *ohh, sh_span action, sh_error *error)
{
    enum { PLAYER, ACTION, AMOUNT, CARDS, KEYS };
    static const char *const keys[KEYS] = {"player_id", "action", "amount", "cards"};
    sh_span of[KEYS];
    if (!sh_find_json_members(action, keys, KEYS, of))
        return SH_REFUSE_AS(error, "history.bad_json", "actions");
    double amount = sh_json_number(of[AMOUNT], 0);
    if (!(amount >= 0 && amount < 1e15)) return SH_REFUSE_AS(error, "history.bad_amount");
    if (sh_is_text(of[ACTION], "\"Add to Pot\"")) ohh->draft->hand.added += amount;
    const sh_wording *wording = ohh_actions;
    while (wording->words && !sh_is_text(of[ACTION], wording->words)) wording++;
    if (!wording->words) return SH_OK;
    sh_draft_player *player = NULL;
    SH_TRY(find_ohh_player(ohh, of[PLAYER], &player, error));
    if (wording->deed < SH_IS_DEALT)
        return sh_record_deed(ohh->draft, player, wording->deed, amount, error);
    return record_ohh_cards(ohh->draft, player, wording->deed, read_ohh_cards(of[CARDS]), error);
}

/* A street that comes again belongs to the next run, or to a second board. */
static sh_status deal_ohh_street(sh_draft *draft, sh_span street, sh_span cards, sh_error *error)
{
    static const char *const streets[] = {"\"Flop\"", "\"Turn\"", "\"River\""};
    for (int i = 0; i < 3; i++) {
        if (!sh_is_text(street, streets[i])) continue;
        int run = 0;
        while (run < SH_MAX_RUNS && sh_row_size(draft->hand.boards[run]) >= 3 + i) run++;
        return sh_record_board(draft, run, 3 + i, read_ohh_cards(cards), error);
    }
    return SH_OK;
}

static sh_status read_ohh_round(ohh_hand *ohh, sh_span round, sh_error *error)
{
    enum { STREET, CARDS, ACTIONS, KEYS };
    static const char *const keys[KEYS] = {"street", "cards", "actions"};
    sh_span of[KEYS], action;
    if (!sh_find_json_members(round, keys, KEYS, of))
        return SH_REFUSE_AS(error, "history.bad_json", "rounds");
    SH_TRY(deal_ohh_street(ohh->draft, of[STREET], of[CARDS], error));
    while (sh_pass_json_item(&of[ACTIONS], &action)) SH_TRY(read_ohh_action(ohh, action, error));
    return SH_OK;
}

/* A player who has cashed out gets that amount, whatever the cards have won. */
static sh_status read_ohh_win(ohh_hand *ohh, sh_span win, sh_error *error)
{
    enum { PLAYER, WON, CASHOUT, BONUS, KEYS };
    static const char *const keys[KEYS] = {"player_id", "win_amount", "cashout_amount",
                                           "bonus_amount"};
    sh_span of[KEYS];
    sh_draft_player *player = NULL;
    if (!sh_find_json_members(win, keys, KEYS, of))
        return SH_REFUSE_AS(error, "history.bad_json", "player_wins");
    SH_TRY(find_ohh_player(ohh, of[PLAYER], &player, error));
    double cashout = sh_json_number(of[CASHOUT], 0), won = sh_json_number(of[WON], 0);
    double bonus = sh_json_number(of[BONUS], 0);
    if (!(cashout >= 0 && won >= 0 && bonus >= 0)) return SH_REFUSE_AS(error, "history.bad_amount");
    if (bonus > 0) SH_TRY(sh_record_deed(ohh->draft, player, SH_GETS_FROM_SITE, bonus, error));
    if (cashout > 0) return sh_record_deed(ohh->draft, player, SH_CASHES_OUT, cashout, error);
    return won > 0 ? sh_record_deed(ohh->draft, player, SH_COLLECTS, won, error) : SH_OK;
}

static sh_status read_ohh_pots(ohh_hand *ohh, sh_error *error)
{
    enum { AMOUNT, RAKE, JACKPOT, WINS, KEYS };
    static const char *const keys[KEYS] = {"amount", "rake", "jackpot", "player_wins"};
    sh_draft *draft = ohh->draft;
    draft->pot = draft->fees = 0;
    for (sh_span rest = ohh->values[OHH_POTS], pot, of[KEYS], win;
         sh_pass_json_item(&rest, &pot);) {
        if (!sh_find_json_members(pot, keys, KEYS, of))
            return SH_REFUSE_AS(error, "history.bad_json", "pots");
        draft->pot += sh_json_number(of[AMOUNT], NAN);
        draft->fees += sh_json_number(of[RAKE], NAN) + sh_json_number(of[JACKPOT], 0);
        while (sh_pass_json_item(&of[WINS], &win)) SH_TRY(read_ohh_win(ohh, win, error));
    }
    return SH_OK;
}

static sh_status read_ohh_hand(sh_hand_lines *lines, sh_draft *draft, sh_error *error)
{
    ohh_hand ohh = {draft, .room = lines->scratch};
    sh_span text = lines->at[0], object;
    if (!sh_pass(&text, "\"ohh\"") || !sh_pass_to(&text, ":"))
        draft->kind = SH_NO_HAND;
    else if (!sh_pass_json_value(&text, &object))
        draft->kind = SH_CUT_SHORT;
    if (draft->kind != SH_FINISHED_HAND) return SH_OK;
    if (!sh_find_json_members(object, ohh_keys, OHH_KEYS, ohh.values))
        return SH_REFUSE_AS(error, "history.bad_json", "ohh");
    if (sh_length_of(ohh.values[OHH_GAME]) == 0)
        return SH_REFUSE_AS(error, "history.key_missing", ohh_keys[OHH_GAME]);
    read_ohh_facts(&ohh);
    if (draft->kind != SH_FINISHED_HAND) return SH_OK;
    for (int key = OHH_PLAYERS; key < OHH_KEYS; key++)
        if (sh_length_of(ohh.values[key]) == 0)
            return SH_REFUSE_AS(error, "history.key_missing", ohh_keys[key]);
    SH_TRY(seat_ohh_players(&ohh, error));
    for (sh_span rest = ohh.values[OHH_ROUNDS], round; sh_pass_json_item(&rest, &round);)
        SH_TRY(read_ohh_round(&ohh, round, error));
    return read_ohh_pots(&ohh, error);
}

const sh_history_format sh_ohh_format = {
    .recognises = is_ohh_line, .next_hand = next_ohh_hand, .read = read_ohh_hand};
