#include "tally/given_deals.h"
#include "cards/item_rows.h"

#include "base/integers.h"
#include "cards/view.h"
#include "rank/given_hands.h"
#include "words/text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const sh_setup *setup;
    bool ordered;
    const sh_hands *hands;
    const sh_sink *sink;
    size_t deals, deals_per_chunk;
    int width; /* of the first row */
} given_deals;

static sh_status read_given_row(const sh_hands *hands, bool is_poker, size_t row, sh_card *out,
                                int *count, sh_error *error)
{
    *count = 0;
    return sh_in_row(hands, row,
                     is_poker ? sh_read_row(hands, row, out, SH_MAX_DECK, count, error)
                              : sh_read_row_of_any_deck(hands, row, out, count, error),
                     error);
}

/* Brings the fixed cards to the front of a group's, where a deal has them. `role` is the code of
 * what they are. */
static sh_status put_fixed_first(const given_deals *work, const char *role, const sh_code *fixed,
                                 int fixed_count, sh_code *codes, int count, sh_error *error)
{
    for (int i = 0; i < fixed_count; i++) {
        sh_code *found = memchr(codes + i, fixed[i], work->ordered ? 1 : (size_t)(count - i));
        if (!found)
            return SH_REFUSE_AS(error, work->ordered ? "deal.card_misplaced" : "deal.card_absent",
                                sh_card_phrase(work->setup->kinds.card[fixed[i]]), SH_PHRASE(role));
        *found = codes[i];
        codes[i] = fixed[i];
    }
    return SH_OK;
}

/* `first` holds the cards of the first player's row. */
static sh_status place_row(const given_deals *work, int player, const sh_card *cards, int count,
                           const sh_card *first, sh_code_counts *taken, sh_item *deal,
                           sh_error *error)
{
    const sh_setup *setup = work->setup;
    int own = setup->cards, new_cards = player ? own : own + setup->shared;
    if (count != work->width) return SH_REFUSE_AS(error, "deal.sizes_differ", count, work->width);
    if (player && memcmp(cards + own, first + own, (size_t)(count - own)) != 0)
        return SH_REFUSE_AS(error, "deal.shared_differ", count - own);
    sh_code codes[SH_MAX_DECK];
    SH_TRY(sh_take_codes(&setup->kinds, cards, (size_t)new_cards, taken, codes, error));
    for (int i = 0; i < new_cards; i++)
        if (setup->dead.of[codes[i]] &&
            setup->dead.of[codes[i]] + (setup->kinds.replace ? 1 : taken->of[codes[i]]) >
                setup->kinds.held[codes[i]])
            return SH_REFUSE_AS(error, "deal.card_dead", sh_card_phrase(cards[i]));
    if (player == 0) {
        SH_TRY(
            put_fixed_first(work, "option.known", setup->codes, setup->known, codes, own, error));
        SH_TRY(put_fixed_first(work, "deal.on_the_board", setup->codes + setup->known, setup->board,
                               codes + own, setup->shared, error));
    }
    for (int i = 0; i < new_cards; i++) deal[sh_place_of(setup, player, i)] = codes[i];
    return SH_OK;
}

static sh_status read_given_deal(const given_deals *work, size_t number, sh_item *deal,
                                 sh_error *error)
{
    const sh_setup *setup = work->setup;
    sh_code_counts taken = {{0}};
    sh_card first[SH_MAX_DECK], other[SH_MAX_DECK];
    for (int player = 0; player < setup->players; player++) {
        size_t row = number * (size_t)setup->players + (size_t)player;
        sh_card *cards = player ? other : first;
        int count = 0;
        SH_TRY(read_given_row(work->hands, setup->kinds.rules, row, cards, &count, error));
        for (int i = 0; work->width == setup->cards && i < setup->board; i++)
            cards[setup->cards + i] = setup->kinds.card[setup->codes[setup->known + i]];
        SH_TRY(sh_in_row(work->hands, row,
                         place_row(work, player, cards, count, first, &taken, deal, error), error));
    }
    return SH_OK;
}

static sh_status pour_deals(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    const given_deals *work = context;
    size_t first = chunk * work->deals_per_chunk;
    size_t end = sh_min_u64(first + work->deals_per_chunk, work->deals);
    sh_funnel funnel;
    sh_funnel_init(&funnel, work->setup, work->sink, first, counts);
    for (size_t number = first; number < end; number++) {
        sh_item deal[SH_MAX_DECK];
        SH_TRY(read_given_deal(work, number, deal, error));
        SH_TRY(sh_funnel_add(&funnel, deal, error));
    }
    return sh_funnel_flush(&funnel, error);
}

/* Single hands from a whole poker deck are checked by the kernels, a batch at a time. */
static sh_status pour_hands(const void *context, uint64_t chunk, uint64_t *counts, sh_error *error)
{
    const given_deals *work = context;
    sh_given given = {work->hands, work->setup->kinds.rules, sh_choose_kernels(), work->width};
    size_t end = sh_min_u64((chunk + 1) * work->deals_per_chunk, work->deals);
    sh_batch batch;
    for (size_t row = chunk * work->deals_per_chunk; row < end; row += SH_BATCH) {
        SH_TRY(sh_load_given(&given, row, (int)sh_min_u64(end - row, SH_BATCH), &batch, error));
        SH_TRY(sh_pour_batch(work->sink, &batch, row, counts, error));
    }
    return SH_OK;
}

sh_status sh_check_whole_deals(const sh_hands *hands, int players, sh_error *error)
{
    if (players < 1 || hands->rows % (size_t)players == 0) return SH_OK;
    return SH_REFUSE_AS(error, "deal.rows_not_deals", sh_grouped(hands->rows).text, players);
}

sh_status sh_pour_given(const sh_setup *setup, bool ordered, const sh_hands *hands,
                        const sh_run *run, const sh_sink *sink, sh_error *error)
{
    const sh_rules *rules = setup->kinds.rules;
    int whole = setup->cards + setup->shared;
    given_deals work = {setup, ordered, hands, sink, hands->rows / (size_t)setup->players,
                        0,     whole};
    sh_card cards[SH_MAX_DECK];
    SH_TRY(sh_check_whole_deals(hands, setup->players, error));
    if (hands->rows) SH_TRY(read_given_row(hands, rules, 0, cards, &work.width, error));
    if (work.width != whole && (work.width != setup->cards || setup->shared != setup->board))
        return SH_REFUSE_AS(error, "deal.not_the_size_asked", sh_grouped((uint64_t)work.width).text,
                            whole);
    bool are_single = rules && setup->players == 1 && whole <= SH_MAX_HAND && !setup->fixed &&
                      setup->size == sh_deck_size(rules);
    work.deals_per_chunk = sh_chunk_size(sink, 20.0 * setup->length, are_single ? SH_BATCH : 1);
    sh_job job = {.chunks = sh_divide_up(work.deals, work.deals_per_chunk),
                  .context = &work,
                  .do_chunk = are_single ? pour_hands : pour_deals};
    return sh_run_source(sink, job, run, error);
}

/* The last cards that all players of a deal have in common, in each of the first deals. */
static sh_status count_common_cards(const sh_deal_options *options, const sh_hands *hands, int *out,
                                    sh_error *error)
{
    enum { DEALS_READ = 100 };
    size_t players = (size_t)sh_players_in(options);
    sh_card first[SH_MAX_DECK], other[SH_MAX_DECK];
    int width = 0, count = 0;
    for (size_t row = 0; row < sh_min_u64(hands->rows, DEALS_READ * players); row++) {
        bool opens = row % players == 0;
        SH_TRY(read_given_row(hands, options->rules, row, opens ? first : other,
                              opens ? &width : &count, error));
        int common = 0;
        while (!opens && count == width && common < width &&
               first[width - 1 - common] == other[width - 1 - common])
            common++;
        if (!opens) *out = sh_min(*out, common);
    }
    return SH_OK;
}

static sh_status find_shared_cards(sh_deal_options *options, const sh_hands *hands, int width,
                                   sh_error *error)
{
    int common = options->players > 1 && hands->rows ? width - 1 : 0;
    if (common) SH_TRY(count_common_cards(options, hands, &common, error));
    bool repeats = options->rules ? options->rules->decks > 1 || options->rules->jokers > 1
                                  : options->deck->copies > 1 || options->deck->replace;
    if (common && repeats) return SH_REFUSE_AS(error, "deal.may_be_shared", common);
    if (common || options->board_count || options->players > 1)
        options->shared = common ? common : (int)options->board_count;
    return SH_OK;
}

static sh_status fit_to_items(sh_deal_options *options, const sh_hands *hands, sh_error *error)
{
    if (options->until || sh_has_stages(options->source)) return SH_OK;
    sh_item_reader *reader = sh_new_item_reader(options->source, hands);
    if (!reader) return SH_OUT_OF_MEMORY(error);
    sh_status status = hands->rows ? sh_read_item_row(reader, 0, error) : SH_OK;
    int width = hands->rows ? reader->count : (int)sh_min_u64(hands->cards, SH_MAX_DRAWS);
    options->cards = sh_max(1, width - sh_max(0, options->shared));
    free(reader);
    return status;
}

sh_status sh_fit_to_hands(sh_deal_options *options, const sh_hands *hands, sh_error *error)
{
    if (options->source || options->until) return fit_to_items(options, hands, error);
    sh_kinds kinds;
    sh_card first[SH_MAX_DECK];
    int width =
        hands->element == SH_TEXT || !hands->cards ? 5 : (int)sh_min_u64(hands->cards, INT16_MAX);
    SH_TRY(sh_kinds_init(&kinds, options, error));
    SH_TRY(sh_check_whole_deals(hands, sh_players_in(options), error));
    if (hands->rows) SH_TRY(read_given_row(hands, options->rules, 0, first, &width, error));
    bool is_board_unknown = options->shared == SH_NOT_GIVEN;
    if (is_board_unknown) SH_TRY(find_shared_cards(options, hands, width, error));
    const sh_poker_game *game = sh_game_named(options->game);
    if (game && game->shared && is_board_unknown && options->shared <= 0) {
        SH_TRY(sh_check_board_is_plain(game, width, error));
        options->shared = sh_shared_in_hand(game, width);
    }

    options->cards = width;
    if (options->shared == SH_NOT_GIVEN && width > 0) return SH_OK;

    bool has_board = true;
    for (size_t i = 0; hands->rows && i < options->board_count; i++)
        has_board &=
            options->shared < width && options->shared > 0 &&
            memchr(first + width - options->shared, options->board[i], (size_t)options->shared);
    bool adds_board = !has_board && (size_t)options->shared == options->board_count;
    options->cards = adds_board ? width : width - options->shared;
    if (options->cards > 0) return SH_OK;
    return SH_REFUSE_AS(error, "deal.all_shared", sh_grouped((uint64_t)width).text,
                        options->shared);
}
