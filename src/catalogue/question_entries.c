/* Slips in a typed question, and its limits. */
#include "catalogue/catalogue.h"

// clang-format off
const sh_entry sh_question_entries[] = {
    {"question.place",
     {"\"{question}\", character {character}: {cause}",
      "「{question}」第{character}個字元：{cause}"}},
    {"question.later_place",
     {"\"...{question}\", character {character}: {cause}",
      "「…{question}」第{character}個字元：{cause}"}},
    {"question.for_card", {"for {card}: {cause}", "對於{card}：{cause}"}},

    /* Words, numbers and signs. */
    {"question.number_too_large",
     {"{text} is too large: numbers go up to 2,000,000,000",
      "{text}太大了：數字最大是 2,000,000,000"}},
    {"question.not_whole",
     {"{text} is not a whole number: multiply both sides until it is one",
      "{text}不是整數：請將兩邊同乘一個數，讓它變成整數"}},
    {"question.open_quote", {"this quote is never closed", "這個引號沒有對應的結束引號"}},
    {"question.wrong_sign",
     {"{sign} is not an operator: write {meant}", "{sign}不是運算子：請寫{meant}"}},
    {"question.power",
     {"{sign} is not an operator: there are no powers, so multiply with *",
      "{sign}不是運算子：這裡沒有次方，請用 * 相乘"}},
    {"question.tilde",
     {"~ is not an operator: write not[[, or in R give the formula without quotes]]",
      "~ 不是運算子：請寫 not[[；在 R 中，公式不要加引號]]"}},
    {"question.slash",
     {"all numbers are whole: write // to divide and round down",
      "所有的數都是整數：請用 // 做除法（向下取整）"}},
    {"question.stray_character",
     {"\"{text}\" has no meaning here. Cards go in quotes, as in has('As Kd')",
      "「{text}」在這裡沒有意義。牌要寫在引號裡，例如 has('As Kd')"}},

    /* Grammar. */
    {"question.space_in_name",
     {"a name has no spaces: write {meant}", "名稱中不能有空格：請寫{meant}"}},
    {"question.single_equals", {"write == to compare", "要比較是否相等，請寫 =="}},
    {"question.unopened_bracket", {"this bracket was never opened", "這個括號沒有對應的左括號"}},
    {"question.open_bracket", {"this bracket is never closed", "這個括號沒有對應的右括號"}},
    {"question.comma",
     {"join conditions with \"and\" or \"or\", not a comma",
      "條件之間請用「and」或「or」連接，不要用逗號"}},
    {"question.stray_range",
     {"a range follows \"in\", as in: hearts in 2:4",
      "範圍要寫在「in」的後面，例如：hearts in 2:4"}},
    {"question.no_operator",
     {"an operator is missing before \"{text}\". A question looks like: aces >= 1 and has('Kd')",
      "「{text}」的前面少了運算子。問題的寫法例如：aces >= 1 and has('Kd')"}},
    {"question.no_operand",
     {"a name or a number is missing before \"{text}\"", "「{text}」的前面少了名稱或數字"}},
    {"question.no_points",
     {"give ranks their points, as in points(A=4, K=3, Q=2, J=1)",
      "請寫出各點數的分數，例如 points(A=4, K=3, Q=2, J=1)"}},
    {"question.ends_early",
     {"the question ends too soon. One looks like: aces >= 1",
      "問題還沒寫完。寫法例如：aces >= 1"}},
    {"question.empty_list", {"the list is empty", "清單是空的"}},
    {"question.unlike_brackets",
     {"this bracket is closed by another kind. For an interval, write as in 1 <= aces < 3",
      "這個括號的左右兩邊不同種。若是指區間，寫法例如 1 <= aces < 3"}},
    {"question.list_or_interval",
     {"[{from}, {to}] could be two numbers or an interval: write ({from}, {to}) for the two, or "
      "{from}:{to} for all from one to the other",
      "[{from}, {to}] 可能是兩個數，也可能是區間：兩個數請寫 ({from}, {to})，區間請寫{from}:{to}"}},
    {"question.dash_range",
     {"{from}-{to} is a subtraction: for a range, write in {from}:{to}",
      "{from}-{to}是減法：範圍請寫 in {from}:{to}"}},
    {"question.range_in_arithmetic",
     {"arithmetic beside a range could apply to one end or to all of it: put each end in "
      "brackets, as in 1:(2 + 1)",
      "範圍旁的運算可能只針對一端，也可能針對整個範圍：請把每一端寫在括號裡，例如 1:(2 + 1)"}},
    {"question.membership_in_arithmetic",
     {"this is a number, where true or false is needed. In R, %in% and : come before + - and *, "
      "so use brackets, as in (aces + kings) %in% 1:(2 + 1)",
      "這是數字，但這裡需要的是成立或不成立的條件。在 R 中，%in% 和 : 比 + - * 先計算，所以請加上"
      "括號，例如 (aces + kings) %in% 1:(2 + 1)"}},
    {"question.unequal_chain",
     {"a chain of != compares only neighbours: join each pair with \"and\"",
      "連續的 != 只會比較相鄰的兩項：請把每一對分開寫，再用「and」連接"}},

    /* Types. */
    {"question.a_number", {"a number", "數字"}},
    {"question.a_rank", {"a rank", "點數"}},
    {"question.a_suit", {"a suit", "花色"}},
    {"question.a_condition", {"a condition", "條件"}},
    {"question.a_category", {"a category", "牌型"}},
    {"question.a_pattern", {"a pattern", "張數分配"}},
    {"question.not_a_condition",
     {"this is {type}, where true or false is needed: compare it, as in {example}",
      "這是{type}，但這裡需要的是成立或不成立的條件：請加上比較，例如{example}"}},
    {"question.not_a_number",
     {"this is {type}, where a number is needed", "這是{type}，但這裡需要的是數字"}},
    {"question.not_fixed", {"this must be a fixed number", "這裡必須是固定的數字"}},
    {"question.types_differ",
     {"this is {type}, which does not go with {other}", "這是{type}，不能和{other}一起使用"}},
    {"question.unquoted_pattern",
     {"this is {type}, which does not go with {other}: write it in quotes, as '3-2'",
      "這是{type}，不能和{other}一起使用：請寫在引號裡，例如 '3-2'"}},
    {"question.patterns_differ",
     {"these are patterns of different kinds: compare each with text, such as '3-2'",
      "這是兩種不同的張數分配：請分別和文字比較，例如 '3-2'"}},
    {"question.patterns_compared",
     {"patterns have no order: use ==, != or in", "張數分配不能比大小：請用 ==、!= 或 in"}},
    {"question.patterns_ranked",
     {"patterns have no order: use any or all", "張數分配不能比大小：請用 any 或 all"}},
    {"question.range_reversed",
     {"a range is written from its lower end, as in 15:17", "範圍要從小的一端寫起，例如 15:17"}},
    {"question.range_may_be_reversed",
     {"in some deals this range would run downward: compare instead, as in 1 <= hearts <= spades",
      "在某些牌局中，這個範圍會由大到小：請改用比較，例如 1 <= hearts <= spades"}},
    {"question.rank_alone",
     {"{text} is a rank, which can only be compared with the rank of a card: did you mean {meant}?",
      "{text}是點數，只能和牌的點數比較：是不是想寫{meant}？"}},
    {"question.count_or_rank",
     {"beside a rank, {text} could be a rank or a number of cards: write {word} for the rank, or "
      "count({word}) for the number",
      "和點數比較時，{text}可能是點數，也可能是張數：點數請寫{word}，張數請寫 count({word})"}},
    {"question.numbers_compared",
     {"this compares fixed numbers, and says nothing of the cards: count those in words, as in "
      "tens >= 1",
      "這是在比較固定的數字，和牌無關：計算張數請用英文名稱，例如 tens >= 1"}},
    {"question.no_card",
     {"this is a fixed number, where something about one card is needed, as in sum(rank) or "
      "nth(1, rank)",
      "這是固定的數字，但這裡需要的是一張牌的性質，例如 sum(rank) 或 nth(1, rank)"}},
    {"question.no_card_fits",
     {"no one card is all of this. For a hand with each, count them apart, as in aces >= 1 and "
      "kings >= 1",
      "沒有任何一張牌同時符合這些條件。若是指手牌裡各有一張，請分開計算，例如 aces >= 1 and "
      "kings >= 1"}},
    {"question.event_compared",
     {"this is true or false already, and is neither more nor less than anything: leave out the "
      "comparison, or compare a count, as in hearts == 2",
      "這已經是成立或不成立的條件，不能比大小：請去掉比較，或改為比較張數，例如 hearts == 2"}},
    {"question.categories_compared",
     {"a category's name alone is true or false: compare the hand's category, as in category "
      "{sign} {name}",
      "單獨的牌型名稱是成立或不成立的條件：請比較手牌的牌型，例如 category {sign} {name}"}},
    {"question.category_as_number",
     {"{name} is true or false already: write it alone, or category >= {name} for that or better. "
      "Its rank is leading_rank",
      "{name}已經是成立或不成立的條件：請單獨使用；若包含更大的牌型，請寫 category >= {name}。它"
      "的點數是 leading_rank"}},
    {"question.two_categories",
     {"a hand has just one category, so it is never both {name} and {other}: name one, such as "
      "straight_flush or full_house, or join them with \"or\"",
      "一手牌只屬於一種牌型，不會既是{name}又是{other}：請只寫一種，例如 straight_flush 或 "
      "full_house，或用「or」連接"}},
    {"question.none_is_not_zero",
     {"places count from 1, and none comes after them all. To ask whether there is such a card, "
      "count them, as in aces >= 1 or aces == 0",
      "位置從 1 算起，而 none 排在所有位置之後。要問有沒有這種牌，請計算張數，例如 aces >= 1 或 "
      "aces == 0"}},
    {"question.suit_as_number",
     {"a suit is not a number. The length of the longest suit is max(pattern(suit)), and the "
      "number of suits is distinct(suit)",
      "花色不是數字。最長花色的張數是 max(pattern(suit))，花色的種數是 distinct(suit)"}},
    {"question.suits_compared",
     {"suits have no order: use ==, != or in", "花色不能比大小：請用 ==、!= 或 in"}},
    {"question.distinct_of_event",
     {"{text} is only true or false: write {meant} for their number, or distinct(rank) for the "
      "number of ranks",
      "{text}只有成立或不成立兩種：張數請寫{meant}，點數的種數請寫 distinct(rank)"}},
    {"question.shortest_part",
     {"the shortest part could be one that the hand lacks, or not: compare distinct(rank), or the "
      "whole pattern, as in pattern(rank) == '3-2'",
      "最短的部分可能包含手牌裡沒有的，也可能不包含：請比較 distinct(rank) 或整個張數分配，例如 "
      "pattern(rank) == '3-2'"}},

    /* Names. */
    {"question.two_meanings",
     {"{name} means two things here: it is a word of the language, and a variable of yours. "
      "Rename the variable, or write the question as a string",
      "{name}在這裡有兩種意思：它是問題語言的字詞，也是你的變數。請替變數改名，或把問題寫成字串"}},
    {"question.several_values",
     {"{text} is not one value. For any of several, write %in%, as in aces %in% c(1, 2). Compute "
      "anything else before the formula",
      "{text}不是單一的值。若是指其中任何一個，請寫 %in%，例如 aces %in% c(1, 2)。其他的計算請在"
      "公式之前做好"}},
    {"question.ten_or_true",
     {"\"T\" could mean ten or true: write 10 or true",
      "「T」可能是 10，也可能是 true：請寫 10 或 true"}},
    {"question.misspelt",
     {"\"{text}\" is not a known name: did you mean {meant}?",
      "沒有「{text}」這個名稱：是不是想寫{meant}？"}},
    {"question.unknown_name",
     {"\"{text}\" is not a known name, such as aces, hearts, count, sum, distinct, pattern or "
      "category",
      "沒有「{text}」這個名稱。可用的名稱例如 aces、hearts、count、sum、distinct、pattern 或 "
      "category"}},
    {"question.unquoted_cards",
     {"cards go in quotes: write has('{text}')", "牌要寫在引號裡：請寫 has('{text}')"}},
    {"question.stray_quotes",
     {"quotes are for cards and patterns only, as in has('As Kd') and pattern(rank) == '3-2'",
      "引號只用於牌和張數分配，例如 has('As Kd') 和 pattern(rank) == '3-2'"}},
    {"question.needs_singular",
     {"this place is about one card at a time: write {meant}, not {text}",
      "這裡一次只看一張牌：請寫{meant}，不要寫{text}"}},
    {"question.needs_singular_or_table",
     {"this place is about one card of one player at a time: for that, write {meant}, not {text}. "
      "For several players, write highest({text}) or player(1, {text}) + player(2, {text})",
      "這裡一次只看一位玩家的一張牌：若是如此，請寫{meant}，不要寫{text}。若是指多位玩家，請寫 "
      "highest({text}) 或 player(1, {text}) + player(2, {text})"}},
    {"question.needs_plural",
     {"{text} is one card: write {meant} to count them, as in {meant} >= 1",
      "{text}指的是一張牌：要計算張數請寫{meant}，例如{meant} >= 1"}},
    {"question.about_a_hand",
     {"{text} is about a whole hand, but this place is about one card",
      "{text}是針對整手牌的，但這裡只看一張牌"}},
    {"question.about_a_card",
     {"{text} belongs to one card: put it inside count, sum, min, max, distinct, pattern or "
      "nth, as in distinct({text})",
      "{text}是針對一張牌的：請放在 count、sum、min、max、distinct、pattern 或 nth 裡面，例如 "
      "distinct({text})"}},
    {"question.not_in_deck",
     {"this deck has no {text}: ask by number, as in count(rank == 1)",
      "這副牌沒有{text}：請用數字來問，例如 count(rank == 1)"}},
    {"question.not_in_rules",
     {"this deck has no {text}[[: give rules whose deck has them]]",
      "這副牌沒有{text}[[：請用 rules 指定含有這種牌的規則]]"}},
    {"question.ace_is_not_one",
     {"this deck has no rank 1, and the ace is 14: write ace or A. To count the ace as 1, write "
      "ifelse(ace, 1, rank) for rank",
      "這副牌沒有點數 1，A 的點數是 14：請寫 ace 或 A。若要把 A 當作 1，請把 rank 改寫成 "
      "ifelse(ace, 1, rank)"}},
    {"question.not_a_die",
     {"the ranks of this deck start at {lowest}, since a number of ranks means the top ones[[. For "
      "a die, give card_deck the list of its faces]]",
      "這副牌的點數從{lowest}開始，因為只給一個數時，取的是最大的幾種點數[[。若是骰子，請把各面的"
      "點數列給 card_deck]]"}},
    {"question.no_such_suit",
     {"this deck has no suit {number}: its suits are 1 to {last}. The number of suits in a hand is "
      "distinct(suit)",
      "這副牌沒有花色{number}：花色的編號是 1 到{last}。手牌裡花色的種數是 distinct(suit)"}},
    {"question.needs_poker_deck",
     {"{text} needs a poker deck, which comes with rules. With another deck, ask for "
      "pattern(rank), as in pattern(rank) == '3-2'",
      "{text}需要撲克牌和它的規則。使用其他的牌時，請改問 pattern(rank)，例如 pattern(rank) == "
      "'3-2'"}},
    {"question.needs_five_cards",
     {"{text} needs a hand of 5 to {most} cards, not {cards}. Any hand has pattern(rank), "
      "distinct(suit) and longest_straight",
      "{text}需要一手 5 到{most}張的牌，不能是{cards}張。pattern(rank)、distinct(suit) 和 "
      "longest_straight 則不限張數"}},
    {"question.not_one_rank", {"{text} is not one rank", "{text}不是單一的點數"}},
    {"question.not_one_suit", {"{text} is not one suit", "{text}不是單一的花色"}},

    /* Functions. */
    {"question.is_a_function",
     {"{text} is a function, as in {example}", "{text}是函數，用法例如{example}"}},
    {"question.not_a_function",
     {"{text} is not a function, and takes no brackets", "{text}不是函數，後面不加括號"}},
    {"question.arguments",
     {"{text} takes {count} {count|argument|arguments}, as in {example}",
      "{text}需要{count}個引數，例如{example}"}},
    {"question.points_twice", {"\"{text}\" has its points already", "「{text}」已經有分數了"}},
    {"question.no_such_rank",
     {"\"{text}\" is not a rank of this deck", "「{text}」不是這副牌的點數"}},
    {"question.has_needs_quotes",
     {"has takes cards in quotes, as in has('As Kd'). For any ace, write aces >= 1",
      "has 裡的牌要寫在引號裡，例如 has('As Kd')。若是指任何一張 A，請寫 aces >= 1"}},
    {"question.has_nothing", {"name a card, as in has('As')", "請寫出一張牌，例如 has('As')"}},
    {"question.has_several",
     {"this place is about one card: write has('As') or has('Kd')",
      "這裡只看一張牌：請寫 has('As') or has('Kd')"}},
    {"question.no_such_position",
     {"the hand has {cards} {cards|card|cards}, so this must be from 1 to {cards}",
      "一手有{cards}張牌，所以這個數必須介於 1 到{cards}之間"}},
    {"question.no_such_player",
     {"player {player} is not at the table: players count from 1, and players is {players}",
      "桌上沒有玩家{player}：玩家從 1 開始編號，而玩家人數是{players}"}},
    {"question.no_board",
     {"no cards are shared[[: give shared or board]]", "沒有公共牌[[：請指定 shared 或 board]]"}},
    {"question.needs_players",
     {"{text} is about the players at a table, but their number is not given[[: give players]]. "
      "For the cards of one hand, count them, as in aces >= 1",
      "{text}是針對全桌玩家的，但沒有指定玩家人數[[：請指定 players]]。若是指一手牌裡的牌，請計算"
      "張數，例如 aces >= 1"}},
    {"question.hole_needs_cards",
     {"the number of a player's own cards is not given[[: give cards and shared, which are 2 and 5 "
      "in Hold'em]]",
      "沒有指定玩家自己的張數[[：請指定 cards 和 shared，德州撲克是 2 和 5]]"}},
    {"question.hole_needs_shared",
     {"some of a hand's {cards} cards may be a board, but their number is not given[[: give shared, "
      "which is 5 in Hold'em, or 0]]",
      "一手{cards}張牌中可能有公共牌，但沒有指定張數[[：請指定 shared，德州撲克是 5，沒有則是 0]]"}},
    {"question.first_needs_cards",
     {"the answer depends on how many cards are dealt, and that is not given[[: give cards, such as "
      "52 for a whole deck]]",
      "答案取決於發了幾張牌，但沒有指定[[：請指定 cards，例如整副牌是 52]]"}},

    /* Patterns. */
    {"question.not_a_pattern",
     {"'{text}' is not a pattern, such as '4-3-3-3' or '3-2'",
      "'{text}' 不是張數分配。寫法例如 '4-3-3-3' 或 '3-2'"}},
    {"question.pattern_order",
     {"a pattern is written longest first: '{meant}'", "張數分配要由多到少排列：'{meant}'"}},
    {"question.pattern_too_short",
     {"'{text}' has {count} {count|card|cards}, but the hand has {cards}: write every part, the ones too",
      "'{text}' 共有{count}張牌，但一手有{cards}張：請寫出每一部分，只有 1 張的也要寫"}},
    {"question.pattern_too_long",
     {"'{text}' has {count} {count|card|cards}, but the hand has {cards}[[: give the size of the hand as "
      "cards]]",
      "'{text}' 共有{count}張牌，但一手只有{cards}張[[：請用 cards 指定每手張數]]"}},

    /* Limits, and arithmetic that fails. */
    {"question.too_long",
     {"the question is too long: it may have 2,000 words, numbers and signs, in 65,536 bytes. "
      "Lists such as aces in (1, 3) and 15:17 make it shorter",
      "問題太長了：最多只能有 2,000 個字詞、數字和符號，共 65,536 個位元組。改用 aces in (1, 3) "
      "和 15:17 這類清單，可以寫得短一些"}},
    {"question.too_deep",
     {"brackets and prefixes are nested more than {limit} deep",
      "括號和前置運算子超過了{limit}層"}},
    {"question.tree_too_deep",
     {"brackets, functions and operators are nested more than {limit} deep",
      "括號、函數和運算子超過了{limit}層"}},
    {"question.too_large",
     {"the question is too large: spelt out for every player, it may have 10,000 steps, and "
      "take 2,000 counts, sums or the like of the cards",
      "問題太複雜了：對每位玩家展開後，最多只能有 10,000 個步驟，以及 2,000 個對牌的計數、加總或"
      "類似的運算"}},
    {"question.too_many_patterns",
     {"{cards} cards make too many patterns: ask for counts, or for distinct()",
      "{cards}張牌的張數分配太多種了：請改問張數，或使用 distinct()"}},
    {"question.by_zero",
     {"the question divides by zero: rule those deals out with given, or guard the division, as "
      "in ifelse(aces > 0, hearts // aces, 0)",
      "問題中出現除以零：請用已知條件排除那些牌局，或在相除之前先檢查，例如 ifelse(aces > 0, "
      "hearts // aces, 0)"}},
    {"question.past_the_hand",
     {"nth asks for a card past the ends of the hand: rule those deals out with given, or guard "
      "it with ifelse",
      "nth 指定的位置超出了手牌的範圍：請用已知條件排除那些牌局，或用 ifelse 先檢查"}},
    {"question.no_first",
     {"in some deals first finds no such card, and the answer then depends on cards that were not "
      "dealt: deal more, or rule those deals out, as in aces > 0 and first(ace) + 1 == first(king)",
      "在某些牌局中 first 找不到這樣的牌，答案就取決於沒有發出的牌：請多發幾張，或排除那些牌局，例如"
      " aces > 0 and first(ace) + 1 == first(king)"}},
    {"question.blank_joker",
     {"a joker has no rank and no suit: leave it out, as in count(not joker and rank <= 5), or say "
      "what it counts as, as in min(ifelse(joker, 0, rank))",
      "鬼牌沒有點數和花色：請把它排除，例如 count(!joker & rank <= 5)，或說明它算作多少，例如"
      " min(ifelse(joker, 0, rank))"}},
    {"question.overflow",
     {"the question overflows: its numbers must stay from -2,000,000,000 to 2,000,000,000",
      "問題中的數太大了：所有的數都必須介於 -2,000,000,000 到 2,000,000,000 之間"}},

    /* What was assumed. */
    {"question.on_order",
     {"Deals that differ only in the order of the cards count separately.",
      "只有發牌順序不同的牌局，也分開計算。"}},
    {"question.on_jokers",
     {"A joker is of no suit, adds nothing to a sum of ranks, and is part of no run.",
      "鬼牌不屬於任何花色，不計入點數的總和，也不算在連續的點數裡。"}},
    {"question.on_wilds",
     {"A wild card counts as itself, except in a category and its leading rank.",
      "除了判斷牌型和它的主要點數之外，百搭牌都以原本的牌計算。"}},

    /* What a query is given. */
    {"question.cell_twice", {"two cells are named \"{name}\"", "有兩個類別都叫「{name}」"}},
    {"question.cell_named_other",
     {"two cells are named \"{name}\": that cell is added for the rest",
      "有兩個類別都叫「{name}」：這個類別會自動加上，用來放其餘的牌局"}},
    {"question.several_kinds",
     {"give only one of event, of and events", "event、of 和 events 只能指定其中一個"}},
    {"question.in_cell", {"\"{name}\": {cause}", "「{name}」：{cause}"}},
    {"question.cell_without_event", {"its event is missing", "缺少它的事件"}},
    {"question.unnamed_events",
     {"each of several events needs a name", "有多個事件時，每個事件都要有名稱"}},
    {"question.too_many_cells",
     {"there may be 1,000 cells of your own, not {count}",
      "自訂的類別最多 1,000 個，不能是{count}個"}},
    {"question.bad_cell_name",
     {"each cell needs a name of 1 to {most} bytes, on one line, not \"{name}\"",
      "每個類別的名稱必須是 1 到{most}個位元組，而且只有一行，不能是「{name}」"}},
    {"question.event_needed", {"a probability needs an event", "求機率需要一個事件"}},
    {"question.not_evaluated",
     {"hands are evaluated for a question, with no given",
      "求每手牌的值時，必須有一個問題，而且不能有 given"}},
    {"question.bad_of",
     {"of must be one question, or events that each have a name",
      "of 必須是一個問題，或是各有名稱的多個事件"}},
    {0},
};
