# The classroom's game, as its address records it: a seed and the moves.
#
# In the moves, "d" is a deal. It is followed by the places of the cards that were kept, or by 0 for
# none. So "d45d0d" has two finished rounds, and a third hand that awaits its draw.

# Every request plays the game again from its start, at about half a millisecond a round.
most_rounds <- 300

are_moves <- function(moves) {
  nchar(moves) <= 6 * most_rounds && grepl("^(d(0|[1-5]{1,5}))*d?$", moves, perl = TRUE)
}

# The game after its moves, with the cards of its `holds`, and the `last` round if that has just
# ended. Only that round is judged, so the game's own history is not kept.
replay_game <- function(seed, moves) {
  if (!are_moves(moves)) turn_down("bad_moves")
  rounds <- strsplit(paste0(moves, "d"), "d", fixed = TRUE)[[1]][-1]
  if (length(rounds) > most_rounds) turn_down("bad_moves")
  game <- draw_game(seed = seed)
  played <- list(game = game, moves = moves, holds = list())
  for (places in rounds) {
    dealt <- game$deal()
    played$last <- NULL
    if (!nzchar(places)) break
    held <- dealt[1:5 %in% strsplit(places, "")[[1]]]
    played$last <- list(dealt = dealt, held = held, state = game$state, left = game$cards_left)
    played$holds <- c(played$holds, list(held))
    make_move(game, "draw", held)
  }
  has_ended <- game$over || length(played$holds) == most_rounds
  c(played, phase = if (game$drawing) "drawing" else if (has_ended) "over" else "ready")
}

# `places` are the cards to keep, as in "45".
next_moves <- function(played, places) {
  move <- switch(played$phase, ready = "d", drawing = if (nzchar(places)) places else "0")
  paste0(played$moves, move)
}

# The student's hold and the best one, each with its `cards`, the cards that are `dead`, and the
# mean `pay` of a draw from those that were left in the deck.
judge_round <- function(round, table) {
  seen <- c(card_names(round$state$deck[seq_len(round$state$position)]))
  judged <- advise(table, round$state, round$held)
  lapply(c(own = judged$chosen, best = 1), function(row) {
    cards <- strsplit(judged$holds$cards[row], " ", fixed = TRUE)[[1]]
    pay <- judged$holds$expected_return[row] * attr(table, "stake")
    list(cards = cards, dead = setdiff(seen, cards), pay = pay)
  })
}
