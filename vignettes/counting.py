# %% [markdown]
# # Counting hands

# %% [markdown]
# Every hand is as likely as any other, so a probability is a count divided by a count. The art is
# to count each hand exactly once.
#
# ## The nine formulas
#
# Describe a hand as a series of choices, and multiply the ways to make each. C(n,k) is the number
# of ways to choose k things of n, in no order. Look at how the full house and two pair differ.

# %%
import matplotlib.pyplot as plt

import showhand as sh

for category in sh.category_labels():
    print(sh.explain_count(category), end="\n\n")

# %% [markdown]
# The formulas must add up to the number of all hands. That is a check on every one of them.

# %%
counts = [sh.explain_count(category).count for category in sh.category_labels()]
sum(counts) == sh.exact_distribution().total

# %% [markdown]
# ## Conditional probability
#
# To condition on what you have seen, count only the hands that agree with it. Here the first two
# cards are aces. Cards that are seen elsewhere count too: with the other aces gone, the same
# start is worth less.

# %%
aces = sh.exact_distribution(known="As Ah")
aces.plot()
blocked = sh.exact_distribution(known="As Ah", dead="Ad Ac")
blocked

# %% [markdown]
# ## Stripped decks
#
# Hands are ranked by their rarity. Take the low cards out, and flushes dwindle faster than full
# houses, so that the usual order stops being right.

# %%
lowest = range(2, 10)
decks = [sh.exact_distribution(rules=sh.poker_rules(lowest_rank=rank)) for rank in lowest]
for category in ("flush", "full_house"):
    plt.plot(lowest, [deck.probabilities[category] for deck in decks], "o-", label=category)
plt.gca().set(xlabel="lowest rank", ylabel="probability")
plt.legend()
plt.show()

# %% [markdown]
# ## The wild-card paradox
#
# Add two jokers. A pair with a joker is best called three of a kind, and so three of a kind
# becomes commoner than two pair. Rank two pair higher, then. Now the same hands are called two
# pair, which becomes the commoner again. No order ranks by rarity.

# %%
usual = sh.poker_rules(jokers=2)
swap = {"three_of_a_kind": "two_pair", "two_pair": "three_of_a_kind"}
order = [swap.get(category, category) for category in sh.category_labels(rules=usual)]
paradox = {
    name: {category: sh.exact_distribution(rules=rules).counts[category] for category in swap}
    for name, rules in {"usual": usual, "swapped": sh.poker_rules(jokers=2, order=order)}.items()
}
paradox

# %% [markdown]
# ## Exercises
#
# **1.** Work out by hand how many full houses the deck from the eights up has, and check your
# answer.
#
# **2.** You hold four spades, not in reach of a straight. What is the chance of a flush with one
# more card, and with three more?
#
# ## Solutions
#
# **1.** The choices are those of the whole deck, with fewer ranks to choose from.

# %%
stripped = sh.explain_count("full_house", rules=sh.poker_rules(lowest_rank=8))
stripped

# %% [markdown]
# **2.** With three cards to come it is less than three times as great, since hands with several
# more spades must count only once.

# %%
draws = [sh.exact_distribution(cards, known="2s 7s 9s Ks").probabilities for cards in (5, 7)]
flushes = [draw["flush"] + draw["straight_flush"] for draw in draws]
flushes

# %% [markdown]
# ## Check your results

# %%
figures = {
    "hands": sum(counts),
    "two_pair": paradox["swapped"]["two_pair"],
    "full_house": stripped.count,
    "flush": flushes[1],
}
figures
