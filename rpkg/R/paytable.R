#' A pay table for five-card draw
#'
#' A stake, and what each row returns, the stake included. A hand takes the first row that it fits.
#'
#' The *stake* is the price of one round. A *row* is a kind of final hand, and its *pay* is what the
#' player gets back. So a pay that equals the stake breaks even, and a pay of 0 loses the stake.
#'
#' With `preset`, `pays` changes only the rows that it names. With `rules` or `rows`, you make a new
#' table. The strategy treats all suits alike, so a row such as `~ hearts == 5` is refused.
#'
#' @section Presets:
#' Print a preset, as in `paytable("bonus_poker")`, to see all its pays. The stake is 2 in
#' `"show_hand"`, and 1 in the others.
#'
#' * `"show_hand"` has the nine poker categories. Any pair returns the stake.
#' * `"jacks_or_better"` pays for a pair only if it is jacks or higher. A flush pays 6, a full house
#'   9 and a royal flush 800.
#' * `"bonus_poker"` is like it, but pays more for four aces, twos, threes or fours, and less for a
#'   flush or a full house.
#' * `"double_bonus"` doubles those pays for four of a kind, and two pair only returns the stake.
#' * `"double_double_bonus"` pays still more for some fours of a kind with a certain fifth card.
#' * `"deuces_wild"` has wild twos, and pays from three of a kind up.
#' * `"joker_poker"` has one joker, and pays from a pair of kings up.
#'
#' A *natural* hand or card is one with nothing wild in it.
#'
#' @param preset `"show_hand"` (the default), `"jacks_or_better"`, `"bonus_poker"`,
#'   `"double_bonus"`, `"double_double_bonus"`, `"deuces_wild"` or `"joker_poker"`.
#' @param pays Whole numbers, named by row.
#' @param stake A whole number. A preset's pays that are not named are scaled with it.
#' @param rules In place of a preset. The rows are their categories, which pay 0 unless named.
#' @param rows In place of a preset, a named list of up to 31 events, as in [probability()]. A hand
#'   takes the first that holds, or else `"other"`. They may ask about suits only whether the
#'   natural cards are all of one.
#' @return A data frame of `row` and `pays`, with the attributes `stake` and `rules`. `plot()`
#'   draws the pays.
#' @seealso [best_holds()], [analyze_paytable()], [bankroll_odds()] and [draw_game()] take a table.
#' @section Lesson:
#' `vignette("draw", package = "showhand")` shows how the table changes the best play.
#' @examples
#' paytable("jacks_or_better", pays = c(full_house = 8, flush = 5))
#' paytable(rules = "short_deck", pays = c(flush = 20, two_pair = 1))
#' paytable(
#'   rows = list(two_pair = ~ category >= two_pair, tens = ~ one_pair & leading_rank >= 10),
#'   pays = c(two_pair = 3, tens = 1)
#' )
#' @export
paytable <- function(preset = NULL, pays = NULL, stake = NULL, rules = NULL, rows = NULL) {
  is_own <- !is.null(rules) || !is.null(rows)
  if (is.null(preset)) preset <- if (is_own) "custom" else "show_hand"
  if (is_own && !identical(preset, "custom")) refuse_as("draw.preset_and_own")
  if (!is.null(pays)) pays <- as_column(pays, "pays")
  own <- c(
    if (!is.null(rules)) rule_arguments(rules), if (!is.null(rows)) event_arguments(rows, "rows")
  )
  found <- core("paytable",
    table = preset, pays = pays, rows = names(pays), stake = stake, with = own
  )
  new_table(list(row = found$rows, pays = found$pays), "showhand_paytable",
    preset = preset, stake = found$stake, rules = new_rules(found), events = found[["events"]]
  )
}

as_paytable <- function(table) {
  if (is.data.frame(table)) as_made(table, "the pay table") else paytable(table)
}

paytable_arguments <- function(table) {
  own <- list(table = attr(table, "preset"), stake = attr(table, "stake"))
  events <- attr(table, "events")
  if (!is.null(events)) own <- c(own, list(events = events, names = table$row[seq_along(events)]))
  c(own, list(rows = table$row, pays = table$pays), attr(table, "rules"))
}

# The core's tables for judging holds, for the last pay table that needed them.
strategy_of <- local({
  last <- NULL
  function(table) {
    if (!identical(last$table, table)) {
      last <<- c(list(table = table), core("strategy", with = paytable_arguments(table)))
    }
    last$strategy
  }
})

# The rows print in the order that they now have.
facts_of_paytable <- function(x) {
  utils::modifyList(paytable_arguments(as_made(x)), list(rows = x$row, pays = x$pays))
}
