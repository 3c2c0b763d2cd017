/* The formula for the number of hands of a category. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_formula_entries[] = {
    {"formula.title",
     {"Counting {category}, in five cards from a deck of {size}:",
      "從{size}張牌中取五張，計算{category}的手數："}},
    {"formula.in_hands", {"{^step} ({count} {count|hand|hands})", "{step}（{count}手）"}},
    {"formula.because", {": {reason}", "：{reason}"}},
    {"formula.probability",
     {"Of all {all} hands, that is a probability of {probability}.",
      "在全部{all}手之中，機率為{probability}。"}},

    /* Steps. */
    {"formula.choose", {"choose", "選取"}},
    {"formula.less_straight_flushes", {"take away the straight flushes", "扣除同花順"}},
    {"formula.less_royals", {"take away the royal flushes", "扣除同花大順"}},
    {"formula.less_sequences", {"take away the hands in sequence", "扣除點數連續的牌"}},
    {"formula.less_suited", {"take away the hands of one suit", "扣除花色相同的牌"}},
    {"formula.put_back",
     {"put back the straight flushes, which were taken away twice", "加回被扣了兩次的同花順"}},

    /* Reasons. */
    {"formula.rank_of_four", {"the rank of the four", "四張同點牌的點數"}},
    {"formula.all_suits", {"all four of its suits", "該點數的全部四種花色"}},
    {"formula.second_rank", {"another rank for the fifth card", "第五張牌的點數（另一種）"}},
    {"formula.third_rank", {"a third rank for the fifth card", "第五張牌的點數（第三種）"}},
    {"formula.its_suit", {"its suit", "這張牌的花色"}},
    {"formula.rank_of_three", {"the rank of the three", "三張同點牌的點數"}},
    {"formula.suits_of_three", {"their suits", "這三張牌的花色"}},
    {"formula.other_rank_of_pair", {"another rank for the pair", "對子的點數（另一種）"}},
    {"formula.rank_of_pair", {"the rank of the pair", "對子的點數"}},
    {"formula.suits_of_pair", {"its suits", "這個對子的花色"}},
    {"formula.two_other_ranks",
     {"two other ranks, which differ or it would be a full house",
      "另外兩種點數；兩者必須不同，否則就成了福祿"}},
    {"formula.three_other_ranks", {"three other ranks, all different", "另外三種各不相同的點數"}},
    {"formula.suits_of_those", {"a suit for each of those", "這幾張牌各自的花色"}},
    {"formula.ranks_of_pairs", {"the ranks of both pairs", "兩個對子的點數"}},
    {"formula.suits_of_pairs", {"two suits for each pair", "每個對子的兩種花色"}},
    {"formula.five_ranks", {"five different ranks", "五種不同的點數"}},
    {"formula.sequence_with_wheel",
     {"the ranks of a straight, the one with a low ace among them",
      "順子的點數，包含 A 當作最小的那一種"}},
    {"formula.sequence",
     {"the ranks of a straight, in which the ace is never low", "順子的點數，其中 A 不能當作最小"}},
    {"formula.broadway", {"the ranks from ten to ace", "10 到 A 的點數"}},
    {"formula.one_suit", {"one suit for all five cards", "五張牌共同的花色"}},
    {"formula.any_suits", {"a suit for each card", "每張牌的花色"}},

    /* Remarks. */
    {"formula.on_full_house",
     {"The two ranks play different parts: kings over aces is not aces over kings. So they are "
      "chosen one after the other, unlike the ranks of two pair.",
      "兩種點數的角色不同：三張 K 配兩張 A，不同於三張 A 配兩張 K。因此要依序選取，這一點和兩對"
      "不同。"}},
    {"formula.on_two_pair",
     {"The two pairs play the same part: kings and aces is aces and kings. Choosing their ranks "
      "one after the other, as for a full house, would count every hand twice.",
      "兩個對子的角色相同：K 對加 A 對，就是 A 對加 K 對。若像福祿那樣依序選取點數，每手牌都會算"
      "到兩次。"}},
    {"formula.on_high_card",
     {"This count is by inclusion and exclusion, and never uses the number of all hands. So it "
      "is a true check that the counts of all categories add up to that number.",
      "這個手數是用取捨原理（排容原理）算出來的，沒有用到全部的手數。因此，把各牌型的手數相加，"
      "看是否等於全部的手數，是一項真正的驗算。"}},
    {"formula.straights", {"In this deck the straights are {list}.", "這副牌的順子有：{list}。"}},

    /* Errors. */
    {"formula.unknown_request", {"no such format or category", "沒有這種格式或牌型"}},
    {"formula.unknown_format", {"no such format", "沒有這種格式"}},

    /* Only stored results use the rest. */
    {"formula.in_ways", {"{^step} ({count} {count|way|ways})", "{step}（{count}種）"}},
    {0},
};
