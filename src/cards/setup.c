#include "cards/setup.h"

void sh_deal_options_init(sh_deal_options *options, const sh_rules *rules)
{
    *options = (sh_deal_options){
        .rules = rules, .cards = SH_NOT_GIVEN, .players = SH_NOT_GIVEN, .shared = SH_NOT_GIVEN};
}

sh_deal_options sh_options_of_question(const sh_question *question)
{
    return (sh_deal_options){.rules = question->rules,
                             .cards = question->cards,
                             .players = 1,
                             .known = question->known,
                             .known_count = question->known_count,
                             .dead = question->dead,
                             .dead_count = question->dead_count};
}

static sh_status check_range(const char *name, int value, int least, sh_error *error)
{
    if (value >= least && value <= SH_MAX_DECK) return SH_OK;
    return SH_FAIL_AS(error, value < least ? SH_INVALID : SH_TOO_LARGE, "common.out_of_range",
                      sh_option_phrase(name), least, SH_MAX_DECK, value);
}

enum { POKER_HAND = 5 };

/* Five cards are a poker hand, but no usual number of throws or balls. Beside a board, five or
 * seven cards are more likely the whole hand than a player's own. */
static sh_status check_assumptions(const sh_setup *setup, const sh_deal_options *options,
                                   sh_error *error)
{
    const sh_card_deck *deck = options->deck;
    bool may_count_the_board = !setup->is_given.shared && setup->cards >= POKER_HAND;
    if (setup->shared > 0 && (!setup->is_given.cards || may_count_the_board))
        return SH_REFUSE_AS(error, "deal.sizes_needed");
    if (!setup->is_given.cards && deck && (deck->replace || deck->suits == 1))
        return SH_REFUSE_AS(error, "deal.draws_needed");
    return SH_OK;
}

static sh_status lay_out_places(sh_setup *setup, const sh_deal_options *options, sh_error *error)
{
    setup->is_given.players = options->players != SH_NOT_GIVEN;
    setup->is_given.cards = options->cards != SH_NOT_GIVEN;
    setup->is_given.shared = options->shared != SH_NOT_GIVEN;
    setup->players = sh_players_in(options);
    setup->cards = setup->is_given.cards ? options->cards : POKER_HAND;
    setup->shared = setup->is_given.shared ? options->shared : (int)options->board_count;
    SH_TRY(check_assumptions(setup, options, error));
    SH_TRY(check_range("players", setup->players, 1, error));
    SH_TRY(check_range("cards", setup->cards, 1, error));
    SH_TRY(check_range("shared", setup->shared, 0, error));
    if (options->known_count > (size_t)setup->cards)
        return SH_REFUSE_AS(error, "deal.too_many_known", options->known_count, setup->cards);
    if (options->board_count > (size_t)setup->shared)
        return SH_REFUSE_AS(error, "deal.board_too_large", options->board_count, setup->shared);
    setup->known = (int)options->known_count;
    setup->board = (int)options->board_count;
    setup->fixed = setup->known + setup->board;
    setup->length = setup->players * setup->cards + setup->shared;
    setup->drawn = setup->length - setup->fixed;
    return SH_OK;
}

static sh_status take_list(const sh_kinds *kinds, const char *name, const sh_card *cards,
                           size_t count, sh_code_counts *taken, sh_error *error)
{
    sh_status status = sh_take_codes(kinds, cards, count, taken, NULL, error);
    if (status != SH_OK) SH_LOCATE(error, "common.place", sh_option_phrase(name));
    return status;
}

static sh_status find_cards_left(sh_setup *setup, const sh_deal_options *options, sh_error *error)
{
    const sh_kinds *kinds = &setup->kinds;
    sh_code_counts known = {{0}}, board = {{0}};
    SH_TRY(take_list(kinds, "known", options->known, options->known_count, &known, error));
    SH_TRY(take_list(kinds, "board", options->board, options->board_count, &board, error));
    SH_TRY(take_list(kinds, "dead", options->dead, options->dead_count, &setup->dead, error));
    for (int code = 0; code < kinds->count; code++) {
        int held = kinds->held[code], dead = setup->dead.of[code];
        int seen = known.of[code] + board.of[code];
        if (dead > held) return sh_refuse_copy(kinds->rules, kinds->card[code], held, error);
        if ((kinds->replace ? seen > 0 : seen) + dead > held)
            return SH_REFUSE_AS(error, "deal.in_two_places", sh_card_phrase(kinds->card[code]),
                                SH_PHRASE(known.of[code] ? "option.known" : "deal.on_the_board"),
                                SH_PHRASE(dead ? "option.dead" : "deal.on_the_board"), held);
        setup->left[code] = (uint8_t)(held - dead - (kinds->replace ? 0 : seen));
        setup->size += setup->left[code];
    }
    return SH_OK;
}

static sh_status check_enough_cards(const sh_setup *setup, sh_error *error)
{
    if (setup->drawn > setup->size && (!setup->kinds.replace || setup->size == 0))
        return SH_REFUSE_AS(
            error, setup->length > setup->cards ? "deal.table_too_large" : "deal.hand_too_large",
            setup->drawn, setup->size);
    if (setup->length > SH_MAX_DECK)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "deal.too_long", SH_MAX_DECK, setup->length);
    return SH_OK;
}

sh_status sh_setup_init(sh_setup *setup, const sh_deal_options *options, sh_error *error)
{
    *setup = (sh_setup){0};
    SH_TRY(sh_kinds_init(&setup->kinds, options, error));
    SH_TRY(lay_out_places(setup, options, error));
    SH_TRY(find_cards_left(setup, options, error));
    SH_TRY(check_enough_cards(setup, error));
    for (int i = 0; i < setup->fixed; i++)
        setup->codes[i] =
            setup->kinds
                .code[i < setup->known ? options->known[i] : options->board[i - setup->known]];
    return SH_OK;
}

sh_big sh_number_of_deals(const sh_setup *setup, bool ordered)
{
    if (setup->kinds.replace) return sh_big_power(setup->size, setup->drawn);
    if (ordered) return sh_big_falling(setup->size, setup->drawn);
    sh_big deals = sh_big_of(1);
    for (int group = 0, left = setup->size; group <= setup->players; group++) {
        deals = sh_times(deals, sh_big_binomial(left, sh_drawn_in_group(setup, group)));
        left -= sh_drawn_in_group(setup, group);
    }
    return deals;
}

void sh_list_left(const sh_setup *setup, sh_code out[SH_LARGEST_DECK])
{
    for (int code = 0; code < setup->kinds.count; code++)
        for (int copy = 0; copy < setup->left[code]; copy++) *out++ = (sh_code)code;
}
