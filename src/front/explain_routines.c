/* Reasoning, across the binding. */
#include "front/routines.h"

static const char *const format_keys[] = {
    [SH_PLAIN_TEXT] = "text", [SH_MARKDOWN] = "markdown", [SH_LATEX] = "latex", [SH_HTML] = "html"};

static void route_reasons_of_count(front_call *call)
{
    const sh_rules *rules = front_rules(call);
    const char *name = front_required_text(call, "category");
    sh_category category = SH_HIGH_CARD;
    uint64_t count = 0;
    FRONT_DO(call, sh_parse_category(name, &category, &call->error));
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++) {
        char *phrase = NULL;
        FRONT_DO(call,
                 sh_explain_count(category, rules, format, NULL, &count, &phrase, &call->error));
        front_put_phrase(call, format_keys[format], front_keep(call, phrase, sh_free));
    }
    if (!front_ok(call)) return;
    host_put_text(call, "category", sh_category_name(category));
    host_put_whole(call, "count", (int64_t)count);
}

static void route_reasons_of_hand(front_call *call)
{
    sh_hands hand = front_rows(call, "hand");
    sh_category category = SH_HIGH_CARD;
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++) {
        char *phrase = NULL;
        FRONT_DO(call, sh_explain_hand(&hand, format, NULL, &category, &phrase, &call->error));
        front_put_phrase(call, format_keys[format], front_keep(call, phrase, sh_free));
    }
    if (front_ok(call)) host_put_text(call, "category", sh_category_name(category));
}

static void put_formula(front_call *call, const sh_query *query, const sh_run *run)
{
    char *texts[SH_HTML + 1] = {NULL};
    FRONT_RUN(call, sh_query_formula(query, run, texts, &call->error));
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++)
        if (texts[format]) front_keep(call, texts[format], sh_free);
    if (front_ok(call) && *texts)
        host_put_texts(call, "formula", (const char *[]){texts[SH_PLAIN_TEXT], texts[SH_LATEX]}, 2);
}

static void route_derivation(front_call *call)
{
    const sh_query *query = front_query(call, front_deal(call));
    const sh_run *run = front_threads(call);
    char *phrases[SH_HTML + 1] = {NULL}, *fraction = NULL;
    double value = 0;
    FRONT_RUN(call, sh_query_explain(query, NULL, run, phrases, &fraction, &value, &call->error));
    front_keep(call, fraction, sh_free);
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++)
        front_keep(call, phrases[format], sh_free);
    if (!front_ok(call)) return;
    host_put_text(call, "fraction", fraction);
    for (sh_format format = SH_PLAIN_TEXT; format <= SH_HTML; format++)
        front_put_phrase(call, format_keys[format], phrases[format]);
    host_put_number(call, "value", value);
    put_formula(call, query, run);
}

const front_routine front_explain_routines[] = {
    {"explain_count", route_reasons_of_count, FRONT_RULES "category"},
    {"explain_hand", route_reasons_of_hand, "hand"},
    {"explain", route_derivation, FRONT_QUERY FRONT_DEAL},
    {0},
};
