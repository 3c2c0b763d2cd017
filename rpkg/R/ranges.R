#' A range of starting hands
#'
#' Lists the Hold'em hands that a range such as `"TT+, AQs+"` stands for.
#'
#' A Hold'em player starts with two cards, which makes 1,326 possible hands. A *range* is the set of
#' hands that you think a player may hold. A hand's *weight* says how likely it is beside the
#' others: one of weight 0.5 comes half as often as one of weight 1.
#'
#' Weights can also be written as other programs export them. These three are the same range:
#'
#' * `"KK,[40%]KQs,KJs[/40%]"`
#' * `"100: KK, 40: KQs, KJs"`
#' * `"KK, KJs+; Weights: KQs:40%, KJs:40%"`
#'
#' Text that could mean two things is refused, such as `"0.5: KK"`, `"QQ:0,25"` or `"76s+"`. You may
#' filter the result or change its weights: [equity()] takes any data frame with the columns `hand`
#' and `weight`.
#'
#' @section Ranges:
#' A range is a list of terms, with commas or spaces between them. `T` is the ten.
#'
#' * `AA` is the 6 pairs of aces.
#' * `AKs` is the 4 *suited* hands, an ace and a king of one suit. `AKo` is the 12 *offsuit* ones,
#'   of two suits. `AK` is all 16, and `AsKs` is one hand.
#' * `TT+` is the pairs from tens up. In `A2s+` the lower card rises, from `A2s` to `AKs`.
#' * `22-66`, `A5s-A2s` and `T9s-65s` are the two ends and all between them.
#' * `random` is every hand.
#' * `15%` is the best 15% of the hands, by their equity against one random hand. `5%-15%` leaves
#'   out the best 5%. A kind such as `A9o` is taken whole. Percentages need the full deck.
#' * `!AA` leaves these hands out, wherever it stands.
#' * `QQ:0.5` or `QQ:50%` gives a weight, which is otherwise 1. A hand that several terms name has
#'   the weight of the last.
#'
#' @param text Terms with commas between them.
#' @inheritParams exact_distribution
#' @return A data frame of `hand` and `weight`. Its attribute `grid` has the mean weight in each of
#'   the 13 by 13 cells, from the aces down, with the suited hands above the diagonal.
#' @seealso [equity()] and [flop_distribution()] take ranges.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` explains ranges.
#' @examples
#' hand_range("AKs", dead = "As Kh")
#' hand_range("3%, !AA")
#' plot(hand_range("22+, A2s+, KTs+, AJo+, KQo:0.5"))
#' @order 1
#' @export
hand_range <- function(text, dead = NULL, rules = "standard") {
  found <- core("range", text = text, dead = as_cards(dead), with = rule_arguments(rules))
  columns <- list(hand = paste0(found$first, found$second), weight = found$weights)
  new_table(columns, "showhand_range", text = text, grid = found$grid)
}

facts_of_range <- function(x) {
  columns_and_attributes(x, c("text", "grid"))
}
