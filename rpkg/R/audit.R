# The result of an audit.

audit_of <- function(found, alpha, reading, skipped) {
  tests <- c(
    found[c("test", "statistic", "df")], list(p.value = found$pvalues),
    found[c("adjusted", "method", "finding")]
  )
  if (length(found$residuals)) colnames(found$residuals) <- core("constants")$cards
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
  phrases$heading <- found[["heading_phrase"]]
  structure(audit, phrases = phrases, class = "showhand_audit")
}

facts_of_audit <- function(x) {
  tests <- x$tests
  parts <- x[["parts"]]
  own <- c(
    "alpha", "worst", "verdict", "detectable", "hands", "cards", "shuffles", "arranged", "residuals"
  )
  c(
    tests[setdiff(names(tests), "label")], x[["cells"]], unclass(x)[intersect(own, names(x))],
    lapply(list(notes = x$notes, reading = x[["reading"]]), paste, collapse = "\n"),
    list(pvalues = tests$p.value, pvalue = x$p.value, is_labelled = !is.null(tests[["label"]])),
    list(parts = parts$part, part_test = parts$test, part_adjusted = parts$adjusted),
    list(label_phrase = attr(x, "phrases", exact = TRUE)$cells)
  )
}

#' @export
as.data.frame.showhand_audit <- function(x, ...) {
  x$tests
}
