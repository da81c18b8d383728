"""Why the better move is better, as (English, Simplified Chinese). The page's sentences are in `web/words`."""

from cubirds.coach.reasons import Code

_ONLY_AFTER = "after the played move, but not after the better one."

_SENTENCES: dict[Code, tuple[str, str]] = {
    "wins_collection": (
        "The better move wins this turn, with a flock of {cards}.",
        "更好的走法能让 {cards}飞回家，本回合就获胜。",
    ),
    "wins_no_deal": (
        "The better move can empty the hand. Too few cards are left to deal, so the largest collection wins.",
        "更好的走法能出完手牌。剩下的牌不够发，收集的鸟最多的人获胜。",
    ),
    "avoids_no_deal": (
        "The better move keeps the game going, where a failed deal would lose it.",
        "更好的走法让游戏继续，否则会因牌不够发而输掉。",
    ),
    "discards_win": (
        "{name} could win with {cards} in hand. The better move can end the round, and discard them.",
        "{name}手里的 {cards}足以获胜。更好的走法能结束本轮，让这些牌被弃掉。",
    ),
    "stops_win": (
        "{name} could take {cards} from row {row} and win " + _ONLY_AFTER,
        "实战的走法让{name}有机会获得第 {row} 排的 {cards}并获胜，更好的走法不会。",
    ),
    "stops_sure_win": (
        "{name} would have the cards to take {cards} from row {row} and win " + _ONLY_AFTER,
        "实战的走法让{name}用已知的手牌就能获得第 {row} 排的 {cards}并获胜，更好的走法不会。",
    ),
    "ends_round": (
        "The better move can empty the hand and end the round: another turn, and the others lose their cards.",
        "更好的走法能出完手牌、结束本轮：自己多一个回合，别人弃掉手牌。",
    ),
    "makes_flock": (
        "The better move leaves {cards} in hand: a flock that keeps {count}.",
        "选更好的走法，手里就有 {cards}，飞回家能收集 {count} 只。",
    ),
    "better_flock": (
        "The better move leaves {cards} in hand: a flock that does more for the collection.",
        "选更好的走法，手里就有 {cards}，这群鸟对获胜更有用。",
    ),
    "flock_now": (
        "The better move flies {cards} home, which brings a win nearer.",
        "更好的走法让 {cards}飞回家，离获胜更近。",
    ),
    "sets_up_win": (
        "The better move threatens to take {cards} from row {row} next turn, and win.",
        "选更好的走法，下回合就有机会获得第 {row} 排的 {cards}并获胜。",
    ),
    "second_flock": (
        "The better move leaves one more flock in hand, for a later turn: {cards}.",
        "选更好的走法，手里就多一群鸟，可以留到下回合飞回家：{cards}。",
    ),
    "denies_wanted": (
        "{name} could take {cards} from row {row} " + _ONLY_AFTER + " A flock of them would win.",
        "实战的走法让{name}有机会获得第 {row} 排的 {cards}，而这种鸟飞回家就能获胜。更好的走法不会。",
    ),
    "denies_flock": (
        "{name} could take {cards} from row {row} for a flock " + _ONLY_AFTER,
        "实战的走法让{name}有机会获得第 {row} 排的 {cards}凑成鸟群，更好的走法不会。",
    ),
    "keeps_round": ("The better move lets the round go on.", "更好的走法让本轮可以继续。"),
    "wait_for_big": (
        "The better move holds {cards} back: with {count} more they are a big flock, which keeps two.",
        "更好的走法把 {cards}留在手里：再多 {count} 张就是大鸟群，能收集 2 只。",
    ),
    "nears_win": (
        "The better move leaves {cards} in hand, only {count} short of a flock that wins.",
        "选更好的走法，手里就有 {cards}，再多 {count} 张就能飞回家获胜。",
    ),
    "nears_end": (
        "The better move leaves only {cards} to lay, so the next turn may end the round.",
        "选更好的走法，就只剩 {cards}要打，下回合有机会结束本轮。",
    ),
    "sets_up_flock": (
        "The better move prepares to take {cards} from row {row} next turn, for a flock.",
        "选更好的走法，下回合就有机会获得第 {row} 排的 {cards}凑成鸟群。",
    ),
    "may_draw_flock": (
        "The better move may complete a flock: {cards} in hand, and {count} more needed.",
        "更好的走法有机会凑成鸟群：手里有 {cards}，只差 {count} 张。",
    ),
    "nears_flock": (
        "The better move leaves {cards} in hand, only {count} short of a flock.",
        "选更好的走法，手里就有 {cards}，只差 {count} 张就能飞回家。",
    ),
    "takes_more": ("The better move takes more cards: {cards}.", "更好的走法获得的牌更多：{cards}。"),
    "allows_draw": (
        "The better move takes nothing, and so leaves the choice of drawing.",
        "更好的走法不会夹到牌，所以可以选择抽牌。",
    ),
    "draws": (
        "The better move adds to the hand, which gives more to lay and to flock.",
        "更好的走法补充了手牌，打牌和凑鸟群的选择更多。",
    ),
    "stays_small": (
        "The better move keeps the hand at {count}, which is easier to empty.",
        "更好的走法让手牌保持在 {count} 张，更容易出完。",
    ),
    "no_fact": (
        "No single fact tells the moves apart. {name} could next take {cards} from row {row} after the played move.",
        "两种走法的差别没法用一条理由说清。选实战的走法，{name}就有机会获得第 {row} 排的 {cards}。",
    ),
    "no_fact_no_reply": (
        "No single fact tells the moves apart, and the played move leaves the others nothing to take.",
        "两种走法的差别没法用一条理由说清，实战的走法也没给别人留下能夹的牌。",
    ),
}

REASONS = {f"why_{code}": sentences for code, sentences in _SENTENCES.items()}
