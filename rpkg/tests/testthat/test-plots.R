run <- simulate_hands(1000, seed = 1)
comparison <- compare_distributions(run)
by_number <- compare_distributions(
  simulate_hands(999, 13, of = ~aces, given = ~ hearts > 2, seed = 1)
)
audit <- audit_deals(deal_hands(99, dead = "As Ah Ad", seed = 1), rules = "standard")
kinds <- c("intervals", "bars", "residuals", "rootogram")

# A result and a kind for each plot.
all_plots <- c(
  list(list(run), list(run, "convergence"), list(by_number$source), list(comparison, "null")),
  lapply(kinds, function(kind) list(comparison, kind)),
  lapply(kinds, function(kind) list(by_number, kind)),
  list(list(gof_test(c(30, 10)), "survival")),
  lapply(c("auto", "positions", "tests"), function(kind) list(audit, kind))
)
all_plots <- c(all_plots, lapply(FUN = list, list(
  bankroll_odds(goal = 50), analyze_paytable(), hand_range("AK"), flop_distribution(),
  flop_distribution(hand_range("88, T9s, A2s")),
  equity(c("As", "Kd"), game = "stud", rules = "hong_kong", dead = "9c", n = 99, seed = 1),
  equity(c("AsKs", "QQ"), board = "2s 3s 4d", categories = TRUE),
  equity(c("AK", "QQ", "JJ"), board = "2s 3s 4d", by = "hand"),
  play_match(list("default", "default"), 20, seed = 1)
)))

has_english <- function(texts) {
  grepl("[a-z]{4}", gsub("aces|hearts|show.hand|random|default", "", texts))
}

test_that("the default has points with intervals on a log scale, and bars otherwise", {
  marks <- drawn(plot(comparison), "plotXY")
  seen <- run$count > 0
  expect_equal(marks[[1]][[1]]$x, run$probability[seen])
  expect_equal(marks[[2]][[1]]$y, which(!seen) - 1)
  expect_equal(c(marks[[1]][[3]], marks[[2]][[3]]), c(16, 4))
  expect_equal(drawn(plot(comparison), "segments")[[1]][[3]], comparison$table$upper)
  expect_length(drawn(plot(comparison), "rect"), 0)
  expect_length(drawn(plot(run), "rect"), 0)
  expect_among(bar_ends(plot(comparison, log = FALSE)), run$probability)
})

test_that("the survival curve of two cells is a binomial tail", {
  steps <- drawn(plot(gof_test(c(30, 10)), "survival"), "plotXY")[[1]][[1]]
  corners <- seq(2, length(steps$x), 2)
  exact <- pmin(1, 2 * pbinom(19 + round(sqrt(10 * steps$x[corners])), 40, 0.5, lower.tail = FALSE))
  expect_lt(max(abs(steps$y[corners] / exact - 1)), 0.1)
  expect_lt(min(exact), 1e-10)
})

test_that("no title is cut on a narrow device", {
  margins <- NULL
  setHook("plot.new", function() margins <<- graphics::par("mar"))
  on.exit(setHook("plot.new", NULL, "replace"))
  for (case in all_plots) {
    grDevices::pdf(NULL, 2.8, 4)
    grDevices::dev.control("enable")
    do.call(plot, case)
    calls <- lapply(grDevices::recordPlot()[[1]], function(entry) as.list(entry[[2]]))
    titles <- Filter(function(call) identical(call[[1]]$name, "C_mtext") && call[[3]] != 2, calls)
    expect_gt(length(titles), 0)
    graphics::par(mar = margins) # as they were while the titles were drawn
    for (title in titles) {
      half <- max(graphics::strwidth(title[[2]], "figure", cex = title[[9]])) / 2
      expect_lt(abs(graphics::grconvertX(title[[6]], to = "nfc") - 0.5) + half, 0.5)
      expect_lt(max(title[[4]]) + title[[9]], graphics::par("mar")[title[[3]]])
    }
    grDevices::dev.off()
  }
})

test_that("a wrapped title keeps all its text, and each value beside its name", {
  title <- "statistic = 6.42426, df = 8, p = 0.8907\n統計量 = 6.4，自由度 = 8（每手 5 張）"
  lines <- showhand:::wrapped(title, function(line) nchar(line, "width") <= 12)
  expect_identical(gsub("\\s", "", paste(lines, collapse = "")), gsub("\\s", "", title))
  expect_true("p = 0.8907" %in% lines)
  expect_false(any(grepl("^[=，）]|[=（]$", lines)))
})

test_that("titles, axes and legends follow the language", {
  for (case in all_plots) {
    texts_of <- function(routine, place) {
      calls <- suppressWarnings(drawn(do.call(plot, c(case, language = "zh-TW")), routine))
      unlist(lapply(calls, `[[`, place))
    }
    texts <- c(texts_of("mtext", 1), texts_of("text", 2))
    expect_identical(texts[has_english(texts)], character())
  }
})

test_that("a test's plot has the test's own title", {
  for (statistic in c("pearson", "g", "freeman_tukey", "cressie_read", "probability", "ks")) {
    for (method in if (statistic == "ks") "auto" else c("asymptotic", "exact", "monte_carlo")) {
      test <- gof_test(c(30, 20, 25), statistic = statistic, method = method, replicates = 99)
      expect_identical(sub("\n.*", "", chart_of(test)$title), test$method)
    }
  }
})

test_that("odd results can be drawn", {
  odd <- list(
    list(simulate_hands(0, seed = 1)), list(compare_distributions(simulate_hands(1, seed = 1))),
    list(exact_distribution(13, players = 4, of = ~ players(aces == 0)), log = TRUE),
    list(exact_distribution(of = ~ aces > 0)), list(compare_distributions(1:100)),
    list(compare_distributions(c(3, 1, 2), c(1, 0, 1))),
    list(gof_test(c(3, 0), c(1, 0)), "survival"),
    list(gof_test(c(3, 1, 2), c(1, 0, 1)), "survival"), list(gof_test(1:3, statistic = "ks"))
  )
  for (case in odd) expect_gt(length(expect_silent(drawn(do.call(plot, case), "mtext"))), 1)
  skip_if_not_installed("ggplot2")
  for (case in odd) expect_silent(ggplot2::ggplot_build(do.call(ggplot2::autoplot, case)))
})

test_that("ggplot2 takes results as they are", {
  skip_if_not_installed("ggplot2")
  own <- ggplot2::ggplot(comparison, ggplot2::aes(category, observed)) + ggplot2::geom_col()
  expect_equal(as.integer(ggplot2::layer_data(own)$x), 1:9)
  expect_equal(ggplot2::layer_data(own)$y, run$count)
  expect_identical(ggplot2::ggplot(audit)$data$p.value, audit$tests$p.value)

  layer <- function(number, ...) ggplot2::layer_data(ggplot2::autoplot(...), number)
  expect_equal(10^layer(1, comparison)$yend, comparison$table$upper)
  expect_equal(10^layer(4, comparison)$y, comparison$table$probability)
  expect_equal(layer(1, by_number$source)$ymax, by_number$source$probability)
  bars <- layer(1, comparison, "residuals")
  expect_equal(bars$ymin + bars$ymax, comparison$table$standard_residual)
  expect_equal(with(layer(1, audit), ymin + ymax), audit$cells$residual)
})

test_that("autoplot follows the language", {
  skip_if_not_installed("ggplot2")
  for (case in all_plots) {
    plot <- do.call(ggplot2::autoplot, c(case, language = "zh-TW"))
    built <- expect_silent(ggplot2::ggplot_build(plot))
    legends <- built$plot$scales$non_position_scales()$scales
    texts <- c(
      unlist(built$plot$labels[c("title", "x", "y")]),
      unlist(lapply(legends, function(scale) scale$get_labels()))
    )
    expect_identical(unname(texts[has_english(texts)]), character())
  }
})
