/* The board and the betting in the reason of a decision, and its rule. The translations are
 * model-made. */
#include "catalogue/catalogue.h"

const sh_entry sh_reason_entries[] = {
    /* The board. */
    {"reason.board",
     {" on a {pairing}{straight}{suits} {street}", "，{street}的牌面{pairing}{straight}{suits}"}},
    {"reason.paired", {"paired ", "有對子、"}},
    {"reason.double_paired", {"double-paired ", "有兩對、"}},
    {"reason.trips", {"three-of-a-kind ", "有三條、"}},
    {"reason.full_house", {"full-house ", "是福祿、"}},
    {"reason.quads", {"four-of-a-kind ", "有鐵支、"}},
    {"reason.four_straight", {"four-straight ", "差一張成順、"}},
    {"reason.rainbow", {"rainbow", "花色各不相同"}},
    {"reason.two_tone", {"two-tone", "有兩張同花色"}},
    {"reason.three_flush", {"three-flush", "有三張同花色"}},
    {"reason.four_flush", {"four-flush", "有四張同花色"}},
    {"reason.monotone", {"monotone", "全是同一花色"}},

    /* The seat. */
    {"reason.small_blind", {" in the small blind", "，在小盲位"}},
    {"reason.big_blind", {" in the big blind", "，在大盲位"}},
    {"reason.button", {" on the button", "，在按鈕位"}},
    {"reason.cutoff", {" in the cutoff", "，在關煞位"}},
    {"reason.middle", {" in a middle seat", "，在中間位置"}},
    {"reason.early", {" in an early seat", "，在前面位置"}},

    /* The betting. */
    {"reason.third", {"third", "第三"}},
    {"reason.fourth", {"fourth", "第四"}},
    {"reason.facing_nth", {", facing the {nth} bet", "，面對{nth}次下注"}},
    {"reason.facing_raise", {", facing a raise", "，面對加注"}},
    {"reason.facing_bet", {", facing a bet", "，面對下注"}},
    {"reason.unraised", {", and nobody has raised", "，還沒有人加注"}},
    {"reason.before_flop", {"before the flop", "在翻牌前"}},
    {"reason.on_flop", {"on the flop", "在翻牌圈"}},
    {"reason.on_turn", {"on the turn", "在轉牌圈"}},
    {"reason.we", {"we", "我們"}},
    {"reason.another", {"another player", "另一位玩家"}},
    {"reason.nobody", {"nobody", "沒有人"}},
    {"reason.bet", {", and {who} bet {when}", "，而且{who}{when}下注"}},
    {"reason.raised", {", and {who} raised {when}", "，而且{who}{when}加注"}},
    {"reason.made_nth",
     {", and {who} made the {nth} bet {when}", "，而且{who}{when}做了{nth}次下注"}},

    /* How the action follows from a row's three numbers. */
    {"reason.within_raise",
     {"that makes the bet {bet}, and the first number allows {limit}",
      "這樣下注額是{bet}，而第一個數字允許到{limit}"}},
    {"reason.free_check",
     {"a bet of {bet} would pass the first number, {limit}, and there is nothing to call",
      "下注{bet}會超過第一個數字{limit}，而且不需要跟注"}},
    {"reason.within_call",
     {"it takes {to_call}, and the second number allows {limit}",
      "需要{to_call}，而第二個數字允許到{limit}"}},
    {"reason.good_odds",
     {"it takes {to_call}, at most a bet beyond the second number, and the pot odds reach the "
      "third, {odds}",
      "需要{to_call}，最多只比第二個數字多一注，而且底池賠率達到第三個數字{odds}"}},
    {"reason.within_bet",
     {"the round's bet is {bet}, and the third number allows {limit}",
      "這一輪的下注額是{bet}，而第三個數字允許到{limit}"}},
    {"reason.beyond_limits",
     {"a call takes {to_call}, which passes the second number, {limit}, and the third, {odds}, "
      "does not help",
      "跟注需要{to_call}，超過第二個數字{limit}，第三個數字{odds}也幫不上忙"}},
    {"reason.at_random", {"it was drawn at random", "這是隨機選出的"}},
    {"reason.by_equity",
     {"the equity against random hands is about {equity}%; a raise needs {to_raise}%, and a call "
      "{to_call}%",
      "對隨機手牌的勝率約為{equity}%；加注需要{to_raise}%，跟注需要{to_call}%"}},
    {0},
};
