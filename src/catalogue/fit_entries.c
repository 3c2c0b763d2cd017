/* The reports of tests of fit, comparisons and audits. The translations are model-made. */
#include "catalogue/catalogue.h"

const sh_entry sh_fit_entries[] = {
    /* Tests. */
    {"fit.pvalue", {"The p-value is {p}.", "p 值是{p}。"}},
    {"fit.between",
     {"The p-value is between {lower} and {upper}.", "p 值介於{lower}和{upper}之間。"}},
    {"fit.standard_error",
     {"The p-value has a standard error of {error} (seed {seed}).",
      "p 值的標準誤是{error}（種子{seed}）。"}},
    {"fit.note", {"Note: {note}.", "附註：{note}。"}},

    /* Comparisons. */
    {"fit.observations",
     {"{n} {n|observation|observations}", "{n}筆觀測值", "{n}个观测值", "{n}件の観測値"}},
    {"fit.with_intervals",
     {"{what}, with {level}% simultaneous intervals", "{what}，附{level}%聯合信賴區間",
      "{what}，附{level}%联合置信区间", "{what}、{level}%同時信頼区間つき"}},
    {"fit.effect",
     {"Total variation distance = {distance}, Cohen's w = {w}",
      "總變異距離 = {distance}，效果量 w = {w}"}},

    /* Audits. */
    {"fit.monte_carlo", {"Monte Carlo", "蒙地卡羅法", "蒙特卡罗法", "モンテカルロ法"}},
    {"fit.bound", {"bound", "上界", "上界", "上界"}},
    {"fit.too_often",
     {"too often, by {reach} standard deviations", "多出{reach}個標準差", "多出{reach}个标准差",
      "標準偏差の{reach}倍多い"}},
    {"fit.as_expected", {"as expected", "符合期望", "符合期望", "期待どおり"}},
    {"fit.too_seldom",
     {"too seldom, by {reach}", "少了{reach}個標準差", "少了{reach}个标准差",
      "標準偏差の{reach}倍少ない"}},

    /* Errors. */
    {"fit.no_positions",
     {"histories have no cards by position: choose the kind \"tests\"",
      "對局紀錄沒有各位置的牌：請把 kind 設為 \"tests\""}},
    {"fit.not_exact",
     {"expected must be an exact distribution, but this one is {kind}, and has sampling error of "
      "its own",
      "expected 必須是精確的分布，但這個分布的 kind 是「{kind}」，本身就有抽樣誤差"}},
    {"fit.against_itself",
     {"give expected: without it, an exact alternative would be tested against itself",
      "請提供 expected：否則精確的 alternative 只會和自己比較"}},
    {"fit.missing_label",
     {"{option} has a missing value (NA): leave those out, or give them a name",
      "{option}有缺失值（NA）：請把它們去掉，或給它們一個名稱"}},
    {"fit.needs_expected",
     {"expected may be left out only where {option} is a distribution, as it was made",
      "只有當{option}是沒有改過的分布時，才可以省略 expected"}},
    {"fit.absent_level",
     {"{option} has no row for the level {level}: use count(.drop = FALSE) if it never came up, or "
      "droplevels() if it is no cell",
      "{option}沒有水準{level}的那一列：如果它從未出現，請用 count(.drop = "
      "FALSE)；如果它不是一個類別，請用 droplevels()"}},
    {"fit.expected_and_p", {"give expected or p, not both", "expected 和 p 只能提供其中一個"}},
    {"fit.sum_of_p",
     {"p adds up to {total}, not 1: for weights, use expected or rescale.p = TRUE",
      "p 的總和是{total}，不是 1：如果是權重，請用 expected 或 rescale.p = TRUE"}},
    {"fit.residual_type",
     {"type must be \"pearson\" or \"standard\", not {value}",
      "type 必須是 \"pearson\" 或 \"standard\"，不能是{value}"}},
    {"fit.rows_share_deals",
     {"these hands are seats at one table, so they are not independent, as a test of fit needs. "
      "Give "
      "players to tally_hands, which then counts one seat; or use audit_deals, which tests them "
      "all",
      "這些手牌是同一桌的不同座位，彼此不獨立，不符合適合度檢定的要求。請在 tally_hands 指定 "
      "players，只計算一個"
      "座位；或改用 audit_deals 檢驗全部"}},
    {"fit.sorted_hands",
     {"the cards of these hands were sorted, so a question about their order cannot be tested",
      "這些手牌排序過，所以無法檢定和順序有關的問題"}},
    {0},
};
