/* The categories of hands. Each of these labels is also understood as input. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_category_entries[] = {
    {"category.five_of_a_kind", {"five of a kind", "五條", "五条", "ファイブカード"}},
    {"category.royal_flush",
     {"royal flush", "同花大順", "皇家同花顺", "ロイヤルストレートフラッシュ"}},
    {"category.straight_flush", {"straight flush", "同花順", "同花顺", "ストレートフラッシュ"}},
    {"category.four_of_a_kind", {"four of a kind", "鐵支", "四条", "フォーカード"}},
    {"category.full_house", {"full house", "福祿", "葫芦", "フルハウス"}},
    {"category.flush", {"flush", "同花", "同花", "フラッシュ"}},
    {"category.straight", {"straight", "順子", "顺子", "ストレート"}},
    {"category.three_of_a_kind", {"three of a kind", "三條", "三条", "スリーカード"}},
    {"category.two_pair", {"two pair", "兩對", "两对", "ツーペア"}},
    {"category.one_pair", {"one pair", "一對", "一对", "ワンペア"}},
    {"category.high_card", {"high card", "五爛", "高牌", "ハイカード"}},
    {0},
};
