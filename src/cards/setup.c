#include "cards/setup.h"
#include "base/integers.h"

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

static sh_status check_range(const char *name, int value, int least, int most, sh_error *error)
{
    if (value >= least && value <= most) return SH_OK;
    return SH_FAIL_AS(error, value < least ? SH_INVALID : SH_TOO_LARGE, "common.out_of_range",
                      sh_option_phrase(name), least, most, value);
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
    if (!setup->is_given.cards && !setup->until && deck && (deck->replace || deck->suits == 1))
        return SH_REFUSE_AS(error, "deal.draws_needed");
    return SH_OK;
}

/* With `until`, stages or `draws`, the number of draws is settled already. */
static sh_status check_sizes_are_free(const sh_deal_options *options, sh_error *error)
{
    const sh_source *source = options->source;
    bool has_stages = sh_has_stages(source), has_draws = source && source->pools[0].draws >= 0;
    bool has_seen = options->known_count || options->board_count;
    bool has_table = sh_players_in(options) != 1 || options->shared > 0;
    if (source && (has_seen || options->dead_count))
        return SH_REFUSE_AS(error, "source.with_known");
    if (source && source->pools[0].draws_question && !has_stages)
        return SH_REFUSE_AS(error, "source.no_earlier_stage");
    if (options->until && (has_stages || has_draws))
        return SH_REFUSE_AS(error, "source.until_with_stages");
    if (options->until && (options->cards != SH_NOT_GIVEN || has_table || has_seen))
        return SH_REFUSE_AS(error, "source.until_with_cards");
    if (has_stages && (options->cards != SH_NOT_GIVEN || has_table))
        return SH_REFUSE_AS(error, "source.stages_with_cards");
    if (has_draws && options->cards != SH_NOT_GIVEN && options->cards != source->pools[0].draws)
        return SH_REFUSE_AS(error, "source.draws_twice", source->pools[0].draws, options->cards);
    return SH_OK;
}

static int usual_cards(const sh_source *source)
{
    if (!source) return POKER_HAND;
    return source->pools[0].draws < 0 || sh_has_stages(source) ? 1 : source->pools[0].draws;
}

static sh_status take_sizes_of_game(sh_setup *setup, const sh_deal_options *options,
                                    sh_error *error)
{
    const sh_poker_game *game = setup->game;
    int known = (int)sh_min_u64(options->known_count, SH_MAX_DECK);
    if (!setup->is_given.cards) setup->cards = sh_max(game->cards, known);
    setup->is_given.cards = setup->is_given.shared = true;
    int shared = game->shared ? setup->shared : sh_max(setup->shared, options->board_count > 0);
    return sh_check_game_sizes(game, setup->cards, shared, false, error);
}

static sh_status take_game(sh_setup *setup, const sh_deal_options *options, sh_error *error)
{
    SH_TRY(sh_find_game(options->game, &setup->game, error));
    if (!setup->game) return SH_OK;
    if (options->until) return SH_REFUSE_AS(error, "family.with_until");
    SH_TRY(sh_rules_in_game(setup->game, options->rules, &setup->game_rules, error));
    setup->kinds.rules = &setup->game_rules;
    return SH_OK;
}

static sh_status lay_out_places(sh_setup *setup, const sh_deal_options *options, sh_error *error)
{
    setup->is_given.players = options->players != SH_NOT_GIVEN;
    setup->is_given.cards = options->cards != SH_NOT_GIVEN;
    setup->is_given.shared = options->shared != SH_NOT_GIVEN;
    setup->players = sh_players_in(options);
    setup->cards = setup->is_given.cards ? options->cards : usual_cards(options->source);
    setup->shared = sh_shared_in(options);
    if (setup->game && setup->game->cards) SH_TRY(take_sizes_of_game(setup, options, error));
    SH_TRY(check_assumptions(setup, options, error));
    int most = options->source && setup->shared == 0 ? SH_MAX_DRAWS : SH_MAX_DECK;
    SH_TRY(check_range("players", setup->players, 1, SH_MAX_DECK, error));
    SH_TRY(check_range("cards", setup->cards, 1, most, error));
    SH_TRY(check_range("shared", setup->shared, 0, SH_MAX_DECK, error));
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
    setup->deck_pool = (sh_pool){.kind = SH_CARDS,
                                 .end = kinds->count,
                                 .total = setup->size,
                                 .change = kinds->replace ? 0 : -1};
    return SH_OK;
}

static sh_status check_enough_cards(const sh_setup *setup, sh_error *error)
{
    if (setup->until && setup->size) return SH_OK;
    if (setup->drawn > setup->size && (!setup->kinds.replace || setup->size == 0))
        return SH_REFUSE_AS(
            error, setup->length > setup->cards ? "deal.table_too_large" : "deal.hand_too_large",
            setup->drawn, setup->size);
    if (setup->length > SH_MAX_DECK)
        return SH_FAIL_AS(error, SH_TOO_LARGE, "deal.too_long", SH_MAX_DECK, setup->length);
    return SH_OK;
}

static sh_status check_enough_items(sh_setup *setup, sh_error *error)
{
    const sh_pool *pool = sh_pool_at(setup, 0);
    setup->size = pool->total <= SH_GREATEST_VALUE ? (int)pool->total : 0;
    if (sh_is_plain_deal(setup) && pool->change < 0 && setup->drawn > pool->total)
        return SH_REFUSE_AS(error, "source.too_few_items", setup->drawn, pool->total);
    if (setup->length <= SH_MAX_DRAWS) return SH_OK;
    return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_draws");
}

/* A stage whose draws a question decides has no span yet. */
static sh_status lay_out_stages(sh_setup *setup, sh_error *error)
{
    const sh_source *source = setup->kinds.source;
    const sh_pool *first = sh_pool_at(setup, 0);
    setup->stage_count = source ? source->stage_count : 1;
    setup->spans[0] = (sh_extent){setup->cards + setup->shared, setup->cards + setup->shared};
    if (sh_is_plain_deal(setup)) return SH_OK;

    int length = 0;
    setup->varies = setup->until;
    for (int i = 0; !setup->until && i < source->pool_count; i++)
        setup->varies |= source->pools[i].event || source->pools[i].draws_question;
    for (int stage = 0; !setup->varies && stage < setup->stage_count; stage++) {
        setup->spans[stage] = (sh_extent){source->pools[stage].draws, source->pools[stage].draws};
        length += source->pools[stage].draws;
    }
    if (length > SH_MAX_DRAWS) return SH_FAIL_AS(error, SH_TOO_LARGE, "source.too_many_draws");
    if (setup->varies) length = SH_MAX_DRAWS;
    if (setup->until) {
        bool runs_out = first->change < 0 && first->total <= SH_MAX_DRAWS;
        setup->spans[0] = (sh_extent){1, runs_out ? (int)first->total : SH_UNBOUNDED};
        length = sh_min(length, setup->spans[0].most);
    }
    setup->cards = setup->drawn = setup->length = length;
    return length ? SH_OK : SH_REFUSE_AS(error, "source.no_draws");
}

sh_status sh_setup_init(sh_setup *setup, const sh_deal_options *options, sh_error *error)
{
    *setup = (sh_setup){.until = options->until};
    SH_TRY(sh_kinds_init(&setup->kinds, options, error));
    SH_TRY(take_game(setup, options, error));
    SH_TRY(check_sizes_are_free(options, error));
    SH_TRY(lay_out_places(setup, options, error));
    if (!options->source) SH_TRY(find_cards_left(setup, options, error));
    SH_TRY(options->source ? check_enough_items(setup, error) : check_enough_cards(setup, error));
    SH_TRY(lay_out_stages(setup, error));
    for (int i = 0; i < setup->fixed; i++)
        setup->codes[i] =
            setup->kinds
                .code[i < setup->known ? options->known[i] : options->board[i - setup->known]];
    return SH_OK;
}

sh_big sh_number_of_deals(const sh_setup *setup, bool ordered)
{
    const sh_pool *pool = sh_pool_at(setup, 0);
    if (ordered || pool->change >= 0)
        return sh_big_product(pool->total, pool->change, setup->drawn);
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
        for (int copy = 0; copy < sh_weight_of(setup, code); copy++) *out++ = (sh_code)code;
}
