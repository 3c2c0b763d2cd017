/* The reports of draw poker. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_draw_entries[] = {
    /* Rows. A printed table keeps each name, by which a user changes its pay. */
    {"draw.row",
     {"{name}{label||}", "{label}（{name}）", "{label}（{name}）", "{label}（{name}）"}},
    {"draw.natural_royal",
     {"natural royal", "無百搭的同花大順", "无百搭的皇家同花顺", "ナチュラルロイヤル"}},
    {"draw.wild_royal",
     {"wild royal", "有百搭的同花大順", "有百搭的皇家同花顺", "ワイルドロイヤル"}},
    {"draw.four_deuces", {"four deuces", "四張 2", "四张 2", "2 が 4 枚"}},
    {"draw.four_aces_with_2_to_4",
     {"four aces with 2 to 4", "四張 A 帶 2 到 4", "四张 A 带 2 到 4", "A が 4 枚と 2〜4"}},
    {"draw.four_2_to_4_with_a_to_4",
     {"four 2 to 4 with A to 4", "四張 2 到 4 帶 A 到 4", "四张 2 到 4 带 A 到 4",
      "2〜4 が 4 枚と A〜4"}},
    {"draw.four_aces", {"four aces", "四張 A", "四张 A", "A が 4 枚"}},
    {"draw.four_2_to_4", {"four 2 to 4", "四張 2 到 4", "四张 2 到 4", "2〜4 が 4 枚"}},
    {"draw.four_5_to_k", {"four 5 to K", "四張 5 到 K", "四张 5 到 K", "5〜K が 4 枚"}},
    {"draw.jacks_or_better", {"jacks or better", "一對 J 以上", "一对 J 以上", "J 以上のペア"}},
    {"draw.kings_or_better", {"kings or better", "一對 K 以上", "一对 K 以上", "K 以上のペア"}},
    {"draw.other", {"other", "其他", "其他", "その他"}},

    /* Pay tables and holds. */
    {"draw.pays",
     {"pay, with the stake", "賠付（含賭注）", "赔付（含赌注）", "配当（賭け金を含む）"}},
    {"draw.event", {"{row}: {event}", "{row}：{event}"}},
    {"draw.with_no_draw",
     {"With no draw: {mean}, variance {variance}", "不換牌：{mean}，變異數{variance}"}},
    {"draw.holds", {"Holds", "各種留牌方式", "各种留牌方式", "残すカード"}},
    {"draw.best_holds",
     {"Holds, best first", "各種留牌方式，最佳的在前", "各种留牌方式，最佳的在前",
      "残すカード（良い順）"}},
    {"draw.hold_nothing", {"nothing", "全部換掉", "全部换掉", "全部交換"}},
    {"draw.expected_return", {"expected return", "期望回報率", "期望回报率", "期待還元率"}},

    /* Bankrolls and games. */
    {"draw.ruin",
     {"In a game of any length: ruin {ruin}, {rounds} rounds on average.",
      "不限局數時：破產的機率為{ruin}，平均玩{rounds}局。"}},
    {"draw.ruin_or_goal",
     {"In a game of any length: ruin {ruin}, the goal {success}, {rounds} rounds on average.",
      "不限局數時：破產的機率為{ruin}，達到目標的機率為{success}，平均玩{rounds}局。"}},
    {"draw.game",
     {"A game of {name}, seed {seed}, score {score}: {state}",
      "{name}遊戲，亂數種子{seed}，分數{score}：{state}"}},
    {"draw.over", {"over", "已結束"}},
    {"draw.ready", {"ready to deal", "等待發牌"}},

    /* Errors. */
    {"draw.preset_and_own",
     {"a preset has its own rules and rows: give either a preset or those",
      "預設的賠率表有自己的規則和列：請只給預設的名稱，或只給規則和列"}},
    {"draw.edited_table",
     {"the rows or rules of this pay table were edited: make one with paytable",
      "這張賠率表的列或規則被改過：請用 paytable 建立"}},
    {"draw.not_a_game", {"game must come from draw_game()", "game 必須由 draw_game() 建立"}},
    {0},
};
