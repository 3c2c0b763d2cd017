marks_of <- function(x, ...) {
  lapply(showhand:::chart_of(x, ...)$layers, `[[`, "marks")
}

test_that("the holds are a result, and a part of them is a plain data frame", {
  holds <- best_holds("As Ks Qs Js Jd", "jacks_or_better")
  expect_output(print(holds), "Holds, best first.*As Ks Qs Js +18.531915")
  expect_equal(head(holds, 1), data.frame(cards = "As Ks Qs Js", expected_return = 871 / 47))
  expect_equal(marks_of(holds)[[1]]$x2, holds$expected_return)
  expect_equal(as.list(showhand:::glance_result(holds)), list(
    best = "As Ks Qs Js", expected_return = 871 / 47
  ))
})

test_that("holds that were sorted again print in that order, and keep their best", {
  skip_if_not_installed("dplyr")
  holds <- dplyr::arrange(best_holds("As Ks Qs Js Jd", "jacks_or_better"), expected_return)
  expect_output(print(holds), "^Holds\n.*As Ks Qs Js +18.531915$")
  expect_equal(showhand:::glance_result(holds)$best, "As Ks Qs Js")
})

test_that("a table prints its rows, and then their events", {
  table <- paytable(rows = list(two_tens = "tens >= 2"), pays = c(two_tens = 1200))
  expect_output(print(table), "two_tens  1,200\nother         0\n\ntwo_tens: tens >= 2")
  expect_equal(marks_of(table)[[1]]$x2, c(1200, 0))
})

test_that("an analysis draws its shares, and has the house edge", {
  analysis <- analyze_paytable("jacks_or_better")
  expect_equal(marks_of(analysis)[[1]]$x2, analysis$shares)
  expect_equal(showhand:::glance_result(analysis)$house_edge, 0.00456096, tolerance = 1e-6)
  expect_output(print(analysis), "played at its best.*Return: 0.99543904.*With no draw: 0.3")
  expect_output(print(analysis$no_draw), "with no draw.*Return: 0.3[0-9]+, variance [0-9.]+$")
})

test_that("the odds draw their games between the bands and the median", {
  odds <- bankroll_odds(goal = 40)
  marks <- marks_of(odds, facts = list(paths = 3))
  edges <- cbind(marks[[1]]$y, marks[[2]]$y, marks[[6]]$y, marks[[2]]$y2, marks[[1]]$y2)
  expect_equal(edges, unname(odds$bands))
  expect_refused(plot(odds, -1), "paths must be")
})

test_that("a game prints its state", {
  game <- draw_game(seed = 1, bankroll = 2000)
  expect_output(print(game), "^A game of show_hand, seed 1, score 2,000: ready to deal$")
  game$deal()
  expect_output(print(game), "score 1,998: Td 2h 6c 7d 5s$")
})

test_that("printouts and plots follow the language", {
  results <- list(paytable(), best_holds("As Ks Qs Js 2d"), analyze_paytable(), bankroll_odds())
  for (result in lapply(results, translate, "zh-TW")) {
    chart <- showhand:::chart_of(result)
    lines <- strsplit(to_text(result), "\n")[[1]][-3]
    texts <- c(lines, chart$title, chart$x_label, chart$y_label, chart$y_names, chart$keys$key)
    expect_false(any(grepl("[a-z]{3}", gsub("show_hand|\uff08[a-z_]+\uff09", "", texts))))
  }
})
