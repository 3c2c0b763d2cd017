failure_of <- function(work) {
  tryCatch(work, showhand_error = identity)
}

test_that("an error has a code, its place as values, and Chinese words", {
  path <- tempfile()
  writeLines(c("As Kd", "Qh Qh"), path)
  failure <- failure_of(read_hands(path))
  expect_identical(failure$code, "card.twice")
  expect_identical(failure$values[c("file", "line")], list(file = basename(path), line = "2"))
  expect_identical(translate(failure, "en"), conditionMessage(failure))
  expect_match(translate(failure, "zh-TW"), "\u7b2c 2 \u884c", fixed = TRUE)
  expect_identical(failure_of(probability("aces >= 1 and harts > 0"))$values$character, "15")
})

test_that("a refusal that R words has a code too, and another package's error stays as it is", {
  failure <- failure_of(exact_distribution(rules = 3))
  expect_identical(failure$code, "argument.not_rules")
  expect_match(translate(failure, "zh-TW"), "^rules \u5fc5")
  expect_identical(translate(simpleError("oops"), "zh-TW"), "oops")
  expect_error(translate(failure, "fr"), "language must be", class = "showhand_error")
  expect_error(translate(1, "en"), "x must be a result", class = "showhand_error")
})

test_that("an entry takes its values by name, and keeps them as they are", {
  expect_identical(word("file.row_size", usual = 1e5, cards = 4), paste(
    "this row has 4 cards, but the others have 100000"
  ))
  expect_error(word("file.row_size", cards = 4), "takes the values")
  before <- Sys.getlocale("LC_CTYPE")
  on.exit(Sys.setlocale("LC_CTYPE", before))
  Sys.setlocale("LC_CTYPE", "C")
  expect_identical(word("common.quoted", text = "\u724c{text}"), "\"\u724c{text}\"")
})

test_that("results go into Chinese and back", {
  results <- list(
    explain_count("flush"), explain_hand("Ts Jd Qc Kh As"), explain_probability(~ aces >= 1),
    probability(~ nth(1, ace))
  )
  for (english in results) {
    chinese <- translate(english, "zh-TW")
    expect_false(identical(chinese, english))
    expect_identical(translate(chinese, "en"), english)
  }
  audit <- audit_deals(rep("As Ks Qs Js Ts", 60))
  chinese <- translate(audit, "zh-TW", advice = FALSE)
  expect_no_match(with(chinese, c(verdict, notes, tests$finding, tests$label)), "[a-z]{3}")
  fields <- c("verdict", "notes", "cells")
  expect_identical(translate(chinese, "en")[fields], audit[fields])
})

test_that("a function as progress can stop a call", {
  stop_it <- function(done) stop("too long")
  expect_error(simulate_hands(1e12, seed = 1, threads = 1, progress = stop_it), "too long")
})
