test_that("what R writes is read back", {
  hands <- deal_hands(300, seed = 1)
  path <- tempfile()
  for (write in list(utils::write.csv, utils::write.csv2, utils::write.table)) {
    for (table in list(hands, card_names(hands))) {
      write(table, path)
      expect_identical(read_hands(path), hands)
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
  expect_equal(read_hands(path, encoding = "big5"), rbind(1:2))
  writeBin(iconv(paste0("\ufeff", text), "UTF-8", "UTF-16BE", toRaw = TRUE)[[1]], path)
  expect_equal(read_hands(path), rbind(1:2))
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
  expect_identical(audit, audit_deals(cards, group = 2))
  expect_gt(count_marks(plot(audit)), 5)
  expect_gt(count_marks(plot(audit, "tests")), 5)
})

test_that("a position matrix has a card a row", {
  expect_equal(position_matrix("naive")[2, 1], 0.026004349090051754)
})
