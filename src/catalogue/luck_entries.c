/* All-in luck. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_luck_entries[] = {
    {"luck.no_all_in", {"There is no all-in with known cards.", "沒有已知手牌的全下。"}},
    {"luck.not_judged",
     {"This luck cannot be judged: too many all-ins lack cards, and whether cards are shown hangs "
      "on who won.",
      "無法判斷運氣：太多次全下缺少手牌，而是否亮牌又取決於誰贏。"}},
    {"luck.verdict",
     {"That is {amount} big blinds {direction} than expected, which is {place} what luck would "
      "explain at the 5% level (p {relation} {pvalue}).",
      "這比期望值{direction}{amount}個大盲，在 5% 的顯著水準下，{place}運氣所能解釋的範圍（p {relation} {pvalue}）。"}},
    {"luck.more", {"more", "多"}},
    {"luck.less", {"less", "少"}},
    {"luck.within", {"within", "沒有超出"}},
    {"luck.beyond", {"beyond", "超出了"}},
    {"luck.missing",
     {"All-ins that were left out for lack of cards or blinds: {count}.",
      "因缺少手牌或盲注而未計入的全下：{count}。"}},
    {"luck.hidden_cards",
     {"All-ins with unknown folded cards, which leave a slight bias: {count}.",
      "棄牌者的手牌不明、因而略有偏差的全下：{count}。"}},
    {"luck.run_again",
     {"All-ins with several runs, which are taken as independent: {count}.",
      "發了多次公共牌、各次視為獨立的全下：{count}。"}},
    {"luck.paid_otherwise",
     {"All-ins that count as the cards fell, but were paid otherwise, as by a cash-out: {count}.",
      "依發牌結果計算、但實際以其他方式（例如提前兌現）支付的全下：{count}。"}},
    {"luck.tournaments",
     {"All-ins in tournaments, where chips are not money: {count}.",
      "錦標賽中的全下（籌碼不等於金錢）：{count}。"}},
    {"luck.the_hero", {"the hero", "主角", "主角", "ヒーロー"}},
    {"luck.big_blinds", {"big blinds", "大盲"}},
    {"luck.pots", {"pots", "底池"}},
    {"luck.saddlepoint", {"saddlepoint", "鞍點近似"}},
    {"luck.with_pvalue",
     {"{heading} (p = {pvalue})", "{heading}（p = {pvalue}）", "{heading}（p = {pvalue}）",
      "{heading}（p = {pvalue}）"}},
    {"luck.table_of_all_ins", {"All-ins: {count}", "全下：{count}"}},
    {"luck.table_of_pots", {"Pots: {count}", "底池：{count}"}},
    {"luck.nothing_to_plot", {"there is no all-in to plot", "沒有全下可以繪圖"}},
    {"luck.changed",
     {"this luck has been changed, so that its totals and its all-ins disagree: call all_in_luck "
      "again, on the hands that you want",
      "這個運氣結果被更動過，總計與各次全下對不上：請對所需的牌局重新呼叫 all_in_luck"}},
    {0},
};
