/* The verdict, the findings and the notes of an audit of deals. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_audit_entries[] = {
    {"audit.heading",
     {"Audit of {hands} {hands|deal|deals} of {cards} {cards|card|cards} from {shuffles} {shuffles|shuffle|shuffles}",
      "公平性檢驗：{hands}手，每手{cards}張，共洗牌{shuffles}次"}},
    {"audit.heading_of_histories",
     {"Audit of the histories of {hands} {hands|hand|hands}", "公平性檢驗：{hands}手的對局紀錄"}},

    /* The verdict, which the findings and a full stop follow. */
    {"audit.deals", {"These deals", "這些牌局"}},
    {"audit.cards_of_deals", {"The cards of these deals", "這些牌局發出的牌"}},
    {"audit.consistent",
     {"{deals} are consistent with a fair deal at the {level}% level (p {p}), which does not "
      "prove it fair",
      "在{level}% 的顯著水準下，{deals}和公平發牌相符（p {p}），但這不能證明發牌公平"}},
    {"audit.inconsistent",
     {"{deals} are not consistent with a fair deal at the {level}% level (p {p}): ",
      "在{level}% 的顯著水準下，{deals}和公平發牌不相符（p {p}）："}},
    {"audit.undecided",
     {"These deals cannot be judged at the {level}% level: the test of {test} found them more "
      "extreme than every fair record that it could simulate (p <= {p}). Choose a larger alpha, "
      "or audit more deals.",
      "在{level}% 的顯著水準下無法判斷這些牌局：{test}檢定發現，它們比模擬得出的每一份公平紀錄都"
      "更極端（p ≤ {p}）。請選用較大的顯著水準，或檢驗更多牌局。"}},

    /* Findings. */
    {"audit.came",
     {"{cell} came {count} {count|time|times} against {expected} expected",
      "{cell}出現{count}次（期望值{expected}）"}},
    {"audit.and", {", and ", "，"}},
    {"audit.one_hand_each", {"in one hand of each deal, ", "每局只取一手時，"}},
    {"audit.once_each", {"counted once in a deal, ", "每局只計一次時，"}},
    {"audit.in_deals",
     {"{cell} in {count} {count|deal|deals} against {expected} expected",
      "{cell}的情形有{count}局（期望值{expected}）"}},
    {"audit.seat_won",
     {"{seat} had the best hand {count} {count|time|times} against {expected} expected",
      "{seat}拿到最大的牌{count}次（期望值{expected}）"}},
    {"audit.seat_ranks",
     {"the ranks of {seat} added up to {sum} against {expected} expected",
      "{seat}的點數總和是{sum}（期望值{expected}）"}},
    {"audit.counted",
     {"there {count|was|were} {count} {count|of the |}{what} against {expected} expected",
      "{what}的數目是{count}（期望值{expected}）"}},
    {"audit.came_in_hands",
     {"in hands {from} to {to}, {cell} came {count} {count|time|times} against {expected} expected",
      "第{from}到{to}手中，{cell}出現{count}次（期望值{expected}）"}},
    {"audit.first_in_decks",
     {"in decks {from} to {to}, {cell} came first {count} {count|time|times} against {expected} expected",
      "第{from}到{to}副牌中，{cell}排在第一張{count}次（期望值{expected}）"}},
    {"audit.for_part", {"for \"{part}\", {finding}", "就「{part}」而言，{finding}"}},

    /* What was counted. */
    {"audit.rank", {"{ranks}", "點數{ranks}"}},
    {"audit.seat", {"seat {seat}", "座位{seat}"}},
    {"audit.position", {"{card} was card {place} of {cards}", "{card}是{cards}張中的第{place}張"}},
    {"audit.move",
     {"card {from} of one deck was card {to} of the next",
      "前一副牌的第{from}張成為下一副的第{to}張"}},
    {"audit.in_stretch", {"{cell} in {from} to {to}", "{cell}（第{from}到{to}手）"}},
    {"audit.in_rest", {"{cell} in the rest", "{cell}（其餘部分）"}},
    {"audit.common_cards", {"cards in common with the deal before", "和前一局相同的牌"}},
    {"audit.runs", {"runs of good or of poor hands", "好牌或壞牌的連串"}},
    {"audit.colour_changes", {"changes between red and black", "紅牌與黑牌的交替"}},
    {"audit.rising", {"rising sequences of the sorted deck", "相對於未洗過的牌的遞增序列"}},
    {"audit.rising_from_last", {"rising sequences of the deck before", "相對於前一副牌的遞增序列"}},

    /* Notes. */
    {"audit.beyond_chance",
     {"Chance is no believable cause: the deal or its record is at fault.",
      "這不太可能是巧合：發牌或紀錄有問題。"}},
    {"audit.by_chance",
     {"Up to one fair record in {records} looks this bad, so check the finding on new deals.",
      "每{records}份公平的紀錄中，最多就有一份看起來這麼糟，所以請用新的牌局再確認。"}},
    {"audit.could_miss",
     {"A sample of this size could well miss one card coming up to {percent}% too often.",
      "以這樣的樣本大小，某張牌即使多出現了{percent}%，也可能檢驗不出來。"}},
    {"audit.could_miss_position",
     {"A sample of this size could well miss one card coming up to {percent}% too often in one "
      "position.",
      "以這樣的樣本大小，某張牌即使在某個位置多出現了{percent}%，也可能檢驗不出來。"}},
    {"audit.joined_rows",
     {"Each {rows} rows of one card were tested as one deal.",
      "每行只有一張牌，所以每{rows}行當作一局來檢驗。"}},
    {"audit.found_hands",
     {"Each {rows} rows of one card repeat no card, and were tested as one deal.",
      "每行只有一張牌，而且每{rows}行之中沒有重複的牌，所以當作一局來檢驗。"}},
    {"audit.found_board",
     {"Neighbouring hands share {cards} cards, like a board, and were tested as one deal. If "
      "they had no board, the deal repeats cards, and is not fair.",
      "相鄰的幾手牌有{cards}張相同，像是公共牌，所以當作同一局來檢驗。如果其實沒有公共牌，就表示"
      "發牌會重複，並不公平。"}},
    {"audit.found_seats",
     {"Each {hands} hands share no card, like seats at one table, and were tested as one "
      "deal.[[ Say so with group=.]]",
      "每{hands}手之間沒有相同的牌，像是同桌的各個座位，所以當作同一局來檢驗。[[請用 group= 說"
      "明。]]"}},
    {"audit.little_overlap",
     {"Neighbouring hands share few cards, like seats at one table.[[ If they are, say so with "
      "group=.]] If each had its own shuffle, the deal avoids repeats, and is not fair.",
      "相鄰的幾手牌很少有相同的牌，像是同桌的各個座位。[[如果是，請用 group= 說明。]]如果每一手"
      "都重新洗過牌，就表示發牌刻意避免重複，並不公平。"}},
    {"audit.arranged",
     {"The hands look arranged, so the order of their cards is no part of the verdict.[[ If "
      "they are in the order dealt, say so with ordered=, and it counts.]]",
      "手牌看來整理過，所以牌的順序不列入結論。[[如果確實是發牌的順序，請用 ordered= 說明，就會"
      "列入。]]"}},
    {"audit.showdown",
     {"Hands shown at a showdown are no fair sample: audit all that were dealt, folded or not.",
      "攤牌時亮出的牌不是公平的樣本：不論有沒有蓋牌，請檢驗所有發出的牌。"}},
    {"audit.listed_by_result",
     {"Seat 1 is the first hand of each deal. Seats say nothing if the hands were listed by "
      "their result, such as the winner first.",
      "座位 1 是每局的第一手牌。如果各手牌是依結果排列的（例如贏家在前），座位就沒有意義。"}},
    {"audit.not_tested", {"Not tested: {tests}.", "沒有檢驗的項目：{tests}。"}},
    {"audit.no_categories",
     {"categories (hands of this size have no exact table)", "牌型（這種張數沒有精確的機率表）"}},
    {"audit.no_seats",
     {"seats (no hands are known to share a shuffle)", "座位（不知道哪幾手出自同一次洗牌）"}},
    {"audit.no_positions",
     {"positions (the groups are not hands of one size)", "位置（各局的張數不一致）"}},
    {"audit.no_stretches", {"stretches (the record is too short)", "紀錄中的各段（紀錄太短）"}},
    {"audit.no_parts",
     {"single players, dealers or periods[[ (name them with by=)]]",
      "個別的玩家、發牌者或時段[[（請用 by= 指定）]]"}},
    {0},
};
