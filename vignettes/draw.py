# %% [markdown]
# # Draw poker and the house edge

# %% [markdown]
# You pay a stake, keep some of five cards, draw the others, and are paid by a table. Each choice
# has an expected value: what it returns on average. From that one idea follow the best play, the
# house edge and the gambler's ruin.
#
# ## The expected value of a hold
#
# Keep the pair, or draw to the flush? Multiply the chance of each outcome by its pay, and add up.
# Returns are for a stake of one.

# %%
import matplotlib.pyplot as plt

import showhand as sh

table = sh.paytable()
hand = "4s 4h 8s Js Ks"
after = sh.draw_distribution(hand, "4s 8s Js Ks")
print(after)
print(sum(after.probabilities[row] * pay for row, pay in table.pays.items()) / table.stake)
holds = sh.best_holds(hand, table)
holds.to_pandas().head(6)

# %% [markdown]
# ## The house edge
#
# Make the best hold for every deal, and average again. What falls short of the stake is the house
# edge. Most of the return comes from the humble hands.

# %%
analysis = sh.analyze_paytable(table)
analysis.plot()
analysis

# %% [markdown]
# ## The gambler's ruin
#
# The edge is small beside the luck of one round. But luck cancels and the edge adds up, so the
# further off your goal is, the more your chance falls behind that in a fair game.

# %%
odds = sh.bankroll_odds(table, bankroll=20, goal=40, rounds=200)
odds.plot()
for goal in (40, 100, 200, 400, 1000):
    success = sh.bankroll_odds(table, bankroll=20, goal=goal, rounds=1).success
    print(f"goal {goal:4}: chance {success:.6f}, in a fair game {20 / goal:.6f}")

# %% [markdown]
# ## Exercises
#
# **1.** The house lowers the pay for a full house by one. Estimate the new return from the table
# above, and then work it out. Why do the two differ?
#
# **2.** Check the analysis by playing a million rounds.
#
# ## Solutions
#
# **1.** The estimate keeps the old play. A player who adapts can only do better.

# %%
estimate = (
    analysis.expected_return - analysis.distribution.probabilities["full_house"] / table.stake
)
meaner = sh.analyze_paytable(sh.paytable(pays={"full_house": table.pays["full_house"] - 1}))
estimate, float(meaner.expected_return)

# %% [markdown]
# **2.** The rounds are dealt and played for real, and then tested against the exact chances.

# %%
played = sh.compare_distributions(sh.simulate_play(1e6, table, seed=1))
played.plot()
plt.show()

# %% [markdown]
# ## Check your results

# %%
figures = {
    "hold": float(holds[0].expected_return),
    "table": float(analysis.expected_return),
    "ruin": odds.ruin,
    "meaner": float(meaner.expected_return),
    "played": played.test.pvalue,
}
figures
