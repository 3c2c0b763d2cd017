/* Options, by their names in English, for messages about their values. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_option_entries[] = {
    {"option.alpha", {"alpha", "顯著水準"}},
    {"option.board", {"board", "公共牌"}},
    {"option.cards", {"cards", "每手張數"}},
    {"option.copies", {"copies", "每種牌的張數"}},
    {"option.dead", {"dead", "移除的牌"}},
    {"option.decks", {"decks", "牌的副數"}},
    {"option.given", {"given", "已知條件"}},
    {"option.jokers", {"jokers", "鬼牌張數"}},
    {"option.known", {"known", "已知的牌"}},
    {"option.n", {"n", "手數"}},
    {"option.order", {"order", "牌型順序"}},
    {"option.players", {"players", "玩家人數"}},
    {"option.preset", {"the preset", "規則名稱"}},
    {"option.seed", {"seed", "亂數種子"}},
    {"option.shared", {"shared", "公共牌張數"}},
    {"option.suits", {"suits", "花色數"}},
    {"option.wild", {"wild", "百搭牌"}},
    {"option.passes", {"passes", "洗牌次數"}},
    {"option.riffles", {"riffles", "交錯洗牌次數"}},
    {"option.threads", {"threads", "執行緒數"}},
    {"option.paytable", {"the pay table", "賠率表"}},
    {"option.policy", {"the policy", "策略"}},
    {"option.until", {"until", "停止條件"}},
    {0},
};
