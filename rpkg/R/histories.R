# Shorter names come first, so that 9 is before 10.
in_order <- function(names) {
  names[order(dirname(names), nchar(names, "bytes"), names, method = "radix")]
}

# A zip archive stands for its files.
files_at <- function(path, name) {
  members <- if (is.character(path)) members_of(path)
  if (!length(members)) {
    return(stats::setNames(list(path), name))
  }
  members <- members[in_order(names(members))]
  stats::setNames(members, file.path(name, names(members)))
}

# A list of files, named as in messages.
files_in <- function(path) {
  if (!is.character(path) || !dir.exists(path)) {
    return(files_at(path, file_name(path)))
  }
  names <- in_order(list.files(path, recursive = TRUE))
  do.call(c, unname(Map(files_at, file.path(path, names), names)))
}

#' Read poker sites' hand histories
#'
#' `read_histories()` reads the text of PokerStars, GGPoker, Bovada and Ignition, PokerNow logs, PHH
#' and Open Hand History. `hole_cards()` gives recorded cards as a matrix, such as
#' [tally_hands()] takes.
#'
#' A *hand history* is a site's record of a hand: the players, the cards, the bets and the result.
#' Hold'em, short deck and four-card Omaha are read, from cash games and tournaments. A hand that
#' stands twice is kept once.
#'
#' *Hole cards* are a player's own cards. The *hero* is the player from whose seat the file was
#' written. The formats differ in whose hole cards they always record:
#'
#' * PokerStars and GGPoker text, in English, and PokerNow's CSV log have the hero's.
#' * Bovada, Ignition and Bodog text has everyone's.
#' * PHH, the Poker Hand History format, and Open Hand History may have any.
#'
#' Other cards are known only if they were *shown*. Players fold their bad hands unseen, so shown
#' cards are better than a fair sample. That is *selection bias*, and `hole_cards()` leaves them out
#' by default.
#'
#' A hand that is cut short, repeats a card, or whose chips do not add up is an error, unless
#' `skip_bad` is `TRUE`.
#'
#' To use only some hands, or to join histories, see [subset.showhand_histories()].
#'
#' The kinds of plot are `"winnings"`, the hero's running total in big blinds, and `"hands"`, by
#' site and game. The default is the first if there is a hero.
#'
#' @param paths Files, which may be packed, or folders and zip archives with all in them; or a
#'   connection, or a list of any of these.
#' @param hero The player whose hands these are. By default, the one whose cards were recorded.
#' @param skip_bad Whether to leave out bad hands and files, and list them in `skipped`.
#' @param encoding Such as `"cp1252"`. UTF-8 and UTF-16 are recognised.
#' @param histories What `read_histories()` gave.
#' @param player By default the hero, or if there is none, everyone.
#' @param game A name from the column `game`, such as `"omaha"`, where the histories have several.
#' @param shown Whether to take cards that were shown too. The play has selected those, so they are
#'   no fair sample.
#' @inheritParams exact_distribution
#' @return `read_histories()` gives histories, whose `length()` is the number of hands. They have:
#' * `hands`, a data frame with a row for each hand, in the order played. Its columns are `hand`,
#'   `id`, `time` (by the file's clock), `site`, `table`, `game`, `tournament`, `small_blind`,
#'   `big_blind`, `seats`, `board`, `second_board`, `third_board`, `rake` (the site's fee) and
#'   `payout`. That is `"right"` if the pots went to those whom the cards name, `"wrong"` if not,
#'   and `NA` if it cannot be checked;
#' * `players`, a data frame with a row for each player in each hand. Its columns are `hand`,
#'   `seat`, `position`, `name`, `hero`, `cards`, `known` (`"dealt"` or `"shown"`), `folded`,
#'   `put_in` and `won`;
#' * `duplicates`, `other_games` and `unfinished`, which count what was left out, as the `notes`
#'   tell.
#'
#' `hole_cards()` gives a matrix of card numbers, with a hand in each row.
#' @seealso [audit_deals()] tests the deal, and [all_in_luck()] measures luck. [read_hands()] reads
#'   plain lists of cards.
#' @section Lesson:
#' `vignette("selection", package = "showhand")` shows why fair flops can look rigged.
#' @references
#' *Poker Hand History File Format Specification*. <https://github.com/uoftcprg/phh-std>
#' @examples
#' path <- tempfile()
#' match <- play_match(list("default", "default"), 20, seed = 1, histories = TRUE)
#' writeLines(sprintf("[%d]\n%s", 1:20, attr(match, "histories")), path)
#' hands <- read_histories(path)
#' head(hands$players)
#' head(hole_cards(hands))
#' plot(hands)
#' @export
read_histories <- function(paths, hero = NULL, skip_bad = FALSE, encoding = NULL, progress = NULL) {
  if (inherits(paths, "connection")) paths <- list(paths)
  if (!is.character(paths) && !(is.list(paths) && all(vapply(paths, is_file, NA)))) {
    refuse_as("file.not_paths", kind = class(paths)[1])
  }
  files <- do.call(c, lapply(unname(paths), files_in))
  if (!length(files)) refuse_as("file.none_given")
  found <- core("read_histories",
    names = names(files), paths = vapply(files, plain_path, "", encoding),
    read = streams_of(files, names(files), encoding), hero = hero, skip_bad = skip_bad,
    progress = progress
  )
  facts <- found[c("duplicates", "other_games", "unfinished", "skipped", "notes")]
  if (length(facts$skipped)) {
    caution("bad hands were skipped (", length(facts$skipped), "), first ", facts$skipped[1])
  }
  structure(list(),
    record = found[!sub("_phrase$", "", names(found)) %in% names(facts)], facts = facts,
    phrases = list(skipped = found$skipped_phrase, notes = found$notes_phrase),
    class = "showhand_histories"
  )
}

history_record <- function(histories) {
  if (!inherits(histories, "showhand_histories")) {
    refuse_as("history.not_histories", type = class(histories)[1])
  }
  record <- attr(migrated(histories), "record", TRUE)
  if (is.null(record)) refuse_as("history.changed")
  record
}

#' @rdname read_histories
#' @export
hole_cards <- function(histories, player = NULL, game = NULL, shown = FALSE) {
  record <- history_record(histories)
  found <- core("hole_cards", player = player, of_game = game, shown = shown, with = record)
  experiment <- list(rules = as_rules(found$preset), shared = 0, game = found$game, kept = "hands")
  new_deals(found$hands, experiment)
}

# An empty word is missing, and so is that at the place 0.
words_at <- function(words, places) {
  c(NA, replace(words, !nzchar(words), NA))[places + 1]
}

card_texts <- function(rows) {
  words_at(core("history_words", rows = unique(rows))$cards, match(rows, unique(rows)))
}

# The core counts labels from 0, and keeps small numbers as 1 more than they are.
hands_table <- function(record) {
  list2DF(c(
    list(
      hand = seq_along(record$id), id = words_at(record$id, seq_along(record$id)),
      time = .POSIXct(replace(record$time, is.nan(record$time), NA), "UTC"),
      site = words_at(record$labels, record$site + 1),
      table = words_at(record$labels, record$table + 1),
      game = core("history_words")$game[record$game], tournament = record$tournament > 1
    ),
    record[c("small_blind", "big_blind")], list(seats = record$seats - 1L),
    lapply(record[c("board", "second_board", "third_board")], card_texts), record["rake"],
    list(payout = words_at(core("history_words")$payout, record$payout))
  ))
}

players_table <- function(record) {
  words <- core("history_words")
  seats <- record$seats - 1L
  hand <- rep(seq_along(seats), seats)
  list2DF(list(
    hand = hand, seat = record$seat, position = words$position[record$position],
    name = words_at(record$labels, record$name + 1), hero = sequence(seats) == record$hero[hand],
    cards = card_texts(record$cards), known = words_at(words$source, record$source),
    folded = words_at(words$street, record$folded), put_in = record$put_in, won = record$won
  ))
}

#' @export
length.showhand_histories <- function(x) {
  length(history_record(x)$id)
}

#' @export
`$.showhand_histories` <- function(x, name) { # nolint: object_name_linter.
  switch(name,
    hands = hands_table(history_record(x)),
    players = players_table(history_record(x)),
    attr(x, "facts", TRUE)[[name]]
  )
}

#' @export
`[[.showhand_histories` <- function(x, name) {
  if (is.character(name)) `$.showhand_histories`(x, name)
}

#' @export
summary.showhand_histories <- function(object, ...) {
  glance_result(object)
}

# Whether `edited` has kept each row of `table`. Any other edit is refused.
rows_kept <- function(table, edited) {
  rows <- if (is.data.frame(edited)) match(edited[["hand"]], table$hand)
  is_choice <- !is.null(rows) && !anyNA(rows) && !is.unsorted(rows, strictly = TRUE)
  if (!is_choice || !identical(lapply(edited, identity), lapply(table, `[`, rows))) {
    refuse_as("history.only_rows", name = "hands")
  }
  table$hand %in% rows
}

edit_histories <- function(x, name, value) {
  if (identical(name, "hands")) {
    x <- x[rows_kept(x$hands, value)]
  } else if (isTRUE(name %in% c("notes", "skipped"))) {
    attr(x, "facts")[[name]] <- as.character(value)
  } else if (!is.character(name) || !identical(value, x[[name]])) {
    refuse_as("history.only_rows", name = toString(name))
  }
  x
}

# Words that a user has set replace the phrase of their field.
without_phrase <- function(x, name) {
  phrases <- attr(x, "phrases", TRUE)
  attr(x, "phrases") <- phrases[!names(phrases) %in% name]
  x
}

#' @export
`$<-.showhand_histories` <- function(x, name, value) { # nolint: object_name_linter.
  without_phrase(edit_histories(x, name, value), name)
}

#' @export
`[[<-.showhand_histories` <- `$<-.showhand_histories`

# translate() sets its words in this way, so the phrases stay.
#' @export
`[<-.showhand_histories` <- function(x, names, ..., value) {
  if (...length() || missing(names)) refuse_as("history.only_rows", name = "[, ]")
  for (i in seq_along(names)) x <- edit_histories(x, names[i], value[i][[1]])
  x
}

#' @export
#' @importFrom utils str
str.showhand_histories <- function(object, ...) {
  cat(" ", tolower(report_of(object)$heading), "\n", sep = "")
}

#' @export
as.data.frame.showhand_histories <- function(x, ...) {
  kinds <- core("history_kinds", with = history_record(x)[c("labels", "site", "game")])
  list2DF(list(site = kinds$site, game = kinds$game, hands = as.integer(kinds$hands)))
}

facts_of_histories <- function(x) {
  c(
    as.data.frame(x), attr(x, "facts", TRUE)[c("duplicates", "other_games", "unfinished", "notes")],
    history_record(x)[c("seats", "hero", "big_blind", "put_in", "won")],
    list(bad = length(x$skipped))
  )
}
