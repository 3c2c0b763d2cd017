# Windows writes a few characters beyond each of these standards.
as_windows_writes <- c(big5 = "CP950", gbk = "GB18030", gb2312 = "GB18030", shiftjis = "CP932")

# The core reads a file in UTF-8 itself, in pieces. Any other is decoded for it.
file_arguments <- function(path, encoding) {
  if (!is.character(path) || length(path) != 1 || !utils::file_test("-f", path)) {
    refuse("there is no file ", name_of(path))
  }
  mark <- paste(readBin(path, "raw", 2), collapse = "")
  if (mark %in% c("fffe", "feff")) encoding <- "UTF-16"
  key <- gsub("[-_]", "", tolower(toString(encoding)))
  if (key %in% c("", "utf8")) {
    return(list(name = basename(path), path = path.expand(path)))
  }
  from <- if (key %in% names(as_windows_writes)) as_windows_writes[[key]] else encoding
  bytes <- list(readBin(path, "raw", file.size(path)))
  text <- tryCatch(iconv(bytes, from, "UTF-8"), error = function(failure) {
    refuse("there is no encoding ", name_of(encoding))
  })
  if (is.na(text)) refuse(basename(path), " is not in the encoding ", name_of(encoding))
  list(name = basename(path), text = charToRaw(text))
}

#' Read your own records
#'
#' `read_hands()` reads hands or whole decks from a text or CSV file. `read_counts()` reads a table
#' of categories and counts: one that is left out has a count of 0, and a total row is checked.
#'
#' @param path The file.
#' @param columns,column Those with the cards, or the counts, by name or place. By default they are
#'   found.
#' @param cards For `read_hands()`, split each row into hands of this many, which came from one
#'   shuffle. For `read_counts()`, the size of a hand.
#' @param group A column that is equal in the neighbouring rows of one shuffle.
#' @param format `"text"`, `"numbers"`, `"uci"` for numeric pairs of suit and rank, or `"auto"`.
#' @param first_card For bare numbers, that of the ace of spades: 0 or 1.
#' @param encoding Such as `"big5"`, `"gbk"` or `"shift_jis"`. UTF-8 and UTF-16 are recognised.
#' @param skip_bad Whether to leave out bad rows, and list them in the attribute `skipped`.
#' @inheritParams exact_distribution
#' @return A matrix of card numbers, with any grouping in its attribute `group`; or a
#'   [distribution].
#' @examples
#' path <- tempfile()
#' writeLines(c("player;hand", "Ann;As Ks Qs Js 10s"), path)
#' read_hands(path)
#' writeLines(c("Pair,41", "High card,52", "Two pairs,7"), path)
#' read_counts(path)
#' @export
read_hands <- function(path, columns = NULL, cards = NULL, group = NULL, format = "auto",
                       first_card = NULL, encoding = NULL, skip_bad = FALSE, rules = "standard") {
  found <- core("read_hands",
    columns = columns, cards = cards, group = group, format = format, first_card = first_card,
    skip_bad = skip_bad, with = c(file_arguments(path, encoding), rule_arguments(rules))
  )
  skipped <- strsplit(found$skipped, "\n", fixed = TRUE)[[1]]
  if (length(skipped)) caution("bad rows were skipped (", length(skipped), "), first ", skipped[1])
  structure(found$hands, group = found$group, skipped = if (length(skipped)) skipped)
}

#' @rdname read_hands
#' @export
read_counts <- function(path, cards = 5, rules = "standard", column = NULL, encoding = NULL) {
  asked <- c(file_arguments(path, encoding), rule_arguments(rules))
  found <- core("read_counts", cards = cards, column = column, with = asked)
  distribution_of("recorded", found, rules)
}
