/* The sheet of a bet. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_bet_entries[] = {
    {"bet.no_pays",
     {"a bet needs at least one event with its pay",
      "賭注至少需要一個事件及其賠率"}},
    {"bet.stake_unsaid",
     {"say whether a pay includes the stake: set includes_stake to false for pays such as \"40 "
      "to 1\", and to true for \"41 for 1\"",
      "請說明賠率是否含本金：「1 賠 40」（不含本金）請把 includes_stake 設為假，含本金的「41 倍"
      "」請設為真"}},
    {"bet.bad_pay",
     {"the pay of \"{row}\" is \"{pay}\", which is no number such as 30, 0.95 or \"3/2\"",
      "「{row}」的賠率是「{pay}」，不是像 30、0.95 或「3/2」這樣的數"}},
    {"bet.negative_pay",
     {"the pay of \"{row}\" is negative, but pays include the stake here, so a loss pays 0",
      "「{row}」的賠率是負的，但這裡的賠率含本金，所以輸的時候是 0"}},
    {"bet.unpaid_row", {"the row \"{row}\" has no pay", "「{row}」這一列沒有賠率"}},
    {"bet.overlap",
     {"a deal can meet two rows with different pays, and their order is in doubt: list first "
      "the rows that lose or push, and then the others from the best pay down; or make the "
      "events exclude each other",
      "同一次結果可能符合賠率不同的兩列，而它們的先後順序有疑問：請先列出輸或和局的列，再依賠率"
      "由高到低列出其餘的列；或讓各事件互斥"}},
    {"bet.all", {"total", "合計"}},
    {"bet.pays_to",
     {"A pay is the net win on a stake of 1, which a winner keeps as well.",
      "賠率是押 1 的淨贏額，贏的時候本金另外退還。"}},
    {"bet.pays_for",
     {"A pay is all that a stake of 1 brings back, the stake included.",
      "賠率是押 1 可以拿回的總額，含本金。"}},
    {"bet.edge",
     {"House edge {percent} ({fraction}), standard deviation {deviation}",
      "莊家優勢 {percent}（{fraction}），標準差 {deviation}"}},
    {"bet.player_gains",
     {"The edge is negative, so the bet favours the player.",
      "莊家優勢是負的，所以這個賭注對玩家有利。"}},
    {"bet.return", {"return: pay times probability", "回報：賠率乘以機率"}},
    {0},
};
