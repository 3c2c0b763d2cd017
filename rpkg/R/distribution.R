#' Distributions of hands
#'
#' A distribution is a data frame of `category`, `count` and `probability`. The categories are poker
#' categories, best first; or whatever `of` asked for: numbers, patterns, items, `FALSE` and `TRUE`,
#' or names of your own. Numbers are text if they end with `"none"`, as the places of `first()` may,
#' or with a rest such as `">75"`, as those with no bound do. Where a count passes 2^53, a column
#' `digits` holds them all exactly.
#'
#' Its attributes are its `kind` (`"exact"`, `"simulated"` or `"recorded"`) and the `question` that
#' it answers. A simulation has its `seed` and the `shards` of hands that it covers. A sample with
#' `given` has the number of all hands `dealt`. Numbers have their `mean` and `variance`, which
#' [expected_value()] gives as fractions.
#'
#' A joint table has its two values in the columns `x` and `y` too. It has the attributes `margins`,
#' which are two distributions, `covariance` and `correlation`; and if it is exact, `independent`.
#' `$` gives these four, the `mean` and the `variance` too.
#'
#' Its rows may be put in any order. After any other edit it is a plain data frame.
#'
#' `a + b` adds up two that are not exact, if they answer the same question and share no hand.
#'
#' `plot(x, kind)` draws `"bars"` or `"points"`. By default it draws poker categories and patterns
#' as points on a log scale, a joint table as a `"heatmap"`, and the rest as bars. Other kinds are
#' `"normal"`, the bars under the normal curve; for a simulation, the `"convergence"` of its shares
#' and its running `"mean"`; and for exact counts, the `"tree"` of the draws and the `"venn"`
#' diagram of two or three events. `vignette("limits", package = "showhand")` uses `"mean"` and
#' `"normal"`.
#'
#' @param x,e1,e2 Distributions.
#' @param ... Not used.
#' @return `+` gives a distribution, and `mean()` a number.
#' @seealso [exact_distribution()], [simulate_hands()], [tally_hands()] and [read_counts()] make a
#'   distribution, and [gof_test()] tests one. See also [tidiers], [summaries], [autoplots] and
#'   [results].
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

# Where the counts end in a rest such as ">75", only the count itself can tell their moments.
moments_in <- function(found) {
  has_rest <- any(grepl("^[<>]", found$categories) & found$counts > 0)
  is_known <- if (has_rest) !is.null(found[["exact_mean"]]) else any(found$counts > 0)
  counted <- found[intersect(c("cells", "categories", "digits", rest_moments), names(found))]
  if (is_known && any(found[["cells"]] %in% c("numbers", "truths"))) {
    core("expected_value", with = counted)
  }
}

rest_moments <- c("exact_mean", "exact_variance")

# For counts as the core puts them.
distribution_with <- function(found, kind, question, shards, dealt, note) {
  cells <- setdiff(found[["cells"]], "categories")
  moments <- moments_in(found)
  shares <- if (length(cells)) found$probabilities else found$counts / sum(found$counts)
  made <- new_distribution(kind, cells_in(found), found$counts, question, shards,
    digits = if (any(found$counts >= 2^53)) found$digits, probability = shares,
    cells = if (length(cells)) cells, dealt = dealt, note = if (isTRUE(nzchar(note))) note,
    mean = moments$mean, variance = moments$variance,
    rest_moments = if (!is.null(found[["exact_mean"]])) found[rest_moments]
  )
  if (identical(cells, "pairs")) as_joint(made) else made
}

as_joint <- function(x) {
  kept <- function(name) attr(x, name, exact = TRUE)
  sides <- lapply(0:1, function(side) core("joint", side = side, with = count_arguments(x)))
  margin_of <- function(found, of) {
    question <- replace(kept("question"), "of", of)
    distribution_with(found, kept("kind"), question, kept("shards"), kept("dealt"), kept("note"))
  }
  margins <- Map(margin_of, sides, kept("question")$of)
  names <- list(x = sub(", .*", "", x$category), y = sub("^.*?, ", "", x$category, perl = TRUE))
  parts <- Map(function(own, found) cells_in(found)[match(own, found$categories)], names, sides)
  found <- sides[[1]]
  covariance <- list(value = found$covariance, fraction = found[["exact_covariance"]])
  own <- setdiff(names(attributes(x)), c("names", "row.names", "class", "original"))
  do.call(new_table, quote = TRUE, c(
    list(append(lapply(x, identity), parts, 1), class(x)[1]), attributes(x)[own],
    list(
      margins = stats::setNames(margins, kept("question")$of),
      covariance = if (!is.null(covariance$fraction)) new_number(covariance, "showhand_fraction"),
      correlation = if (!is.na(found$correlation)) found$correlation,
      independent = if (kept("kind") == "exact") found$independent != 0
    )
  ))
}

#' @export
`$.showhand_distribution` <- function(x, name) {
  figures <- c("mean", "variance", "margins", "covariance", "correlation", "independent")
  if (name %in% figures && !is_edited(x)) attr(x, name, exact = TRUE) else NextMethod()
}

distribution_of <- function(kind, found, rules, shards = NULL, deck = NULL) {
  dealt <- if (!is.null(found[["given"]])) found[["n"]]
  question <- question_in(found, rules, deck)
  made <- distribution_with(found, kind, question, shards, dealt, found[["note"]])
  phrases <- if (!is.null(attr(made, "note"))) list(note = found$note_phrase)
  structure(made, phrases = phrases, flaw = found[["flaw"]])
}

is_distribution <- function(x) {
  inherits(x, "showhand_distribution") && !is_edited(x)
}

digits_of <- function(x) {
  if (is.null(x[["digits"]])) sprintf("%.0f", x$count) else x$digits
}

# The counts of `x` as the core reads them, and then more: `digits` for each of `cells`.
count_arguments <- function(x, cells = NULL, digits = rep("0", length(cells))) {
  counts <- list(
    cells = c(attr(x, "cells", exact = TRUE), "categories")[1],
    categories = c(cell_names(x$category), cell_names(cells)), digits = c(digits_of(x), digits)
  )
  c(counts, attr(x, "rest_moments", exact = TRUE))
}

# Adds counts by cell. Numbers and patterns that are new take their places in the order.
merge_counts <- function(...) {
  core("merge_counts", with = count_arguments(...))
}

#' @rdname distribution
#' @export
`+.showhand_distribution` <- function(e1, e2) {
  if (missing(e2) || !is_distribution(e1) || !is_distribution(e2)) {
    refuse_as("shard.not_a_distribution")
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
  structure(merged,
    shuffling = attr(e1, "shuffling"), table = attr(e1, "table"), phrases = attr(e1, "phrases"),
    flaw = c(attr(e1, "flaw"), attr(e2, "flaw"))[1]
  )
}

#' @rdname distribution
#' @export
mean.showhand_distribution <- function(x, ...) {
  expected_value(x)$mean
}

facts_of_distribution <- function(x) {
  kept <- function(name) attr(x, name, exact = TRUE)
  c(
    list(kind = kept("kind"), dealt = kept("dealt"), note = kept("note")),
    list(probabilities = x$probability, table = attr(kept("table"), "preset")), count_arguments(x),
    kept("shards"), kept("shuffling"), do.call(question_arguments, kept("question"))
  )
}
