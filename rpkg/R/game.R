make_move <- function(game, move, hold = NULL) {
  asked <- c(paytable_arguments(game$table), game$settings, game$state)
  game$state <- core("game", move = move, hold = as_cards(hold), with = asked)
  list2env(game$state[c("score", "hand")], game)
  game$seed <- as_seed(game$state$seed)
  game$drawing <- game$state$drawing != 0
  game$over <- game$state$over != 0
  game$cards_left <- length(game$state$deck) - game$state$position
  game$hand
}

# The `holds` for the cards that are left in a `state` of the game, and which one is `chosen`.
advise <- function(table, state, hold = NULL) {
  found <- core("advice",
    hold = as_cards(hold), strategy = strategy_of(table), with = c(attr(table, "rules"), state)
  )
  list(holds = list2DF(holds_in(found)), chosen = found$chosen, gain = found$gain)
}

give_hint <- function(game) {
  advise(game$table, game$state)$holds[1, ]
}

finish_round <- function(game, hold) {
  force(hold) # it may deal the hand, as in game$draw(game$deal()[1:2])
  dealt <- game$hand
  before <- game$state
  make_move(game, "draw", hold)
  judged <- advise(game$table, before, hold)
  game$gains <- sum(game$gains, judged$gain)
  returns <- judged$holds$expected_return * attr(game$table, "stake")
  played <- list(
    dealt = paste(dealt, collapse = " "), held = judged$holds$cards[judged$chosen],
    hand = paste(game$hand, collapse = " "), row = game$table$row[game$state$row],
    pay = game$table$pays[game$state$row], score = game$score, best = judged$holds$cards[1],
    cost = returns[1] - returns[judged$chosen]
  )
  game$history[[length(game$history) + 1]] <- played
  played
}

summarise_game <- function(game) {
  unlist(core("game_summary",
    stake = attr(game$table, "stake"), gains = game$gains,
    expected_return = analyze_paytable(game$table)$expected_return,
    pays = vapply(game$history, `[[`, 0, "pay"), costs = vapply(game$history, `[[`, 0, "cost")
  ))
}

#' The game at the slot machine
#'
#' Without `fresh_deck`, the deck carries over from round to round, and is reshuffled before a deal
#' when ten cards or fewer are left. A seed and the choices replay a game. A move that is refused
#' leaves it as it was.
#'
#' This is five-card draw as an object, for your own programs. A round has two moves. `deal()` takes
#' the stake from the `score`, and deals five cards. Then `draw()` names the cards to keep, or
#' `replace()` those to give up, and the pay of the final hand is added to the score. Between the
#' two moves, `drawing` is `TRUE`. The game is `over` when the score cannot cover the stake.
#'
#' `summary()` says where the net result came from. The *edge* is what the best play would win or
#' lose on average. The *cost* of a mistake is how much less the chosen cards return on average than
#' the best ones. *Luck* is the rest. All go by the cards that were left in the deck.
#'
#' The game is an environment, so a move changes it in place, and `other <- game` makes no copy.
#'
#' @inheritParams bankroll_odds
#' @inheritParams simulate_hands
#' @param fresh_deck Whether to shuffle before every deal. By default it is true for the presets of
#'   video poker, which are all but `"show_hand"`.
#' @return An environment with the `score`, `hand`, `cards_left`, `drawing`, `over`, `seed` and
#'   `history`, and these functions:
#' * `deal()` takes the stake and deals;
#' * `draw(hold)` or `replace(cards)` finishes the round, and gives its `row`, its `pay` and the
#'   `cost` of any mistake;
#' * `reshuffle()` shuffles all cards but those of a hand that awaits its draw;
#' * `hint()` gives the best hold, for the cards that are left;
#' * `summary()` splits the `net` points won into the table's `edge`, `mistakes` and `luck`.
#' @seealso [play_draw()] plays it at the console. See also [paytable()], [best_holds()] and
#'   [bankroll_odds()].
#' @section Lesson:
#' `vignette("draw", package = "showhand")` explains the best play and the house edge.
#' @examples
#' game <- draw_game(seed = 1)
#' game$deal()
#' game$draw(game$hint()$cards)
#' @export
draw_game <- function(table = "show_hand", seed = NULL, bankroll = 20, fresh_deck = NULL,
                      shuffle = "fisher_yates", passes = 1) {
  game <- list2env(list(
    table = as_paytable(table), history = list(),
    state = c(list(bankroll = bankroll), seeding(seed)),
    settings = list(fresh_deck = fresh_deck, shuffle = shuffle, passes = passes)
  ), parent = emptyenv())
  dealt <- function() if (game$drawing) game$hand else refuse_as("game.not_dealt")
  game$deal <- function() make_move(game, "deal")
  game$draw <- function(hold) finish_round(game, hold)
  game$replace <- function(cards) {
    force(cards)
    game$draw(split_hand(dealt(), cards, attr(game$table, "rules"))$dead)
  }
  game$reshuffle <- function() invisible(make_move(game, "reshuffle"))
  game$hint <- function() give_hint(game)
  game$summary <- function() summarise_game(game)
  make_move(game, "start")
  structure(game, class = "showhand_game")
}

#' @export
print.showhand_game <- function(x, ...) {
  facts <- c(x$state, table = attr(x$table, "preset"))
  writeLines(ask_about("report", "draw_game", facts)$text)
  invisible(x)
}

#' @export
as.data.frame.showhand_game <- function(x, ...) {
  do.call(rbind, c(list(data.frame()), lapply(x$history, list2DF)))
}
