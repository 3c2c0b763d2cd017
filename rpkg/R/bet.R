#' The sheet of a bet
#'
#' Works out the ways, probability, pay and return of each event of a bet, and then its house edge
#' and standard deviation.
#'
#' The *return* of an event is its pay times its probability. The *house edge* is the mean loss on a
#' stake of 1. A deal is paid by the first event that it meets, so list first any exceptions that
#' lose or push, and then the winning events from the best pay down. A deal that meets none is
#' `other`, and loses the stake unless `other` has a pay.
#'
#' @param pays What each event pays on a stake of 1, as a named vector or list. A name is an event
#'   such as `"sixes == 2"`, or that of one of `rows`. A pay is a number, or text such as `"3/2"`.
#' @param includes_stake `FALSE` if a pay is the net win, as in "40 to 1", where a push is 0 and a
#'   loss is -1. `TRUE` if it is all that comes back, as in "41 for 1". It must be given.
#' @param rows A named list of events, as formulas or strings.
#' @param given An event. The bet is void unless it holds.
#' @inheritParams probability
#' @return A list with the `house_edge`, which keeps its exact `$fraction`; the
#'   `standard_deviation`; the `pays` and `returns` by row; `includes_stake`; and the exact
#'   [distribution] of the rows. It prints as the sheet, which `as.data.frame()` gives too.
#' @seealso [expected_value()], [explain_mean()], and [analyze_paytable()] for video poker.
#' @section Lesson:
#' `vignette("expectation", package = "showhand")` works through a bet.
#' @references
#' Ethier, S. N. (2010). *The Doctrine of Chances*. Chapter 6, House Advantage.
#' @examples
#' # Chuck-a-luck: three dice, and 1 to 1 for each six.
#' analyze_bet(c(three = 3, two = 2, one = 1), 3,
#'   rows = list(three = ~ sixes == 3, two = ~ sixes == 2, one = ~ sixes == 1),
#'   deck = die(), includes_stake = FALSE
#' )
#' @export
analyze_bet <- function(pays, cards = NULL, includes_stake = NULL, rows = NULL, given = NULL,
                        rules = NULL, known = NULL, dead = NULL, players = NULL, board = NULL,
                        shared = NULL, deck = NULL, until = NULL, threads = NULL, progress = NULL,
                        game = NULL) {
  found <- core("bet",
    paid = names(pays), pays = as_exact_text(pays), includes_stake = includes_stake,
    threads = threads, progress = progress,
    with = c(own_question(), if (!is.null(rows)) event_arguments(rows, "rows", deck))
  )
  edge <- new_number(list(value = found$edge, fraction = found$exact_edge), "showhand_fraction")
  by_row <- function(numbers) stats::setNames(numbers, found$categories)
  bet <- list(
    house_edge = edge, standard_deviation = found$deviation, pays = by_row(found$pay_values),
    returns = by_row(found$returns), includes_stake = includes_stake,
    distribution = distribution_of("exact", found, rules, deck = deck)
  )
  structure(bet, written = found$pays, class = "showhand_bet")
}

#' @export
as.data.frame.showhand_bet <- function(x, ...) {
  rows <- x$distribution
  data.frame(
    event = rows$category, ways = rows$count, probability = rows$probability,
    pay = unname(x$pays), return = unname(x$returns)
  )
}

facts_of_bet <- function(x) {
  list(
    distribution = facts_in(x$distribution), pays = attr(x, "written"), returns = unname(x$returns),
    includes_stake = x$includes_stake, edge = plain_number(x$house_edge),
    fraction = x$house_edge$fraction, deviation = x$standard_deviation
  )
}
