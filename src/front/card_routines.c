/* Cards, rules and categories, across the binding. */
#include "cards/games.h"
#include "front/routines.h"

#include "cards/view.h"

#include <string.h>

static void release_rules(void *rules)
{
    sh_rules_free(rules);
}

const sh_rules *front_rules(front_call *call)
{
    sh_rules_options options = {0};
    const char *preset = front_text(call, "preset", "standard");
    FRONT_DO(call, sh_rules_options_init(&options, preset, &call->error));
    options.lowest_rank = front_text(call, "lowest_rank", options.lowest_rank);
    options.decks = front_int(call, "decks", options.decks);
    options.jokers = front_int(call, "jokers", options.jokers);
    options.wild = front_text(call, "wild", options.wild);
    options.bug = front_flag(call, "bug", options.bug);
    options.order = front_text(call, "order", options.order);
    options.straights = front_text(call, "straights", options.straights);
    options.tie_break = front_text(call, "tie_break", options.tie_break);
    options.suit_order = front_text(call, "suit_order", options.suit_order);
    options.royal = front_flag(call, "royal", options.royal);
    sh_rules *rules = NULL;
    FRONT_DO(call, sh_rules_new(&options, &rules, &call->error));
    return front_keep(call, rules, release_rules);
}

bool front_has_rules(front_call *call)
{
    return front_has(call, "preset") || front_has(call, "decks");
}

const sh_rules *front_rules_of_game(front_call *call)
{
    const sh_poker_game *game = sh_game_named(front_text(call, "game", NULL));
    if (game && game->needs_rules && !front_has_rules(call)) FRONT_REFUSE_AS(call, "rules.of_stud");
    return front_rules(call);
}

static front_value cards_argument(front_call *call, const char *name)
{
    front_value value = front_argument(call, name);
    if (value.shape != FRONT_SCALAR && value.shape != FRONT_VECTOR && value.shape != FRONT_MATRIX)
        front_refuse_type(call, name, &value, SH_FIXED("argument.cards"));
    value.view.origin = call->origin;
    return front_ok(call) ? value : (front_value){0};
}

static sh_hands as_one_row(sh_hands vector)
{
    return (sh_hands){vector.data, vector.element,    vector.rows > 0, vector.rows,
                      0,           vector.row_stride, vector.origin};
}

sh_hands front_rows(front_call *call, const char *name)
{
    front_value value = cards_argument(call, name);
    return value.shape == FRONT_MATRIX || value.view.element == SH_TEXT ? value.view
                                                                        : as_one_row(value.view);
}

const sh_card *front_cards(front_call *call, const char *name, size_t *count)
{
    *count = 0;
    if (!front_has(call, name)) return NULL;
    sh_hands view = front_rows(call, name);
    sh_card *cards = front_allocate(call, SH_MAX_DECK, sizeof *cards);
    if (!cards) return NULL;
    call->status = sh_read_cards(&view, cards, count, &call->error);
    if (!front_ok(call)) SH_LOCATE(&call->error, "common.place", sh_option_phrase(name));
    return cards;
}

static bool is_list_of_single_cards(const sh_hands *texts)
{
    for (size_t row = 0; row < texts->rows && row < 2; row++) {
        sh_card card = 0;
        int count = 0;
        if (sh_read_row(texts, row, &card, 1, &count, NULL) == SH_TOO_LARGE) return false;
    }
    return texts->rows > 1 && texts->rows <= SH_MAX_DECK;
}

sh_hands front_hands(front_call *call, const char *name, bool *single)
{
    front_value value = cards_argument(call, name);
    *single = value.shape == FRONT_SCALAR;
    if (value.shape == FRONT_MATRIX) return value.view;
    if (value.view.element != SH_TEXT) {
        *single = value.view.rows > 0;
        return as_one_row(value.view);
    }
    if (!is_list_of_single_cards(&value.view)) return value.view;
    size_t count = 0;
    const sh_card *cards = front_cards(call, name, &count);
    *single = true;
    return sh_hands_of_cards(cards, 1, count);
}

void front_put_cards(front_call *call, const char *name, const sh_card *cards, size_t count)
{
    FRONT_PUT_TEXTS(call, name, count, sh_card_name(cards[i]));
}

void front_put_made_text(front_call *call, const char *name, char *text)
{
    if (front_keep(call, text, sh_free)) host_put_text(call, name, text);
}

void front_put_categories(front_call *call, const sh_rules *rules)
{
    if (!front_ok(call)) return;
    sh_category order[SH_CATEGORIES];
    size_t count = (size_t)sh_rules_categories(rules, order);
    FRONT_PUT_TEXTS(call, "categories", count, sh_category_name(order[i]));
}

void front_put_rules(front_call *call, const sh_rules *rules)
{
    if (!front_ok(call)) return;
    sh_rules_options options;
    sh_rules_get_options(rules, &options);
    host_put_text(call, "lowest_rank", options.lowest_rank);
    host_put_whole(call, "decks", options.decks);
    host_put_whole(call, "jokers", options.jokers);
    host_put_text(call, "wild", options.wild);
    host_put_whole(call, "bug", options.bug);
    host_put_text(call, "order", options.order);
    host_put_text(call, "straights", options.straights);
    host_put_text(call, "tie_break", options.tie_break);
    host_put_text(call, "suit_order", options.suit_order);
    host_put_whole(call, "royal", options.royal);
}

static void route_rules(front_call *call)
{
    front_put_rules(call, front_rules(call));
}

static void route_describe_rules(front_call *call)
{
    const sh_rules *rules = front_rules(call);
    char *words = NULL;
    FRONT_DO(call, sh_rules_describe(rules, &words, &call->error));
    front_put_made_text(call, "words", words);
    front_put_categories(call, rules);
}

/* A name that is not spelt as a category's own is its own label. */
static void route_labels(front_call *call)
{
    size_t count = 0;
    const char *language = front_required_text(call, "language"), *by_category[SH_CATEGORIES];
    const char *const *names = front_texts(call, "names", &count);
    for (int c = 0; c < SH_CATEGORIES; c++)
        FRONT_DO(call, sh_category_label((sh_category)c, language, &by_category[c], &call->error));
    const char **labels = front_allocate(call, count, sizeof *labels);
    if (!labels) return;
    for (size_t i = 0; i < count; i++) {
        labels[i] = names[i] ? names[i] : "";
        for (int c = 0; c < SH_CATEGORIES; c++)
            if (strcmp(labels[i], sh_category_name((sh_category)c)) == 0)
                labels[i] = by_category[c];
    }
    host_put_texts(call, "labels", labels, count);
}

/* The cards of any number of hands of any one size, checked against no deck. */
static void route_read_cards(front_call *call)
{
    bool single = false, any_deck = front_flag(call, "any_deck", false);
    sh_hands hands = front_hands(call, "cards", &single);
    sh_card cards[SH_MAX_DECK];
    sh_hands_out out = {0};
    for (size_t row = 0, width = 0; row < hands.rows && front_ok(call); row++) {
        int count = 0;
        call->status = any_deck
                           ? sh_read_row_of_any_deck(&hands, row, cards, &count, &call->error)
                           : sh_read_row(&hands, row, cards, SH_MAX_DECK, &count, &call->error);
        if (row > 0 && (size_t)count != width)
            FRONT_REFUSE_AS(call, "deal.sizes_differ", count, width);
        call->status = sh_in_row(&hands, row, call->status, &call->error);
        width = (size_t)count;
        if (row == 0) out = front_put_array(call, "cards", SH_UINT8, width ? hands.rows : 0, width);
        for (size_t i = 0; front_ok(call) && i < width; i++)
            ((sh_card *)out.data)[row * out.row_stride + i * out.card_stride] = cards[i];
    }
    if (hands.rows == 0) front_put_array(call, "cards", SH_UINT8, 0, hands.cards);
    if (front_ok(call)) host_put_whole(call, "single", single);
}

static void route_constants(front_call *call)
{
    const char *cards[SH_JOKER + 1], *categories[SH_CATEGORIES];
    for (int card = 0; card <= SH_JOKER; card++) cards[card] = sh_card_name((sh_card)card);
    for (int c = 0; c < SH_CATEGORIES; c++) categories[c] = sh_category_name((sh_category)c);
    host_put_texts(call, "cards", cards, SH_COUNT_OF(cards));
    host_put_texts(call, "categories", categories, SH_COUNT_OF(categories));
    FRONT_PUT_NUMBERS(call, "ranks", SH_LAST_CARD + 1, sh_card_rank((sh_card)i));
    FRONT_PUT_NUMBERS(call, "suits", SH_LAST_CARD + 1, sh_card_suit((sh_card)i));
    host_put_text(call, "version", sh_version());
    host_put_text(call, "simd", sh_simd_name());
}

const front_routine front_card_routines[] = {
    {"rules", route_rules, FRONT_RULES},
    {"describe_rules", route_describe_rules, FRONT_RULES},
    {"labels", route_labels, "language names"},
    {"read_cards", route_read_cards, "any_deck cards"},
    {"constants", route_constants, ""},
    {0},
};
