/* What the categories are called. */
#include "cards/rules.h"

#include "base/utf8.h"

#include <string.h>

enum { LANGUAGES = 4, MOST_SYNONYMS = 8 };

static const char *const language_codes[LANGUAGES] = {"en", "zh-TW", "zh-CN", "ja"};

static const struct {
    const char *name;
    const char *labels[LANGUAGES];
    const char *synonyms[MOST_SYNONYMS];
} category_words[SH_CATEGORIES] = {
    {"five_of_a_kind",
     {"five of a kind", "五條", "五条", "ファイブカード"},
     {"5 of a kind", "quints", "ファイブオブアカインド"}},
    {"royal_flush",
     {"royal flush", "同花大順", "皇家同花顺", "ロイヤルストレートフラッシュ"},
     {"royal", "royal straight flush", "皇家同花順", "同花大顺", "ロイヤルフラッシュ"}},
    {"straight_flush", {"straight flush", "同花順", "同花顺", "ストレートフラッシュ"}, {NULL}},
    {"four_of_a_kind",
     {"four of a kind", "鐵支", "四条", "フォーカード"},
     {"4 of a kind", "quads", "四條", "铁支", "フォーオブアカインド"}},
    {"full_house",
     {"full house", "福祿", "葫芦", "フルハウス"},
     {"boat", "full boat", "葫蘆", "福禄", "俘虜"}},
    {"flush", {"flush", "同花", "同花", "フラッシュ"}, {NULL}},
    {"straight", {"straight", "順子", "顺子", "ストレート"}, {NULL}},
    {"three_of_a_kind",
     {"three of a kind", "三條", "三条", "スリーカード"},
     {"3 of a kind", "trips", "set", "スリーオブアカインド"}},
    {"two_pair",
     {"two pair", "兩對", "两对", "ツーペア"},
     {"two pairs", "2 pair", "2 pairs", "二對", "二对"}},
    {"one_pair", {"one pair", "一對", "一对", "ワンペア"}, {"pair", "1 pair", "對子", "对子"}},
    {"high_card",
     {"high card", "五爛", "高牌", "ハイカード"},
     {"no pair", "nothing", "散牌", "五烂", "烏龍", "ノーペア", "ブタ"}},
};

const char *sh_category_name(sh_category category)
{
    return (unsigned)category < SH_CATEGORIES ? category_words[category].name : NULL;
}

sh_status sh_category_label(sh_category category, const char *language, const char **out,
                            sh_error *error)
{
    int index = 0;
    if (!sh_category_name(category)) return SH_REFUSE(error, "no category is %d", (int)category);
    SH_TRY(sh_choose("language", language, language_codes, LANGUAGES, &index, error));
    *out = category_words[category].labels[index];
    return SH_OK;
}

sh_status sh_parse_category(const char *text, sh_category *out, sh_error *error)
{
    const char *end = text + strlen(text);
    for (int category = 0; category < SH_CATEGORIES; category++) {
        bool found = false;
        for (int i = 0; i < LANGUAGES; i++)
            found = found || sh_spells(text, end, category_words[category].labels[i]);
        for (int i = 0; i < MOST_SYNONYMS; i++)
            found = found || sh_spells(text, end, category_words[category].synonyms[i]);
        if (!found) continue;
        *out = (sh_category)category;
        return SH_OK;
    }
    return SH_REFUSE(error, "\"%s\" is not a category of hands, such as \"full_house\"",
                     sh_quote(text).text);
}

const char *sh_category_words(sh_category category)
{
    return category_words[category].labels[0];
}
