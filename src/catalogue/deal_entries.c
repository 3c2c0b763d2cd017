/* Errors in what is to be dealt, and in hands that are given. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_deal_entries[] = {
    {"deal.not_ranked",
     {"cards is {cards}, but a hand has 5 to {most} cards under any rules, and up to "
      "{most_plain} from one deck with no wild cards, where its category is counted. Other "
      "questions, such as pattern(rank), take any number",
      "每手張數是{cards}，但要計算牌型，一手牌在任何規則下必須有 5 到{most}張，單副牌且沒有百搭"
      "牌時最多{most_plain}張。其他問題（例如 pattern(rank)）則不限張數"}},
    {"deal.too_many_known",
     {"{known} cards are known, but a hand has only {cards} (cards counts them too)",
      "已知的牌有{known}張，但一手只有{cards}張（每手張數包含已知的牌）"}},
    {"deal.board_too_large",
     {"the board has {board} {board|card|cards}, but shared is {shared} (it counts them too)",
      "指定了{board}張公共牌，但公共牌張數是{shared}（包含指定的牌）"}},
    {"deal.sizes_needed",
     {"with shared cards, say how many are a player's own and how many are shared in the end[[: "
      "give cards and shared, which are 2 and 5 in Hold'em]]",
      "有公共牌時，請說明玩家自己有幾張，以及最後共有幾張公共牌[[：請指定 cards 和 shared，德州撲克"
      "是 2 和 5]]"}},
    {"deal.shared_needed",
     {"all of the hand is known: say how many cards are shared in the end[[: give shared, which is "
      "5 for Hold'em by the river]]",
      "整手牌都是已知的：請說明最後共有幾張公共牌[[：請指定 shared，德州撲克到河牌是 5]]"}},
    {"deal.draws_needed",
     {"the number of throws or draws is not given[[: give it as cards]]",
      "沒有指定擲或抽的次數[[：請用 cards 指定]]"}},
    {"deal.on_the_board", {"on the board", "公共牌"}},
    {"deal.in_two_places",
     {"{card} is both {role} and {other}, and the deck holds only {held}",
      "{card}既是{role}又是{other}，但整副牌只有{held}張"}},
    {"deal.hand_too_large",
     {"a hand needs {needed} more {needed|card|cards}, but the deck has only {left} left",
      "一手牌還需要{needed}張，但整副牌只剩{left}張"}},
    {"deal.table_too_large",
     {"the table needs {needed} more {needed|card|cards}, but the deck has only {left} left",
      "全桌還需要{needed}張牌，但整副牌只剩{left}張"}},
    {"deal.too_long",
     {"a deal has at most {limit} cards in all, not {cards}",
      "一局總共最多發{limit}張牌，不能是{cards}張"}},

    /* Hands that are given. */
    {"deal.card_absent",
     {"{card} is {role}, but this hand does not have it", "{card}是{role}，但這手牌裡沒有"}},
    {"deal.card_misplaced",
     {"{card} is {role}, but this hand does not have it in that place",
      "{card}是{role}，但這手牌的那個位置不是這張牌"}},
    {"deal.card_dead", {"{card} is dead", "{card}是已移除的牌"}},
    {"deal.sizes_differ",
     {"this hand has {cards} {cards|card|cards}, but the first has {first}",
      "這手牌有{cards}張，但第一手有{first}張"}},
    {"deal.no_board",
     {"this hand lacks the board of {shared} {shared|card|cards}", "這手牌缺少{shared}張公共牌"}},
    {"deal.in_group", {"in the hands of one group: {cause}", "在同一局的各手牌中：{cause}"}},
    {"deal.no_cards", {"there are no cards to audit", "沒有可以檢驗的牌"}},
    {"deal.shares_too_many",
     {"hands of {cards} {cards|card|cards} can share 0 to {most} of them, not {shared}",
      "每手{cards}張牌時，公共牌只能有 0 到{most}張，不能是{shared}張"}},
    {"deal.like_omaha",
     {"with so many hole cards this may be Omaha, where exactly two of them play[[: give "
      "game=\"omaha\", or game=\"best_five\" to let any five cards play]]",
      "底牌這麼多，可能是奧馬哈，那就必須剛好用兩張[[：請指定 game=\"omaha\"；若任何五張都可以用，請"
      "指定 game=\"best_five\"]]"}},
    {"deal.not_five",
     {"the method judges 5 cards, but this hand has {cards}",
      "這個方法判斷的是 5 張牌，但這手牌有{cards}張"}},

    /* Showdowns, and rows that make deals. */
    {"deal.boards_differ",
     {"each deal needs one board, not {boards} {boards|board|boards} for {deals} "
      "{deals|deal|deals}",
      "每局需要一組公共牌，但{deals}局卻有{boards}組"}},
    {"deal.not_whole_deals",
     {"whole deals of {players} players cannot be made of {hands} {hands|hand|hands}",
      "{hands}手牌無法分成每局{players}位玩家的完整牌局"}},
    {"deal.showdown_players",
     {"a showdown has 1 to {most} players, not {players}",
      "攤牌的玩家必須有 1 到{most}位，不能是{players}位"}},
    {"deal.in_deal", {"deal {deal}: {cause}", "第{deal}局：{cause}"}},
    {"deal.of_player", {"player {player}: {cause}", "第{player}位玩家：{cause}"}},
    {"deal.in_board", {"board: {cause}", "公共牌：{cause}"}},
    {"deal.showdown_board",
     {"a showdown in {game} needs a board of 3, 4 or 5 cards, not {cards}",
      "{game}攤牌時需要 3、4 或 5 張公共牌，不能是{cards}張"}},
    {"deal.wrong_size_for_game",
     {"a hand in {game} has {needed} cards, not {cards}",
      "{game}的一手牌有{needed}張，不能是{cards}張"}},
    {"deal.rows_not_deals",
     {"{hands} {hands|hand does|hands do} not make deals of {players} players: give each a row "
      "of their own",
      "{hands}手牌無法組成每局{players}位玩家的牌局：請讓每位玩家各佔一列"}},
    {"deal.seats_apart",
     {"hands with the same board stand apart: keep the seats of each deal in neighbouring rows, or give "
      "an array of deals by players by cards",
      "公共牌相同的手牌沒有排在一起：請把同一次發牌的座位放在相鄰的列，或提供依發牌、玩家和牌排列的陣列"}},
    {"deal.mixed_experiments",
     {"these hands were joined from different decks, rules or games: give rules or deck, and "
      "any game",
      "這些手牌是由不同的牌組、規則或玩法合併而成：請指定 rules 或 deck，必要時也指定 game"}},
    {"deal.may_be_stripped",
     {"these hands have only {ranks} {ranks|rank|ranks} in {suits} {suits|suit|suits}, so their deck "
      "may not be the standard one[[: give rules or deck, or rules=\"standard\" if it is]]",
      "這些手牌只有{ranks}種點數、{suits}種花色，用的可能不是標準的牌[[：請指定 rules 或 deck；若確定"
      "是標準的牌，請指定 rules=\"standard\"]]"}},
    {"deal.or_another_deck",
     {"{cause}[[. If the deck is not the standard one, give rules or deck]]",
      "{cause}[[。若用的不是標準的牌，請指定 rules 或 deck]]"}},
    {"deal.not_poker",
     {"these hands were dealt from a deck that is not for poker[[: to treat them as poker hands, "
      "give rules]]",
      "這些手牌來自不是撲克牌的牌組[[：若要當作撲克牌，請指定 rules]]"}},
    {"deal.not_the_whole_deck",
     {"these hands were dealt with known or dead cards, for which an audit cannot allow[[: to audit "
      "them against the whole deck, give rules]]",
      "這些手牌發牌時有已知的牌或死牌，檢驗無法把它們考慮進去[[：若要以整副牌來檢驗，請指定 rules]]"}},
    {"deal.may_be_shared",
     {"all players end with the same {cards} {cards|card|cards}, which this deck could deal by "
      "chance: give shared={cards} for a board, and shared=0 for none",
      "所有玩家的最後{cards}張牌都相同，而這副牌也可能碰巧發成這樣：若是公共牌，請指定 shared="
      "{cards}；若不是，請指定 shared=0"}},
    {"deal.all_shared",
     {"a hand has {cards} {cards|card|cards}, which leaves none of its own beside the {shared} "
      "shared",
      "一手牌有{cards}張，扣掉{shared}張公共牌就沒有自己的牌了"}},
    {"deal.not_the_size_asked",
     {"the hands have {cards} {cards|card|cards}, but the question is about {asked}",
      "這些手牌各有{cards}張，但問題問的是{asked}張"}},
    {"deal.shared_differ",
     {"the shared cards, the last {shared}, differ from the first player's",
      "公共牌（最後{shared}張）和第一位玩家的不同"}},
    {0},
};
