#' All-in luck
#'
#' Compares what a player won with what they could expect to win, in the hands where the betting
#' ended before the last card.
#'
#' An *all-in* is a hand in which the betting ended before the river, with two or more players left.
#' From then on, only the cards decide. The player's *equity* is their mean share of a pot, over all
#' the cards that could come. Their *luck* is what they won, minus their equity times the pot, added
#' up over all pots.
#'
#' Luck has two units. In *big blinds* (the larger forced bet), large pots matter most. In *pots*,
#' every all-in has the same weight.
#'
#' The p-value is twice the smaller tail probability of the total. A small one means more luck, good
#' or bad, than a fair deal would usually give. It is exact for up to 500 all-ins (a board that is
#' run twice counts twice), apart from a fine rounding of the amounts. With more, it is usually a
#' saddlepoint approximation.
#'
#' An all-in is left out if a player's cards are unknown. Losers hide their cards more often than
#' winners, so luck is not judged if too many are missing. The unknown cards of players who folded
#' leave a slight bias.
#'
#' The plot shows the net winnings and their expectation, with a band of 1.96 standard errors on
#' each side.
#'
#' For the luck of only some hands, see [subset.showhand_histories()].
#' Luck whose `all_ins` no longer add up to its totals is not printed or plotted.
#'
#' @param histories What [read_histories()] gave.
#' @param player By default the hero.
#' @inheritParams exact_distribution
#' @return A list. `in_big_blinds` and `in_pots` have what was `won` and `expected`, its `stderr`
#'   and a two-sided `p.value`, and `p.value` itself is that in big blinds. `all_ins` has a row for
#'   each all-in, and `pots` one for each main or side pot that the player could win, in big blinds
#'   after the rake. `missing` counts the all-ins that were left out for lack of cards.
#' @seealso [read_histories()], [equity()] for one all-in, and [audit_deals()] for other tests of
#'   the deal.
#' @section Lesson:
#' `vignette("selection", package = "showhand")` explains all-in luck.
#' @examples
#' path <- tempfile()
#' writeLines(c(
#'   "variant = 'NT'", "antes = [0, 0]", "blinds_or_straddles = [1, 2]",
#'   "starting_stacks = [200, 200]", "players = ['Ann', 'Bob']",
#'   "actions = ['d dh p1 AsAh', 'd dh p2 KdKc', 'p2 cbr 200', 'p1 cc',",
#'   "           'd db 2c7d9h', 'd db Js', 'd db Ks']"
#' ), path)
#' luck <- all_in_luck(read_histories(path), "Ann")
#' luck
#' plot(luck)
#' @export
all_in_luck <- function(histories, player = NULL, progress = NULL, threads = NULL) {
  record <- history_record(histories)
  found <- core("all_in_luck",
    player = player, threads = threads, with = record, progress = progress
  )
  total <- function(unit, place) {
    figures <- found[paste0("total_", c("won", "expected", "stderr", "pvalue", "method"))]
    names(figures) <- c("won", "expected", "stderr", "p.value", "method")
    c(list(unit = unit), lapply(figures, `[`, place))
  }
  all_ins <- c(
    list(hand = found$hand, street = core("history_words")$street[found$board + 1]),
    found[c("runs", "put_in", "pot", "equity", "expected", "won", "deviation")]
  )
  pots <- c("hand", "number", "players", "size", "equity", "won")
  luck <- list(
    player = found$player, in_big_blinds = total("big blinds", 1), in_pots = total("pots", 2),
    p.value = found$total_pvalue[1], all_ins = list2DF(all_ins),
    pots = list2DF(stats::setNames(found[paste0("pot_", pots)], pots)), missing = found$missing,
    verdict = found$verdict, notes = found$notes
  )
  phrases <- list(verdict = found$verdict_phrase, notes = found$notes_phrase)
  structure(luck, phrases = phrases, class = "showhand_luck")
}

#' @export
as.data.frame.showhand_luck <- function(x, ...) {
  list2DF(Map(c, x$in_big_blinds, x$in_pots))
}

#' @export
`$<-.showhand_luck` <- function(x, name, value) { # nolint: object_name_linter.
  without_phrase(NextMethod(), name)
}

#' @export
`[[<-.showhand_luck` <- `$<-.showhand_luck`

facts_of_luck <- function(x) {
  totals <- as.data.frame(x)
  c(
    totals, x[c("player", "missing", "verdict", "notes", "all_ins")],
    list(pvalue = totals$p.value, main_pvalue = x$p.value)
  )
}
