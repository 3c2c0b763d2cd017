/* The hand that a limit Hold'em player sees, for the reason of a decision. The translations are
 * model-made. */
#include "catalogue/catalogue.h"

const sh_entry sh_seen_entries[] = {
    /* Before the flop. */
    {"seen.two", {"two", "2"}},
    {"seen.three", {"three", "3"}},
    {"seen.four", {"four", "4"}},
    {"seen.five", {"five", "5"}},
    {"seen.six", {"six", "6"}},
    {"seen.seven", {"seven", "7"}},
    {"seen.eight", {"eight", "8"}},
    {"seen.nine", {"nine", "9"}},
    {"seen.ten", {"ten", "10"}},
    {"seen.jack", {"jack", "J"}},
    {"seen.queen", {"queen", "Q"}},
    {"seen.king", {"king", "K"}},
    {"seen.ace", {"ace", "A"}},
    {"seen.pair", {"a pair of {rank}s", "一對{rank}"}},
    {"seen.sixes", {"a pair of sixes", "一對 6"}},
    {"seen.suited", {"{high}-{low} suited", "同花的{high}-{low}"}},
    {"seen.offsuit", {"{high}-{low} offsuit", "不同花的{high}-{low}"}},

    /* Made hands. */
    {"seen.straight_flush", {"a straight flush", "同花順"}},
    {"seen.full_house", {"a full house", "福祿"}},
    {"seen.flush", {"a flush", "同花"}},
    {"seen.straight", {"a straight", "順子"}},
    {"seen.set", {"a set", "暗三條"}},
    {"seen.overpair", {"an overpair", "超對"}},
    {"seen.underpair", {"an underpair", "小口袋對"}},
    {"seen.overcards", {"two overcards", "兩張高牌"}},
    {"seen.nothing", {"no made hand", "沒有成牌"}},
    {"seen.top_flush", {"the highest flush", "最大的同花"}},
    {"seen.high_flush", {"a high flush", "大同花"}},
    {"seen.low_flush", {"a low flush", "小同花"}},
    {"seen.top_straight", {"the highest straight", "最大的順子"}},
    {"seen.second_straight", {"the second-highest straight", "第二大的順子"}},
    {"seen.low_straight", {"a low straight", "小順子"}},
    {"seen.second_pair", {"second pair", "第二大的對子"}},
    {"seen.third_pair", {"third pair", "第三大的對子"}},
    {"seen.fourth_pair", {"fourth pair", "第四大的對子"}},
    {"seen.high", {"{rank} high", "{rank}高牌"}},
    {"seen.board_plays", {"the board's own hand", "公共牌本身的牌型"}},
    {"seen.nuts", {" (the nuts)", "（堅果牌）"}},

    /* Draws. */
    {"seen.with", {" with {draw}", "帶{draw}"}},
    {"seen.and", {" and {draw}", "和{draw}"}},
    {"seen.flush_draw", {"a flush draw", "同花聽牌"}},
    {"seen.backdoor_flush", {"a backdoor flush draw", "後門同花聽牌"}},
    {"seen.open_ended", {"an open-ended straight draw", "兩頭順聽牌"}},
    {"seen.double_gutshot", {"a double gutshot", "雙卡順聽牌"}},
    {"seen.gutshot", {"a gutshot", "卡順聽牌"}},
    {"seen.backdoor_straight", {"a backdoor straight draw", "後門順子聽牌"}},
    {0},
};
