# The classroom's slot machine.

card_picture <- function(card) {
  suit <- substring(card, 2)
  shiny::span(
    class = c("card", if (suit %in% c("h", "d")) "red"),
    shiny::span(sub("T", "10", substring(card, 1, 1))),
    shiny::span(class = "suit", with_symbols(suit))
  )
}

play_page <- function() {
  two_columns(
    list(
      shiny::uiOutput("cards"),
      shiny::actionButton("move", shiny::uiOutput("move_name", TRUE), class = "btn-primary"),
      live_output("outcome")
    ),
    list(
      live_output("pays"), shiny::numericInput("game_seed", worded("seed"), 1, min = 0),
      shiny::actionButton("new_game", worded("new_game"))
    )
  )
}

show_cards <- function(game) {
  if (!game$drawing) {
    shown <- if (length(game$history)) lapply(game$hand, card_picture) else worded("welcome")
    return(shiny::div(class = "hand", shown))
  }
  pictures <- lapply(game$hand, function(card) {
    shiny::tagList(card_picture(card), shiny::span(class = "kept", worded("kept")))
  })
  shiny::checkboxGroupInput(
    "hold", worded("hold"), choiceNames = pictures, choiceValues = game$hand, inline = TRUE
  )
}

last_round <- function(game) {
  if (!game$drawing && length(game$history)) game$history[[length(game$history)]]
}

show_outcome <- function(game) {
  played <- last_round(game)
  if (is.null(played)) {
    return(if (game$drawing) worded_reasoning(explain_hand(game$hand)))
  }
  best <- if (nzchar(played$best)) with_symbols(played$best) else wording("nothing")
  advice <- if (played$cost > 0) worded("mistake", best, fixed(played$cost, 2)) else worded("best")
  list(
    shiny::p(shiny::strong(worded("paid", played$pay)), " ", advice),
    if (game$over) shiny::p(worded("over")),
    worded_reasoning(explain_hand(game$hand))
  )
}

show_pays <- function(game) {
  table <- game$table
  list(
    shiny::p(class = "score", worded("score", game$score)),
    html_table(
      list(worded("hand"), worded("pays", attr(table, "stake"))),
      list(worded_categories(table$row), table$pays), match(last_round(game)$row, table$row)
    )
  )
}

game_code <- function(game) {
  holds <- vapply(game$history, `[[`, "", "held")
  moves <- c(rbind(rep("deal()", length(holds)), sprintf("draw(\"%s\")", holds)))
  if (game$drawing) moves <- c(moves, "deal()")
  dealt <- length(moves) > 0
  code_pair(
    c(
      sprintf("game <- draw_game(seed = %.0f)", game$seed), sprintf("game$%s", moves),
      if (dealt) "explain_hand(game$hand)"
    ),
    c(
      sprintf("game = sh.draw_game(seed=%.0f)", game$seed), sprintf("game.%s", moves),
      if (dealt) "print(sh.explain_hand(game.hand))"
    )
  )
}

serve_play <- function(input, output) {
  state <- shiny::reactiveValues(game = draw_game(seed = 1), moves = 0, failure = NULL)
  change <- function(work) {
    state$failure <- Find(has_failed, list(attempt(work)))
    state$moves <- state$moves + 1
  }
  shiny::observeEvent(input$new_game, change(state$game <- draw_game(seed = input$game_seed)))
  shiny::observeEvent(input$move, {
    game <- state$game
    change(if (game$drawing) game$draw(intersect(game$hand, input$hold)) else game$deal())
  })
  game <- shiny::eventReactive(state$moves, state$game)
  output$cards <- shiny::renderUI(show_cards(game()))
  output$move_name <- shiny::renderUI(worded(if (game()$drawing) "draw" else "deal"))
  output$outcome <- shiny::renderUI({
    list(if (!is.null(state$failure)) failure_notice(state$failure), show_outcome(game()))
  })
  output$pays <- shiny::renderUI(show_pays(game()))
  output$play_code <- shiny::renderUI(game_code(game()))
}
