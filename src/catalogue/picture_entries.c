/* Trees, Venn diagrams, heat maps, and plots of a mean. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_picture_entries[] = {
    {"picture.holds", {"the event holds", "事件成立"}},
    {"picture.fails", {"the event fails", "事件不成立"}},
    {"picture.ruled_out", {"the condition fails", "不符合已知條件"}},
    {"picture.both_hold", {"the event and the condition", "事件與已知條件都成立"}},
    {"picture.only_given", {"the condition alone", "只有已知條件成立"}},
    {"picture.no_tree",
     {"this question has no tree that can be read: a tree needs one hand, a few draws, a "
      "question that tells few kinds apart, and at most {leaves} ends",
      "這個問題畫不出可讀的樹狀圖：樹狀圖只能有一手牌、少數幾次抽取、少數幾種要區分的結果，而且"
      "末端最多{leaves}個"}},
    {"picture.no_venn",
     {"a Venn diagram needs two or three events: join them with \"and\" or \"or\", give a "
      "condition, or name them in `of`",
      "文氏圖需要兩個或三個事件：請用「and」或「or」連接、給已知條件，或在 `of` 中列出"}},
    {"picture.too_many_tiles",
     {"a heat map has at most {most} rows and as many columns: plot the margins, or ask a "
      "coarser question",
      "熱圖最多只能有{most}列與{most}行：請畫邊際分布，或改問較粗略的問題"}},
    {"picture.needs_numbers",
     {"this plot needs a question whose answer is a number that varies, and has a known mean",
      "這種圖需要答案是數值的問題，而且數值要有變化，期望值也要已知"}},
    {"picture.needs_joint",
     {"a heat map needs a joint table: give two questions as `of`",
      "熱圖需要聯合分布：請在 `of` 中給兩個問題"}},
    {"picture.needs_exact",
     {"this plot shows exact probabilities, so it needs the result of exact_distribution or "
      "probability",
      "這種圖顯示精確的機率，所以需要 exact_distribution 或 probability 的結果"}},
    {"picture.normal",
     {"normal: mean {mean}, standard deviation {deviation}",
      "常態分布：平均數 {mean}，標準差 {deviation}"}},
    {"picture.mean_so_far", {"mean so far", "目前的平均數"}},
    {"picture.two_errors", {"two standard errors", "兩個標準誤"}},
    {"picture.exact_mean", {"exact mean, {mean}", "精確的期望值 {mean}"}},
    {"picture.tree_of_given",
     {"only the tree of a probability can show a condition: plot that, or leave out `given`",
      "只有機率的樹狀圖能顯示已知條件：請改畫機率，或不要給 `given`"}},
    {0},
};
