lines_of <- function(text) {
  strsplit(text, "\n", fixed = TRUE)[[1]]
}

input_arguments <- function(path, encoding, sheet) {
  if (is.data.frame(path)) as_file(columns_of(path)) else file_arguments(path, encoding, sheet)
}

# The hands of a data frame that has a whole deal in each row. Anything else stays as it is.
with_seats_read <- function(hands, rules) {
  has_rows <- is.data.frame(hands) && nrow(hands) > 0
  has_seats <- has_rows && card_columns_of(columns_of(hands))$has_seats
  if (has_seats) read_hands(hands, rules = rules) else hands
}

#' Read your own records
#'
#' `read_hands()` reads hands or whole decks. `read_counts()` reads a table of how many hands fell
#' in each poker category, or gave each answer to a question.
#'
#' A file may be text, CSV, JSON lines, an Excel workbook (which needs the package readxl) or
#' Parquet (nanoparquet). Text may be packed by gzip, zip, bzip2 or xz.
#'
#' `read_hands()` finds the layout from the first 400 lines. Commas, semicolons, tabs, bars or
#' spaces may separate the cells. It passes over titles, a header, empty lines and comments. Any
#' other line must be a hand, or it is an error that names the line. These layouts are read:
#'
#' * a hand in each line or cell, or a card in each column: `Ann,As,Kd,7h`;
#' * cards after a label, or in brackets: `Flop: 9c 2h Kd`;
#' * JSON lines, with one object in each line;
#' * rank and suit in neighbouring columns: `nine,clubs`;
#' * a card in each row, joined into hands by `group` or `cards`;
#' * a deal in each row, with columns for each seat and perhaps a board. This gives a row for each
#'   seat, which ends with the board. Its `group` is the deal, and its `by` the name of its column;
#' * a bridge hand, suit by suit: `AKQ.JT9.876.5432`;
#' * bridge deals in PBN or LIN, as North, East, South and West. A board that was played at several
#'   tables is read once.
#'
#' A column holds cards if over a third of its filled cells do, unless it has a name such as
#' `player` or `seat`. Where that is in doubt, the file is refused until `columns` names them. Look
#' at the attribute `reading` to check what was read. In the format `"uci"`, the suits 1 to 4 are
#' hearts, spades, diamonds and clubs, and the ace has the rank 1.
#'
#' With a source as `deck`, `read_hands()` reads its items and not cards. A deal is a line, such as
#' `Ann,3,5` or `HTTH`, and deals may differ in length.
#'
#' For the files of poker sites, use [read_histories()].
#'
#' @section Counts:
#' `read_counts()` takes the rows in any order, and categories in any language of
#' [category_labels()].
#'
#' * `1,302`, `1.302` and `1 302` all mean 1302.
#' * A total may be a row, a column, or a line such as `Dealt 2,000 hands`.
#' * A royal flush counts as a straight flush, unless the rules separate them.
#' * Missing rows count 0 if the total confirms that, or if a fair deal would lack them at least
#'   once in 10,000 times. Otherwise one missing row gets the rest of the total. With no total, the
#'   table is refused.
#'
#' @inheritSection showhand-package Cards
#'
#' @param path The file; a connection, such as `file("stdin")`; or a data frame.
#' @param columns,column Those with the cards, or the counts, by name or place. By default they are
#'   found.
#' @param cards For `read_hands()`, split each row into hands of this many, which came from one
#'   shuffle; or join rows. For `read_counts()`, the size of a hand.
#' @param group A column that is equal in the neighbouring rows of one shuffle.
#' @param format `"text"`, `"numbers"`, `"uci"` for numeric pairs of suit and rank, or `"auto"`.
#' @param first_card For bare numbers, that of the ace of spades: 0 or 1.
#' @param encoding Such as `"big5"`, `"gbk"` or `"shift_jis"`. A byte-order mark overrides it.
#' @param skip_bad Whether to leave out bad rows, and list them in the attribute `skipped`. If more
#'   than a fifth of the rows are bad, and more than three, the file is refused.
#' @param sheet The sheet of a workbook, by name or place, if several have cells.
#' @param by A column, such as the player, whose labels are kept for [audit_deals()].
#' @inheritParams exact_distribution
#' @return A matrix of card numbers, whose attribute `reading` says how the file was read, with any
#'   `group` and `by` as attributes too; or a [distribution].
#' @seealso [audit_deals()] and [tally_hands()] take the hands. [compare_distributions()] takes the
#'   counts.
#' @section Lesson:
#' `vignette("fairness", package = "showhand")` audits a record of deals.
#' @examples
#' path <- tempfile()
#' writeLines(c("player;hand", "Ann;As Ks Qs Js 10s"), path)
#' read_hands(path)
#' writeLines(c("Pair,41", "High card,52", "Two pairs,7"), path)
#' read_counts(path)
#' writeLines(c("aces,hands", "0,13", "1,6", "2,1"), path)
#' read_counts(path, of = ~aces)
#' @export
read_hands <- function(path, columns = NULL, cards = NULL, group = NULL, format = "auto",
                       first_card = NULL, encoding = NULL, skip_bad = FALSE, rules = NULL,
                       by = NULL, sheet = NULL, deck = NULL) {
  file <- input_arguments(path, encoding, sheet)
  found <- core("read_hands",
    columns = columns, cards = cards, group = group, format = format, first_card = first_card,
    skip_bad = skip_bad, by = by,
    with = c(file, if (!is.null(rules)) rule_arguments(rules), deck_arguments(deck))
  )
  skipped <- lines_of(found$skipped)
  if (length(skipped)) caution("bad rows were skipped (", length(skipped), "), first ", skipped[1])
  experiment <- c(if (!is.null(rules)) list(rules = as_rules(rules)), list(kept = "deals"))
  experiment$deck <- deck
  if (isTRUE(found[["shared"]] > 0)) experiment$shared <- found$shared
  new_deals(items_in(found), experiment,
    group = found$group, by = found$by, skipped = if (length(skipped)) skipped,
    reading = lines_of(found$reading), reading_phrase = found$reading_phrase
  )
}

#' @rdname read_hands
#' @export
read_counts <- function(path, cards = NULL, rules = NULL, column = NULL, encoding = NULL, of = NULL,
                        deck = NULL, given = NULL, known = NULL, dead = NULL, players = NULL,
                        board = NULL, shared = NULL, sheet = NULL, until = NULL, game = NULL) {
  asked <- c(own_question(), input_arguments(path, encoding, sheet))
  found <- core("read_counts", column = column, with = asked)
  distribution_of("recorded", found, rules, deck = deck)
}
