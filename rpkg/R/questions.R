# Questions, as the core reads them and as a result records them.

event_arguments <- function(events, name, deck = NULL) {
  texts <- lapply(events, as_question, name, deck)
  if (!all(vapply(texts, function(text) is.character(text) && length(text) == 1, NA))) {
    refuse_as("argument.event_not_formula", option = name)
  }
  list(events = as.character(unlist(texts)), names = names(events))
}

# Two questions with no names make a joint table.
of_arguments <- function(of, deck) {
  is_list <- is.list(of) || (is.character(of) && (length(of) != 1 || !is.null(names(of))))
  if (!is_list) {
    return(list(of = as_question(of, "of", deck)))
  }
  listed <- event_arguments(of, "of", deck)
  is_pair <- length(of) == 2 && is.null(names(of))
  if (is_pair) list(of = listed$events[1], second_of = listed$events[2]) else listed
}

# `words_of` is the deck whose names the formulas may use.
question_arguments <- function(cards = NULL, rules = NULL, known = NULL, dead = NULL, of = NULL,
                               given = NULL, players = NULL, board = NULL, shared = NULL,
                               deck = NULL, until = NULL, game = NULL, words_of = deck) {
  arguments <- c(
    list(cards = cards, players = players, shared = shared, game = game),
    Map(as_question, list(given = given, until = until), c("given", "until"), list(words_of)),
    lapply(list(known = known, dead = dead, board = board), as_cards),
    of_arguments(of, words_of), if (!is.null(rules)) rule_arguments(rules), deck_arguments(deck)
  )
  Filter(Negate(is.null), arguments)
}

# The arguments of the calling function that make its question.
own_question <- function(..., frame = parent.frame()) {
  own <- mget(intersect(names(formals(question_arguments)), ls(frame)), frame)
  do.call(question_arguments, c(own, list(...)), quote = TRUE)
}

# In the one spelling that equal questions share. What is left at its default is left out, so that
# do.call(exact_distribution, question) asks it again.
question_in <- function(found, rules, deck) {
  cards_of <- function(name) if (is.null(found[[name]])) character() else found[[name]]
  events <- found[["events"]]
  is_table <- isTRUE(found[["players"]] > 1) || isTRUE(found[["needs_players"]] == 1)
  more <- list(
    of = if (is.null(events)) c(found[["of"]], found[["second_of"]]) else as.list(events),
    given = found[["given"]], players = if (is_table) found$players,
    board = if (length(found[["board"]])) found$board,
    shared = if (isTRUE(found[["shared"]] > 0) || !is.null(found[["game"]])) found$shared,
    deck = deck, until = found[["until"]], game = found[["game"]]
  )
  if (!is.null(events)) names(more$of) <- found$categories[seq_along(events)]
  rules <- if (is.null(deck)) as_rules(if (is.null(rules)) "standard" else rules)
  usual <- list(
    cards = found[["cards"]], rules = rules, known = cards_of("known"), dead = cards_of("dead")
  )
  c(usual, Filter(Negate(is.null), more))
}

# Cells as the core reads them. A number has the digits that give it back.
cell_names <- function(cells) {
  if (!is.numeric(cells)) {
    return(if (is.logical(cells)) tolower(cells) else as.character(cells))
  }
  cells <- as.double(cells)
  texts <- sprintf("%.15g", cells)
  for (style in c("%.16g", "%.17g")) {
    are_rounded <- which(is.finite(cells))
    are_rounded <- are_rounded[as.double(texts[are_rounded]) != cells[are_rounded]]
    texts[are_rounded] <- sprintf(style, cells[are_rounded])
  }
  texts
}

as_plain_numbers <- function(numbers) {
  if (all(numbers == round(numbers) & abs(numbers) < 2^31)) as.integer(numbers) else numbers
}

# The names stay text if one is no number, such as the rest ">75".
numbers_in <- function(names) {
  if (!all(grepl("^-?(0|[1-9][0-9]*)([./][0-9]+)?$", names))) {
    return(names)
  }
  below <- ifelse(grepl("/", names, fixed = TRUE), sub(".*/", "", names), "1")
  as_plain_numbers(as.double(sub("/.*", "", names)) / as.double(below))
}

cells_in <- function(found) {
  switch(c(found[["cells"]], "categories")[1],
    numbers = numbers_in(found$categories),
    truths = found$categories == "true",
    found$categories
  )
}
