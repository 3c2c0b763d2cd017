/* What the categories are called. */
#include "cards/rules.h"

#include "base/utf8.h"
#include "catalogue/catalogue.h"

#include <string.h>

enum { MOST_SYNONYMS = 8 };

static const struct {
    const char *name, *code;
    const char *synonyms[MOST_SYNONYMS];
} category_words[SH_CATEGORIES] = {
    {"five_of_a_kind",
     "category.five_of_a_kind",
     {"5 of a kind", "quints", "ファイブオブアカインド"}},
    {"royal_flush",
     "category.royal_flush",
     {"royal", "royal straight flush", "皇家同花順", "同花大顺", "ロイヤルフラッシュ"}},
    {"straight_flush", "category.straight_flush", {NULL}},
    {"four_of_a_kind",
     "category.four_of_a_kind",
     {"4 of a kind", "quads", "四條", "铁支", "フォーオブアカインド"}},
    {"full_house", "category.full_house", {"boat", "full boat", "葫蘆", "福禄", "俘虜"}},
    {"flush", "category.flush", {NULL}},
    {"straight", "category.straight", {NULL}},
    {"three_of_a_kind",
     "category.three_of_a_kind",
     {"3 of a kind", "trips", "set", "スリーオブアカインド"}},
    {"two_pair", "category.two_pair", {"two pairs", "2 pair", "2 pairs", "二對", "二对"}},
    {"one_pair", "category.one_pair", {"pair", "1 pair", "對子", "对子"}},
    {"high_card",
     "category.high_card",
     {"no pair", "nothing", "散牌", "五烂", "烏龍", "ノーペア", "ブタ"}},
};

const char *sh_category_name(sh_category category)
{
    return (unsigned)category < SH_CATEGORIES ? category_words[category].name : NULL;
}

static const char *const *labels_of_category(sh_category category)
{
    return sh_entry_of(category_words[category].code)->in;
}

sh_status sh_category_label(sh_category category, const char *language, const char **out,
                            sh_error *error)
{
    int index = 0;
    if (!sh_category_name(category))
        return SH_REFUSE_AS(error, "rules.unknown_category_number", (int)category);
    SH_TRY(sh_choose("language", language, sh_language_names, SH_LANGUAGES, &index, error));
    *out = labels_of_category(category)[index];
    return SH_OK;
}

sh_status sh_parse_category(const char *text, sh_category *out, sh_error *error)
{
    const char *end = text + strlen(text);
    for (int category = 0; category < SH_CATEGORIES; category++) {
        bool found = false;
        const char *const *labels = labels_of_category((sh_category)category);
        for (int i = 0; i < SH_LANGUAGES; i++) found = found || sh_spells(text, end, labels[i]);
        for (int i = 0; i < MOST_SYNONYMS; i++)
            found = found || sh_spells(text, end, category_words[category].synonyms[i]);
        if (!found) continue;
        *out = (sh_category)category;
        return SH_OK;
    }
    return SH_REFUSE_AS(error, "rules.not_a_category", sh_quote(text).text);
}

const char *sh_category_words(sh_category category)
{
    return labels_of_category(category)[SH_ENGLISH];
}

sh_phrase sh_category_phrase(sh_category category)
{
    return SH_PHRASE(category_words[category].code);
}
