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
    {0},
};
