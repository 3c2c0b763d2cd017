"""Every kind of result has every form, and reads the same in R and in Python."""

from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import showhand as sh

STARS = Path(__file__).parents[1] / "data/histories/stars.txt"
FORMATS = ["text", "markdown", "html", "latex"]
#: Calls that read the same in both languages, but for how a list is written.
CALLS = [
    "exact_distribution()",
    "simulate_hands(1000, of='aces', seed=1)",
    "probability('aces >= 1')",
    "expected_value(exact_distribution(of='aces'))",
    "exact_distribution(of=['aces', 'hearts'])",
    "analyze_bet(c(flush=300, one_pair=0.5), includes_stake=FALSE)",
    "gof_test(simulate_hands(100, seed=1))",
    "compare_distributions(simulate_hands(100, seed=1))",
    "audit_deals(shuffle_decks(200, 'naive', seed=1))",
    "paytable('deuces_wild')",
    "best_holds('As Ks Qs Js 2d')",
    "analyze_paytable()",
    "bankroll_odds(goal=40)",
    "equity(['AsKs', 'QQ'], board='2s 3s 4d')",
    "equity(['AK', 'QQ'], board='2s 3s 4d', by='hand')",
    "hand_range('QQ+, AKs')",
    "describe_holding('Ah Qh', 'Qs 7h 2h')",
    "flop_distribution()",
    "limit_policy()",
    "decide(limit_policy(), 'Ah Qh', board='Qs 7h 2h', history='rc/r')",
    "play_match(['default', 'random'], 50, seed=1)",
    f"read_histories('{STARS}')",
    f"all_in_luck(read_histories('{STARS}'))",
    f"audit_deals(read_histories('{STARS}'))",
]


def in_python(call):
    return eval(
        call, {"c": dict, "FALSE": False} | {name: getattr(sh, name) for name in sh.__all__}
    )


def test_r_has_every_form_and_the_same_text(in_r):
    calls = ", ".join(CALLS).replace("[", "c(").replace("]", ")")
    texts = in_r(f"""
        pdf(NULL)
        lapply(list({calls}), function(x) {{
          stopifnot(
            nrow(generics::tidy(x)) > 0, nrow(generics::glance(x)) == 1,
            inherits(knitr::knit_print(x), 'knit_asis'), length(capture.output(x)) > 0
          )
          plot(x)
          ggplot2::ggplot_build(ggplot2::autoplot(x))
          forms <- lapply(c{(*FORMATS,)}, function(format) to_text(x, format))
          c(forms, to_text(translate(x, 'zh-TW')))
        }})""")
    for call, from_r in zip(CALLS, texts, strict=True):
        result = in_python(call)
        forms = [result.to_text(format=format) for format in FORMATS]
        forms.append(sh.translate(result, "zh-TW").to_text())
        if isinstance(result, sh.Decision):  # R counts the policy's rows from 1
            forms = [form.replace(f"{result.row}:", f"{result.row + 1}:") for form in forms]
        assert forms == from_r, call


@pytest.mark.parametrize("call", CALLS)
def test_python_has_every_form(call):
    result = in_python(call)
    assert result.to_pandas().shape == result.to_polars().shape
    assert len(result.to_pandas()) > 0
    assert result._repr_html_().startswith("<")
    assert repr(sh.translate(result, "zh-TW")) != repr(result)
    assert result.plot().has_data()
    plt.close("all")
