#' Was this deal fair?
#'
#' Runs the tests that fit a record of hands or whole decks.
#'
#' @param deals Hands or whole decks, in the order dealt.
#' @param group Which neighbouring hands came from one shuffle: a label for each, the number of
#'   seats, or a column of a data frame. By default, what [read_hands()] found.
#' @param alpha The level of the verdict.
#' @param seed For the null distributions of a small record.
#' @param x An audit.
#' @param kind `"positions"` for a heat map of cards by position, or `"tests"`.
#' @param ... Not used.
#' @inheritParams exact_distribution
#' @return A list with a data frame of `tests`, their overall `p.value` by Bonferroni's rule, a
#'   `verdict`, `notes`, the `residuals` by position and card, and `detectable`: how much too often,
#'   as a share, one card could come and often be missed.
#' @examples
#' audit <- audit_deals(shuffle_decks(1000, "naive", seed = 1))
#' audit
#' plot(audit)
#' @export
audit_deals <- function(deals, group = NULL, rules = "standard", alpha = 0.05, seed = 0,
                        threads = NULL, progress = NULL) {
  if (is.null(group)) group <- attr(deals, "group")
  if (is.data.frame(deals) && is.character(group) && isTRUE(group %in% names(deals))) {
    labels <- deals[[group]]
    deals[[group]] <- NULL
    group <- labels
  }
  if (length(group) > 1) group <- match(group, group)
  found <- core("audit",
    deals = as_cards(deals), group = group, alpha = alpha, seed = seed, threads = threads,
    with = rule_arguments(rules), progress = progress
  )
  tests <- c(
    found[c("test", "statistic", "df")], list(p.value = found$pvalues),
    found[c("adjusted", "method", "finding")]
  )
  colnames(found$residuals) <- core("constants")$cards
  audit <- c(
    list(tests = list2DF(tests), p.value = found$pvalue, alpha = alpha),
    list(notes = strsplit(found$notes, "\n", fixed = TRUE)[[1]]),
    found[c("verdict", "detectable", "hands", "cards", "shuffles", "seed", "residuals")]
  )
  structure(audit, class = "showhand_audit")
}

audit_heading <- function(x) {
  sprintf(
    "Audit of %s deals of %d cards from %s shuffles",
    with_commas(x$hands), x$cards, with_commas(x$shuffles)
  )
}

#' @export
as.data.frame.showhand_audit <- function(x, ...) {
  x$tests
}

#' @export
print.showhand_audit <- function(x, ...) {
  tests <- x$tests
  columns <- list(
    test = tests$test, statistic = with_commas(tests$statistic, 1), df = with_commas(tests$df),
    pvalue = sprintf("%.3g", tests$p.value), adjusted = sprintf("%.3g", tests$adjusted),
    method = tests$method
  )
  print_table(audit_heading(x), columns, c(x$verdict, x$notes), left = c("test", "method"))
  invisible(x)
}

plot_positions <- function(x) {
  residuals <- x$residuals[, !is.na(x$residuals[1, ]), drop = FALSE]
  reach <- max(4, abs(residuals))
  graphics::image(0:ncol(residuals) + 0.5, 0:x$cards + 0.5, t(residuals),
    zlim = c(-reach, reach), ylim = c(x$cards + 0.5, 0.5), xaxt = "n", ann = FALSE, las = 1,
    col = grDevices::hcl.colors(41, "RdBu", rev = TRUE)
  )
  graphics::axis(1, seq_len(ncol(residuals)), colnames(residuals),
    las = 2, cex.axis = 0.55, gap.axis = -1
  )
  key <- sprintf("deepest red: %.1f standard deviations too often; blue: too seldom", reach)
  add_title(paste0(audit_heading(x), "\nCards by position"), key, "position")
}

#' @rdname audit_deals
#' @export
plot.showhand_audit <- function(x, kind = "positions", ...) {
  check_kind(kind, c("positions", "tests"))
  if (kind == "positions") {
    plot_positions(x)
    return(invisible(x))
  }
  heights <- pmin(-log10(x$tests$p.value), 12)
  line <- -log10(x$alpha / length(heights))
  xlab <- "-log10 of the p-value, up to 12 (past the line, a test fails)"
  before <- start_rows(x$tests$test, "en", c(0, 1.1 * max(heights, line)), audit_heading(x), xlab)
  on.exit(graphics::par(before))
  draw_bars(heights, ifelse(nzchar(x$tests$finding), ink$alert, ink$observed))
  graphics::abline(v = line, col = ink$faint, lty = 2)
  invisible(x)
}
