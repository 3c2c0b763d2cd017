# The classroom app. Each view has a file of its own, with its page and the function that serves it.

classroom_page <- function(language) {
  # Shiny would otherwise turn these tags into text anew for each student.
  view <- function(key, content) {
    code <- result_output(paste0(key, "_code"))
    page <- shiny::div(class = "view", `data-view` = key, content, code)
    shiny::tabPanel(worded(key), value = key, shiny::HTML(as.character(page)))
  }
  reload <- shiny::tags$button(type = "button", class = "btn btn-primary", worded("reload"))
  shiny::fluidPage(
    title = "showhand", lang = language,
    shiny::tags$head(shiny::tags$link(rel = "icon", href = "data:,")),
    shiny::includeCSS(classroom_file("style.css")),
    shiny::includeScript(classroom_file("classroom.js")),
    shiny::tags$header(
      shiny::h1(worded("title")),
      shiny::radioButtons("language", worded("language"),
        choiceNames = c("English", "\u7e41\u9ad4\u4e2d\u6587"), choiceValues = classroom_languages,
        selected = language, inline = TRUE
      )
    ),
    shiny::tabsetPanel(
      id = "view", view("play", play_page()), view("formulas", formulas_page()),
      view("ask", ask_page()), view("simulation", simulation_page()), view("audit", audit_page())
    ),
    shiny::div(id = "waiting", class = "alert alert-warning", worded("waiting")),
    shiny::div(id = "lost", class = "alert alert-danger", role = "alert", worded("lost"), reload)
  )
}

classroom_server <- function() {
  wait_turn <- new_turns()
  function(input, output, session) {
    language <- shiny::reactive(if (identical(input$language, "zh-TW")) "zh-TW" else "en")
    # A whole class arrives at once, so each view is set up only when it is first opened.
    when_opened <- function(view, serve, ...) {
      shiny::observeEvent(input[[view]], serve(session, language, ...), once = TRUE)
    }
    when_opened("play", serve_play)
    when_opened("formulas", serve_formulas)
    when_opened("ask", serve_ask, wait_turn)
    when_opened("simulation", serve_simulation, wait_turn)
    when_opened("audit", serve_audit)
  }
}

#' The classroom app
#'
#' Opens a Shiny app for students who do not program: draw poker with the judging explained, the
#' counting formulas, questions of their own, a growing simulation, and an audit of their own hands.
#' Each view shows the R and Python code that reproduces it. The address holds the language, the
#' view and its inputs, so it can be handed out as a link. The app needs the package shiny, and
#' nothing from the network.
#'
#' The app has five views:
#'
#' * *Poker* plays five-card draw, and compares each choice with the best one.
#' * *Formulas* shows how the hands of each category are counted.
#' * *Ask* answers an exercise or your own question (see [probability()]), with a derivation and a
#'   simulation.
#' * *Simulation* deals more and more hands, and tests them against the exact counts.
#' * *Audit* says whether pasted or uploaded hands, up to 1 MB, fit a fair deal.
#'
#' For a whole class, run `classroom(host = "0.0.0.0", port = 8000)`, and give the students your
#' computer's address with that port. They all share one R process, so the work of one click is
#' limited. With no seed in the link, each student gets other cards.
#'
#' @param language The one to start in: `"en"` or `"zh-TW"`.
#' @param host By default only this computer can connect. `"0.0.0.0"` lets in anyone who can reach
#'   it, with no password.
#' @param port By default a free one.
#' @param browse Whether to open a browser.
#' @return Nothing. It runs until it is interrupted.
#' @seealso [draw_game()], [explain_count()], [probability()], [simulate_hands()] and
#'   [audit_deals()] do the work of the five views.
#' @section Lesson:
#' `vignette("classroom", package = "showhand")` is the same experiment in code.
#' @examples
#' if (interactive()) classroom()
#' @export
classroom <- function(language = "en", host = "127.0.0.1", port = getOption("shiny.port"),
                      browse = interactive()) {
  need_package("shiny")
  if (!isTRUE(language %in% classroom_languages)) {
    refuse_as("argument.other_language", value = name_of(language))
  }
  # Records come in requests, so Shiny's own uploads are shut. Threads would only compete with R.
  before <- options(shiny.maxRequestSize = 1, showhand.threads = 1)
  on.exit(options(before))
  app <- shiny::shinyApp(classroom_page(language), classroom_server())
  shiny::runApp(app, port, launch.browser = browse, host = host)
}
