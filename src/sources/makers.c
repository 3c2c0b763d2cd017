/* What urn, die, coin, card_deck, draws and stages make of their arguments. */
#include "showhand/deals.h"

#include "base/integers.h"
#include "numbers/meant.h"
#include "sources/contents.h"
#include "sources/kind_columns.h"
#include "sources/weights.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    sh_source *source;
    sh_text spelling;
    sh_error *error;
} source_maker;

static bool is_call_of(const sh_literal *literal, const char *name)
{
    return (literal->kind == SH_CALL_LITERAL || literal->kind == SH_WORD_LITERAL) &&
           strcmp(literal->text, name) == 0;
}

/* Finds each parameter's argument, by name or by place. Those that are left out are NULL. */
static sh_status match_arguments(const sh_literal *call, const char *const *names, size_t count,
                                 const sh_literal **out, sh_error *error)
{
    int next = 0;
    for (const sh_literal *argument = call->members; argument; argument = argument->next) {
        int place = argument->key ? 0 : next++;
        if (argument->key)
            SH_TRY(sh_choose("an argument", argument->key, names, count, &place, error));
        if (place >= (int)count || out[place])
            return SH_REFUSE_AS(error, "source.too_many_arguments", sh_quote(call->text).text);
        out[place] = argument;
    }
    return SH_OK;
}

static const char *text_of_literal(const sh_literal *literal)
{
    return literal->kind <= SH_TEXT_LITERAL ? literal->text : "[...]";
}

/* Leaves `*out` as it is for an argument that is left out. */
static sh_status read_whole_argument(const sh_literal *argument, const char *name, int least,
                                     int most, int *out, sh_error *error)
{
    sh_ratio number;
    if (!argument) return SH_OK;
    if (!sh_read_ratio(text_of_literal(argument), &number) || number.denominator != 1 ||
        number.numerator < least || number.numerator > most)
        return SH_REFUSE_AS(error, "common.not_in_whole_range", name, least,
                            sh_grouped((uint64_t)most).text,
                            sh_quote(text_of_literal(argument)).text);
    *out = (int)number.numerator;
    return SH_OK;
}

static sh_status read_replace(const sh_literal *argument, bool *out, sh_error *error)
{
    if (!argument || sh_read_truth(argument, out)) return SH_OK;
    return SH_REFUSE_AS(error, "source.bad_replace", sh_quote(text_of_literal(argument)).text);
}

static sh_status make_urn(source_maker *maker, const sh_literal *call, sh_pool *pool)
{
    enum { MOST_ADDED = 1000000 };
    static const char *const names[] = {"contents", "replace", "add"};
    const sh_literal *given[SH_COUNT_OF(names)] = {0};
    bool replace = false;
    int added = 0;
    SH_TRY(match_arguments(call, names, SH_COUNT_OF(names), given, maker->error));
    SH_TRY(read_replace(given[1], &replace, maker->error));
    SH_TRY(read_whole_argument(given[2], "add", 0, MOST_ADDED, &added, maker->error));
    if (!given[0]) return SH_REFUSE_AS(maker->error, "source.empty_urn");
    pool->change = added || replace ? added : -1;
    SH_TRY(sh_add_contents(maker->source, given[0], &maker->spelling, maker->error));
    if (added) sh_write(&maker->spelling, ", add=%d", added);
    if (replace && !added) sh_write(&maker->spelling, ", replace=true");
    return SH_OK;
}

static sh_status make_die(source_maker *maker, const sh_literal *call, sh_pool *pool)
{
    (void)pool;
    const sh_literal *faces = NULL, six = {.text = "6"};
    SH_TRY(match_arguments(call, (const char *[]){"faces"}, 1, &faces, maker->error));
    return sh_add_contents(maker->source, faces ? faces : &six, &maker->spelling, maker->error);
}

static sh_status make_coin(source_maker *maker, const sh_literal *call, sh_pool *pool)
{
    const sh_literal *chance = NULL;
    int64_t weights[2] = {1, 1};
    SH_TRY(match_arguments(call, (const char *[]){"p"}, 1, &chance, maker->error));
    if (chance) SH_TRY(sh_read_chance(text_of_literal(chance), weights, maker->error));
    SH_TRY(sh_add_kind(maker->source, "heads", "'heads", weights[0], maker->error));
    SH_TRY(sh_add_kind(maker->source, "tails", "'tails", weights[1], maker->error));
    sh_write(&maker->spelling, "%s", sh_spell_ratio((sh_ratio){weights[0], pool->total}).text);
    return SH_OK;
}

static sh_status read_deck_arguments(const sh_literal *call, sh_card_deck *deck, sh_error *error)
{
    enum { TOP_RANKS = 13, PAST_THE_ACE = 15 };
    static const char *const names[] = {"ranks", "suits", "copies", "replace"};
    const sh_literal *given[SH_COUNT_OF(names)] = {0};
    int top = TOP_RANKS;
    SH_TRY(match_arguments(call, names, SH_COUNT_OF(names), given, error));
    bool is_list = given[0] && given[0]->kind == SH_LIST_LITERAL;
    if (!is_list) SH_TRY(read_whole_argument(given[0], "ranks", 1, TOP_RANKS, &top, error));
    deck->ranks = is_list ? 0 : ((1U << top) - 1) << (PAST_THE_ACE - top);
    for (const sh_literal *rank = is_list ? given[0]->members : NULL; rank; rank = rank->next) {
        SH_TRY(read_whole_argument(rank, "ranks", 1, SH_MAX_RANKS, &top, error));
        deck->ranks |= 1U << top;
    }
    SH_TRY(read_whole_argument(given[1], "suits", 1, SH_MAX_SUITS, &deck->suits, error));
    SH_TRY(read_whole_argument(given[2], "copies", 1, SH_MAX_DECKS, &deck->copies, error));
    SH_TRY(read_replace(given[3], &deck->replace, error));
    return sh_check_card_deck(deck, error);
}

/* A card's value is its rank. One that has no name is called by its rank and suit. */
static sh_status make_cards(source_maker *maker, const sh_literal *call, sh_pool *pool)
{
    sh_source *source = maker->source;
    sh_card_deck deck;
    sh_card_deck_init(&deck);
    SH_TRY(read_deck_arguments(call, &deck, maker->error));
    pool->change = deck.replace ? 0 : -1;
    for (int card = 0; card <= SH_LAST_CARD; card++) {
        int rank = sh_card_rank((sh_card)card), suit = sh_card_suit((sh_card)card);
        if (!sh_has_member(deck.ranks, rank) || suit > deck.suits) continue;
        const char *name = sh_card_name((sh_card)card);
        SH_TRY(sh_add_kind(source, name ? name : sh_figure("%d-%d", rank, suit).text,
                           sh_figure("%c%d", SH_NUMBER_MARK, rank).text, deck.copies,
                           maker->error));
        source->kinds[source->count - 1].rank = (uint8_t)rank;
        source->kinds[source->count - 1].suit = (uint8_t)suit;
    }
    for (uint32_t rest = deck.ranks; rest; rest &= rest - 1)
        sh_write(&maker->spelling, "%s%d", rest == deck.ranks ? "[" : ", ", sh_lowest_bit(rest));
    sh_write(&maker->spelling, "], %d, %d, %s", deck.suits, deck.copies,
             deck.replace ? "true" : "false");
    return SH_OK;
}

static sh_status add_pool(source_maker *maker, const char *event, sh_pool **out)
{
    sh_source *source = maker->source;
    if (source->pool_count == SH_MOST_POOLS)
        return SH_FAIL_AS(maker->error, SH_TOO_LARGE, "source.too_many_branches", SH_MOST_POOLS);
    *out = &source->pools[source->pool_count++];
    **out = (sh_pool){.first = source->count, .end = source->count, .draws = -1, .event = event};
    return SH_OK;
}

static sh_status make_pool(source_maker *maker, const sh_literal *call, sh_pool *pool)
{
    static const struct {
        const char *name;
        sh_status (*make)(source_maker *maker, const sh_literal *call, sh_pool *pool);
    } makers[] = {[SH_URN] = {"urn", make_urn},
                  [SH_DIE] = {"die", make_die},
                  [SH_COIN] = {"coin", make_coin},
                  [SH_CARDS] = {"card_deck", make_cards}};
    for (size_t kind = 0; kind < SH_COUNT_OF(makers); kind++) {
        if (!is_call_of(call, makers[kind].name)) continue;
        pool->kind = (sh_pool_kind)kind;
        sh_write(&maker->spelling, "%s(", call->text);
        SH_TRY(makers[kind].make(maker, call, pool));
        sh_write(&maker->spelling, ")");
        return SH_OK;
    }
    if (is_call_of(call, "stages") || is_call_of(call, "draws"))
        return SH_REFUSE_AS(maker->error, "source.nested", call->text);
    return SH_REFUSE_AS(maker->error, "source.not_a_source",
                        sh_quote(call->text ? call->text : "[...]").text);
}

/* For a pool, or for `draws` of one. */
static sh_status make_draws(source_maker *maker, const sh_literal *call, const char *event)
{
    sh_pool *pool = NULL;
    SH_TRY(add_pool(maker, event, &pool));
    if (!is_call_of(call, "draws")) return make_pool(maker, call, pool);
    const sh_literal *given[2] = {0};
    SH_TRY(match_arguments(call, (const char *[]){"source", "n"}, 2, given, maker->error));
    if (!given[0] || !given[1]) return SH_REFUSE_AS(maker->error, "source.bad_draws");
    sh_write(&maker->spelling, "draws(");
    SH_TRY(make_pool(maker, given[0], pool));
    sh_write(&maker->spelling, ", ");
    if (given[1]->kind == SH_TEXT_LITERAL) {
        SH_TRY(
            sh_keep_in_source(maker->source, given[1]->text, &pool->draws_question, maker->error));
        sh_write_quoted(&maker->spelling, given[1]->text);
    } else {
        SH_TRY(read_whole_argument(given[1], "n", 0, SH_MAX_DRAWS, &pool->draws, maker->error));
        sh_write(&maker->spelling, "%d", pool->draws);
    }
    sh_write(&maker->spelling, ")");
    if (pool->change >= 0 || pool->draws <= pool->total) return SH_OK;
    return SH_REFUSE_AS(maker->error, "source.too_few_items", pool->draws, pool->total);
}

static sh_status join_events(source_maker *maker, const char *outer, const char *inner,
                             const char **out)
{
    sh_text text = {0};
    char *both = NULL;
    if (!outer) return sh_keep_in_source(maker->source, inner, out, maker->error);
    sh_write(&text, "(%s) and (%s)", outer, inner);
    SH_TRY(sh_text_finish(&text, &both, maker->error));
    sh_status status = sh_keep_in_source(maker->source, both, out, maker->error);
    free(both);
    return status;
}

/* A number is short for that value, and "else" holds where no earlier event has. */
static const char *event_of_key(const char *key, sh_excerpt *room)
{
    sh_ratio number;
    if (strcmp(key, "else") == 0) return "true";
    if (!sh_read_ratio(key, &number)) return key;
    *room = sh_figure("value == %s", sh_spell_ratio(number).text);
    return room->text;
}

/* A dict within a dict ends with an empty pool, for where none of its own events holds. */
static sh_status make_branches(source_maker *maker, const sh_literal *stage, const char *event)
{
    if (stage->kind != SH_LIST_LITERAL) return make_draws(maker, stage, event);
    if (!stage->members) return SH_REFUSE_AS(maker->error, "source.bad_branches");
    for (const sh_literal *branch = stage->members; branch; branch = branch->next) {
        const char *both = NULL;
        if (!branch->key || !*branch->key) return SH_REFUSE_AS(maker->error, "source.bad_branches");
        sh_write(&maker->spelling, branch == stage->members ? "{" : ", ");
        sh_write_quoted(&maker->spelling, branch->key);
        sh_write(&maker->spelling, ": ");
        SH_TRY(join_events(maker, event, event_of_key(branch->key, &(sh_excerpt){0}), &both));
        SH_TRY(make_branches(maker, branch, both));
    }
    sh_write(&maker->spelling, "}");
    sh_pool *passed = NULL;
    if (event) SH_TRY(add_pool(maker, event, &passed));
    if (passed) passed->draws = 0;
    return SH_OK;
}

static sh_status make_stage(source_maker *maker, const sh_literal *literal, const char *name)
{
    sh_source *source = maker->source;
    if (source->stage_count == SH_MAX_STAGES)
        return SH_FAIL_AS(maker->error, SH_TOO_LARGE, "source.too_many_stages", SH_MAX_STAGES);
    sh_stage *stage = &source->stages[source->stage_count++];
    *stage = (sh_stage){.first_pool = source->pool_count, .first = source->count};
    if (name) SH_TRY(sh_keep_in_source(source, name, &stage->name, maker->error));
    SH_TRY((name ? make_branches : make_draws)(maker, literal, NULL));
    stage->end_pool = source->pool_count;
    stage->end = source->count;
    for (int i = stage->first_pool; name && i < stage->end_pool; i++)
        if (source->pools[i].draws < 0 && !source->pools[i].draws_question)
            source->pools[i].draws = 1;
    return SH_OK;
}

static sh_status make_stages(source_maker *maker, const sh_literal *call)
{
    if (!call->members) return SH_REFUSE_AS(maker->error, "source.unnamed_stage");
    for (const sh_literal *stage = call->members; stage; stage = stage->next) {
        if (!stage->key || !*stage->key) return SH_REFUSE_AS(maker->error, "source.unnamed_stage");
        for (const sh_literal *other = call->members; other != stage; other = other->next)
            if (strcmp(other->key, stage->key) == 0)
                return SH_REFUSE_AS(maker->error, "source.named_twice", sh_quote(stage->key).text);
        sh_write(&maker->spelling, stage == call->members ? "stages(" : ", ");
        sh_write_quoted(&maker->spelling, stage->key);
        sh_write(&maker->spelling, "=");
        sh_status status = make_stage(maker, stage, stage->key);
        if (status != SH_OK) SH_LOCATE(maker->error, "source.in_stage", sh_quote(stage->key).text);
        SH_TRY(status);
    }
    sh_write(&maker->spelling, ")");
    return SH_OK;
}

static sh_status make_source(source_maker *maker, const sh_literal *literal)
{
    sh_source *source = maker->source;
    SH_TRY(is_call_of(literal, "stages") ? make_stages(maker, literal)
                                         : make_stage(maker, literal, NULL));
    SH_TRY(sh_finish_columns(source, maker->error));
    if (maker->spelling.failed) return SH_OUT_OF_MEMORY(maker->error);
    return sh_keep_in_source(source, maker->spelling.data, &source->text, maker->error);
}

sh_status sh_source_new(const char *text, sh_source **out, sh_error *error)
{
    source_maker maker = {.source = calloc(1, sizeof(sh_source)), .error = error};
    sh_literal *literal = NULL;
    sh_status status =
        maker.source ? sh_read_literal(text, &literal, error) : SH_OUT_OF_MEMORY(error);
    if (status == SH_OK) status = make_source(&maker, literal);
    sh_free_literal(literal);
    free(maker.spelling.data);
    if (status != SH_OK) sh_source_free(maker.source);
    *out = status == SH_OK ? maker.source : NULL;
    return status;
}
