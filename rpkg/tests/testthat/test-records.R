test_that("what R writes is read back", {
  hands <- deal_hands(300, seed = 1)
  path <- tempfile()
  for (write in list(utils::write.csv, utils::write.csv2, utils::write.table)) {
    for (table in list(hands, card_names(hands))) {
      write(table, path)
      expect_identical(bare_cards(read_hands(path)), bare_cards(hands))
    }
  }
  utils::write.csv(tally_hands(hands), path)
  expect_identical(read_counts(path), tally_hands(hands))
})

test_that("other encodings are decoded", {
  path <- tempfile()
  text <- "\u9ed1\u6843A \u9ed1\u68432"
  writeBin(iconv(text, "UTF-8", "BIG5", toRaw = TRUE)[[1]], path)
  expect_refused(read_hands(path), "encoding=")
  expect_equal(c(read_hands(path, encoding = "big5")), 1:2)
  writeBin(iconv(paste0("\ufeff", text), "UTF-8", "UTF-16BE", toRaw = TRUE)[[1]], path)
  expect_equal(c(read_hands(path, encoding = "big5")), 1:2)
})

test_that("a failure to decode names its cause", {
  path <- tempfile()
  writeBin(iconv("As Kd", "UTF-8", "UTF-16LE", toRaw = TRUE)[[1]], path)
  expect_refused(read_hands(path, encoding = "big5"), "if it is UTF-16, say so")
  expect_refused(read_hands(path, encoding = "klingon"), "there is no encoding")
  expect_equal(c(read_hands(path, encoding = "utf-16-le")), c(1, 39))
})

test_that("a path in Latin-1 is opened under a Latin-1 locale", {
  skip_if(!nzchar(Sys.which("localedef")) || Sys.info()[["sysname"]] != "Linux")
  dir.create(folder <- tempfile())
  locale <- c("-i", "de_DE", "-f", "ISO-8859-1", file.path(folder, "latin"))
  skip_if(system2("localedef", locale, stdout = FALSE, stderr = FALSE) != 0)
  writeLines(c(
    "path <- file.path(tempdir(), 'H\\u00e4nde.txt')", "writeLines('As Kd', path)",
    "cat(l10n_info()[['Latin-1']], showhand::read_hands(path))"
  ), script <- tempfile())
  settings <- c(paste0("LOCPATH=", folder), "LC_ALL=latin", "R_TESTS=")
  output <- system2(file.path(R.home("bin"), "Rscript"), script, stdout = TRUE, env = settings)
  expect_identical(output, "TRUE 1 39")
})

test_that("only the cards of a data frame are read", {
  hands <- deal_hands(60, 7, seed = 1)
  texts <- card_names(hands)
  path <- tempfile()
  utils::write.csv(hands, path)
  in_list <- data.frame(id = 1:60)
  in_list$hand <- asplit(texts, 1)
  in_matrix <- data.frame(seat = rep(1:4, 15))
  in_matrix$card <- hands
  frames <- list(
    utils::read.csv(path), utils::read.csv(path)[1:60, ], in_list, in_matrix,
    data.frame(hand = paste0("Shown: [", apply(texts, 1, toString), "]"))
  )
  for (frame in frames) expect_identical(card_numbers(frame), bare_cards(hands))
  expect_identical(bare_cards(read_hands(in_matrix, first_card = 1)), bare_cards(hands))
  expect_equal(c(card_names(data.frame(rank = c(1, 10), suit = c("s", "h")))), c("As", "Th"))
  texts[1:50, 6:7] <- NA
  expect_refused(tally_hands(as.data.frame(texts)), "a card is missing")
})

test_that("64-bit integers are read by their value", {
  integer64 <- function(low, high = 0 * low) {
    bytes <- writeBin(as.integer(rbind(low, high)), raw(), endian = "little")
    structure(readBin(bytes, "double", length(low), endian = "little"), class = "integer64")
  }
  expect_identical(card_names(integer64(c(1, 39))), c("As", "Kd"))
  expect_equal(unname(gof_test(integer64(c(40, 60)), c(1, 1))$statistic), 4)
  long_ids <- integer64(c(1, 1, 2), 2^30)
  expect_equal(audit_deals(c("As Ks", "2c 3c", "As Qs"), long_ids)$shuffles, 2)
})

test_that("deals by players by cards are audited with their board counted once", {
  cards <- deal_hands(600, 9, seed = 1)
  deals <- structure(array(cards[, c(1, 3, 2, 4, rep(5:9, each = 2))], c(600, 2, 7)), shared = 5)
  audit <- audit_deals(deals, by = rep(c("May", "June"), each = 300))
  expect_equal(c(audit$hands, audit$shuffles, audit$shared), c(1200, 600, 5))
  expect_equal(audit$parts[c("part", "hands")], data.frame(part = c("May", "June"), hands = 600))
  counts <- tabulate(cards, 52)
  pearson <- unname(stats::chisq.test(counts)$statistic)
  expect_equal(audit$tests$statistic[audit$tests$test == "cards"], pearson * 51 / 43)
})

test_that("arranged hands are set aside, and the plot shows the test that failed", {
  hands <- t(apply(deal_hands(3000, dead = "As", seed = 1), 1, sort))
  audit <- audit_deals(hands)
  expect_true(audit$arranged)
  expect_output(print(audit), "positions +[0-9,.]+ +204 +0 +- ")
  expect_identical(audit_deals(hands, ordered = TRUE)$worst, "positions")
  expect_equal(audit$cells$observed[audit$cells$label == "As"], 0)
  grDevices::pdf(path <- tempfile(), compress = FALSE, useKerning = FALSE)
  plot(audit)
  grDevices::dev.off()
  expect_match(readLines(path), "As: 0 against 288", fixed = TRUE, useBytes = TRUE, all = FALSE)
})

test_that("bad rows are listed, and groups reach the audit", {
  path <- tempfile()
  writeLines(c("As Ks Qs Js", "2c 2c 3c 4c", "5d 6d 7d 8d"), path)
  expect_warning(hands <- read_hands(path, cards = 2, skip_bad = TRUE), "line 2")
  expect_equal(audit_deals(hands)$shuffles, 2)
})

test_that("a data frame is audited by its cards and its groups", {
  cards <- card_names(matrix(t(deal_hands(40, 10, seed = 1)), ncol = 5, byrow = TRUE))
  frame <- data.frame(deal = rep(1:40, each = 2), player = "JD", cards)
  audit <- audit_deals(frame, group = "deal")
  expect_identical(audit$tests, audit_deals(cards, group = 2)$tests)
  expect_match(audit$reading, "and not from \"player\"", fixed = TRUE)
  frame$deal[c(FALSE, TRUE)] <- NA
  expect_identical(audit_deals(frame, group = "deal")$tests, audit$tests)
  frame$deal <- ifelse(is.na(frame$deal), "", paste("deal", frame$deal))
  expect_identical(audit_deals(frame, group = "deal")$tests, audit$tests)
  expect_gt(count_marks(plot(audit)), 5)
  expect_gt(count_marks(plot(audit, "tests")), 5)
})

test_that("a position matrix has a card a row", {
  expect_equal(position_matrix("naive")[2, 1], 0.026004349090051754)
})
