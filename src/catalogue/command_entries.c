/* The command line, and the game at the prompt. */
#include "catalogue/catalogue.h"

const sh_entry sh_command_entries[] = {
    {"command.input_twice",
     {"standard input can be read only once: give - once", "標準輸入只能讀取一次：- 只能出現一次"}},
    {"command.input_closed", {"standard input is closed", "標準輸入已關閉"}},
    {"command.not_for_histories",
     {"--{option} is not for hand histories", "--{option} 不適用於牌局紀錄"}},
    {"command.same_cells", {"two cells have one name", "有兩類的名稱相同"}},
    {"command.sampled_derivation",
     {"a derivation is exact: leave out --explain or --method",
      "推導是精確的：請省略 --explain 或 --method"}},
    {"command.round",
     {"Round {round}: {score} {score|point|points} after the stake, {cards} cards left.",
      "第{round}局：下注後還有{score}分，剩下{cards}張牌。"}},
    {"command.two_decks",
     {"give either --deck or the options of a deck of cards", "--deck 和一副牌的選項只能擇一"}},
    {"command.explain_mean",
     {"--explain solves for a mean, so it needs just one --of, and no --plot",
      "--explain 是求期望值，所以只能有一個 --of，也不能有 --plot"}},
    {0},
};
