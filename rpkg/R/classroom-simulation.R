# The classroom's growing simulation. A click deals at most the last of these sizes.

simulation_sizes <- c(outer(c(1, 3), 10^(1:7)), 1e8)
simulation_goals <- 10^c(2, 4, 6, 8)

simulation_page <- function() {
  list(
    two_columns(
      shiny::radioButtons("goal", worded("hands"),
        choiceNames = with_commas(simulation_goals), choiceValues = fixed(simulation_goals, 0),
        selected = "1000000", inline = TRUE, width = "100%"
      ),
      two_columns(
        shiny::radioButtons("size", worded("cards"), 5:7, inline = TRUE),
        shiny::numericInput("run_seed", worded("seed"), 1, min = 0)
      ), 6
    ),
    shiny::actionButton("start", worded("start"), class = "btn-primary"),
    shiny::actionButton("stop", worded("stop")),
    live_output("progress"),
    two_columns(shiny::plotOutput("bars", height = "480px"), shiny::uiOutput("tally"))
  )
}

compare_run <- function(run) {
  compare_distributions(simulate_hands(run$n, run$cards, seed = run$seed))
}

run_code <- function(run) {
  code_pair(
    c(
      sprintf("sim <- simulate_hands(%.0f, %d, seed = %.0f)", run$n, run$cards, run$seed),
      "plot(compare_distributions(sim))", "compare_distributions(sim)"
    ),
    c(
      sprintf("sim = sh.simulate_hands(%.0f, %d, seed=%.0f)", run$n, run$cards, run$seed),
      "sh.compare_distributions(sim).plot()", "print(sh.compare_distributions(sim))"
    )
  )
}

serve_simulation <- function(input, output) {
  state <- shiny::reactiveValues(run = list(n = simulation_sizes[1], cards = 5, seed = 1), goal = 0)
  shiny::observeEvent(input$start, {
    state$goal <- as.numeric(one_of(input$goal, fixed(simulation_goals, 0)))
    state$run <- list(n = 0, cards = one_of(input$size, 5:7), seed = c(input$run_seed, NA)[1])
    state$starts <- input$start
  })
  shiny::observeEvent(input$stop, state$goal <- 0)
  shiny::observe(priority = 1, {
    state$starts
    shiny::isolate(if (state$run$n < state$goal) {
      state$run$n <- min(simulation_sizes[simulation_sizes > state$run$n])
    })
    if (shiny::isolate(state$run$n < state$goal)) shiny::invalidateLater(700)
  })

  outcome <- shiny::reactive(attempt(compare_run(state$run)))
  comparison <- shiny::reactive(if (has_failed(outcome())) shiny::req(FALSE) else outcome())
  output$progress <- shiny::renderUI({
    if (has_failed(outcome())) {
      return(failure_notice(outcome()))
    }
    pvalue <- comparison()$p.value
    dealt <- worded("dealt", with_commas(state$run$n), sprintf("%.3g", pvalue))
    shiny::p(shiny::strong(dealt), " ", worded_verdict(pvalue))
  })
  output$bars <- shiny::renderPlot(
    plot(comparison(), language = one_of(input$language, c("en", "zh-TW"))),
    res = 110, alt = toString(wording("plot"))
  )
  output$tally <- shiny::renderUI({
    table <- comparison()$table
    html_table(
      lapply(c("hand", "count", "expected"), worded),
      list(
        worded_categories(table$category), with_commas(table$observed),
        with_commas(table$expected, 1)
      )
    )
  })
  output$simulation_code <- shiny::renderUI(if (!has_failed(outcome())) run_code(state$run))
}
