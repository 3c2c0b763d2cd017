import showhand as sh

die = sh.card_deck([1, 2, 3, 4, 5, 6], suits=1, replace=True)
points = "points(A=4, K=3, Q=2, J=1)"
found = sh.probability("aces >= 2", 13, given="aces >= 1")
print(found.fraction, found.count, found.total, found.exact, float(found), found.question.of)
for event, cards, options in [
    ("aces == 1 and count(ten or face) == 1", 2, {}),
    ("max(rank) <= 9 or max(rank) == A", 13, {}),
    (f"15 <= {points} <= 17 and pattern(suit) in ('4-3-3-3', '4-4-3-2')", 13, {}),
    ("max(pattern(suit)) in 6:7 and longest_run >= 4", 13, {}),
    ("category >= flush or one_pair and leading_rank >= J", 5, {"rules": "short_deck"}),
    ("spades >= 5", 7, {"known": "As Ks 7s 2s 9d"}),
    ("nth(1, suit) == nth(2, suit) and has('As')", 3, {"dead": "Kd"}),
    ("first(ace) == 14", 52, {}),
    ("nth(first(ace) + 1, king)", 52, {}),
    ("all(aces == 1)", 13, {"players": 4}),
    ("any(spades == 5)", 2, {"players": 5, "board": "Ks 7s 2s"}),
    ("hole(aces) + board(aces) + flush >= 2", 2, {"shared": 3}),
    ("ifelse(sixes >= 1, sum(rank) // 2, min(rank)) % 2 == 0", 4, {"deck": die}),
]:
    print(sh.probability(event, cards, **options).fraction)
print(sh.probability("flush", method="monte_carlo", n=1e4, seed=1).count)
print(sh.exact_distribution(52, of="first(ace)").mean)
print(sh.exact_distribution(of="pattern(rank)", cards=5, deck=sh.card_deck(6, 1, 1, True)).counts)
hands = sh.exact_distribution(2, of={"pair": "distinct(rank) == 1"})
print(sh.expected_value(hands, {"pair": 11, "other": -1}).mean)
table = {"players": 6, "shared": 5, "seed": 1}
print(sh.simulate_hands(1000, 2, of="highest(category)", **table).values)
print(sh.tally_hands(sh.deal_hands(100, 2, **table), of="players(aces >= 1)").counts)
print(sh.card_ranks(sh.deal_hands(2, 3, deck=die, seed=2)).tolist())
print(sh.evaluate_hands(["As Kd", "Qs 7d"], points).tolist())
print(sh.translate(sh.explain_probability("hearts == 2"), "zh-TW").fraction)
try:
    sh.probability("board(hearts) >= 2")
except ValueError as error:
    print(error.code, error.values["character"])

print(f"{sh.gof_test(sh.simulate_hands(5000, seed=1), method='conditional').pvalue:.6f}")
print(sh.gof_power([0.52, 0.48], [1, 1], power=0.8))
recorded = sh.read_hands("hands.csv", group="Deal", by="Seat")
print(recorded.shape, sh.audit_deals(recorded).parts[0].hands)
histories = sh.read_histories("histories.txt")
print(len(histories), list(histories.players["name"][:2]), sh.hole_cards(histories, game="holdem"))
print(f"{sh.all_in_luck(histories).pvalue:.3f}")

rows = {"two_pair": "category >= two_pair", "tens": "one_pair and leading_rank >= 10"}
print(sh.analyze_paytable(sh.paytable(rows=rows, pays={"two_pair": 3, "tens": 1})).expected_return)
game = sh.draw_game(seed=7)
print([game.draw(game.deal()[:2]).hand for _ in range(7)], game.score)
print(sh.showdown(["As Kd Qd Jc", "7h 7d 8c 9c"], board="2s 5s 7s Ts 3d", game="omaha"))
print(sh.equity(["As Ah", "Ks Qs Js"], game="stud", rules="hong_kong").wins)
print(sh.equity(["random", "15%"], method="monte_carlo", n=5000, seed=8).wins)
print(f"{sh.equity(['AhKh', 'QQ+, 77'], board='Qh 7h 2c', by='next_card').overall:.6f}")
for text in ("TT+, A2s+, T9s-65s, !AA", "5%-15%", "KK,[40%]KQs,KJs[/40%]", "100: KK, 40: KQs, KJs"):
    print(len(sh.hand_range(text).hands), f"{sum(sh.hand_range(text).weights):.1f}")
policy = sh.read_policy("policy.csv")
print([sh.decide(policy, hole, "", "").action for hole in ("7s 6s", "8s 7s", "5s 2d", "Ks Qs")])
print(sh.play_match([policy, "default"], 200, seed=9).mbb_per_hand)
