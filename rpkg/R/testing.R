# The exact answer to a sample's own question.
exact_twin <- function(observed) {
  if (is.null(attr(observed, "table"))) {
    do.call(exact_distribution, attr(observed, "question"))
  } else {
    analyze_paytable(attr(observed, "table"))$distribution
  }
}

# A distribution's counts, with 0 for any more `cells`. An exact count may be past any double.
named_counts <- function(x, cells = NULL) {
  found <- merge_counts(x, cells)
  weights <- if (sum(found$counts) < 1e300) found$counts else found$probabilities
  stats::setNames(weights, found$categories)
}

# The column of counts in a table of labels and counts, as dplyr's count() and its like make them.
count_column <- function(x) {
  place <- if (is.data.frame(x) && length(x) == 2) which(names(x) %in% c("n", "N", "Freq", "freq"))
  if (length(place) == 1) place
}

named_by_labels <- function(counts, labels, name) {
  if (anyNA(labels)) refuse_as("fit.missing_label", option = name)
  stats::setNames(from_integer64(counts), cell_names(labels))
}

as_counts <- function(x, name) {
  if (is.factor(x)) {
    counts <- table(x, useNA = "ifany")
    x <- named_by_labels(as.vector(counts), names(counts), name)
  }
  place <- count_column(x)
  if (!is.null(place)) x <- named_by_labels(x[[place]], x[[3 - place]], name)
  if (is.data.frame(x) && "category" %in% names(x) && !is_distribution(x)) {
    x <- plain_frame(x)
    x$category <- cell_names(x$category)
  }
  if (is_distribution(x)) named_counts(x) else as_column(x, name)
}

# Against an exact distribution, a cell that never came up counts 0.
with_unobserved <- function(observed, expected, name) {
  kinds <- vapply(list(observed, expected), function(x) toString(attr(x, "cells", TRUE)), "")
  are_open <- all(kinds %in% c("numbers", "places", "items")) ||
    (kinds[1] == kinds[2] && kinds[1] %in% c("patterns", "pairs"))
  if (is_distribution(observed) && are_open) {
    return(list(
      named_counts(observed, expected$category), named_counts(expected, observed$category)
    ))
  }
  sides <- list(as_counts(observed, name), named_counts(expected))
  absent <- if (!is_distribution(observed)) {
    core("unobserved", with = counts_as_arguments(sides, "observed"))$names
  }
  if (length(absent)) sides[[1]][absent] <- 0
  sides
}

counts_as_arguments <- function(sides, name) {
  arguments <- list(sides[[1]], names(sides[[1]]), sides[[2]], names(sides[[2]]))
  stats::setNames(arguments, c(name, "names", "expected", "expected_names"))
}

# Equal weights are for plain counts, of which no cell is known to be lacking.
check_plain_counts <- function(observed, name) {
  if (is.data.frame(observed) && "probability" %in% names(observed)) {
    refuse_as("fit.needs_expected", option = name)
  }
  place <- count_column(observed)
  labels <- if (!is.null(place)) observed[[3 - place]]
  absent <- setdiff(levels(labels), labels)
  if (length(absent)) refuse_as("fit.absent_level", option = name, level = name_of(absent[1]))
}

# `p` is chisq.test()'s name for `expected`.
expected_or_p <- function(expected, p, rescale) {
  if (is.null(p)) {
    return(expected)
  }
  if (!is.null(expected)) refuse_as("fit.expected_and_p")
  total <- if (is.numeric(p)) sum(p) else 1
  if (!isTRUE(rescale) && isTRUE(abs(total - 1) > sqrt(.Machine$double.eps))) {
    refuse_as("fit.sum_of_p", total = as.character(total))
  }
  p
}

table_arguments <- function(observed, expected, name = "observed") {
  if (!is.null(attr(observed, "flaw", exact = TRUE))) refuse_as(attr(observed, "flaw"))
  if (is.null(expected) && is_distribution(observed)) expected <- exact_twin(observed)
  observed <- migrated(observed)
  expected <- migrated(expected)
  if (is.null(expected)) {
    check_plain_counts(observed, name)
    return(counts_as_arguments(list(as_counts(observed, name), NULL), name))
  }
  kind <- if (inherits(expected, "showhand_distribution")) attr(expected, "kind") else "exact"
  if (kind != "exact") refuse_as("fit.not_exact", kind = kind)
  if (is_distribution(expected)) {
    return(counts_as_arguments(with_unobserved(observed, expected, name), name))
  }
  counts_as_arguments(list(as_counts(observed, name), as_counts(expected, "expected")), name)
}

# The columns that chisq.test() has too, before any pooling.
by_cell <- function(request) {
  sides <- request[intersect(c("observed", "names", "expected", "expected_names"), names(request))]
  found <- core("residuals", with = sides)
  columns <- list(
    observed = request$observed, expected = found$expected, residuals = found$residual,
    stdres = found$standard_residual
  )
  lapply(columns, stats::setNames, request$names)
}

new_test <- function(found, request, data_name) {
  cells <- if (is.null(request$names)) seq_along(request$observed) else request$names
  pooled <- found$groups %in% found$groups[duplicated(found$groups)]
  sampling <- if (found$replicates > 0) found[c("stderr", "replicates", "seed")]
  symbol <- switch(request$statistic, pearson = "X-squared", g = "G", ks = "D", request$statistic)
  test <- list(
    statistic = stats::setNames(found$statistic, symbol), parameter = c(df = found$df),
    p.value = found$pvalue, method = found$title, data.name = data_name,
    log_pvalue = found$log_pvalue, pvalue_bounds = c(found$lower_bound, found$pvalue),
    method_used = found$method, pooled = unname(split(cells[pooled], found$groups[pooled])),
    impossible = if (found$impossible >= 0) cells[found$impossible + 1], note = found$note
  )
  structure(c(test, sampling, by_cell(request)),
    request = request, phrases = list(method = found$title_phrase, note = found$note_phrase),
    class = c("showhand_test", "htest")
  )
}

run_test <- function(routine, request, seed, data_name, ...) {
  is_random <- core("test_draws_seed", with = request[c("method", "statistic")])$draws
  found <- core(
    routine, ..., with = c(request, if (is_random) seeding(seed) else list(seed = seed))
  )
  if (nzchar(found$warning)) caution(found$warning)
  c(found, list(test = new_test(found, request, data_name)))
}

name_of <- function(expression) {
  deparse(expression, nlines = 1)
}

#' Test whether counts fit a distribution
#'
#' `gof_test()` is a goodness-of-fit test for any counts. `compare_distributions()` adds a table
#' with intervals and residuals.
#'
#' There are \eqn{n} independent observations, and each falls into one of \eqn{k} *cells*, such as
#' the poker categories. The null hypothesis gives cell \eqn{i} the probability \eqn{p_i}. Its
#' observed count is \eqn{O_i}, and its expected count is \eqn{E_i = n p_i}. A *table* is one such
#' set of counts.
#'
#' A *statistic* measures how far a table is from the expected counts. The *p-value* is the
#' probability, under the null hypothesis, of a table that is at least as far as yours. A small
#' p-value is evidence against the hypothesis. A large one does not prove it.
#'
#' Counts of poker categories need `expected` unless they are a [distribution], since the categories
#' are not equally likely. An empty cell of probability 0 is left out. A count in such a cell gives
#' the p-value 0.
#'
#' @section Statistics:
#' `"pearson"` is Pearson's chi-square, the usual choice:
#' \deqn{X^2 = \sum_i \frac{(O_i - E_i)^2}{E_i}}{X^2 = sum (O_i - E_i)^2 / E_i}
#'
#' `"g"` is the likelihood-ratio statistic, to which an empty cell adds 0:
#' \deqn{G = 2 \sum_i O_i \ln\frac{O_i}{E_i}}{G = 2 sum O_i ln(O_i / E_i)}
#'
#' `"freeman_tukey"` compares square roots, so one count in a very rare cell matters less:
#' \deqn{T^2 = 4 \sum_i (\sqrt{O_i} - \sqrt{E_i})^2}{T^2 = 4 sum (sqrt(O_i) - sqrt(E_i))^2}
#'
#' `"cressie_read"` is the power divergence with the power 2/3. It lies between `"g"` (power 0) and
#' `"pearson"` (power 1):
#' \deqn{C = \frac{9}{5} \sum_i O_i ((O_i/E_i)^{2/3} - 1)}{C = 9/5 sum O_i ((O_i/E_i)^(2/3) - 1)}
#'
#' `"probability"` is the multinomial probability of the table itself. Here a *smaller* value is
#' further from the hypothesis:
#' \deqn{P = n! \prod_i \frac{p_i^{O_i}}{O_i!}}{P = n! prod p_i^O_i / O_i!}
#'
#' `"ks"` is the Kolmogorov-Smirnov statistic, the largest gap between the cumulative proportions.
#' It depends on the order of the cells, so it cannot go with `pool`. Its only method is Monte
#' Carlo:
#' \deqn{D = \max_j |\sum_{i \le j} (O_i - E_i)| / n}{D = max_j |sum_(i <= j) (O_i - E_i)| / n}
#'
#' @section Methods:
#' The method is the way in which the p-value is found.
#'
#' * `"asymptotic"` uses the chi-square distribution with \eqn{k - 1} degrees of freedom, less
#'   `ddof`. This is a good approximation only if all expected counts are large. It warns where one
#'   is below 5, or where many cells bias a statistic other than Pearson's.
#' * `"exact"` adds up the probabilities of all tables that are at least as far as yours. Where that
#'   would take over a second, it gives a lower and an upper bound, and `tolerance` narrows them. A
#'   test that would take too long even so is refused.
#' * `"conditional"` sums exactly over the counts of the rare cells. Given those, it uses a
#'   corrected chi-square for the common cells, which expect about 30 or more. It needs a
#'   fine-grained table, and warns otherwise. On the tables that were measured, its error was under
#'   1% of the p-value, for p-values down to 0.001.
#' * `"monte_carlo"` draws `replicates` random tables under the null hypothesis. If `hits` of them
#'   are at least as far as yours, the p-value is `(hits + 1) / (replicates + 1)`.
#'
#' A table is *fine-grained* if its statistic is nearly continuous. No single table may have a
#' probability above 1 in 20,000. Also, Pearson's statistic must not move in steps wider than about
#' 0.02, as it does for equal cells that expect fewer than about 90.
#' 60 rolls of a die are not fine-grained.
#'
#' `"auto"` takes the first of these that fits:
#'
#' 1. Asymptotic, if there are at least 10,000 observations, and no cell is too rare:
#'    `sum(1 / expected) <= 0.035 * sqrt(df)`. The rule is milder for Pearson's statistic over more
#'    than 50 cells that each expect 10 or more.
#' 2. Exact, if that takes a few milliseconds.
#' 3. Conditional, if the table is fine-grained, the p-value is 0.001 or more, and no `tolerance` is
#'    given.
#' 4. Exact, or within bounds, if that takes about a second.
#' 5. Monte Carlo, with the seed 0 unless you give one. It is asymptotic instead if there are too
#'    many cells to draw 999 tables, or if only the number of observations stood against step 1.
#'
#' With `ddof`, `"auto"` is always asymptotic. The times are estimated from the table, and no clock
#' is read, so the choice is the same on every machine.
#'
#' @section Comparing:
#' The `table` of a comparison has a row for each cell, with its `category`, its `observed` and
#' `expected` count, its observed `proportion` and its `probability`. It also has:
#'
#' * `lower` and `upper`, a Clopper-Pearson interval for the true proportion. Bonferroni's
#'   correction widens the intervals, so that they all hold at once at `level`.
#' * `residual`, which is `(observed - expected) / sqrt(expected)`.
#' * `standard_residual`, which is the residual divided by its standard deviation. Where the
#'   expected count is large, it lies between -2 and 2 about 95% of the time.
#'
#' Two numbers say how large the difference is. `total_variation` is half the sum of
#' `abs(proportion - probability)`, from 0 to 1. `cohens_w` is \eqn{\sqrt{X^2/n}}{sqrt(X^2/n)}.
#'
#' @param observed A [distribution], counts with or without names, a factor, or a table of labels
#'   and counts such as `dplyr::count()` makes.
#' @param expected An exact distribution, probabilities or weights. Names are matched by name. A
#'   cell of an exact distribution that `observed` lacks counts 0. By default, the exact answer to a
#'   distribution's own question, and equal weights for plain counts.
#' @param p,rescale.p As in [stats::chisq.test()]: probabilities in place of `expected`, which must
#'   add up to 1 unless `rescale.p` is `TRUE`.
#' @param statistic `"pearson"`, `"g"`, `"freeman_tukey"`, `"cressie_read"`, `"probability"` or
#'   `"ks"`.
#' @param method `"asymptotic"`, `"exact"`, `"monte_carlo"`, `"conditional"`, or `"auto"` for one
#'   that can be trusted for these counts within about a second. `"conditional"` sums exactly over
#'   the rare cells, and uses a chi-square for the others; it is not for `"ks"`.
#' @param ddof Parameters fitted to the counts, for the asymptotic method.
#' @param pool Merge the two rarest cells until all expect at least this many.
#' @param tolerance Where an exact p-value is known within bounds, their width relative to it.
#' @param replicates Tables for Monte Carlo to draw; by default 99,999, or fewer for many cells.
#' @param seed For Monte Carlo.
#' @param level Of the Clopper-Pearson intervals, which hold for all cells at once.
#' @inheritParams exact_distribution
#' @return `gof_test()` gives an `htest`, which also has:
#' * `observed`, `expected`, `residuals` and `stdres`, as [stats::chisq.test()] has them, for each
#'   cell before any pooling;
#' * `log_pvalue`, right even where `p.value` underflows;
#' * `pvalue_bounds`, of which `p.value` is the upper;
#' * `method_used`, and for Monte Carlo `stderr`, `replicates` and `seed`;
#' * `pooled`, the groups of merged cells, and `impossible`, a cell of probability 0 with a count.
#'
#' `compare_distributions()` gives a list of the `table`, the `test`, its `p.value`, the
#' `total_variation` distance, `cohens_w` and a `conclusion`.
#' @seealso [gof_power()] for the sample size that you need, [audit_deals()] for many tests of dealt
#'   cards, [plot.showhand_comparison()], [tidiers], [summaries], [stats::chisq.test()].
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` introduces Pearson's test.
#' `vignette("pvalues", package = "showhand")` shows when its p-value can be trusted.
#' @references
#' Phipson, B. and Smyth, G. K. (2010). Permutation p-values should never be zero. *Statistical
#' Applications in Genetics and Molecular Biology*, 9, Article 39.
#'
#' The SciPy manual, `scipy.stats.power_divergence`, for the first four statistics.
#'
#' Resin, J. *ExactMultinom: Multinomial Goodness-of-Fit Tests*. R package, version 0.1.3.
#' @examples
#' gof_test(c(10, 20, 30))
#' residuals(gof_test(factor(c("a", "b", "b", "b")), p = c(0.4, 0.6)))
#' compare_distributions(simulate_hands(1000, seed = 1))
#' @export
gof_test <- function(observed, expected = NULL, statistic = "pearson", method = "auto", ddof = 0,
                     pool = NULL, tolerance = NULL, replicates = NULL, seed = NULL, threads = NULL,
                     progress = NULL, p = NULL, rescale.p = FALSE) { # nolint: object_name_linter.
  expected <- expected_or_p(expected, p, rescale.p)
  options <- list(statistic = statistic, method = method, ddof = ddof, pool = pool)
  run_test("gof", c(table_arguments(observed, expected), options), seed,
    name_of(substitute(observed)),
    tolerance = tolerance, replicates = replicates, threads = threads, progress = progress
  )$test
}

#' @rdname gof_test
#' @export
compare_distributions <- function(observed, expected = NULL, level = 0.95, statistic = "pearson",
                                  method = "auto", ddof = 0, pool = NULL, tolerance = NULL,
                                  replicates = NULL, seed = NULL, threads = NULL, progress = NULL,
                                  p = NULL, rescale.p = FALSE) { # nolint: object_name_linter.
  expected <- expected_or_p(expected, p, rescale.p)
  options <- list(statistic = statistic, method = method, ddof = ddof, pool = pool)
  request <- c(table_arguments(observed, expected), options)
  found <- run_test("compare", request, seed, name_of(substitute(observed)),
    level = level, tolerance = tolerance, replicates = replicates, threads = threads,
    progress = progress
  )
  cells <- if (is.null(request$names)) seq_along(request$observed) else request$names
  columns <- c(
    "expected", "proportion", "probability", "lower", "upper", "residual", "standard_residual"
  )
  kind <- if (is_distribution(observed)) attr(observed, "cells", exact = TRUE)
  cells <- cells_in(list(categories = as.character(cells), cells = kind))
  counts <- list(category = cells, observed = unname(request$observed))
  comparison <- c(
    list(table = list2DF(c(counts, found[columns])), p.value = found$pvalue, level = level),
    found[c("test", "total_variation", "cohens_w", "conclusion")],
    list(source = if (is_distribution(observed)) observed)
  )
  phrases <- list(conclusion = found$conclusion_phrase)
  structure(comparison, phrases = phrases, class = "showhand_comparison")
}

#' The power of Pearson's test
#'
#' Works out how likely a test is to find a given bias, or how many observations it needs.
#'
#' The *level* `alpha` is the probability of rejecting the null hypothesis, `expected`, when it is
#' true. The *power* is the probability of rejecting it when `alternative` is true. A common aim is
#' a power of 0.8.
#'
#' * `"noncentral"` is the textbook approximation for large samples. It uses a noncentral chi-square
#'   with the parameter \eqn{n\sum(q_i-p_i)^2/p_i}{n sum((q-p)^2/p)}, where
#'   \eqn{p} are the expected probabilities and \eqn{q} the true ones.
#' * `"simulation"` draws samples from `alternative`, and counts how many the test rejects.
#' * `"auto"` sums exactly over the likely samples where the test is exact and they are few enough.
#'   It uses the noncentral chi-square where that is accurate, and otherwise simulates.
#'
#' The methods can differ. For 100 tosses of a coin that shows heads 60% of the time, the true power
#' is 0.462, and `"noncentral"` gives 0.516.
#'
#' The power of an exact test does not rise smoothly with `n`. The `n` that is found has the power
#' that you ask for, and `n - 1` does not. But some smaller `n` may have it, and some larger `n` may
#' not. A simulated `n` is found to within half a percent.
#'
#' @param alternative The true distribution: a [distribution], probabilities or weights.
#' @param expected The null hypothesis: an exact distribution, probabilities or weights. By default,
#'   the exact answer to a sample's own question, and equal weights for plain numbers.
#' @param n,power Give one, and the other is worked out.
#' @param alpha The level of the test.
#' @param method `"noncentral"`, `"simulation"`, or `"auto"` for the power of the test that
#'   [gof_test()] runs by default.
#' @param seed For the simulation, whose power has a standard error of about 0.005.
#' @inheritParams gof_test
#' @return One number: whichever of `n` and `power` is left out.
#' @seealso [gof_test()] for the test, and [simulate_hands()] to try it.
#' @section Lesson:
#' `vignette("pvalues", package = "showhand")` explains power.
#' @examples
#' gof_power(c(0.52, 0.48), c(0.5, 0.5), power = 0.8)
#' @export
gof_power <- function(alternative, expected = NULL, n = NULL, power = NULL, alpha = 0.05,
                      method = "auto", seed = 0, threads = NULL, progress = NULL) {
  if (is.null(expected) && is_distribution(alternative) && attr(alternative, "kind") == "exact") {
    refuse_as("fit.against_itself")
  }
  found <- core("power",
    n = n, power = power, alpha = alpha, method = method, seed = seed, threads = threads,
    with = table_arguments(alternative, expected, "alternative"), progress = progress
  )
  if (is.null(n)) found$n else found$power
}
