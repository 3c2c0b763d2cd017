/* The poker games. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_family_entries[] = {
    {"family.best_five", {"best five", "最佳五張"}},
    {"family.holdem", {"Hold'em", "德州撲克"}},
    {"family.omaha", {"Omaha", "奧馬哈"}},
    {"family.omaha_hi_lo", {"Omaha hi-lo", "奧馬哈高低"}},
    {"family.stud", {"five-card stud", "五張梭哈"}},
    {"family.seven_card_stud", {"seven-card stud", "七張梭哈"}},
    {"family.stud_hi_lo", {"stud hi-lo", "七張梭哈高低"}},
    {"family.razz", {"razz", "雷斯（Razz）"}},
    {"family.deuce_to_seven", {"deuce to seven", "2-7 低牌"}},
    {"family.three_card", {"three-card poker", "三張撲克"}},
    {"family.in_game", {", in {game}", "（{game}）"}},
    {"family.needs_poker_deck",
     {"{game} is played with a poker deck, and not with a source or a card_deck",
      "{game}要用撲克牌玩，不能用其他的來源或 card_deck"}},
    {"family.needs_standard_rules",
     {"{game} has a ranking of its own, and takes only the standard rules",
      "{game}有自己的牌型大小，只能用標準規則"}},
    {"family.has_no_board", {"{game} has no board", "{game}沒有公共牌"}},
    {"family.with_until",
     {"a game has a fixed number of cards, so it does not go with until",
      "每種玩法的張數是固定的，所以不能和 until 一起用"}},
    {"family.no_such_category", {"this game has no {category}", "這種玩法沒有{category}"}},
    {"family.with_low", {"{high}; low {ranks}", "{high}；低牌 {ranks}"}},
    {"family.without_low", {"{high}; no low", "{high}；沒有低牌"}},
    {"family.no_equity",
     {"equity needs a game that says how many cards a player has",
      "計算勝率需要指定每位玩家有幾張牌的玩法"}},
    {"family.hands_differ",
     {"the players must have the same number of cards, but one has {first} and another {other}",
      "每位玩家的張數必須相同，但一位有{first}張，另一位有{other}張"}},
    {"family.too_many_hands",
     {"a player can hold too many different hands to count them: use method=\"monte_carlo\"",
      "玩家可能拿到的牌太多種，無法逐一計算：請用 method=\"monte_carlo\""}},
    {"family.on_split",
     {"A scoop takes the whole pot alone. Highs and lows count the outcomes with any share of "
      "that half, and quarters those with just a quarter of the pot.",
      "scoops 是獨得整個底池的次數。highs 與 lows 是分到高牌或低牌那一半的次數，quarters 是只分"
      "到四分之一的次數。"}},
    {"family.parts_of_pots", {"parts of pots", "分得部分底池"}},
    {"family.audit_categories",
     {"The tests of categories take the best five of all of a player's cards, whatever the "
      "game. That is just as sound a test of the deal.",
      "不論玩法為何，牌型的檢定都取玩家所有牌中最佳的五張。用來檢驗發牌同樣有效。"}},
    {"family.board_in_doubt",
     {"{cards} cards of {game} can be split into hole cards and a board in two ways: give the "
      "board, or shared",
      "{game}的{cards}張牌有兩種分成底牌與公共牌的方式：請指定 board 或 shared"}},
    {0},
};
