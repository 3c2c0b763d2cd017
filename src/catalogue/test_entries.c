/* What people call the tests of an audit. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_test_entries[] = {
    {"test.categories", {"hand categories", "牌型"}},
    {"test.rare_categories", {"rare categories", "罕見牌型"}},
    {"test.cards", {"frequencies of cards", "各張牌的出現次數"}},
    {"test.ranks", {"ranks", "點數"}},
    {"test.suits", {"suits", "花色"}},
    {"test.positions", {"cards by position", "各位置的牌"}},
    {"test.starting_hands", {"starting hands", "起手牌"}},
    {"test.overlap", {"overlap with the deal before", "和前一局重複的牌"}},
    {"test.runs", {"runs of like results", "相似結果的連串"}},
    {"test.faces", {"frequencies of the items", "各種結果的出現次數"}},
    {"test.longest_run", {"the longest run", "最長的連串"}},
    {"test.pairs", {"pairs in a row", "前後相連的兩次"}},
    {"test.column_runs", {"runs down the columns", "各欄由上而下的連串"}},
    {"test.colour_runs", {"runs of red and black", "紅牌與黑牌的連串"}},
    {"test.relative_positions", {"positions against the deck before", "相對於前一副牌的位置"}},
    {"test.rising_sequences", {"rising sequences", "遞增序列"}},
    {"test.relative_rising_sequences",
     {"rising sequences against the deck before", "相對於前一副牌的遞增序列"}},
    {"test.seats", {"best hands by seat", "各座位拿到最大牌的次數"}},
    {"test.seat_ranks", {"ranks by seat", "各座位的點數"}},
    {"test.stretches", {"stretches of the record", "紀錄中的各段"}},
    {"test.repeats", {"deals that repeat", "重複的牌局"}},
    {"test.carry_over", {"traces of the deal before", "前一局留下的痕跡"}},
    {"test.coolers", {"strong hands that meet", "強牌相撞"}},
    {"test.suit_patterns", {"suit patterns", "花色分配"}},
    {"test.points", {"high-card points", "大牌點"}},
    {"test.question", {"your own question", "自訂的問題"}},
    {"test.parts", {"single players, dealers or periods", "個別的玩家、發牌者或時段"}},
    {"test.no_quick_method",
     {"these {cells} cells expect too few counts for the chi-square approximation, and are too many "
      "to simulate quickly[[: give pool, or the method \"monte_carlo\"]]",
      "這{cells}個類別的期望次數太少，不適用卡方近似，類別又多到無法很快模擬[[：請設定 pool，或使用 "
      "method \"monte_carlo\"]]"}},
    {"test.patterns_unequal",
     {"these cells are patterns, which are not equally likely[[: give expected, such as the "
      "exact_distribution of pattern(suit)]]",
      "這些類別是張數分配，它們的機率並不相等[[：請指定 expected，例如 pattern(suit) 的 "
      "exact_distribution]]"}},
    {0},
};
