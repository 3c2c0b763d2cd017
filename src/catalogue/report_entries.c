/* The reports of distributions, probabilities and decks, and what all reports share. */
#include "catalogue/catalogue.h"

const sh_entry sh_report_entries[] = {
    {"report.two_lines", {"{first}\n{second}", "{first}\n{second}"}},
    {"report.equals", {" = {value}", " = {value}"}},
    {"report.from_to", {"{from} to {to}", "{from}到{to}"}},
    {"report.passes", {"{shuffle} x {passes}", "{shuffle} x {passes}"}},
    {"report.moments", {"Mean {mean}, variance {variance}", "平均數{mean}，變異數{variance}"}},
    {"report.mean", {"mean", "平均數", "平均数", "平均"}},
    {"report.variance", {"variance", "變異數", "方差", "分散"}},
    {"report.deviation", {"standard deviation", "標準差", "标准差", "標準偏差"}},

    /* Decks. */
    {"report.deck",
     {"{cards} {cards|card|cards}: {count|rank|ranks} {ranks} in {suits} "
      "{suits|suit|suits}{copies}.",
      "{cards}張牌：點數{ranks}，{suits}種花色{copies}。"}},
    {"report.copies", {", {copies} copies of each", "，每種{copies}張"}},
    {"report.replaced",
     {" Each card goes back before the next is drawn.", "每抽一張就放回，再抽下一張。"}},

    /* Probabilities. */
    {"report.probability", {"P({event})", "P({event})"}},
    {"report.conditional",
     {"P({event}, given {given})", "P({event}，條件為{given})", "P({event}，条件为{given})",
      "P({event}、条件{given})"}},
    {"report.one_in",
     {"{value} (1 in {odds})", "{value}（每{odds}次有 1 次）", "{value}（每{odds}次有 1 次）",
      "{value}（{odds}回に 1 回）"}},
    {"report.counted", {"Exact: {count} of {total} {what}", "精確值：{total}{what}中有{count}"}},
    {"report.estimated",
     {"Simulated: {count} of {total} {what}", "模擬：{total}{what}中有{count}"}},
    {"report.out_of", {"out of {dealt} dealt", "共發了{dealt}次"}},
    {"report.interval", {"95% interval: {lower} to {upper}", "95% 信賴區間：{lower}到{upper}"}},
    {"report.its_interval", {"95% interval", "95% 信賴區間", "95% 置信区间", "95% 信頼区間"}},
    {"report.holds", {"true", "成立", "成立", "成り立つ"}},
    {"report.fails", {"false", "不成立", "不成立", "成り立たない"}},

    /* Errors. */
    {"report.damaged",
     {"this result was changed, and its \"{field}\" no longer fits: use it as it was made",
      "這個結果被改過，其中的「{field}」已經不相符：請使用原本的結果"}},
    {"report.edited",
     {"{option} was edited, and no longer answers the question that it records: use the result as "
      "it was made",
      "{option}被改過，已經不是它所記錄的問題的答案：請使用原本的結果"}},
    {"report.no_fractions",
     {"a distribution of no hands has no fractions", "沒有任何手牌的分配沒有分數"}},
    {"report.not_a_result",
     {"x must be a result of showhand, not {type}", "x 必須是 showhand 的結果，不能是{type}"}},
    {"report.no_plot", {"there is nothing to plot", "沒有可以畫的內容"}},
    {"report.no_run",
     {"the convergence plot replays simulate_hands: it needs one unbroken run",
      "收斂圖會重播 simulate_hands：它需要一段連續的模擬"}},
    {"report.corner", {"{rows} \\ {columns}", "{rows} \\ {columns}"}},
    {"report.margin", {"all", "合計"}},
    {"report.covariance",
     {"Covariance {fraction}{value}, correlation {correlation}",
      "共變異數{fraction}{value}，相關係數{correlation}"}},
    {"report.independent", {"The two are independent.", "兩者互相獨立。"}},
    {"report.dependent", {"The two are not independent.", "兩者不獨立。"}},
    {0},
};
