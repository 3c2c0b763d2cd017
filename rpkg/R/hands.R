rules_for <- function(hands, rules) {
  c(carried_by(hands), if (!is.null(rules)) rule_arguments(rules))
}

# An array of deals by players by cards gets a row for each hand, deal by deal.
rows_of_seats <- function(hands) {
  if (length(dim(hands)) == 3) matrix(aperm(hands, c(2, 1, 3)), ncol = dim(hands)[3]) else hands
}

judge <- function(routine, hands, rules, board = NULL, ...) {
  core(routine,
    hands = as_cards(rows_of_seats(hands)), board = as_cards(board), ...,
    with = rules_for(hands, rules)
  )
}

#' Judge given hands
#'
#' Each hand has the same number of cards, 5 to 20, and plays its best five.
#'
#' A hand's *category* is its kind. Under the standard rules these are, best first:
#'
#' * `straight_flush`: five ranks in a row, all of one suit.
#' * `four_of_a_kind`: four cards of one rank.
#' * `full_house`: three cards of one rank, and two of another.
#' * `flush`: five cards of one suit.
#' * `straight`: five ranks in a row. The ace is high or low.
#' * `three_of_a_kind`: three cards of one rank.
#' * `two_pair`: two cards of one rank, and two of another.
#' * `one_pair`: two cards of one rank.
#' * `high_card`: none of these.
#'
#' Other [poker_rules()] can add `five_of_a_kind` and `royal_flush`, or change the order.
#'
#' A hand's *strength* also compares hands of one category, by their ranks: a pair of kings beats a
#' pair of queens, and with equal pairs the other cards decide. Equal strengths tie. Use a strength
#' only to compare hands; the number itself has no meaning.
#'
#' @inheritSection showhand-package Cards
#'
#' @param hands,hand One hand or many, in any of the forms below.
#' @param game A poker game such as `"omaha"` or `"razz"`; [showdown()] lists them. By default the
#'   hands' own, or else any five cards play.
#' @param board Shared cards, for all hands or a row for each. Without it, a hand ends with them.
#' @param language Of the description: `"en"` or `"zh-TW"`.
#' @inheritParams exact_distribution
#' @return
#' * `classify_hands()`: a factor of categories, whose levels run from the best down.
#' * `hand_strength()`: an integer for each hand. Under the same rules, the greater one wins.
#' * `describe_hand()`: each hand in plain words.
#' * `best_five()`: the cards that play, the most telling first; for many hands, a matrix.
#' @seealso [showdown()] for the winners, [explain_hand()] for the reasoning, and [tally_hands()] to
#'   count the categories.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` deals and judges a hand.
#' @examples
#' classify_hands(c("AsAhAdKsKh", "2c 3c 4c 5c 7c"))
#' hand_strength("2s 3d 4c 5h 6s") > hand_strength("As 2d 3c 4h 5s")
#' describe_hand("9s 9h 9d 4c 4h 4s Kd")
#' describe_hand("8s 6d 4h 2c As Kd Kh", game = "razz")
#' best_five("9s 9h 9d 4c 4h 4s Kd")
#' @export
classify_hands <- function(hands, rules = NULL, threads = NULL, progress = NULL, game = NULL,
                           board = NULL) {
  found <- judge("places", hands, rules, board, game = game, threads = threads, progress = progress)
  structure(found$places, levels = found$categories, class = "factor")
}

#' @rdname classify_hands
#' @export
hand_strength <- function(hands, rules = NULL, threads = NULL, progress = NULL, game = NULL,
                          board = NULL) {
  found <- judge("strength", hands, rules, board,
    game = game, threads = threads, progress = progress
  )
  found$strengths
}

#' @rdname classify_hands
#' @export
describe_hand <- function(hand, rules = NULL, language = "en", game = NULL, board = NULL) {
  found <- judge("describe", hand, rules, board, game = game, language = language)
  found$words[found$places]
}

#' @rdname classify_hands
#' @export
best_five <- function(hand, rules = NULL, game = NULL, board = NULL) {
  found <- judge("best_five", hand, rules, board, game = game)
  cards <- names_of_bytes(found$cards)
  if (found$single) cards else matrix(cards, ncol = found$size, byrow = TRUE)
}

#' Who wins
#'
#' Compares the players' hands at the end of a deal, which is called the *showdown*.
#'
#' The *hole cards* are a player's own, and the *board* is the cards that all players share. Each
#' player makes the best hand of five cards that the game allows. Players with equal best hands all
#' win.
#'
#' * `"holdem"`: two hole cards and a board of 3 to 5. Any five of them play.
#' * `"omaha"`: four to six hole cards and such a board. Exactly two hole cards and three of the
#'   board play. So one spade in the hand and four on the board are no flush.
#' * `"stud"`, `"seven_card_stud"`: five or seven cards, and no board.
#' * `"omaha_hi_lo"`, `"stud_hi_lo"`: Omaha and seven-card stud, in which half of the pot goes to
#'   the best low of five different ranks from the ace to the eight, if anybody has one.
#' * `"razz"`: seven cards, of which the lowest five win. The ace is low, and straights and flushes
#'   do not count.
#' * `"deuce_to_seven"`: five cards, and the worst poker hand wins. The ace is high.
#' * `"three_card"`: three cards. Three of a kind beats a straight, and that a flush.
#' * `"best_five"`: any cards, of which any five play.
#'
#' @param hands The players' hands. For many deals, an array of deals by players by cards.
#' @param board Cards that all players share. For many deals, a row for each.
#' @param game By default the hands' own. With none, any five cards play, and four to six hole cards
#'   beside a board are refused.
#' @param shares Whether to give each player's share of the pot, in place of the winners.
#' @param rules By default the hands' own, or `"standard"`. Stud has no default: give `"standard"`,
#'   or `"hong_kong"` for the 28 cards from eight to ace.
#' @inheritParams exact_distribution
#' @return The indices of all winners. For many deals, a logical matrix of deals by players. In
#'   hi-lo, the winners are all who get a part of the pot.
#' @seealso [classify_hands()] for the order of hands, [poker_rules()] for ties, and [equity()] for
#'   the chances before all cards are dealt.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` explains the game.
#' @examples
#' showdown(c("5d Ah", "Qc 7d"), board = "Qd Jd 9d Kc 6d")
#' showdown(c("As Kd Qd Jc", "7h 7d 8c 9c"), board = "2s 5s 7s Ts 3d", game = "omaha")
#' @export
showdown <- function(hands, board = NULL, rules = NULL, threads = NULL, progress = NULL,
                     game = NULL, shares = FALSE) {
  asked <- rules_for(hands, rules)
  shape <- if (length(dim(hands)) == 3) dim(hands)
  hands <- rows_of_seats(hands)
  found <- core("showdown",
    hands = as_cards(hands), players = shape[2], board = as_cards(board), game = game,
    shares = shares, threads = threads, with = asked, progress = progress
  )
  results <- if (shares) found$shares else as.logical(found$won)
  if (!is.null(shape)) {
    return(matrix(results, ncol = shape[2], byrow = TRUE))
  }
  if (shares) results else which(results)
}
