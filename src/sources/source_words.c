#include "sources/source_words.h"
#include <string.h>

#include "base/integers.h"
#include "numbers/meant.h"

#include <stdlib.h>

enum { USUAL_FACES = 6 };

static sh_phrase draws_from_pool(const sh_source *source, const sh_pool *pool, int draws)
{
    sh_phrase number = SH_PHRASE_IF(draws >= 0, "source.so_many", sh_grouped((uint64_t)draws).text);
    draws = abs(draws);
    sh_digits size = sh_grouped((uint64_t)pool->total);
    bool is_numbered = sh_is_numbered_pool(source, pool);
    if (pool->kind == SH_COIN) return SH_PHRASE("source.tosses", number, draws);
    if (pool->kind == SH_CARDS) return SH_PHRASE("source.cards", number, draws);
    if (pool->kind == SH_URN)
        return SH_PHRASE(is_numbered ? "source.balls" : "source.draws_from_urn", number, draws,
                         size.text);
    if (is_numbered && pool->total != USUAL_FACES)
        return SH_PHRASE("source.throws_of_faces", number, draws, size.text);
    return SH_PHRASE("source.throws", number, draws);
}

sh_phrase sh_draws_in_words(const sh_source *source, int draws, int players, sh_kept_phrase until)
{
    bool has_rule = until.text && *until.text;
    if (sh_has_stages(source)) return SH_PHRASE("source.stages", source->stage_count);
    sh_phrase what =
        source ? draws_from_pool(source, source->pools, has_rule ? SH_SEVERAL_UNSAID : draws)
               : SH_PHRASE("source.cards", "", 2);
    if (has_rule) return SH_PHRASE("source.until", what, until);
    return players > 1 ? SH_PHRASE("source.for_players", what, players) : what;
}

static void list_kinds(sh_text *text, const sh_source *source, const sh_pool *pool)
{
    enum { KINDS_SHOWN = 12 };
    int count = pool->end - pool->first;
    bool is_even = sh_is_even_pool(source, pool) && (pool->kind != SH_URN || pool->total == count);
    if (count > 2 && sh_is_numbered_pool(source, pool)) {
        SH_SAY(text, "report.from_to", 1, count);
        return;
    }
    for (int i = 0; i < sh_min(count, KINDS_SHOWN); i++) {
        const sh_kind *kind = &source->kinds[pool->first + i];
        sh_ratio weight = {kind->weight, pool->kind == SH_URN ? 1 : pool->total};
        if (i) SH_SAY(text, "common.comma");
        sh_excerpt item = sh_quote(source->items.texts[kind->item]);
        if (is_even)
            SH_SAY(text, "common.text", item.text);
        else
            SH_SAY(text, "source.with_weight", item.text, sh_spell_ratio(weight).text);
    }
    if (count > KINDS_SHOWN)
        SH_SAY(text, "source.and_more", sh_grouped((uint64_t)(count - KINDS_SHOWN)).text);
}

static void describe_pool(sh_text *text, const sh_source *source, const sh_pool *pool)
{
    static const char *const codes[] = {[SH_URN] = "source.an_urn",
                                        [SH_DIE] = "source.a_die",
                                        [SH_COIN] = "source.a_coin",
                                        [SH_CARDS] = "source.a_deck"};
    sh_text kinds = {0};
    if (pool->kind != SH_CARDS) list_kinds(&kinds, source, pool);
    if (pool->kind == SH_CARDS) sh_write(&kinds, "%d", (int)pool->total);
    SH_SAY(text, codes[pool->kind], sh_written(&kinds));
    sh_release_part(text, &kinds);
    if (pool->change > 0) SH_SAY(text, "source.with_more", pool->change);
    if (pool->change == 0 && (pool->kind == SH_URN || pool->kind == SH_CARDS))
        SH_SAY(text, "source.goes_back");
}

static void describe_branch(sh_text *text, const sh_source *source, const sh_stage *stage,
                            const sh_pool *pool)
{
    sh_text what = {0};
    if (pool->draws_question) SH_SAY(&what, "source.asked_draws", pool->draws_question);
    if (pool->draws > 1 || pool->draws == 0)
        SH_SAY(&what, "source.fixed_draws", sh_grouped((uint64_t)pool->draws).text);
    describe_pool(&what, source, pool);
    if (!stage->name)
        SH_SAY(text, "source.sentence", sh_written(&what));
    else if (pool->event && strcmp(pool->event, "true") == 0)
        SH_SAY(text, "source.otherwise", stage->name, sh_written(&what));
    else if (pool->event)
        SH_SAY(text, "source.branch", stage->name, pool->event, sh_written(&what));
    else
        SH_SAY(text, "common.place", stage->name, sh_written(&what));
    sh_release_part(text, &what);
}

void sh_describe_source(sh_text *text, const sh_source *source)
{
    int urns = 0, lines = 0;
    for (const sh_stage *stage = source->stages; stage < source->stages + source->stage_count;
         stage++) {
        bool has_urn = false;
        for (const sh_pool *pool = source->pools + stage->first_pool;
             pool < source->pools + stage->end_pool; pool++) {
            if (pool->first == pool->end) continue;
            if (lines++) sh_write(text, "\n");
            describe_branch(text, source, stage, pool);
            has_urn |= pool->change != 0;
        }
        urns += has_urn;
    }
    if (urns > 1) SH_SAY(text, "source.own_urns");
}

bool sh_is_usual_source(const sh_source *source)
{
    const sh_pool *pool = source->pools;
    if (sh_has_stages(source)) return false;
    if (pool->kind == SH_COIN) return sh_is_even_pool(source, pool);
    return sh_is_numbered_pool(source, pool) && pool->change == (pool->kind == SH_URN ? -1 : 0);
}
