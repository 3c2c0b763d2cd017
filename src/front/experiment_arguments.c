/* The experiment, across the binding. Hands bring theirs as the arguments that start with
 * ".from.", and what the caller gives comes before it. */
#include "front/routines.h"

#include "base/integers.h"
#include "cards/view.h"

static const char carried_prefix[] = ".from.";

static const sh_card *read_cards_of_any_deck(front_call *call, const char *name, size_t *count)
{
    sh_hands view = front_rows(call, name);
    sh_card *cards = front_allocate(call, SH_MAX_DECK, sizeof *cards);
    int read = 0;
    for (size_t row = 0; row < view.rows && front_ok(call); row++) {
        call->status = sh_read_row_of_any_deck(&view, row, cards, &read, &call->error);
        if (!front_ok(call)) SH_LOCATE(&call->error, "common.place", sh_option_phrase(name));
    }
    *count = (size_t)read;
    return cards;
}

static void read_seen_cards(front_call *call, const char *name, bool is_poker,
                            const sh_card **cards, size_t *count)
{
    if (front_has(call, name))
        *cards = (is_poker ? front_cards : read_cards_of_any_deck)(call, name, count);
}

static void read_size(front_call *call, const char *name, uint64_t least, uint64_t most, int *size)
{
    if (front_has(call, name)) *size = (int)front_whole(call, name, least, most);
}

static bool has_seen_cards(front_call *call)
{
    return front_argument(call, "known").view.rows || front_argument(call, "board").view.rows ||
           front_argument(call, "dead").view.rows;
}

static bool has_any_deck(front_call *call)
{
    return front_has_rules(call) || front_has(call, "ranks") || front_has(call, "drawn_from");
}

/* Changes only what is given. Rules, a deck and a source take each other's place. */
static void read_experiment_over(front_call *call, sh_experiment *experiment)
{
    sh_deal_options *deal = &experiment->deal;
    bool has_deck = front_has(call, "ranks"), has_rules = front_has_rules(call);
    bool has_source = front_has(call, "drawn_from");
    if (has_deck || has_rules || has_source) {
        deal->source = has_source ? front_source(call) : NULL;
        deal->rules = has_rules ? front_rules(call) : NULL;
        deal->deck = has_deck ? front_deck(call) : NULL;
    }
    deal->until = front_text(call, "until", deal->until);
    read_size(call, "cards", 1, deal->source ? SH_MAX_DRAWS : SH_MAX_DECK, &deal->cards);
    read_size(call, "players", 1, SH_MAX_DECK, &deal->players);
    read_size(call, "shared", 0, SH_MAX_DECK, &deal->shared);
    if (deal->source && has_seen_cards(call)) FRONT_REFUSE_AS(call, "source.with_known");
    read_seen_cards(call, "known", !deal->deck, &deal->known, &deal->known_count);
    read_seen_cards(call, "board", !deal->deck, &deal->board, &deal->board_count);
    read_seen_cards(call, "dead", !deal->deck, &deal->dead, &deal->dead_count);
    deal->game = front_text(call, "game", deal->game);
    experiment->ordered = front_flag(call, "ordered", experiment->ordered);
}

sh_experiment front_carried_experiment(front_call *call)
{
    static const char *const selections[] = {[SH_SOME_CARDS] = "cards",
                                             [SH_CHANGED_HANDS] = "changed",
                                             [SH_WHOLE_HANDS] = "hands",
                                             [SH_WHOLE_DEALS] = "deals"};
    sh_experiment experiment;
    sh_experiment_init(&experiment);
    bool is_deck_given = has_any_deck(call);
    const char *before = call->prefix;
    call->prefix = carried_prefix;
    if (front_flag(call, "mixed", false) && !is_deck_given)
        FRONT_REFUSE_AS(call, "deal.mixed_experiments");
    const char *kept = front_text(call, "kept", NULL);
    if (kept) {
        int selection = SH_SOME_CARDS;
        FRONT_DO(call, sh_choose("kept", kept, selections, SH_COUNT_OF(selections), &selection,
                                 &call->error));
        read_experiment_over(call, &experiment);
        experiment.has_known_seats = front_flag(call, "seated", false);
        sh_card *room = front_allocate(call, SH_MAX_DECK, sizeof *room);
        if (room) sh_narrow_experiment(&experiment, (sh_selection)selection, room);
    }
    call->prefix = before;
    return experiment;
}

sh_experiment front_experiment(front_call *call)
{
    sh_experiment experiment = front_carried_experiment(call);
    read_experiment_over(call, &experiment);
    return experiment;
}

sh_deal_options front_deal(front_call *call)
{
    sh_deal_options deal = front_experiment(call).deal;
    if (!deal.rules && !deal.deck && !deal.source) deal.rules = front_rules_of_game(call);
    return deal;
}

const sh_rules *front_rules_of_hands(front_call *call, const sh_experiment *carried)
{
    if (carried->deal.source) FRONT_REFUSE_AS(call, "source.not_cards");
    if (front_has_rules(call) || (!carried->deal.rules && !carried->deal.deck))
        return front_rules_of_game(call);
    if (carried->deal.deck) FRONT_REFUSE_AS(call, "deal.not_poker");
    return carried->deal.rules;
}

bool front_knows_deck(front_call *call)
{
    const char *before = call->prefix;
    bool is_given = has_any_deck(call);
    call->prefix = carried_prefix;
    bool is_carried = has_any_deck(call);
    call->prefix = before;
    return is_given || is_carried;
}

void front_advise_on_deck(front_call *call)
{
    static const char *const causes[] = {"card.twice", "card.no_joker", "card.number_out_of_range"};
    int cause = 0;
    if (call->status == SH_INVALID &&
        sh_choose("", call->error.code, causes, SH_COUNT_OF(causes), &cause, NULL) == SH_OK)
        SH_LOCATE(&call->error, "deal.or_another_deck");
}

void front_put_deck(front_call *call, const sh_card_deck *deck)
{
    if (!front_ok(call)) return;
    int ranks[SH_MAX_RANKS];
    size_t count = 0;
    for (uint32_t rest = deck->ranks; rest; rest &= rest - 1) ranks[count++] = sh_lowest_bit(rest);
    FRONT_PUT_NUMBERS(call, "ranks", count, ranks[i]);
    host_put_whole(call, "suits", deck->suits);
    host_put_whole(call, "copies", deck->copies);
    host_put_whole(call, "replace", deck->replace);
}

void front_put_rules_or_deck(front_call *call, const sh_deal_options *deal)
{
    if (deal->source && front_ok(call))
        host_put_text(call, "drawn_from", sh_source_text(deal->source));
    else if (deal->deck)
        front_put_deck(call, deal->deck);
    else
        front_put_rules(call, deal->rules);
}

/* Cards go by name, unless one has none. */
static void put_cards_of_any_deck(front_call *call, const char *name, const sh_card *cards,
                                  size_t count)
{
    bool named = true;
    for (size_t i = 0; i < count; i++) named &= cards[i] <= SH_JOKER;
    if (named)
        front_put_cards(call, name, cards, count);
    else
        FRONT_PUT_NUMBERS(call, name, count, cards[i] + call->origin);
}

void front_put_seen_cards(front_call *call, const sh_deal_options *deal)
{
    if (!front_ok(call)) return;
    put_cards_of_any_deck(call, "known", deal->known, deal->known_count);
    put_cards_of_any_deck(call, "board", deal->board, deal->board_count);
    put_cards_of_any_deck(call, "dead", deal->dead, deal->dead_count);
}
