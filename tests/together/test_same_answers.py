"""R against Python."""

import inspect
from pathlib import Path

import pytest

import showhand as sh

ROOT = Path(__file__).parents[2]


def default_in_json(parameter):
    """As jsonlite writes R's: "required" where there is none, and a list for several values."""
    if parameter.default is parameter.empty:
        return "required"
    return list(parameter.default) if isinstance(parameter.default, tuple) else parameter.default


def test_both_have_the_same_functions_arguments_and_defaults(in_r):
    in_python = {
        name: [
            [argument.replace("executor", "cluster"), default_in_json(parameter)]
            for argument, parameter in inspect.signature(member).parameters.items()
        ]
        for name, member in inspect.getmembers(sh)
        if name in sh.__all__ and inspect.isfunction(member)
    }
    found = in_r("""
        default <- function(value) {
          if (identical(value, quote(expr = ))) return("required")
          if (is.null(value)) NA else eval(value)
        }
        arguments <- function(name) {
          unname(Map(list, names(formals(name)), lapply(formals(name), default)))
        }
        sapply(getNamespaceExports("showhand"), arguments, simplify = FALSE)""")
    for name in ("gof_test", "compare_distributions"):  # R's also take those of chisq.test
        in_python[name] += [["p", None], ["rescale.p", False]]
    in_python["stages"] = [["...", "required"]]
    assert {name: found.get(name) for name in in_python} == in_python


@pytest.mark.parametrize("simd", ["portable", "avx2", ""])
def test_one_seed_gives_the_same_hands_on_any_path(in_r, monkeypatch, simd):
    wanted = list(sh.simulate_hands(3e6, 7, seed=2**53 - 1, skip=5).values)
    hands = (sh.deal_hands(20, rules="joker", seed=1, rng="mt19937") + 1).tolist()
    monkeypatch.setenv("SHOWHAND_SIMD", simd)
    run = "simulate_hands(3e6, 7, seed = 2^53 - 1, skip = 5, threads = t)$count"
    runs = f"lapply(c(1, 2, 7), function(t) {run})"
    dealt = "deal_hands(20, rules = 'joker', seed = 1, rng = 'mt19937')"
    assert in_r(f"list({runs}, {dealt})") == [[wanted] * 3, hands]


def test_a_comparison_prints_the_same(in_r):
    printed = in_r("capture.output(compare_distributions(simulate_hands(1000, seed = 1)))")
    assert printed == repr(sh.compare_distributions(sh.simulate_hands(1000, seed=1))).splitlines()


@pytest.mark.parametrize(
    "call",
    [
        "equity(c('AsKs', 'QQ+,AK:0.5'), board='Js 7s 2d')",
        "equity(c('AsKs', 'TT+', 'random'), n=5000, seed=1)",
        "equity(c('3%', 'QQ+,AK:0.5'), by='hand')",
        "equity(c('AhKh', 'QQ+,77'), board='Qh 7h 2c', by='next_card')",
        "equity(c('As2sKdQd', 'Ah3c4hJc'), board='5s 7h Js', game='omaha_hi_lo')",
        "equity(c('As 2d 4h', 'random'), game='stud_hi_lo', n=5000, seed=1)",
        "exact_distribution(game='three_card')",
        "tally_hands(deal_hands(500, game='razz', seed=1), of='low')",
        "simulate_hands(5000, game='omaha', players=3, of='wins', seed=1)",
        "audit_deals(deal_hands(300, game='omaha', players=3, seed=1), of='wins')",
        "equity(c('As Ah', 'Ks Qs Js'), game='stud', rules='hong_kong')",
        "exact_distribution(4, of='first(heart)')",
        "flop_distribution('TT+,AQs:0.3')",
        "hand_range('AKs,QQ:0.5')",
        "describe_holding('Ah Qh', 'Qs 7h 2h')",
        "flop_distribution('Ah Qh')",
        "limit_policy(tightness=0.5)",
        "play_match(c('default', 'random', 'threshold'), 900, seed=1)",
        "tune_policy(hands=400, rounds=1, seed=1)",
        "balance_policy(hands=2000, seed=1)",
        "exploitability('classic', hands=4000, seed=1)",
        "probability('aces >= 2', 13, given='aces >= 1')",
        "probability('full_house', given='jokers == 0', rules='joker', dead='2c')",
        "probability('any(flush)', 2, given='aces > 0', players=6, shared=5, n=5000, seed=1)",
        "explain_probability('hearts >= 2 and kings >= 1')",
        "explain_mean('max(value)', 3, deck=die())",
        "exact_distribution(20)",
        "exact_distribution(30, of='min(first(ace), 31) // 5')",
        "exact_distribution(3, of=c(pair='distinct(rank) == 2'), deck=card_deck(6, 5, 2))",
        "simulate_hands(999, 13, of='pattern(suit)', given='aces > 1', known='As', seed=1)",
        "tally_hands(deal_hands(99, 2, players=3, board='As 7d 2c', seed=1), of='any(one_pair)')",
        "compare_distributions(simulate_hands(5000, of='hearts', seed=1))",
        "expected_value(exact_distribution(of=c(win='flush')), c(win=0.95, other='-1/3'))",
        "paytable(rows=c(aces='aces >= 2'), pays=c(aces=4))",
        "paytable('jacks_or_better', stake=5)",
        "poker_rules('hong_kong')",
        "urn(c(red=5, blue=3), add=2)",
        "exact_distribution(3, of='mean(value)', deck=die(c(1, 2, 2, 5)))",
        "exact_distribution(until='heads == 2', deck=coin(1/3))",
        "exact_distribution(of=c('hearts', 'aces > 0'))",
        "compare_distributions(simulate_hands(500, 100, of='heads // 5', deck=coin(), seed=1))",
        "tally_hands(deal_hands(50, deck=stages(a=die(), b=draws(coin(), 'a(value)')), seed=1), "
        "of='heads')",
        "audit_deals(deal_hands(30, 10, deck=die(), seed=1))",
    ],
)
def test_results_print_the_same(in_r, call):
    in_python = eval(
        call, dict(inspect.getmembers(sh)) | {"c": lambda *items, **named: named or items}
    )
    assert in_r(f"as.list(capture.output({call}))") == repr(in_python).splitlines()


def test_r_answers_the_reference_questions(in_r):
    cases = in_r(f"""
        file <- '{ROOT}/tests/data/questions.tsv'
        cases <- read.delim(file, quote = '', skip = 1, na.strings = '')
        lapply(unname(split(cases, seq_len(nrow(cases)))), function(row) {{
          case <- Filter(Negate(is.na), as.list(row))
          asked <- case[intersect(names(case), names(formals(exact_distribution)))]
          if (!is.null(case$decks)) asked$rules <- poker_rules(decks = case$decks)
          if (!is.null(case$ranks)) {{
            asked$deck <- card_deck(case$ranks, case$suits, replace = !is.null(case$replace))
          }}
          question <- c(asked[names(asked) != 'of'], of = c(case$event, case$of))
          exact <- expected_value(do.call(exact_distribution, question))
          run <- do.call(simulate_hands, c(question, n = 2e5, seed = 1))
          fraction <- exact$fractions[['mean']]
          if (!is.null(case$event)) fraction <- do.call(probability, c(case$event, asked))$fraction
          spread <- sqrt(exact$variance / sum(run$count))
          list(fraction, case$answer, (mean(run) - exact$mean) / spread)
        }})""")
    assert len(cases) == 34
    for found, wanted, deviations in cases:
        assert found == wanted
        assert abs(deviations) < 4


def test_r_answers_the_exercises_with_formulas_and_its_own_sources(in_r):
    cases = in_r(f"""
        file <- '{ROOT}/tests/data/experiments.tsv'
        cases <- read.delim(file, quote = '', skip = 1, na.strings = '', colClasses = 'character')
        formula_of <- function(text) {{
          text <- gsub(' in [(]', ' %in% c(', gsub(' or ', ' | ', gsub(' and ', ' & ', text)))
          tryCatch(as.formula(paste('~', text)), error = function(chained) text)
        }}
        lapply(unname(split(cases, seq_len(nrow(cases)))), function(row) {{
          case <- Filter(Negate(is.na), as.list(row))
          asked <- c(
            lapply(case[names(case) %in% c('given', 'until')], formula_of),
            lapply(case[names(case) %in% c('cards', 'players')], as.numeric),
            if (!is.null(case$deck)) {{
              list(deck = eval(str2lang(case$deck), list(table = data.frame)))
            }}
          )
          of <- lapply(c(case$question, case$second), formula_of)
          exact <- function(of) do.call(exact_distribution, c(asked, list(of = of)), TRUE)
          fraction <- switch(case$figure,
            probability = do.call(probability, c(of, asked), TRUE)$fraction,
            covariance = exact(of)$covariance$fraction,
            expected_value(exact(of[[1]]))$fractions[[case$figure]]
          )
          list(case$exercise, fraction, case$answer)
        }})""")
    assert len(cases) > 55
    for exercise, found, wanted in cases:
        assert found == wanted, exercise


def test_r_passes_the_reference_cases_of_fit(in_r):
    errors = in_r(f"""
        cases <- read.table('{ROOT}/tests/data/tests_of_fit.txt', header = TRUE)
        numbers <- function(text) scan(text = text, sep = ',', quiet = TRUE)
        sapply(split(cases, seq_len(nrow(cases))), function(case) {{
          test <- suppressWarnings(
            gof_test(numbers(case$observed), numbers(case$weights), case$statistic, case$method))
          log10_p <- if (case$pvalue > 0) log10(case$pvalue) else case$log10_pvalue
          max(abs(c(test$statistic / case$value - 1, test$log_pvalue - log10_p * log(10))))
        }})""")
    assert len(errors) == 19
    assert max(errors) < 1e-8
