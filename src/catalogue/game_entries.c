/* Draw poker. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_game_entries[] = {
    {"game.not_five",
     {"a hand to draw to has 5 cards, not {cards}", "換牌的一手牌必須有 5 張，不能是{cards}張"}},
    {"game.not_in_hand", {"\"{card}\" is not in the hand", "「{card}」不在手牌裡"}},
    {"game.held_twice",
     {"\"{card}\" is named more often than the hand has it",
      "「{card}」指定的次數比手牌裡的張數多"}},
    {"game.small_bankroll",
     {"a bankroll of {bankroll} cannot cover the stake of {stake}",
      "本金{bankroll}分不夠付{stake}分的賭注"}},
    {"game.over",
     {"the game is over: a score of {score} cannot cover the stake of {stake}",
      "遊戲結束：剩下的{score}分不夠付{stake}分的賭注"}},
    {"game.dealt_already",
     {"a hand has been dealt already: draw to it first", "已經發過牌了：請先換牌"}},
    {"game.not_dealt", {"there is no hand to draw to: deal first", "還沒有牌可以換：請先發牌"}},

    /* Bankrolls, and stored games. */
    {"game.too_many_scores",
     {"the chain has too many scores to solve: choose a nearer goal, or a smaller stake and pays",
      "馬可夫鏈的分數太多，無法求解：請選較近的目標，或較小的賭注和賠付"}},
    {"game.too_large_for_no_goal",
     {"the stake and the pays are too large for a game with no end: set a goal, or round them "
      "to multiples of a common unit",
      "對沒有終點的遊戲來說，賭注和賠付太大了：請設定目標，或把它們取整為同一個單位的倍數"}},
    {"game.low_goal",
     {"the goal must be above the bankroll of {bankroll}, not {goal}",
      "目標必須高於本金{bankroll}分，不能是{goal}分"}},
    {"game.too_long_to_goal",
     {"{rounds} rounds over {scores} scores are too many to follow: ask for fewer rounds, or a "
      "nearer goal",
      "{rounds}局、{scores}種分數太多了，無法逐一計算：請減少局數，或選較近的目標"}},
    {"game.too_long_with_no_goal",
     {"{rounds} rounds over {scores} scores are too many to follow: ask for fewer rounds, or "
      "set a goal",
      "{rounds}局、{scores}種分數太多了，無法逐一計算：請減少局數，或設定目標"}},
    {"game.damaged_strategy", {"this is no strategy", "這不是換牌策略"}},
    {"game.probability_count", {"each row needs a probability", "每一列都必須有機率"}},
    {"game.damaged", {"the game is damaged", "遊戲資料已損壞"}},
    {0},
};
