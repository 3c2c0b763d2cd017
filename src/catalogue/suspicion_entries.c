/* An audit's tests of what players suspect. What is counted is short, since it also names a bar. */
#include "catalogue/catalogue.h"

const sh_entry sh_suspicion_entries[] = {
    {"suspicion.too_many",
     {"{what} came to {count} against about {expected} expected, as in deal {deal}",
      "{what}共有{count}（期望值約{expected}），例如第{deal}局"}},
    {"suspicion.too_few",
     {"{what} came to only {count} against about {expected} expected, in deals 1 to {deal}",
      "在第1局到第{deal}局之中，{what}只有{count}（期望值約{expected}）"}},

    /* Repeats. */
    {"suspicion.repeated_deals", {"deals that repeat", "重複出現的牌局"}},
    {"suspicion.repeats",
     {"{count} {count|deal|deals} repeated an earlier one against {expected} expected: deal {deal} "
      "is deal {earlier} again",
      "有{count}局和先前的某一局相同（期望值{expected}）：第{deal}局和第{earlier}局一樣"}},
    {"suspicion.replayed",
     {"The deals repeat as the boards of duplicate bridge do, so each counts once: {count} "
      "{count|copy was|copies were} left out.",
      "牌局重複的方式和複式橋牌相同，所以每副牌只計一次：略去了{count}份重複的紀錄。"}},
    {"suspicion.recorded_twice",
     {"A deal that was played or written down twice also repeats: keep each deal once.",
      "同一局若打了兩次或記了兩次，也會造成重複：每一局請只保留一次。"}},

    /* Poker. */
    {"suspicion.met",
     {"deals with two hands of {category} or better", "有兩手達到{category}以上的局數"}},
    {"suspicion.met_above_board",
     {"deals where two players made {category} or better",
      "有兩位玩家做出遠勝公共牌的{category}以上的局數"}},
    {"suspicion.starts_met", {"deals with two hands from {range}", "有兩手屬於{range}的局數"}},
    {"suspicion.playable_met",
     {"deals with two pocket pairs or broadway hands", "有兩手是對子或兩張大牌的局數"}},
    {"suspicion.river", {"rivers that changed the leader", "使領先者易主的河牌"}},
    {"suspicion.turn", {"turns that changed the leader", "使領先者易主的轉牌"}},

    /* Bridge. */
    {"suspicion.balanced", {"balanced hands", "平均牌型的手數"}},
    {"suspicion.singletons", {"singletons", "單張"}},
    {"suspicion.voids", {"voids", "缺門"}},
    {"suspicion.long_suits", {"suits of six or more cards", "六張以上的長門"}},
    {"suspicion.points", {"high-card points", "大牌點"}},
    {"suspicion.points_from_mean",
     {"distances from 10 high-card points", "各手大牌點和 10 點的差距"}},
    {"suspicion.strong_hands", {"hands of 16 points or more", "16 點以上的手數"}},
    {"suspicion.points_between_sides",
     {"gaps in points between the two sides", "雙方大牌點的差距"}},

    /* From one deal to the next. */
    {"suspicion.same_seat", {"cards that went to the same seat again", "再次發到同一座位的牌"}},
    {"suspicion.together_again",
     {"pairs of cards that shared a hand again", "再次落在同一手的兩張牌"}},
    {"suspicion.neighbours_together",
     {"neighbouring cards that shared a hand again", "再次落在同一手的相鄰兩張牌"}},
    {"suspicion.neighbours_in_turn",
     {"neighbouring cards that next went to neighbouring seats", "下一局發到相鄰座位的相鄰兩張牌"}},
    {"suspicion.order_of_blocks",
     {"cards still in the order of the deal before", "仍保持前一局順序的牌"}},
    {"suspicion.order_of_rounds",
     {"cards dealt round the table in the same order again", "再次以相同順序輪流發出的牌"}},
    {"suspicion.order_gathered",
     {"cards dealt round the table in the order of the last hands",
      "依前一局手牌的順序輪流發出的牌"}},

    /* A user's own question. */
    {"suspicion.hands", {"hands", "手數"}},
    {"suspicion.deals", {"deals", "局數"}},
    {"suspicion.with_event", {"{subject} with {question}", "符合{question}的{subject}"}},
    {"suspicion.with_answer",
     {"{subject} with {question} {sign} {value}", "{question} {sign} {value}的{subject}"}},
    {"suspicion.unequal_tables",
     {"this question is about a whole table, but the tables differ in size: ask about one hand",
      "這個問題問的是整桌，但各桌人數不同：請改問單獨一手牌"}},
    {"suspicion.many_answers",
     {"this question has more than {most} answers: ask for an event, or for a smaller number",
      "這個問題的答案超過{most}種：請改問一個事件，或範圍較小的數"}},
    {"suspicion.one_answer",
     {"this question has one answer in all these deals and in all fair ones that were tried, so it "
      "cannot be tested",
      "在這些牌局和所有模擬的公平牌局中，這個問題的答案都一樣，所以無法檢驗"}},
    {0},
};
