# Questions, as the core reads them and as a result records them.

event_arguments <- function(events, name) {
  texts <- lapply(events, as_question, name)
  if (!all(vapply(texts, function(text) is.character(text) && length(text) == 1, NA))) {
    refuse_as("argument.event_not_formula", option = name)
  }
  list(events = as.character(unlist(texts)), names = names(events))
}

of_arguments <- function(of) {
  is_list <- is.list(of) || (is.character(of) && (length(of) != 1 || !is.null(names(of))))
  if (is_list) event_arguments(of, "of") else list(of = as_question(of, "of"))
}

question_arguments <- function(cards = NULL, rules = NULL, known = NULL, dead = NULL, of = NULL,
                               given = NULL, players = NULL, board = NULL, shared = NULL,
                               deck = NULL) {
  arguments <- c(
    list(cards = cards, players = players, shared = shared, given = as_question(given, "given")),
    lapply(list(known = known, dead = dead, board = board), as_cards),
    of_arguments(of), if (!is.null(rules)) rule_arguments(rules), deck_arguments(deck)
  )
  Filter(Negate(is.null), arguments)
}

# The arguments of the calling function that make its question.
own_question <- function(frame = parent.frame()) {
  do.call(question_arguments, mget(intersect(names(formals(question_arguments)), ls(frame)), frame),
    quote = TRUE
  )
}

# In the one spelling that equal questions share. What is left at its default is left out, so that
# do.call(exact_distribution, question) asks it again.
question_in <- function(found, rules, deck) {
  cards_of <- function(name) if (is.null(found[[name]])) character() else found[[name]]
  events <- found[["events"]]
  is_table <- isTRUE(found[["players"]] > 1) || isTRUE(found[["needs_players"]] == 1)
  more <- list(
    of = if (is.null(events)) found[["of"]] else as.list(events),
    given = found[["given"]], players = if (is_table) found$players,
    board = if (length(found[["board"]])) found$board,
    shared = if (isTRUE(found[["shared"]] > 0)) found$shared, deck = deck
  )
  if (!is.null(events)) names(more$of) <- found$categories[seq_along(events)]
  rules <- if (is.null(deck)) as_rules(if (is.null(rules)) "standard" else rules)
  usual <- list(
    cards = found$cards, rules = rules, known = cards_of("known"), dead = cards_of("dead")
  )
  c(usual, Filter(Negate(is.null), more))
}

# Cells as the core spells them.
cell_names <- function(cells) {
  if (is.numeric(cells)) {
    return(sprintf("%.15g", cells))
  }
  if (is.logical(cells)) tolower(cells) else as.character(cells)
}

cells_in <- function(found) {
  switch(c(found[["cells"]], "categories")[1],
    numbers = as.integer(found$categories),
    truths = found$categories == "true",
    found$categories
  )
}
