# Between them, these calls use each way in which the binding reads or makes an R object.
test_that("results survive a collection at every allocation", {
  core <- showhand:::core
  calls <- expression(
    core(
      "equity", players = c("AA", "KK"), board = "2s 3s 4d", categories = TRUE, preset = "standard"
    ),
    core("count", cards = 20, preset = "short_deck"),
    core("deal", n = 2, seed = 1, cards = 5, preset = "standard", known = 1L),
    core("match",
      policies = c("", "always_call"), names = c("a", "b"), hands = 1, histories = TRUE,
      ask = function(question) "fold"
    ),
    .Call(showhand:::C_call, "range", list(text = "AKx", preset = "standard"), NULL)
  )
  for (call in calls) {
    wanted <- eval(call)
    gctorture(TRUE)
    found <- eval(call)
    gctorture(FALSE)
    expect_identical(found, wanted)
  }
})
