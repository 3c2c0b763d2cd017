# %% [markdown]
# # Hold'em: equity and strategy

# %% [markdown]
# A hand's equity is its average share of the pot, given all that is known so far. It is a
# conditional expectation, and each new card changes the condition.
#
# ## Equity, card by card
#
# Two big spades meet a pair of queens. Before the flop it is nearly even.

# %%
import matplotlib.pyplot as plt

import showhand as sh

players = ["AsKs", "QhQd"]
print(sh.equity(players))
boards = {"preflop": "", "flop": "Js 7s 2d", "turn": "Js 7s 2d 3c", "river": "Js 7s 2d 3c Kh"}
shares = {street: sh.equity(players, board=board).equity[0] for street, board in boards.items()}
plt.bar(list(shares), list(shares.values()))
plt.ylabel("equity of AsKs")
plt.show()

# %% [markdown]
# In play you do not see the other hand, but you may know its range. Your own cards take hands out
# of it.

# %%
raiser = sh.hand_range("77+, ATs+, KQs, AJo+", dead="As Ks")
raiser.plot()
against_range = sh.equity(["AsKs", raiser])
against_range

# %% [markdown]
# ## Flops
#
# The flop above made no pair, yet it raised the equity. The outs say why. Most flops are less
# kind.

# %%
holding = sh.describe_holding("As Ks", "Js 7s 2d")
sh.flop_distribution("As Ks").plot()
holding

# %% [markdown]
# ## Testing a strategy
#
# A policy turns these classes into an action.

# %%
sh.decide("default", "As Ks", "Js 7s 2d", "raise call / bet")

# %% [markdown]
# Is it any good? Winnings are mostly luck, so a duplicate match plays each deal twice, with the
# seats exchanged. Both players get the same cards, and what is left is mostly the difference in
# their play. The unit is a thousandth of a big blind a hand.

# %%
match = sh.play_match(["default", "threshold"], 10_000, seed=1)
match.plot()
match

# %% [markdown]
# ## Exercises
#
# **1.** Does the default policy gain by playing tighter against itself? Try a short match and a
# long one.
#
# **2.** Show that the equity on the flop is the average of the equities after each possible turn
# card.
#
# ## Solutions
#
# **1.** Read the intervals, not the means. A hundred times the hands make them ten times as
# narrow.

# %%
rivals = {"tight": sh.limit_policy(tightness=0.2), "usual": "default"}
print(sh.play_match(rivals, 2000, seed=1))
long = sh.play_match(rivals, 200_000, seed=1)
long

# %% [markdown]
# **2.** This is the law of total expectation.

# %%
turns = sorted(set(sh.card_names(range(52))) - set(sh.card_names("As Ks Qh Qd Js 7s 2d")))
after = [sh.equity(players, board=f"{boards['flop']} {turn}").equity[0] for turn in turns]
sum(after) / len(after), shares["flop"]

# %% [markdown]
# ## Check your results

# %%
figures = {
    "flop": sum(after) / len(after),
    "range": against_range.equity[0],
    "improve": holding.improve_by_river,
    "match": match.interval[0][0],
    "tight": long.mbb_per_hand[0],
}
figures
