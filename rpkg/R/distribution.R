#' Distributions of hands
#'
#' A distribution is a data frame of `category`, `count` and `probability`, best first. Where a
#' count passes 2^53, a column `digits` holds them all exactly. Its attributes are its `kind`
#' (`"exact"`, `"simulated"` or `"recorded"`), the `question` that it answers and, for a simulation,
#' its `seed` and the `shards` of hands that it covers.
#'
#' `a + b` adds up two that are not exact, if they answer the same question and share no hand.
#'
#' @param x,e1,e2 Distributions.
#' @param kind `"bars"`, or `"convergence"` for a simulation's proportions as it grows.
#' @param log Whether the bars have a log scale.
#' @param language Of the labels: `"en"`, `"zh-TW"`, `"zh-CN"` or `"ja"`.
#' @param ... Not used.
#' @return `+` gives a distribution, and the others `x`, invisibly.
#' @examples
#' sim <- simulate_hands(400, seed = 1) + simulate_hands(600, seed = 1, skip = 400)
#' attr(sim, "shards")
#' plot(sim)
#' @name distribution
NULL

new_distribution <- function(kind, categories, counts, question, shards = NULL, digits = NULL) {
  columns <- list(category = categories, count = counts, probability = counts / sum(counts))
  columns$digits <- digits
  seeds <- unique(shards$seed)
  new_table(columns, "showhand_distribution",
    kind = kind, question = question, shards = shards, seed = if (length(seeds) == 1) seeds
  )
}

distribution_of <- function(kind, found, rules, shards = NULL) {
  question <- list(
    cards = found$cards, rules = as_rules(rules),
    known = as.character(found$known), dead = as.character(found$dead)
  )
  new_distribution(kind, found$categories, found$counts, question, shards, found$digits)
}

is_distribution <- function(x) {
  inherits(x, "showhand_distribution")
}

#' @rdname distribution
#' @export
`+.showhand_distribution` <- function(e1, e2) {
  if (missing(e2) || !is_distribution(e1) || !is_distribution(e2)) {
    refuse("only a distribution can be added to a distribution")
  }
  asked <- lapply(list(e1, e2), function(x) {
    c(sapply(c("kind", "shuffling", "table"), attr, x = x, simplify = FALSE), attr(x, "question"))
  })
  if ("exact" %in% c(asked[[1]]$kind, asked[[2]]$kind)) {
    refuse("an exact distribution has every hand already, and cannot be added to")
  }
  differing <- names(Filter(isFALSE, Map(identical, asked[[1]], asked[[2]])))
  if (length(differing)) {
    refuse("the distributions answer different questions: ", differing[1], " differs")
  }
  shards <- rbind(attr(e1, "shards"), attr(e2, "shards"))
  if (!is.null(shards)) shards <- list2DF(core("merge_shards", with = as.list(shards)))
  counts <- e1$count + e2$count
  merged <- new_distribution(asked[[1]]$kind, e1$category, counts, attr(e1, "question"), shards)
  structure(merged, shuffling = attr(e1, "shuffling"), table = attr(e1, "table"))
}

distribution_heading <- function(x) {
  question <- attr(x, "question")
  start <- c(exact = "All", simulated = "Simulated:", recorded = "Recorded:")[[attr(x, "kind")]]
  how <- attr(x, "shuffling")
  total <- sum(x$count)
  total <- if (total > 2^53) sprintf("%.6g", total) else with_commas(total)
  what <- paste("hands of", question$cards, "cards")
  if (!is.null(attr(x, "table"))) what <- paste("plays at", attr(attr(x, "table"), "preset"))
  toString(c(
    paste(start, total, what),
    if (length(question$known)) paste(c("known", question$known), collapse = " "),
    if (length(question$dead)) paste(c("dead", question$dead), collapse = " "),
    sprintf("seed %.0f", attr(x, "seed")),
    setdiff(attr(x, "shards")$rng, ""),
    setdiff(sprintf("%s x %d", how$shuffle, how$passes), "fisher_yates x 1"),
    if (isTRUE(how$carry_over)) "carried over"
  ))
}

#' @rdname distribution
#' @export
print.showhand_distribution <- function(x, language = "en", ...) {
  rules <- attr(x, "question")$rules
  counts <- if (is.null(x$digits)) with_commas(x$count) else prettyNum(x$digits, big.mark = ",")
  columns <- list(
    category = labels_of(x$category, language), count = trimws(counts),
    probability = fixed(x$probability, 8)
  )
  usual <- identical(rules, poker_rules()) || !is.null(attr(x, "table"))
  print_table(distribution_heading(x), columns, if (!usual) format(rules))
  invisible(x)
}
