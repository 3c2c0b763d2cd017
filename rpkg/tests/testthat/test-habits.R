run <- simulate_hands(1000, seed = 1)
comparison <- compare_distributions(run)
audit <- audit_deals(shuffle_decks(1000, "naive", seed = 1))

test_that("a test has what chisq.test() has", {
  counts <- c(a = 30, b = 50, c = 20)
  fields <- c("statistic", "parameter", "p.value", "observed", "expected", "residuals", "stdres")
  for (more in list(list(), list(p = c(0.2, 0.5, 0.3)), list(p = 1:3, rescale.p = TRUE))) {
    ours <- do.call(gof_test, c(list(counts, method = "asymptotic"), more))
    theirs <- do.call(chisq.test, c(list(counts), more))
    expect_equal(unclass(ours)[fields], unclass(theirs)[fields])
    expect_equal(residuals(ours), residuals(theirs))
    expect_equal(residuals(ours, "standard"), theirs$stdres)
  }
  expect_equal(unname(residuals(comparison)), comparison$table$residual)
  expect_match(gof_test(counts)$note, "3 cells were taken as equally likely")
  expect_refused(gof_test(counts, p = 1:3), "p adds up to 6")
  expect_refused(gof_test(counts, 1:3, p = 1:3 / 6), "not both")
})

test_that("a factor and a table of counts are counted by their labels", {
  throws <- factor(c(2, 2, 3, 1, 2), 1:4)
  expect_equal(gof_test(throws)$observed, c("1" = 1, "2" = 3, "3" = 1, "4" = 0))
  expect_equal(gof_test(as.data.frame(table(throws)))$observed, gof_test(throws)$observed)
  expect_refused(gof_test(factor(c(1, 2, NA))), "missing value")
  categories <- classify_hands(deal_hands(1000, seed = 1))
  expect_equal(gof_test(categories, exact_distribution())$p.value, comparison$p.value)
  expect_refused(gof_test(categories), "not equally likely")
  skip_if_not_installed("dplyr")
  counted <- dplyr::count(data.frame(category = categories), category, sort = TRUE)
  expect_equal(gof_test(counted, exact_distribution())$p.value, comparison$p.value)
  expect_refused(gof_test(dplyr::count(data.frame(throws), throws)), "no row for the level \"4\"")
})

test_that("hands in columns get the hint to transpose, and a typing error does not", {
  set.seed(1)
  for (deck in list(1:52, card_names(1:52))) {
    hands <- replicate(200, sample(deck, 5))
    for (use in list(tally_hands, classify_hands, audit_deals)) expect_refused(use(hands), "t()")
    expect_refused(audit_deals(replicate(30, sample(deck))), "t()")
    expect_equal(sum(tally_hands(t(hands))$count), 200)
  }
  bridge <- matrix(c(1, 1, 3:52), 4, byrow = TRUE)
  expect_error(tally_hands(bridge, rules = "standard"), "twice$")
})

test_that("tidy() keeps the order of categories, and the tables keep their types", {
  skip_if_not_installed("generics")
  for (result in list(run, comparison)) {
    expect_identical(levels(generics::tidy(result)$category), run$category)
    expect_identical(as.data.frame(result)$category, run$category)
    expect_equal(generics::tidy(result)[-1], as.data.frame(result)[-1])
  }
  expect_identical(levels(generics::tidy(run, language = "zh-TW")$category),
    unname(category_labels("zh-TW"))
  )
  expect_identical(generics::tidy(exact_distribution(of = ~aces))$category, 0:4)
  expect_identical(levels(generics::tidy(audit)$test), audit$tests$test)
  skip_if_not_installed("broom")
  test <- gof_test(c(30, 50, 20), method = "asymptotic")
  expect_equal(broom::tidy(test)[1:3], as.data.frame(broom::tidy(chisq.test(c(30, 50, 20))))[1:3],
    ignore_attr = "names"
  )
})

test_that("glance() gives one row", {
  skip_if_not_installed("generics")
  expect_equal(generics::glance(exact_distribution(of = ~aces)), data.frame(
    kind = "exact", cells = 5L, total = choose(52, 5), mean = 5 / 13,
    variance = 5 / 13 * 12 / 13 * 47 / 51, seed = NA_real_
  ))
  expect_identical(generics::glance(run)$seed, 1)
  expect_equal(generics::glance(comparison)[c("p.value", "nobs", "cohens_w")], data.frame(
    p.value = comparison$p.value, nobs = 1000, cohens_w = sqrt(sum(residuals(comparison)^2) / 1000)
  ))
  expect_equal(generics::glance(audit)$failed, sum(nzchar(audit$tests$finding)))
})

test_that("summary() gives the gist", {
  aces <- summary(exact_distribution(13, of = ~aces))
  expect_equal(unname(aces$quartiles), qhyper(1:3 / 4, 4, 48, 13))
  expect_equal(aces$table$probability, dhyper(c(1, 4), 4, 48, 13))
  expect_equal(aces$sd, sqrt(12 / 17))
  expect_output(print(summary(run)), "likeliest +high card")
  expect_equal(summary(gof_test(c(7, 1, 2, 4, 0, 16)), rows = 2)$table$category, c(6, 5))
  expect_output(print(summary(comparison)), "consistent with the expected")
  expect_identical(summary(audit)$table$test[1], audit$worst)
})

knitted <- function(code, options = "") {
  text <- c(paste0("```{r, echo = FALSE", options, "}"), code, "```")
  knitr::knit(text = text, quiet = TRUE, envir = parent.frame())
}

test_that("knitr shows every result as a table, in a loop too", {
  skip_if_not_installed("knitr")
  results <- list(
    run, comparison, comparison$test, audit, summary(run), probability(~ aces > 0), paytable(),
    expected_value(exact_distribution(of = ~aces)), equity(c("AsKs", "QhQd"), categories = TRUE),
    describe_holding("As Ks", "Qs 7s 2d"), hand_range("AA"), decide("default", "As Ks"),
    play_match(list("default", "default"), 20, seed = 1)
  )
  for (result in results) {
    expect_match(knitted("result"), "\n\\| :?-+:? \\| ")
    expect_no_match(knitted("result"), "```|##")
  }
  expect_match(knitted("run"), "| high card | 495 | 0.49500000 |", fixed = TRUE)
  looped <- knitted("for (i in 1:2) print(comparison)", ", results = 'asis'")
  expect_length(gregexpr("| standardised residual |", looped, fixed = TRUE)[[1]], 2)
  expect_match(knitted("print(run)"), "## high card  ")
  derivation <- explain_count("flush")
  expect_match(knitted("for (i in 1) print(derivation)", ", results = 'asis'"), derivation$markdown,
    fixed = TRUE
  )
})

test_that("users' names stay text in a document", {
  skip_if_not_installed("knitr")
  names <- c("<b>x</b>", "$a$|[b](c)", "*d*\n# e")
  page <- knitted("compare_distributions(stats::setNames(1:3, names))")
  for (cell in c("\\<b\\>x\\</b\\>", "\\$a\\$\\|&#91;b&#93;(c)", "\\*d\\* \\# e")) {
    expect_match(page, paste("|", cell, "|"), fixed = TRUE)
  }
})

test_that("a blank line parts a knitted result from the next paragraph", {
  skip_if_not_installed("knitr")
  for (result in list(run, probability(~ aces > 0), explain_count("flush"))) {
    for (chunk in list(c("}", "result"), c(", results = 'asis'}", "print(result)"))) {
      text <- c(paste0("```{r, echo = FALSE", chunk[1]), chunk[2], "```", "Next")
      expect_match(knitr::knit(text = text, quiet = TRUE), "\n *\nNext")
    }
  }
})

test_that("one of a thing is singular", {
  results <- list(
    tally_hands("As Kd 2c 3d 9h"), probability(~flush, known = "As Ks 2s 7s 9s"),
    simulate_play(1, seed = 1), compare_distributions(c(1, 0)), summary(gof_test(c(1, 0))),
    hand_range("AsKs"), limit_policy("always_call"), card_deck(list(1), 1),
    equity(c("AsKs", "QhQd"), board = "2c 3c 4c 8d 9d")
  )
  for (result in results) {
    heading <- toString(utils::head(capture.output(print(result)), 2))
    expect_match(heading, "\\b1 [a-z]*[a-rt-z]\\b")
    expect_no_match(heading, "\\b1 [a-z]+s\\b")
  }
})
