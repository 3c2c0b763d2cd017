dealt <- deal_hands(30, 5, players = 2, seed = 1)
as_text <- function(hands) apply(card_names(hands), 1, paste, collapse = " ")
sheet <- data.frame(deal = 1:30, Ann = as_text(dealt[, 1, ]), Bob = as_text(dealt[, 2, ]))
seats <- c(aperm(dealt, c(2, 1, 3)))

saved_with <- function(connect) {
  path <- tempfile()
  utils::write.csv(sheet, connect(path), row.names = FALSE)
  path
}

zipped <- function(paths) {
  skip_if(!nzchar(Sys.which("zip")))
  archive <- tempfile(fileext = ".zip")
  utils::zip(archive, paths, "-qj")
  archive
}

workbook <- function(sheets, ...) {
  skip_if_not_installed("readxl")
  skip_if_not_installed("openxlsx")
  path <- tempfile(fileext = ".xlsx")
  openxlsx::write.xlsx(sheets, path, ...)
  path
}

expect_seats <- function(path) {
  bytes <- readBin(path, "raw", 1e6)
  connection <- rawConnection(bytes)
  on.exit(close(connection))
  expect_equal(c(read_hands(connection)), seats)
  hands <- read_hands(path)
  expect_equal(c(hands), seats)
  expect_equal(attr(hands, "by"), rep(c("Ann", "Bob"), 30))
  for (size in seq(12, length(bytes) - 30, length.out = 8)) {
    writeBin(bytes[seq_len(size)], path)
    expect_error(read_hands(path), "damaged or cut short", class = "showhand_error")
  }
}

test_that("bzip2 and xz are read whole, or refused", {
  for (connect in list(bzfile, xzfile)) {
    path <- saved_with(connect)
    expect_equal(c(read_hands(connect(path))), seats)
    expect_seats(path)
    expect_refused(read_hands(connect(path)), "damaged or cut short")
  }
})

test_that("an archive gives its one file", {
  expect_seats(zipped(saved_with(file)))
  expect_refused(read_hands(zipped(c(saved_with(file), saved_with(file)))), "archive of 2 files")
})

test_that("an archive of histories is read as a folder", {
  played <- attr(play_match(list("default", "default"), 3, seed = 1, histories = TRUE), "histories")
  paths <- replicate(length(played), tempfile())
  Map(writeLines, played, paths)
  winnings <- function(files) sort(read_histories(files)$players$won)
  expect_equal(winnings(zipped(paths)), winnings(paths))
})

test_that("a workbook gives its one sheet with cells", {
  expect_seats(workbook(list(empty = data.frame(), deals = sheet)))
})

test_that("one of several sheets must be named", {
  path <- workbook(list(deals = sheet, counts = data.frame(aces = 0:2, n = c(1e5, 45000, 6000))))
  expect_refused(read_hands(path), "several sheets (deals, counts)")
  expect_refused(read_hands(path, sheet = 3), "no sheet 3")
  expect_refused(read_hands(saved_with(file), sheet = 1), "no workbook")
  expect_equal(c(read_hands(path, sheet = "deals")), seats)
  expect_refused(read_counts(path, of = ~aces, sheet = 2), "no row for \"3\"")
  expect_equal(read_counts(path, 2, of = ~aces, sheet = 2)$count, c(1e5, 45000, 6000))
})

test_that("a mistake in a sheet has the number of its row", {
  rows <- data.frame(who = c("\"Ann", "Bo", "Cy\nLee"), hand = c("As Kd", "2c 2x", "9s 8h"))
  expect_refused(read_hands(workbook(rows, startRow = 3, startCol = 2)), "line 5: \"2x\"")
})

test_that("Parquet is read, or its package is named", {
  path <- tempfile()
  if (requireNamespace("nanoparquet", quietly = TRUE)) {
    nanoparquet::write_parquet(sheet, path)
    expect_seats(path)
  } else {
    writeBin(charToRaw("PAR1\x15"), path)
    expect_refused(read_hands(path), "install.packages(\"nanoparquet\")")
  }
})

test_that("a data frame with a deal in each row gives its seats", {
  hands <- read_hands(saved_with(file))
  expect_equal(audit_deals(sheet)$tests, audit_deals(hands)$tests)
  expect_equal(evaluate_hands(sheet, ~aces), rowSums(card_ranks(matrix(seats, 60)) == 14))
  expect_equal(audit_deals(sheet, by = rep(1:2, c(10, 20)))$parts$hands, c(20, 40))
})

test_that("a suspicion of one's own joins the audit", {
  hands <- deal_hands(3000, seed = 1)
  lucky <- evaluate_hands(hands, ~ aces == 1 & kings == 1)
  audit <- audit_deals(hands[lucky | seq_len(3000) <= 1000, ], of = ~ aces == 1 & kings == 1)
  expect_lt(audit$tests$p.value[audit$tests$test == "question"], 1e-6)
})
