# The column of a data frame that an argument names, or else the argument.
take_column <- function(frame, name, argument) {
  if (!is.character(name) || length(name) != 1) {
    return(name)
  }
  if (sum(names(frame) == name) != 1) {
    refuse_as("argument.not_a_column", option = argument, value = name_of(name))
  }
  frame[[name]]
}

record_of_frame <- function(frame, group, by, rules) {
  frame <- as.data.frame(frame)
  taken <- unlist(Filter(function(name) is.character(name) && length(name) == 1, list(group, by)))
  labels <- list(group = take_column(frame, group, "group"), by = take_column(frame, by, "by"))
  if (nrow(frame) == 1) labels$group <- NULL
  hands <- with_seats_read(frame[!names(frame) %in% taken], rules)
  if (is.data.frame(hands)) {
    return(c(read_frame(hands), labels))
  }
  for_each_seat <- function(own) if (length(own) == nrow(frame)) own[attr(hands, "group")] else own
  record_of(hands, for_each_seat(labels$group), for_each_seat(labels$by), rules)
}

# Deals by players by cards, as a row for each seat.
record_of_tables <- function(deals, group, by) {
  if (!is.null(group)) refuse_as("argument.grouped_already")
  shape <- dim(deals)
  if (is.matrix(by)) by <- c(t(by)) else if (length(by) == shape[1]) by <- rep(by, each = shape[2])
  rows <- matrix(aperm(deals, c(2, 1, 3)), ncol = shape[3])
  list(cards = as_cards(rows), group = shape[2], by = by)
}

record_of <- function(deals, group, by, rules) {
  if (is.data.frame(deals)) {
    return(record_of_frame(deals, group, by, rules))
  }
  if (length(dim(deals)) == 3) {
    return(record_of_tables(deals, group, by))
  }
  record_with_notes(deals, as_cards(deals), group, by)
}

record_with_notes <- function(deals, cards, group, by) {
  list(
    read = deals, cards = cards,
    group = if (is.null(group)) attr(deals, "group", TRUE) else group,
    by = if (is.null(by)) attr(deals, "by", TRUE) else by,
    reading = attr(deals, "reading", TRUE), skipped = attr(deals, "skipped", TRUE),
    reading_phrase = attr(deals, "reading_phrase", TRUE)
  )
}

record_of_items <- function(deals, group, by, source) {
  if (is.data.frame(deals)) {
    is_column <- is.character(by) && length(by) == 1
    deals <- read_hands(deals, deck = source, by = if (is_column) by)
    if (is_column) by <- NULL
  }
  has_seats <- length(dim(deals)) == 3
  rows <- if (has_seats) matrix(aperm(deals, c(1, 3, 2)), nrow(deals)) else deals
  record_with_notes(deals, as_items(rows), group, by)
}

# A number for each row, which is NA where its label is missing.
group_numbers <- function(group) {
  group <- from_integer64(group)
  if (length(group) <= 1 || is.numeric(group)) {
    return(group)
  }
  labels <- text_of(group)
  match(labels, labels, incomparables = "")
}

part_numbers <- function(by) {
  if (is.null(by)) {
    return(NULL)
  }
  labels <- text_of(from_integer64(by))
  list(by = match(labels, unique(labels)), parts = unique(labels))
}

#' Was this deal fair?
#'
#' Runs the tests that fit a record of hands or whole decks.
#'
#' A deal is *fair* if every order of the deck is equally likely, and each shuffle is independent of
#' the others. Each test looks for one kind of fault. Its p-value is the probability that a fair
#' deal would look at least as odd in that way.
#'
#' Among many tests, one small p-value is likely by chance. So each p-value is multiplied by the
#' number of tests (Bonferroni's rule), and the overall p-value is the least of these *adjusted*
#' ones. A fair deal then fails at most about `alpha` of the time. Passing does not prove a deal
#' fair: `detectable` says how large a bias could have been missed.
#'
#' Hands from one shuffle are not independent, so name them with `group`. The audit also recognises
#' these shapes, and says so in its notes:
#'
#' * Hands that share no card, in regular blocks, are taken as one table.
#' * Neighbouring hands that share three to five cards have a board, which is counted once.
#' * People often sort their cards. If the hands follow a rule of sorting, and `positions` or
#'   `colour_runs` fails, they are called *arranged*, and these tests are no part of the verdict.
#' * In duplicate bridge, each board is played at several tables, and counts once.
#'
#' The record must not be chosen by its cards. Hands that were shown at a showdown, or written down
#' because they were surprising, are no fair sample.
#'
#' @section Tests:
#' Only the tests that fit the record are run.
#'
#' * `categories`: do the poker categories come as often as they should? See [gof_test()].
#' * `rare_categories`: does one rare category come too often? This binomial test is added where
#'   rare categories were merged, or there is a board.
#' * `cards`, `ranks` and `suits`: does each come equally often? These are chi-square tests,
#'   corrected for dealing without replacement.
#' * `positions`: does a card favour some place in the hand or deck?
#' * `starting_hands`: with two cards a player, do the 169 kinds of hand, such as `AA` or `AKs`,
#'   come as often as they should?
#' * `overlap`: does a deal share too many cards with the one before? Poor shuffling does that.
#' * `runs`: do good and poor hands come in streaks? This is the Wald-Wolfowitz runs test, on the
#'   first hand of each shuffle.
#' * `colour_runs`: do neighbouring cards change between red and black too often, or too seldom?
#' * `relative_positions`: in whole decks, does a card's place depend on its place in the deck
#'   before?
#' * `rising_sequences`: do whole decks keep traces of the sorted order? A *rising sequence* is a
#'   longest chain of consecutive cards that still lie in their order, with any others between them.
#'   A fair deck of 52 has 26.5 on average, and too few riffles leave fewer.
#' * `relative_rising_sequences`: the same, for the order of the deck before.
#' * `seats` and `seat_ranks`: does one seat get the best hand too often, or higher ranks than the
#'   others? These are Friedman tests.
#' * `stretches`: does a card, category or starting hand come too often within some 32, 64, 128, ...
#'   shuffles in a row? In whole decks, it looks at the top card.
#' * `repeats`: do whole deals come again, as from a generator with few seeds?
#' * `carry_over`: does a deal of ten or more cards keep traces of the one before?
#' * `coolers`: do two strong hands meet at one table too often?
#' * `leader_changes`: does the turn or the river change the leader too often, or too seldom?
#' * `suit_patterns` and `points`: are bridge hands too flat or too wild?
#' * `question`: does any answer to `of` come too often or too seldom?
#' * `parts`: does any label of `by` fail a test by itself? It allows for the number of labels.
#'
#' A test's `method` is `"asymptotic"` for an approximation for large samples, `"exact"`, or
#' `"monte_carlo"` where a small record was compared with simulated fair ones. With `"bound"`, the
#' true p-value is at most the one that is given.
#'
#' @section Throws:
#' The throws of a [die()] or a [coin()] are taken in order, row after row. An [urn()] has only the
#' first of these tests.
#'
#' * `faces`: does each item come as often as it should?
#' * `runs`: does a throw repeat the one before too often, or too seldom, as in made-up records?
#' * `longest_run`: is the longest run of one face too short, or too long?
#' * `pairs`: does a throw depend on the one before?
#' * `column_runs`: as `runs`, down the columns of a table of 20 rows or more.
#'
#' @section Hand histories:
#' Betting selects which cards are seen. Players stay in with aces, so the flops that are seen hold
#' too few. For [read_histories()], the audit therefore runs only those of these tests that are
#' valid for what was recorded:
#'
#' * *hole cards*: each card and each rank, among the cards that are recorded in every hand.
#' * *starting hands*: pairs, suited hands and strong hands. Where all hole cards are known, *hero's
#'   hands* tests the same for the hero alone.
#' * *board suits*: each suit on the board.
#' * *board ranks*: each rank, given the cards that were dealt before. This needs all hole cards.
#'   Without them, *selected board ranks* is shown, but is no part of the verdict.
#' * *leader changes*: how often the turn or river gives the lead to another player. This needs all
#'   hole cards too.
#' * *all-in luck*: the pots that the hero won all in; see [all_in_luck()].
#' * *all-in favourites*: the pots that were won by the player with the most equity.
#' * *payouts*: the hands whose pots did not go to those whom the cards name. One fails the audit.
#'
#' @section Plots:
#' The kind `"positions"` is a heat map of cards by position, and `"tests"` has the p-values.
#' `"auto"` shows the test that failed, and the heat map if none did.
#'
#' @param deals Hands or whole decks, in the order dealt; an array of deals by players by cards; or
#'   what [read_histories()] gave.
#' @param group Which neighbouring hands came from one shuffle: a label for each, the number of
#'   seats, or a column of a data frame. A missing label goes with the one above. By default, what
#'   [read_hands()] found.
#' @param game The poker game, such as `"omaha"`; by default the hands' own. Hands that do not fit
#'   it are refused. It decides who leads at a table, and what a category means in `of`.
#' @param alpha The level of the verdict.
#' @param seed For the fair records that this one is compared with.
#' @param by A label for each hand, such as its player, or a column of a data frame. Each part is
#'   also tested by itself. By default, what [read_hands()] kept. For histories, `"player"`,
#'   `"position"`, `"table"`, `"day"`, `"week"`, `"month"` or `"year"`.
#' @param ordered Whether the cards of each hand stand in the order dealt, so that an odd order
#'   counts against the deal. Whole decks always do, and by default those of [deal_hands()].
#' @param deck A [die()], a [coin()] or an [urn()], to audit what it gave. By default it is
#'   that of the deals.
#' @param of Your own suspicion: a question about each hand or table, as in [probability()].
#' @inheritParams exact_distribution
#' @return A list, which [translate()] words in Chinese. It has:
#' * `verdict`, the conclusion in words, and `p.value`, the overall p-value;
#' * `tests`, a data frame of each `test` with its `statistic`, `df` (degrees of freedom),
#'   `p.value`, `adjusted` p-value and `method`, and for a failed test its `finding`;
#' * `detectable`, the smallest bias that this sample would catch 80% of the time: 0.9 means a card
#'   that comes 90% too often;
#' * `worst`, the failed test with the least p-value, and `cells`, its counts that are furthest out;
#' * `residuals`, a matrix by position and card of how far each count is from the expected one;
#' * `arranged`, whether the order within hands looks arranged;
#' * `parts`, the result for each label of `by`;
#' * `notes`, on what was assumed or not tested, and `reading`, on how a file or data frame was
#'   read.
#' @seealso [read_hands()] and [read_histories()] read records. [shuffle_decks()] makes good and bad
#'   decks to try. See also [gof_test()], [summaries] and [tidiers].
#' @section Lesson:
#' `vignette("fairness", package = "showhand")` explains the audit.
#' `vignette("selection", package = "showhand")` is about hand histories.
#' @references
#' Bayer, D. and Diaconis, P. (1992). Trailing the dovetail shuffle to its lair. *The Annals of
#' Applied Probability*, 2, 294-313.
#' @examples
#' audit <- audit_deals(shuffle_decks(1000, "naive", seed = 1))
#' audit
#' plot(audit)
#' @export
audit_deals <- function(deals, group = NULL, rules = NULL, alpha = 0.05, seed = 0, threads = NULL,
                        progress = NULL, by = NULL, ordered = NULL, of = NULL, deck = NULL,
                        game = NULL) {
  if (inherits(deals, "showhand_histories")) {
    has_rules <- !is.null(rules) && !identical(rules, "standard")
    if (length(c(group, of, deck, game)) || isTRUE(ordered) || has_rules) {
      refuse_as("argument.not_for_histories")
    }
    return(audit_histories(deals, by, alpha, seed, threads, progress))
  }
  source <- source_for(deals, deck)
  record <- if (is.null(source)) {
    record_of(deals, group, by, rules)
  } else {
    record_of_items(deals, group, by, source)
  }
  if (!is.null(record[["read"]])) deals <- record[["read"]]
  parts <- part_numbers(record$by)
  found <- core("audit",
    deals = record$cards, group = group_numbers(record$group), game = game,
    ordered = ordered, of = as_question(of, "of"), alpha = alpha, seed = seed, threads = threads,
    with = c(parts, rules_for(deals, rules), deck_arguments(deck)), progress = progress
  )
  found$reading_phrase <- record[["reading_phrase"]]
  audit_of(c(found, parts["parts"]), alpha, record[["reading"]], record$skipped)
}

audit_histories <- function(histories, by, alpha, seed, threads, progress) {
  record <- history_record(histories)
  found <- core("audit_histories",
    alpha = alpha, by = by, threads = threads, with = record, progress = progress
  )
  notes <- phrases_of_histories(histories, "notes")
  found$reading_phrase <- paste(sprintf("%s\n", notes), collapse = "")
  audit_of(c(found, list(seed = seed)), alpha, histories$notes, histories$skipped)
}
