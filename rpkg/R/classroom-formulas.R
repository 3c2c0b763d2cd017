# The classroom's counting formulas.

formulas_page <- function() {
  categories <- names(category_labels())
  two_columns(
    list(
      shiny::radioButtons("lowest", worded("lowest"), 2:9, inline = TRUE, width = "100%"),
      shiny::radioButtons("category", worded("hand"),
        choiceNames = worded_categories(categories), choiceValues = categories,
        selected = "two_pair"
      ),
      shiny::uiOutput("counts")
    ),
    live_output("formula"), 5
  )
}

serve_formulas <- function(input, output) {
  lowest <- shiny::reactive(one_of(input$lowest, as.character(2:9)))
  category <- shiny::reactive(one_of(input$category, names(category_labels())))
  rules <- shiny::reactive(poker_rules(lowest_rank = lowest()))
  output$formula <- shiny::renderUI(worded_reasoning(explain_count(category(), rules())))
  output$counts <- shiny::renderUI({
    exact <- exact_distribution(rules = rules())
    html_table(
      lapply(c("hand", "count", "probability"), worded),
      list(
        worded_categories(exact$category), with_commas(exact$count), fixed(exact$probability, 6)
      ),
      match(category(), exact$category)
    )
  })
  output$formulas_code <- shiny::renderUI(code_pair(
    c(
      sprintf("rules <- poker_rules(lowest_rank = \"%s\")", lowest()),
      "exact_distribution(rules = rules)", sprintf("explain_count(\"%s\", rules)", category())
    ),
    c(
      sprintf("rules = sh.poker_rules(lowest_rank=\"%s\")", lowest()),
      "print(sh.exact_distribution(rules=rules))",
      sprintf("print(sh.explain_count(\"%s\", rules=rules))", category())
    )
  ))
}
