#' Distributions of hands
#'
#' A distribution is a data frame of `category`, `count` and `probability`. The categories are poker
#' categories, best first; or whatever `of` asked for: integers, patterns, `FALSE` and `TRUE`, or
#' names of your own. The places of `first()` are text if they end with `"none"`. Where a count
#' passes 2^53, a column `digits` holds them all exactly.
#'
#' Its attributes are its `kind` (`"exact"`, `"simulated"` or `"recorded"`) and the `question` that
#' it answers. A simulation has its `seed` and the `shards` of hands that it covers. A sample with
#' `given` has the number of all hands `dealt`. Numbers have their `mean` and `variance`, which
#' [expected_value()] gives as fractions.
#'
#' Its rows may be put in any order. After any other edit it is a plain data frame.
#'
#' `a + b` adds up two that are not exact, if they answer the same question and share no hand.
#'
#' @param x,e1,e2 Distributions.
#' @param kind `"bars"`, `"points"`, or `"convergence"` for a simulation's proportions as it grows.
#'   `"auto"` takes points on a log scale, and bars otherwise.
#' @param log Whether the plot has a log scale; by default, unless the cells are numbers or logical.
#' @param language Of the labels, and of a plot's titles and legend: `"en"`, `"zh-TW"`, `"zh-CN"` or
#'   `"ja"`.
#' @param ... For a plot, `main`, `xlab`, `ylab` and `col`.
#' @return `+` gives a distribution, `mean()` a number, and the others `x`, invisibly.
#' @seealso [exact_distribution()], [simulate_hands()], [tally_hands()] and [read_counts()] make a
#'   distribution, and [gof_test()] tests one. See also [tidiers], [summaries], [autoplots] and
#'   [knitting].
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` compares exact and simulated distributions.
#' @examples
#' sim <- simulate_hands(400, seed = 1) + simulate_hands(600, seed = 1, skip = 400)
#' attr(sim, "shards")
#' plot(sim)
#' @name distribution
NULL

new_distribution <- function(kind, categories, counts, question, shards = NULL, digits = NULL,
                             probability = counts / sum(counts), ...) {
  columns <- list(category = categories, count = counts, probability = probability)
  columns$digits <- digits
  seeds <- unique(shards$seed)
  new_table(columns, "showhand_distribution",
    kind = kind, question = question, shards = shards, seed = if (length(seeds) == 1) seeds, ...
  )
}

# For counts as the core puts them.
distribution_with <- function(found, kind, question, shards, dealt, note) {
  cells <- setdiff(found[["cells"]], "categories")
  has_moments <- any(cells %in% c("numbers", "truths")) && any(found$counts > 0)
  counted <- found[c("cells", "categories", "digits")]
  moments <- if (has_moments) core("expected_value", with = counted)
  shares <- if (length(cells)) found$probabilities else found$counts / sum(found$counts)
  new_distribution(kind, cells_in(found), found$counts, question, shards,
    digits = if (any(found$counts >= 2^53)) found$digits, probability = shares,
    cells = if (length(cells)) cells, dealt = dealt, note = if (isTRUE(nzchar(note))) note,
    mean = moments$mean, variance = moments$variance
  )
}

distribution_of <- function(kind, found, rules, shards = NULL, deck = NULL) {
  dealt <- if (!is.null(found[["given"]])) found[["n"]]
  distribution_with(found, kind, question_in(found, rules, deck), shards, dealt, found[["note"]])
}

# In a stored result, the cell "none" of a place may be the number after the last.
migrated <- function(x) {
  question <- attr(x, "question")
  is_numbered <- is_distribution(x) && is.numeric(x$category)
  if (!is_numbered || !grepl("first(", question$of, fixed = TRUE)) {
    return(x)
  }
  none <- core("none_of", with = do.call(question_arguments, question))$none
  if (none == 0 || !none %in% x$category) {
    return(x)
  }
  counts <- count_arguments(x)
  counts$categories[x$category == none] <- "none"
  found <- core("merge_counts", with = counts)
  kept <- function(name) attr(x, name, exact = TRUE)
  made <- distribution_with(
    found, kept("kind"), question, kept("shards"), kept("dealt"), kept("note")
  )
  structure(made, shuffling = kept("shuffling"))
}

is_distribution <- function(x) {
  inherits(x, "showhand_distribution") && !is_edited(x)
}

digits_of <- function(x) {
  if (is.null(x[["digits"]])) sprintf("%.0f", x$count) else x$digits
}

# The counts of `x` as the core reads them, and then more: `digits` for each of `cells`.
count_arguments <- function(x, cells = NULL, digits = rep("0", length(cells))) {
  list(
    cells = c(attr(x, "cells", exact = TRUE), "categories")[1],
    categories = c(cell_names(x$category), cell_names(cells)), digits = c(digits_of(x), digits)
  )
}

# Adds counts by cell. Numbers and patterns that are new take their places in the order.
merge_counts <- function(...) {
  core("merge_counts", with = count_arguments(...))
}

#' @rdname distribution
#' @export
`+.showhand_distribution` <- function(e1, e2) {
  if (missing(e2) || !is_distribution(e1) || !is_distribution(e2)) {
    refuse("only a distribution, with its rows and columns as they were made, can be added to one")
  }
  e1 <- migrated(as_made(e1))
  e2 <- migrated(e2)
  asked <- lapply(list(e1, e2), function(x) {
    table <- attr(x, "table")
    c(
      list(kind = attr(x, "kind")), attr(x, "question"), list(shuffling = attr(x, "shuffling")),
      list(table = if (!is.null(table)) paytable_arguments(table))
    )
  })
  parts <- union(names(asked[[1]]), names(asked[[2]]))
  core("check_merge",
    kinds = c(asked[[1]]$kind, asked[[2]]$kind),
    differing = Filter(function(part) !identical(asked[[1]][[part]], asked[[2]][[part]]), parts)
  )
  shards <- rbind(attr(e1, "shards"), attr(e2, "shards"))
  if (!is.null(shards)) shards <- list2DF(core("merge_shards", with = as.list(shards)))
  dealt <- if (!is.null(attr(e1, "dealt"))) attr(e1, "dealt") + attr(e2, "dealt")
  merged <- distribution_with(
    merge_counts(e1, e2$category, digits_of(e2)), attr(e1, "kind"), attr(e1, "question"), shards,
    dealt, attr(e1, "note")
  )
  structure(merged, shuffling = attr(e1, "shuffling"), table = attr(e1, "table"))
}

#' @rdname distribution
#' @export
mean.showhand_distribution <- function(x, ...) {
  expected_value(x)$mean
}

distribution_heading <- function(x, language = "en") {
  say <- function(.code, ...) word(.code, ..., language = language)
  question <- attr(x, "question")
  starts <- c(exact = "plot.all", simulated = "plot.simulated", recorded = "plot.recorded")
  how <- attr(x, "shuffling")
  total <- if (sum(x$count) < 2^53) with_commas(sum(x$count)) else grouped(merge_counts(x)$total)
  dealt <- attr(x, "dealt")
  if (!is.null(dealt)) total <- say("plot.some_of", some = total, all = with_commas(dealt))
  deals <- if (is.null(dealt)) sum(x$count) else dealt
  what <- deal_in_words(question, deals, language)
  table <- attr(x, "table")
  if (!is.null(table)) what <- say("plot.plays_at", total = deals, table = attr(table, "preset"))
  parts <- c(
    say(starts[[attr(x, "kind")]], total = total, what = what[1]), what[-1],
    if (is.character(question$of)) say("plot.by", question = question$of),
    if (!is.null(question$given)) say("plot.given", event = question$given),
    if (length(attr(x, "seed"))) say("plot.seed", seed = sprintf("%.0f", attr(x, "seed"))),
    setdiff(attr(x, "shards")$rng, ""),
    setdiff(sprintf("%s x %d", how$shuffle, how$passes), "fisher_yates x 1"),
    if (isTRUE(how$carry_over)) say("plot.carried_over")
  )
  joined(parts, language)
}

#' @rdname distribution
#' @export
print.showhand_distribution <- function(x, language = "en", ...) {
  if (is_edited(x)) {
    return(print_plain(x))
  }
  columns <- list(
    category = labels_of(x$category, language), count = grouped(digits_of(x)),
    probability = fixed(x$probability, 8)
  )
  remarks <- c(
    if (is.numeric(x$category)) {
      sprintf("Mean %.6g, variance %.6g", attr(x, "mean"), attr(x, "variance"))
    },
    if (is.null(attr(x, "table"))) question_remarks(attr(x, "question"), attr(x, "note"))
  )
  print_table(distribution_heading(x), columns, remarks)
  invisible(x)
}
