#' The probability of an event
#'
#' Answers a question about a hand or a table: exactly wherever that can be done, and otherwise by
#' simulation. [explain_probability()] derives the answer.
#'
#' An *event* is a question that is true or false for each deal. Its probability is the number of
#' deals in which it holds, divided by the number of all deals. With `given`, it is the *conditional
#' probability*, for which only the deals that meet the condition are counted:
#' \deqn{P(A \mid B) = \frac{P(A \cap B)}{P(B)}}{P(A | B) = P(A and B) / P(B)}
#'
#' `"exact"` counts the deals, and refuses if that would take too long. `"monte_carlo"` deals `n`
#' times at random, and gives an estimate with an interval. `"auto"` counts if it can, and otherwise
#' simulates and says so. It reads no clock, so its choice is the same on every machine.
#'
#' Counts, sums, patterns and order are exact, unless a question joins many of them. The poker
#' categories of several players are exact only where few cards are unknown.
#'
#' @section Questions:
#' A question is a one-sided formula, such as `~ aces >= 1`, or a string, such as `"aces >= 1"`. In
#' a formula, any name that is not listed here is a number from the formula's environment. If a
#' name is both, and either would make sense, the formula is refused. Operators bind as they do in
#' R, but no function of yours is called.
#'
#' These describe one card, and stand inside a function of the hand:
#'
#' * `rank` is 2 to 14. Beside a rank, `J`, `Q`, `K` and `A` are 11 to 14.
#' * `suit` is for `distinct()`, `pattern()` and comparing two cards.
#' * `two` to `ten`, `jack`, `queen`, `king` and `ace` are true if the card has that rank. A `face`
#'   is a jack, queen or king, and `joker` is true for a joker.
#' * `spade`, `heart`, `diamond`, `club`, `red` and `black` are true for such a card.
#'
#' These describe one hand:
#'
#' * `count(red & face)` is the number of such cards. A plural is short for a count: `aces`,
#'   `sixes`, `hearts`, `faces`.
#' * `has("As Kd")` is true if the hand has all of these cards.
#' * `sum(rank)`, `min(rank)` and `max(rank)` go over the cards. `distinct(suit)` is the number of
#'   different values.
#' * `points(A = 4, K = 3, Q = 2, J = 1)` adds up points by rank.
#' * `pattern(suit)` lists how many cards each suit has, longest first, as in
#'   `pattern(suit) == "4-3-3-3"`. A full house has the `pattern(rank)` `"3-2"`.
#'   `max(pattern(suit))` and `min(pattern(suit))` are the lengths of the longest and the
#'   shortest suit. A void is 0.
#' * `longest_run` is the most ranks in a row, with the ace high. In `longest_straight`, the ace may
#'   be low too.
#' * `category` is the poker category of five cards or more. It compares in the order of the rules,
#'   as in `category >= flush`. A name alone, such as `flush`, means `category == flush`.
#' * `leading_rank` is the rank that is compared first within the category, such as that of a pair.
#'
#' These describe the order dealt, in which the first place is 1:
#'
#' * `nth(2, heart)` is true if the second card is a heart. The place may be a question.
#' * `first(ace)` is the place of the first ace, or `"none"`, which comes after every place.
#' * `first(ace, 2)` is the place of the second ace, and `last(x)` is `x` of the last card.
#' * `streak(red)` is the most such cards in a row.
#' * Inside `count()` and its like, `place` is a card's place, and `previous(x)` is `x` of the card
#'   before. A count or a sum with `previous()` begins at the second card.
#'
#' These serve for the items of an [urn()], a [die()] or a [coin()], and for cards too:
#'
#' * `value` is one item: its number, or its name. A column of a data frame is used in the same way.
#'   `even` and `odd` are true of such an item.
#' * A name such as `red` is the number of such items. Inside `count()` and its like, it is true if
#'   the item is one. A source's names hide the words for cards.
#' * `product(x)` and `mean(x)` go over the items, as `sum(x)` does. `draws` is their number.
#' * Without `players`, `any(x)` and `all(x)` go over a source's items.
#' * The name of one of the [stages()] looks at its draws alone, as in `ball(white)`.
#' * Where just one item is drawn, a word about one item may stand alone: `heart | king`. In `until`
#'   it is about the latest item.
#'
#' These describe several players:
#'
#' * `any(e)` and `all(e)` are true if the event `e` holds for some player, or for all. `players(e)`
#'   is the number of players for whom it holds.
#' * `player(2, x)` is the value `x` for the second player.
#' * `highest(x)` and `lowest(x)` go over the players.
#' * `hole(x)` looks only at a player's own cards, and `board(x)` only at the shared ones.
#' * `wins` is true if the player takes the whole pot alone, and `ties` if a part of it.
#' * `strength` is the worth of a hand, to compare with another player's.
#' * `low`, in a `game` with a low hand, is its top rank, or 0 if there is none.
#'
#' The operators are `+`, `-`, `*`, `/`, `^`, `%/%`, `%%`, comparisons, `%in%`, `&`, `|` and `!`,
#' and there are `abs()` and `ifelse()`.
#' All arithmetic is exact, and in arithmetic an event counts as 0 or 1. A string may also chain
#' comparisons, as in `"15 <= sum(rank) <= 17"`, and use `and`, `or`, `not` and `in`.
#'
#' Counts, ranks, suits, categories and events do not mix. `K >= 1` is refused for `kings >= 1`, and
#' `flush >= straight` for `category >= straight`.
#'
#' A wild card is wild only in `category` and `leading_rank`. Elsewhere a wild two is a two. A joker
#' has no rank and no suit: to give it one, write as in `min(ifelse(joker, 0, rank))`.
#'
#' @section Several players:
#' Each of the `players` gets `cards` cards of their own, from one deck. Another `shared` cards
#' belong to all of them, and `board` names those that are known. A player's hand is their own cards
#' and the shared ones. So Hold'em for six is `cards = 2, players = 6, shared = 5`, and bridge is
#' `cards = 13, players = 4`. A question is about the first player's hand, unless it says otherwise.
#'
#' @param event A question that is true or false, such as `~ aces >= 1`.
#' @param method `"exact"`, `"monte_carlo"`, or `"auto"`, which is exact if that takes a few
#'   seconds.
#' @param n Deals for Monte Carlo; by default a million.
#' @param seed For Monte Carlo, which deals the hands of [simulate_hands()].
#' @inheritParams exact_distribution
#' @return A number, as in `1 - p`, `p > 0.5` or `round(p, 3)`. Arithmetic with whole numbers and
#'   other exact probabilities stays exact, and its result has a `fraction` too. `$` gives:
#' * `value`, the plain number;
#' * `count` and `total`: the deals in which the event holds, of all those that meet `given`. Both
#'   stand exactly in `digits`;
#' * `exact`, and if that is true the `fraction` in lowest terms, as text;
#' * if it is false, the 95% Clopper-Pearson `interval`, the number `dealt` and the `seed`.
#'
#' `plot(p, "tree")` draws the probability tree of a few draws or stages. `plot(p, "venn")` draws a
#' Venn diagram, if the event and its condition are made of two or three events.
#' @seealso [exact_distribution()] for all values of a question, [explain_probability()],
#'   [evaluate_hands()] to ask about your own hands, and [urn()] for urns, dice and coins.
#' @section Lesson:
#' `vignette("conditional", package = "showhand")` teaches conditional probability with these
#' questions.
#' @references
#' Grinstead, C. M. and Snell, J. L. (2006). *Introduction to Probability*. Section 4.1, Discrete
#' Conditional Probability.
#' @examples
#' probability(~ aces >= 2, 13, given = ~ aces >= 1)
#' probability(~ all(aces == 1), 13, players = 4)
#' probability(~ sum(value) == 7, 2, deck = die())
#' sapply(0:4, function(k) probability(~ aces == k))
#' 1 - probability(~ aces == 0)
#' @export
probability <- function(event, cards = NULL, given = NULL, method = "auto", n = NULL, seed = NULL,
                        threads = NULL, rules = NULL, known = NULL, dead = NULL, players = NULL,
                        board = NULL, shared = NULL, deck = NULL, progress = NULL, until = NULL,
                        game = NULL) {
  found <- core("probability",
    event = as_question(event, "event", deck), method = method, n = n, threads = threads,
    with = c(own_question(), seeding(seed)), progress = progress
  )
  exact <- !is.null(found$fraction)
  answer <- list(
    value = found$probabilities[2], fraction = found$fraction, count = found$counts[2],
    total = sum(found$counts), digits = c(count = found$digits[2], total = found$total),
    exact = exact, interval = found$interval, dealt = found[["n"]], seed = if (!exact) found$seed,
    question = question_in(found, rules, deck), note = found$note
  )
  new_number(answer, "showhand_probability", phrases = list(note = found$note_phrase))
}

#' @export
as.list.showhand_probability <- function(x, ...) {
  if (is.null(fields_of(x))) as.list(plain_number(x)) else fields_of(x)
}

#' @export
as.data.frame.showhand_probability <- function(x, ...) {
  is_one_column <- isTRUE(list(...)$optional) # as in data.frame(k = 1, p = p)
  if (is_one_column || is.null(fields_of(x))) {
    return(as.data.frame(plain_number(x), ..., nm = deparse1(substitute(x))))
  }
  interval <- if (x$exact) rep(x$value, 2) else x$interval
  data.frame(
    event = x$question$of, given = c(x$question$given, NA_character_)[1], probability = x$value,
    lower = interval[1], upper = interval[2], exact = x$exact
  )
}

facts_of_probability <- function(x) {
  fields <- fields_of(x)
  c(as.list(fields$digits), do.call(question_arguments, fields$question), fields)
}

#' @export
format.showhand_probability <- function(x, ...) {
  if (wants_plain_number(x, ...)) format(plain_number(x), ...) else strsplit(to_text(x), "\n")[[1]]
}

#' @export
print.showhand_probability <- function(x, ...) {
  if (wants_plain_number(x, ...)) print(plain_number(x), ...) else print_result(x, ...)
  invisible(x)
}

as_exact_text <- function(values) {
  vapply(values, function(value) toString(if (is.numeric(value)) cell_names(value) else value), "")
}

#' The expected value of a bet
#'
#' Works out the exact mean and variance of a value for each cell of a distribution.
#'
#' A *cell* is a row of the distribution. If cell \eqn{i} has the probability \eqn{p_i} and the
#' value \eqn{x_i}, then the expected value, or mean, is
#' \deqn{\mu = \sum_i p_i x_i}{mu = sum p_i x_i}
#' and the variance is
#' \deqn{\sigma^2 = \sum_i p_i (x_i - \mu)^2}{sigma^2 = sum p_i (x_i - mu)^2}
#'
#' The mean is the average result of many bets. Give net winnings as the values, with a loss
#' negative: a fair bet then has the mean 0. For a sample, the proportions stand in for the
#' probabilities, so the variance divides by `n`, where [stats::var()] divides by `n - 1`.
#'
#' @param distribution An exact [distribution], or a sample. The variance divides by its total.
#' @param values Named by cell: whole numbers, decimals, or text such as `"3/2"`. Every cell that
#'   occurs needs one. Cells that are numbers may be their own values.
#' @return A list of the `mean` and the `variance`, and of both as `fractions` in text.
#'   `as.numeric()` gives the mean.
#' @seealso [exact_distribution()] makes the cells. [analyze_paytable()] is for draw poker, in which
#'   the player has a choice.
#' @section Lesson:
#' `vignette("expectation", package = "showhand")` explains expectation.
#' @references
#' Grinstead, C. M. and Snell, J. L. (2006). *Introduction to Probability*. Chapter 6, Expected
#' Value and Variance.
#' @examples
#' hands <- exact_distribution(2, of = list(pair = ~ distinct(rank) == 1))
#' expected_value(hands, c(pair = 11, other = -1))
#' expected_value(exact_distribution(52, of = ~ first(ace)))
#' @export
expected_value <- function(distribution, values = NULL) {
  if (!inherits(distribution, "showhand_distribution")) {
    refuse_as("argument.not_a_distribution", type = class(distribution)[1])
  }
  distribution <- migrated(as_made(distribution, "the distribution"))
  names <- names(values)
  if (is.logical(distribution$category) && !is.null(names)) names <- tolower(names)
  found <- core("expected_value",
    values = if (!is.null(values)) as_exact_text(values), names = names,
    with = count_arguments(distribution)
  )
  source <- report_of(distribution)
  moments <- list(
    mean = found$mean, variance = found$variance,
    fractions = c(mean = found$exact_mean, variance = c(found[["exact_variance"]], "")[1]),
    source = source$heading
  )
  structure(moments, phrases = list(source = source$heading_phrase), class = "showhand_expectation")
}

#' @export
as.double.showhand_expectation <- function(x, ...) {
  x$mean
}

#' @export
as.data.frame.showhand_expectation <- function(x, ...) {
  data.frame(
    moment = names(x$fractions), value = c(x$mean, x$variance), fraction = unname(x$fractions)
  )
}

facts_of_expectation <- function(x) {
  c(as.data.frame(x), source = x$source)
}
