/* The limits of counting, and how a count was made. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_count_entries[] = {
    {"count.out_of_reach",
     {"the exact answer is out of reach: counting would take over 40 million steps or 500 MB, "
      "and visiting every deal over a minute[[. Simulate it, with simulate_hands or method \""
      "monte_carlo\"]]",
      "算不出精確的答案：計數要超過四千萬個步驟或 500 MB，逐一列舉所有牌局也要超過一分鐘[[。請改"
      "用模擬：simulate_hands 或 method \"monte_carlo\"]]"}},
    {"count.too_large", {"the count is too large", "計算量太大"}},
    {"count.too_many_values",
     {"the question has too many different values, where a distribution has at most 65,536: "
      "group them, as with // or with cells of your own",
      "這個問題可能的值太多，一個分布最多只能有 65,536 種：請將它們分組，例如用 // 或自訂的類別"}},
    {"count.too_many_to_trace",
     {"a trace follows at most 1,001 cells, not {cells}",
      "最多只能追蹤 1,001 個類別，不能是{cells}個"}},
    {"count.given_never",
     {"given never holds: no deal meets it[[. Check it against cards, known and dead]]",
      "已知條件不可能成立：沒有任何牌局符合[[。請對照 cards、known 和 dead 檢查]]"}},
    {"count.given_unseen",
     {"given never held in {deals} {deals|deal|deals}[[: deal more with n, or put what is certain into "
      "known]]",
      "模擬的{deals}局中，沒有一局符合已知條件[[：請用 n 增加局數，或把確定的牌放進 known]]"}},
    {"count.hidden_row",
     {"the row \"{row}\" is never reached: the earlier row \"{earlier}\" takes all its hands. Put "
      "the narrower row first",
      "永遠輪不到「{row}」這一列：它的手牌都歸入了前面的「{earlier}」。請把範圍較小的一列放在前面"}},
    {"count.hidden_by_several",
     {"the row \"{row}\" is never reached: the row \"{earlier}\" and those before it take all its "
      "hands. Move it up, or leave it out",
      "永遠輪不到「{row}」這一列：它的手牌都歸入了「{earlier}」和更前面的幾列。請把它往前移，或將它"
      "刪除"}},
    {"count.none_has_no_mean",
     {"some deals have no such card, so its place has no mean: deal more cards, or leave those "
      "deals out[[ with given]]",
      "有些牌局裡沒有這樣的牌，所以它的位置沒有平均數：請多發幾張，或排除那些牌局[[（使用 given）]]"}},
    {"count.no_formula",
     {"formulas are derived for one deck without wild cards[[: exact_distribution counts under "
      "any rules]]",
      "只有單副牌且沒有百搭牌時，才能推導公式[[：exact_distribution 在任何規則下都能計算]]"}},

    /* How a count was made. */
    {"count.by_ranks", {"dynamic programming over the ranks", "對點數做動態規劃"}},
    {"count.by_cards",
     {"dynamic programming over the cards in the order dealt", "依發牌順序對各張牌做動態規劃"}},
    {"count.by_classes",
     {"dynamic programming over the classes of cards that the question tells apart",
      "對問題所區分的各類牌做動態規劃"}},
    {"count.by_visiting", {"visiting every deal", "逐一列舉所有牌局"}},
    {0},
};
