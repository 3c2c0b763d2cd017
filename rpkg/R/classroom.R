most_record_bytes <- 1e6

classroom_page <- function(language) {
  switch_language <- "$(document).on('change', '#language input', function() {
    document.documentElement.lang = this.value;
  });"
  view <- function(key, content) {
    code <- shiny::uiOutput(paste0(key, "_code"))
    shiny::tabPanel(worded(key), value = key, content, shiny::h3(worded("code")), code)
  }
  shiny::fluidPage(
    title = "showhand", lang = language,
    shiny::includeCSS(classroom_file("style.css")),
    shiny::tags$script(shiny::HTML(switch_language)),
    shiny::tags$header(
      shiny::h1(worded("title")),
      shiny::radioButtons("language", worded("language"),
        choiceNames = c("English", "\u7e41\u9ad4\u4e2d\u6587"), choiceValues = c("en", "zh-TW"),
        selected = language, inline = TRUE
      )
    ),
    shiny::tabsetPanel(
      view("play", play_page()), view("formulas", formulas_page()),
      view("simulation", simulation_page()), view("audit", audit_page())
    )
  )
}

classroom_server <- function(input, output) {
  serve_play(input, output)
  serve_formulas(input, output)
  serve_simulation(input, output)
  serve_audit(input, output)
}

#' The classroom app
#'
#' Opens a Shiny app for students who do not program: draw poker with the judging explained, the
#' counting formulas, a growing simulation, and an audit of their own hands. Each view shows the R
#' and Python code that reproduces it. It needs the package shiny, and nothing from the network.
#'
#' @param language The one to start in: `"en"` or `"zh-TW"`.
#' @param host By default only this computer can connect. `"0.0.0.0"` lets in anyone who can reach
#'   it, with no password.
#' @param port By default a free one.
#' @param browse Whether to open a browser.
#' @return Nothing. It runs until it is interrupted.
#' @examples
#' if (interactive()) classroom()
#' @export
classroom <- function(language = "en", host = "127.0.0.1", port = getOption("shiny.port"),
                      browse = interactive()) {
  if (!requireNamespace("shiny", quietly = TRUE)) {
    refuse("the classroom needs shiny: install.packages(\"shiny\")")
  }
  if (!isTRUE(language %in% c("en", "zh-TW"))) {
    refuse("language must be \"en\" or \"zh-TW\", not ", name_of(language))
  }
  before <- options(shiny.maxRequestSize = most_record_bytes)
  on.exit(options(before))
  app <- shiny::shinyApp(classroom_page(language), classroom_server)
  shiny::runApp(app, port, launch.browser = browse, host = host)
}
