hands <- deal_hands(300, seed = 1)
lines <- apply(card_names(hands), 1, paste, collapse = " ")

pack <- function(lines, path = tempfile()) {
  for (member in split(lines, seq_along(lines) > 2)) {
    writeLines(member, packer <- gzfile(path, "ab"))
    close(packer)
  }
  path
}

test_that("gzip and connections read as a plain file does", {
  writeLines(lines, plain <- tempfile())
  packed <- pack(lines)
  before <- nrow(showConnections(all = TRUE))
  for (file in list(packed, file(plain), file(packed), gzfile(packed), gzfile(plain))) {
    expect_equal(c(read_hands(file)), c(hands))
  }
  expect_lte(nrow(showConnections(all = TRUE)), before)
  bytes <- readBin(packed, "raw", 1e6)
  for (file in list(textConnection(lines), file(plain, "r"), rawConnection(bytes))) {
    expect_equal(c(read_hands(file)), c(hands))
    close(file)
  }
  expect_equal(tail(read_counts(pack(c("Pair,41", "High card,52", "Two pairs,7")))$count, 3),
    c(7, 41, 52)
  )
})

test_that("gzip that is cut short anywhere is refused", {
  bytes <- readBin(pack(lines), "raw", 1e6)
  for (size in c(2, 12, seq(100, length(bytes), 150), length(bytes) - 1:9)) {
    writeBin(bytes[seq_len(size)], cut <- tempfile())
    expect_refused(read_hands(cut), "damaged or cut short")
  }
  expect_refused(read_hands(gzfile(cut)), "damaged or cut short")
})

test_that("histories may be packed, open or damaged", {
  match <- play_match(list("default", "default"), 4, seed = 1, histories = TRUE)
  text <- sprintf("[%d]\n%s", 1:4, attr(match, "histories"))
  dir.create(folder <- tempfile())
  packed <- pack(text, file.path(folder, "a.gz"))
  expect_length(read_histories(folder), 4)
  expect_length(read_histories(list(packed, file(packed))), 4)
  writeBin(readBin(packed, "raw", 50), file.path(folder, "b.gz"))
  expect_refused(read_histories(folder), "b.gz is damaged")
  expect_warning(expect_length(read_histories(folder, skip_bad = TRUE), 4), "b.gz")
})

test_that("a piece may end within a character", {
  name <- "\u5c71\u7530"
  text <- paste0("name,cards\n", strrep(paste0(name, ",As Kh\n"), 6e4))
  for (encoding in c("UTF-16", "big5", "ISO-2022-JP")) {
    writeBin(iconv(text, "UTF-8", encoding, toRaw = TRUE)[[1]], packer <- gzfile(tempfile(), "wb"))
    path <- summary(packer)$description
    close(packer)
    expect_identical(attr(read_hands(path, encoding = encoding, by = 1), "by"), rep(name, 6e4))
  }
  writeBin(c(charToRaw("As Ks\n"), as.raw(0xa4)), path)
  expect_refused(read_hands(path, encoding = "big5"), "is not in the encoding")
})

test_that("a failure leaves no connection and no copy behind", {
  packed <- pack(c(lines, "As As", rep(lines, 500)))
  before <- list(nrow(showConnections(all = TRUE)), list.files(tempdir()))
  expect_refused(read_hands(packed), "line 301")
  expect_refused(read_hands(file(packed), encoding = "klingon"), "there is no encoding")
  expect_identical(list(nrow(showConnections(all = TRUE)), list.files(tempdir())), before)
})

test_that("a jump out of a stream reaches its handler, and is never skipped", {
  stopped <- structure(list(), class = c("interrupt", "condition"))
  jump <- function(place) signalCondition(stopped)
  caught <- tryCatch(
    showhand:::core("read_histories",
      names = "a", paths = NA_character_, read = jump, skip_bad = TRUE
    ),
    interrupt = identity
  )
  expect_identical(caught, stopped)
})

test_that("a data frame is read across its pieces", {
  many <- deal_hands(20001, seed = 2)
  expect_equal(c(read_hands(as.data.frame(card_names(many)))), c(many))
})
