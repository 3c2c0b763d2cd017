/* Errors in taking the hole cards from histories. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_hole_entries[] = {
    {"hole.mixed_games",
     {"these are hands of {game} and of {other}[[: choose one with game=]]",
      "這些牌局有{game}，也有{other}[[：請用 game= 選擇一種]]"}},
    {"hole.none", {"no such cards were recorded", "紀錄中沒有這樣的底牌"}},
    {"hole.none_dealt",
     {"no such cards were recorded as dealt[[: shown= takes those that were shown too]]",
      "紀錄中沒有在發牌時就記下的這類底牌[[：設定 shown= 可以連亮出的牌一起取用]]"}},
    {"hole.no_such_game",
     {"these histories have no hand of the game \"{game}\"",
      "這些紀錄中沒有「{game}」的牌局"}},
    {0},
};
