#' What the board has given a Hold'em hand
#'
#' `describe_holding()` classes a flop, turn or river and a hand on it. `flop_distribution()` counts
#' all flops by the class of the board, and by what they give the hole cards.
#'
#' The *hole cards* are a player's own two. The *board* is shared: three cards on the *flop*, four
#' on the *turn* and five on the *river*. A *made hand* is what the player has now, and a *draw* is
#' a hand that more cards could complete.
#'
#' A hand *improves* if its category rises, and either a new card pairs a hole card, or it makes a
#' straight or better that beats the board's own. The *outs* are the next cards that improve it.
#' They need not win.
#'
#' The plot of a holding has its chances to improve. That of flops has what the hand or range flops,
#' or with neither, the classes of the board.
#'
#' @section Classes of board:
#' * `pairing` is `unpaired`, `paired`, `two_paired`, `trips`, `full_house` or `quads`.
#' * `suits` is `monotone` if all cards are of one suit. Otherwise it goes by the longest suit:
#'   `rainbow` (one card), `two_tone` (two), `three_flush` or `four_flush`.
#' * `connectedness` goes by the closest three different ranks: `connected` (9-8-7), `one_gap`
#'   (9-8-6), `two_gap` (9-8-5 or 9-7-5), or `dry` if no straight is possible.
#' * `high_card` is the highest rank.
#'
#' @section Classes of hand:
#' `made_hand` is one of these:
#'
#' * `straight_flush`, `four_of_a_kind`, `full_house`, `flush` or `straight`, if it beats the
#'   board's own five cards by more than a kicker.
#' * `set` or `trips`: three of a kind, with two hole cards or with one.
#' * `two_pair`: both hole cards pair the board, and both pairs play.
#' * `overpair` or `underpair`: a pair in the hole, above all of the board or below all of it.
#' * `top_pair` or `bottom_pair`: a hole card pairs the board's highest rank, or its lowest.
#' * `middle_pair`: any other pair that plays.
#' * `overcards`: none of these, but both hole cards are above the board. Otherwise `nothing`.
#'
#' With trips or less, the *kicker* is the best hole card that pairs nothing. Its class is `top` if
#' no rank off the board is higher, `good` if one to three are, and otherwise `weak`.
#'
#' A draw must use a hole card:
#'
#' * `flush_draw`: four cards of one suit.
#' * `open_ended`: four ranks in a row, which either end makes a straight.
#' * `gutshot`: one rank makes a straight. In a `double_gutshot` two ranks do, without an open-ended
#'   draw.
#' * `backdoor_flush` and `backdoor_straight`: on the flop, a draw that needs both cards to come.
#'
#' @param hole Two cards. For `flop_distribution()`, also a range (see [hand_range()]).
#' @param board Three to five cards.
#' @return A holding is a list with:
#' * `pairing`, `suits`, `connectedness` and `high_card`, the class of the board;
#' * `category`, `description`, and `made_hand`, which is what the hole cards add to the board;
#' * `kicker` and `kicker_class`, for the best hole card that pairs nothing;
#' * `draws`, and the `outs` that raise the category other than for everyone alike;
#' * `improve_by_turn` and `improve_by_river`, the exact chances of that; 0 once the card is out.
#'
#' A distribution of flops is a data frame of `feature`, `class`, `count` and `probability`. The
#' classes of each feature add up to all the flops, but for the draws. For a range, a flop counts
#' once for each hand that leaves it possible, at that hand's weight.
#' @seealso [equity()] for the chance of winning, and [decide()] for a player that acts on these
#'   classes.
#' @section Lesson:
#' `vignette("holdem", package = "showhand")` explains flops and outs.
#' @examples
#' describe_holding("Ah Qh", "Qs 7h 2h")
#' plot(flop_distribution("Ah Qh"))
#' flop_distribution("TT+, AQs+")
#' @export
describe_holding <- function(hole, board) {
  with_phrases(core("holding", hole = as_cards(hole), board = as_cards(board)), "showhand_holding")
}

facts_of_holding <- function(x) {
  unclass(x)
}

#' @export
as.data.frame.showhand_holding <- function(x, ...) {
  list2DF(ask_about("worded_table", "holding", facts_in(x)))
}

#' @rdname describe_holding
#' @export
flop_distribution <- function(hole = NULL) {
  found <- if (is_range(hole)) {
    core("flops", text = player_text(hole))
  } else {
    core("flops", hole = as_cards(hole), text = if (is.character(hole) && length(hole) == 1) hole)
  }
  range <- if (is_range(hole)) player_name(hole) else found$range
  columns <- list(
    feature = found$features, class = found$names, count = found$flops,
    probability = found$flops / found$total
  )
  new_table(columns, "showhand_flops", hole = found$hole, total = found$total, range = range)
}

facts_of_flops <- function(x) {
  columns_and_attributes(x, c("hole", "range", "total"))
}
