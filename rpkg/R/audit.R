# The result of an audit.

audit_of <- function(found, alpha, reading, skipped) {
  tests <- c(
    found[c("test", "statistic", "df")], list(p.value = found$pvalues),
    found[c("adjusted", "method", "finding")]
  )
  colnames(found$residuals) <- core("constants")$cards
  audit <- c(
    list(tests = list2DF(tests), p.value = found$pvalue, alpha = alpha),
    list(notes = lines_of(found$notes)),
    found[c("verdict", "detectable", "hands", "cards", "shuffles", "seed", "residuals", "shared")],
    list(
      arranged = found$arranged != 0, worst = found$worst,
      cells = list2DF(found[c("label", "observed", "expected", "residual")]),
      parts = list2DF(list(
        part = as.character(found[["parts"]]), hands = found$part_hands, test = found$part_test,
        p.value = found$part_pvalue, adjusted = found$part_adjusted
      )),
      reading = as.character(reading), skipped = as.character(skipped)
    )
  )
  phrases <- list(
    verdict = found$verdict_phrase, notes = found$notes_phrase, reading = found$reading_phrase,
    findings = found$finding_phrase, cells = found$label_phrase
  )
  structure(audit, phrases = phrases, class = "showhand_audit")
}

audit_heading <- function(x, language = c(attr(x, "language"), "en")[1]) {
  hands <- with_commas(x$hands)
  if (x$cards == 0) {
    return(word("audit.heading_of_histories", hands = hands, language = language))
  }
  word("audit.heading",
    hands = hands, cards = x$cards, shuffles = with_commas(x$shuffles), language = language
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
    test = if (is.null(tests$label)) tests$test else tests$label,
    statistic = with_commas(tests$statistic, 1), df = with_commas(tests$df),
    pvalue = sprintf("%.3g", tests$p.value),
    adjusted = ifelse(is.na(tests$adjusted), "-", sprintf("%.3g", tests$adjusted)),
    method = tests$method
  )
  remarks <- c(x$verdict, x$notes, x$reading)
  print_table(audit_heading(x), columns, remarks, left = c("test", "method"))
  invisible(x)
}
