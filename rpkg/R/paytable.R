#' A pay table for five-card draw
#'
#' A stake, and what each row returns, the stake included. A hand takes the first row that it fits.
#'
#' @param preset `"show_hand"` (the default), `"jacks_or_better"`, `"bonus_poker"`,
#'   `"double_bonus"`, `"double_double_bonus"`, `"deuces_wild"` or `"joker_poker"`.
#' @param pays Whole numbers, named by row.
#' @param stake A whole number.
#' @param rules In place of a preset. The rows are their categories, which pay 0 unless named.
#' @return A data frame of `row` and `pays`, with the attributes `stake` and `rules`.
#' @examples
#' paytable("jacks_or_better", pays = c(full_house = 8, flush = 5))
#' paytable(rules = "short_deck", pays = c(flush = 20, two_pair = 1))
#' @export
paytable <- function(preset = NULL, pays = NULL, stake = NULL, rules = NULL) {
  if (is.null(preset)) preset <- if (is.null(rules)) "show_hand" else "custom"
  if (!is.null(rules) && !identical(preset, "custom")) {
    refuse("a preset has its own rules: give either a preset or rules")
  }
  if (!is.null(pays)) pays <- as_column(pays, "pays")
  found <- core("paytable",
    table = preset, pays = pays, rows = names(pays), stake = stake,
    with = if (!is.null(rules)) rule_arguments(rules)
  )
  new_table(list(row = found$rows, pays = found$pays), "showhand_paytable",
    preset = preset, stake = found$stake, rules = new_rules(found)
  )
}

as_paytable <- function(table) {
  if (inherits(table, "showhand_paytable")) table else paytable(table)
}

paytable_arguments <- function(table) {
  own <- list(table = attr(table, "preset"), stake = attr(table, "stake"))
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

paytable_heading <- function(x) {
  sprintf("The %s pay table, for a stake of %s", attr(x, "preset"), with_commas(attr(x, "stake")))
}

#' @export
print.showhand_paytable <- function(x, ...) {
  print_table(paytable_heading(x), list(row = x$row, pays = with_commas(x$pays)))
  invisible(x)
}
