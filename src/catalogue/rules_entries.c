/* Errors in rules and decks. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_rules_entries[] = {
    {"rules.not_a_category",
     {"\"{text}\" is not a category of hands, such as \"full_house\"",
      "「{text}」不是牌型的名稱。牌型的寫法例如「full_house」"}},
    {"rules.not_ranks",
     {"\"{text}\" is not a list of ranks, such as \"2\" or \"J, Q\"",
      "「{text}」不是一串點數。寫法例如「2」或「J, Q」"}},
    {"rules.suit_order",
     {"suit_order must name each suit once, such as \"shdc\", not \"{text}\"",
      "suit_order 必須把每種花色各寫一次，例如「shdc」，不能是「{text}」"}},
    {"rules.lowest_rank",
     {"lowest_rank must be from \"2\" to \"9\", not \"{text}\"",
      "最小點數必須介於 2 到 9 之間，不能是「{text}」"}},
    {"rules.bug_needs_joker",
     {"bug says how jokers count, but the deck has none[[: set jokers]]",
      "bug 規定鬼牌的用法，但這副牌沒有鬼牌[[：請設定 jokers]]"}},
    {"rules.wild_stripped",
     {"{ranks} cannot be wild: the deck runs from {lowest} to the ace",
      "{ranks}不能當百搭牌：這副牌的點數是{lowest}到 A"}},
    {"rules.no_five_of_a_kind",
     {"five_of_a_kind needs wild cards or several decks",
      "要有百搭牌或多副牌，才會有五條（five_of_a_kind）"}},
    {"rules.no_royal_flush",
     {"royal_flush is a category only with the option royal",
      "同花大順（royal_flush）只有在選用 royal 時才自成一種牌型"}},
    {"rules.category_twice", {"{category} appears twice", "{category}出現了兩次"}},
    {"rules.category_missing", {"{category} is missing", "缺少{category}"}},
    {"rules.big_two_needs_twos",
     {"straights \"big_two\" ranks the straights with a two, but lowest_rank \"{lowest}\" "
      "leaves the twos out",
      "「big_two」規則要比較含有 2 的順子，但最小點數是{lowest}時，牌裡沒有 2"}},
    {"rules.of_stud",
     {"five-card stud has no one usual deck[[: give rules, such as \"standard\" for 52 cards "
      "or \"hong_kong\" for the 28 from eight to ace]]",
      "梭哈有好幾種用牌[[：請指定 rules，例如「standard」是 52 張，「hong_kong」是 8 到 A 的 28 張]]"}},

    /* Decks of your own. */
    {"rules.no_ranks",
     {"a deck needs ranks, from 1 to {greatest}", "一副牌必須有點數，範圍是 1 到{greatest}"}},
    {"rules.and_deck",
     {"give either deck or rules: rules come with a deck of their own",
      "deck 和 rules 只能擇一：規則本身已經指定了一副牌"}},
    {"rules.bad_rank",
     {"a rank is a whole number from 1 to {greatest}, not {value}",
      "點數必須是 1 到{greatest}的整數，不能是{value}"}},
    {"rules.named_ranks",
     {"ranks are numbers with no names, and do not say how many there are of each. For 5 red and 3 "
      "blue balls, give the ranks 1 to 8 in one suit, and ask for count(rank <= 5)",
      "點數只是數字，沒有名稱，也不表示每種有幾個。若是 5 顆紅球和 3 顆藍球，請用一種花色的點數 1 到"
      " 8，再問 count(rank <= 5)"}},
    {"rules.rank_twice",
     {"the rank {rank} stands twice[[: for more of each card, give copies]]",
      "點數{rank}重複了[[：每種牌若要多幾張，請設定 copies]]"}},
    {"rules.bad_top_ranks",
     {"ranks must be a number of top ranks from 1 to 13, or a list of ranks from 1 to 20, not "
      "{value}",
      "ranks 必須是 1 到 13 的數（取最大的幾種點數），或一串 1 到 20 的點數，不能是{value}"}},
    {"rules.no_categories",
     {"this deck has no poker categories[[: say what to count, such as of=\"pattern(rank)\"]]",
      "這副牌沒有撲克牌型[[：請指定要計算什麼，例如 of=\"pattern(rank)\"]]"}},
    {"rules.unknown_category_number", {"no category is {number}", "沒有編號{number}的牌型"}},
    {0},
};
