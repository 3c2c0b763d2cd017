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
    {"count.by_cards", {"dynamic programming over the draws", "對各次抽取做動態規劃"}},
    {"count.by_classes",
     {"dynamic programming over the classes of cards that the question tells apart",
      "對問題所區分的各類牌做動態規劃"}},
    {"count.by_visiting", {"visiting every deal", "逐一列舉所有牌局"}},

    /* Enumeration, and distributions with their values. */
    {"count.too_many_to_visit",
     {"there are {number} {things}, and at most {limit} are visited[[: exact_distribution "
      "counts without visiting]]",
      "共有{number}{things}，但最多只能列舉{limit}種[[：exact_distribution 不必列舉就能計算]]"}},
    {"count.more_than", {"more than {number}", "超過{number}"}},
    {"count.of_deals", {"deals", "種牌局"}},
    {"count.of_hands", {"hands", "種手牌"}},
    {"count.values_unnamed",
     {"values must be named by their cells, whose order is never guessed",
      "每個值都要標上類別的名稱，順序不會用猜的"}},
    {"count.cells_not_numbers",
     {"the cells are not numbers: give each a value with expected_value",
      "這些類別不是數字：請用 expected_value 給每個類別一個值"}},
    {"count.empty_has_no_mean",
     {"a distribution of no hands has no mean", "沒有任何手牌的分布沒有平均數"}},
    {"count.too_many_digits",
     {"the exact result has over 3,800 digits: round the values",
      "精確的結果超過 3,800 位數：請將各個值四捨五入"}},
    {"count.bad_value",
     {"the value of \"{name}\" must be a number or a fraction, such as -1, 0.95 or 3/2, not \""
      "{value}\"",
      "「{name}」的值必須是數字或分數，例如 -1、0.95 或 3/2，不能是「{value}」"}},
    {"count.cell_without_value",
     {"\"{name}\" has no value: every cell that occurs needs one, even if it is 0",
      "「{name}」沒有值：每個會出現的類別都需要一個值，即使是 0"}},
    {"count.two_values", {"\"{name}\" has two values", "「{name}」有兩個值"}},
    {"count.value_without_cell",
     {"\"{name}\" has a value, but is not a cell, such as \"{example}\"",
      "「{name}」有值，但它不是一個類別（例如「{example}」）"}},
    {"count.value_name_missing", {"the name of a value is missing", "有一個值缺少名稱"}},
    {"count.empty_has_no_fractions",
     {"a distribution of no hands has no fractions", "沒有任何手牌的分布無法寫成分數"}},
    {"count.too_many_cells", {"{cells} cells are too many", "{cells}個類別太多了"}},
    {"count.not_whole",
     {"the count of \"{name}\" must be a whole number, not \"{count}\"",
      "「{name}」的次數必須是整數，不能是「{count}」"}},
    {"count.cell_name_missing", {"the name of a cell is missing", "有一個類別缺少名稱"}},
    {"count.different_questions",
     {"the distributions answer different questions: {option} differs",
      "這些分布回答的是不同的問題：{option}不同"}},
    {"count.exact_not_added",
     {"an exact distribution has every hand already, and cannot be added to",
      "精確分布已經包含所有的手牌，不能再相加"}},
    {"count.damaged", {"the distribution is damaged", "這個分布已損壞"}},
    {"count.by_power",
     {"raising the polynomial of one draw to a power",
      "計算單次抽取之多項式的次方"}},
    {"count.by_rooks", {"inclusion and exclusion", "排容原理"}},
    {"count.by_waiting", {"solving an absorbing Markov chain", "求解吸收馬可夫鏈"}},
    {"count.not_joint",
     {"this is not a joint table[[: give two questions as of]]",
      "這不是聯合分布表[[：請在 of 指定兩個問題]]"}},
    {"count.rest_has_no_mean",
     {"the last cell holds many values, and their mean is known only for an exact count or "
      "sum, such as draws: simulate it, or give until a limit",
      "最後一格包含許多值，只有精確的計數或總和（例如 draws）才能求得它們的平均：請改用模擬，或"
      "替 until 加上限制"}},
    {"count.by_boards", {"judging one board of each class", "對每一類公共牌各判定一次"}},
    {0},
};
