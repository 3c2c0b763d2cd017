#' Urns, dice, coins and stages
#'
#' These make a *source*, which every `deck` argument takes. `cards` is then the number of draws,
#' and is 1 by default.
#'
#' From an urn, items are drawn without replacement. The throws of a die are independent, so `die()`
#' also describes a spinner, a birthday or any other experiment that is repeated. A coin is a die
#' whose faces are `heads` and `tails`.
#'
#' In a question, a name such as `red` is the number of such items, and `value` is one item, as in
#' `sum(value)` or `count(value == 6)`. A column of a data frame is used like `value`.
#' [probability()] describes the whole language.
#'
#' A weight is exact: 0.6 is 3/5, and `1/3` is a third. Weights that look like probabilities must
#' add up to 1. A source has at most 2,000 kinds of item, and an urn at most 1,000,000,000 items.
#'
#' @section Stages:
#' `stages()` puts one stage after another. A stage is a source, which is drawn from once; or
#' `draws()`; or a list of stages that are named by events. The first event that holds picks the
#' stage, and if none does, it is passed over. The events are about the stage before, unless they
#' name another. A number is short for `value ==` that number, and `else` always holds.
#'
#' In a question, a stage's name is a function that looks at its draws alone, as in `ball(white)`.
#' Other words are about all draws, in order. Each stage has a full urn of its own: for several
#' draws from one urn, use `draws()`.
#'
#' @param contents,faces A number `n`, for the numbers 1 to `n`. Or names or numbers, with repeats.
#'   Or a named vector or a table, of counts for an urn and of weights for a die. Or a data frame
#'   with a kind in each row, an optional column `count`, and any others. A die also takes an exact
#'   [distribution].
#' @param replace Whether each item goes back before the next is drawn.
#' @param add Each item goes back with so many more of its kind, as in Polya's urn.
#' @param p The probability of heads.
#' @param source An urn, a die, a coin or a [card_deck()].
#' @param n The number of draws, or a question about the earlier stages that gives it. No variable
#'   of yours is looked up in this formula.
#' @param ... The stages, each with its name.
#' @return A source. Its `text` is the notation that the command line takes.
#' @seealso [probability()] and [exact_distribution()] answer questions about a source.
#'   [simulate_hands()], [tally_hands()], [read_hands()] and [audit_deals()] take one too.
#' @section Lesson:
#' `vignette("distributions", package = "showhand")` works through urns, dice and waiting times.
#' @examples
#' probability(~ distinct(value) == 1, 2, deck = urn(c(black = 10, brown = 8, blue = 6)))
#' probability(~ heads >= 7, 10, deck = coin(0.6))
#' mean(exact_distribution(until = ~ distinct(value) == 6, deck = die()))
#' urns <- list(heads = urn(c(white = 13, red = 16)), tails = urn(c(white = 8, red = 2)))
#' probability(~ toss(heads), given = ~ ball(white), deck = stages(toss = coin(), ball = urns))
#' @name sources
NULL

#' @rdname sources
#' @export
urn <- function(contents, replace = FALSE, add = 0) {
  source_of("urn", contents, replace, add)
}

#' @rdname sources
#' @export
die <- function(faces = 6) {
  source_of("die", faces)
}

#' @rdname sources
#' @export
coin <- function(p = 0.5) {
  source_of("coin", p)
}

#' @rdname sources
#' @export
draws <- function(source, n) {
  source_of("draws", source, n)
}

#' @rdname sources
#' @export
stages <- function(...) {
  source_of("stages", ...)
}

new_source <- function(found) {
  structure(list(text = found$drawn_from), class = c("showhand_source", "showhand_deck"))
}

is_source <- function(x) {
  inherits(x, "showhand_source")
}

source_of <- function(.maker, ...) {
  new_source(core("source", drawn_from = written_call(.maker, list(...))))
}

quoted <- function(texts) {
  sprintf("'%s'", gsub("(['\\\\])", "\\\\\\1", enc2utf8(texts)))
}

with_keys <- function(texts, keys, sign) {
  if (is.null(keys)) texts else ifelse(nzchar(keys), paste0(quoted(keys), sign, texts), texts)
}

written_call <- function(name, arguments) {
  texts <- vapply(arguments, written, "")
  sprintf("%s(%s)", name, toString(with_keys(texts, names(arguments), "=")))
}

written_cells <- function(cells) {
  cells <- from_integer64(cells)
  texts <- if (is.numeric(cells) || is.logical(cells)) cell_names(cells) else quoted(text_of(cells))
  replace(texts, is.na(cells), "NA")
}

written_list <- function(texts, keys = NULL) {
  sprintf("{%s}", toString(with_keys(texts, keys, ": ")))
}

written_table <- function(frame) {
  columns <- vapply(columns_of(frame), function(column) written_list(written_cells(column)), "")
  sprintf("table(%s)", toString(with_keys(columns, names(columns), "=")))
}

# A long vector is counted here, so that it need not be written out.
written_vector <- function(values) {
  if (sum(dim(values) > 1) > 1) {
    refuse_as("argument.not_for_source", value = "a table with several dimensions")
  }
  keys <- names(drop(values))
  if (is.null(keys) && length(values) > 1e4) {
    kinds <- utils::head(unique(values), 1e4) # enough for the core to refuse
    return(written_list(tabulate(match(values, kinds), length(kinds)), cell_names(kinds)))
  }
  texts <- written_cells(values)
  if (is.null(keys) && length(texts) == 1) texts else written_list(texts, keys)
}

# A value in the notation that the core reads.
written <- function(value) {
  if (is_source(value)) {
    value$text
  } else if (inherits(value, "showhand_deck")) {
    written_call("card_deck", replace(unclass(value), "ranks", list(as.list(value$ranks))))
  } else if (is_own_number(value)) {
    c(exact_text_of(value), written_cells(plain_number(value)))[1]
  } else if (is_distribution(value)) {
    written_list(digits_of(value), cell_names(value$category))
  } else if (is.data.frame(value)) {
    written_table(value)
  } else if (inherits(value, "formula") && length(value) == 2) {
    quoted(text_of_expression(value[[2]]))
  } else if (is.list(value) || is.null(value)) {
    written_list(vapply(value, written, ""), names(value))
  } else if (is.atomic(value)) {
    written_vector(value)
  } else {
    refuse_as("argument.not_for_source", value = class(value)[1])
  }
}
