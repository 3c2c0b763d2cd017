# The page itself is tested in a browser, in the repository's tests/together/classroom.

test_that("the page is saved in the language asked for", {
  path <- classroom("zh-TW", file = tempfile(fileext = ".html"))
  expect_match(readLines(path, 2)[2], "<html lang=\"zh-TW\"")
})

test_that("a browser is given the address of the page", {
  opened <- NULL
  before <- options(browser = function(url) opened <<- url)
  on.exit(options(before))
  expect_message(path <- classroom(browse = TRUE), "The classroom is at file:///")
  expect_true(endsWith(utils::URLdecode(opened), path))
})

test_that("bad arguments are refused", {
  expect_error(classroom("fr"), "zh-TW", class = "showhand_error")
  expect_error(classroom(port = 70000), "65535", class = "showhand_error")
  expect_error(classroom(host = NA), "address", class = "showhand_error")
  expect_error(classroom(file = "no/such/folder/page.html"), "saved", class = "showhand_error")
})
