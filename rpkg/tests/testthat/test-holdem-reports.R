marks_of <- function(x, ...) lapply(showhand:::chart_of(x, ...)$layers, `[[`, "marks")

test_that("the plots draw the equities and the flops", {
  found <- equity(c("AsKs", "AhKd"))
  expect_equal(marks_of(found)[[1]]$x2, found$wins / choose(48, 5))
  expect_equal(marks_of(found)[[2]]$x2, found$equity)
  flops <- flop_distribution()
  ends <- unlist(lapply(marks_of(flops)[1:3], `[[`, "x2"))
  expect_equal(ends, flops$count[flops$feature != "high_card"] / choose(52, 3))
})

test_that("final categories stay with their player when the rows are sorted", {
  found <- equity(c("AsKs", "QhQd"), categories = TRUE)
  shares <- attr(found, "categories")
  expect_equal(marks_of(found)[[1]]$x2, unname(shares[, "AsKs"]))
  skip_if_not_installed("dplyr")
  sorted <- dplyr::arrange(found, wins == min(wins))
  expect_equal(marks_of(sorted)[[1]]$x2, unname(shares[, "QhQd"]))
})

test_that("grids have each value in its own cell", {
  names <- marks_of(hand_range("AKs"))[[2]]
  expect_equal(names$text[names$ink == "#FFFFFFFF"], "AKs")
  suited <- equity(c("AKs", "JJ+"))$equity[1]
  names <- marks_of(equity(c("QQ, AKs", "JJ+"), by = "hand"))[[2]]
  expect_equal(names$text[c(2, 14)], c(sprintf("AKs\n%.1f", 100 * suited), "AKo"))
  rivers <- equity(c("AhKh", "QsQd"), board = "Qh 7h 2c 3d", by = "next_card")
  expect_true(all(c("4h\n100.0", "2h\n0.0", "Qh") %in% marks_of(rivers)[[2]]$text))
})

test_that("each result is translated, and has figures and a data frame", {
  results <- list(
    hand_range("AK"), flop_distribution(), flop_distribution(hand_range("88, T9s, A2s")),
    equity(c("As", "Kd"), game = "stud", rules = "hong_kong", dead = "9c", n = 99, seed = 1),
    equity(c("AsKs", "QQ"), board = "2s 3s 4d", categories = TRUE),
    equity(c("AK", "QQ", "JJ"), board = "2s 3s 4d", by = "hand"),
    describe_holding("Ah Qh", "Qs 7h 2h"), describe_holding("Ah 3c", "Qh Qs 7h 7d 2h")
  )
  for (x in results) {
    chart <- showhand:::chart_of(x, language = "zh-TW")
    text <- c(to_text(translate(x, "zh-TW")), chart$title, chart$y_names, chart$keys$key)
    english <- unlist(regmatches(text, gregexpr("[a-z]{4,}", text)))
    expect_equal(setdiff(english, c(names(as.data.frame(x)), "category")), character())
    expect_equal(nrow(showhand:::glance_result(x)), 1)
  }
})
