"""Why a record was refused, in Chinese. The English is the error's own message, and its `fault` is the key here."""

from cubirds.cards.errors import CuBirdsError
from cubirds.cards.species import SPECIES

CHINESE = {
    # The file
    "not_text": "这个文件无法按文本读取，请把它另存为 UTF-8 编码",
    "too_large": "牌谱太大，最多 {most:,} 字节",
    "too_long": "这局太长，回放和复盘最多支持 {most:,} 步",
    "empty": "牌谱是空的",
    "not_a_record": "这不是牌谱：找不到“cubirds {version}”这一行。如果文件里有这一行，请把它另存为 UTF-8 编码",
    "second_record": "这里又开始了一份牌谱，而一个文件只能放一份",
    "newer_format": "牌谱格式 {given} 太新，这个版本只能读格式 {version}",
    "no_such_format": "没有 {given} 这种牌谱格式",
    # Its header and notes
    "line_form": "这一行应写成“{form}”",
    "missing_line": "牌谱开头缺少“{keyword}”这一行",
    "late_line": "“{keyword}”应写在第一步之前",
    "repeated_line": "“{keyword}”在第 {earlier} 行已经写过了",
    "two_starts": "“position”用来代替“players”“seed”和“first”，不能和它们同时出现",
    "after_result": "“result”必须是最后一行",
    "two_names": "座位 {seat} 已经有名字了",
    "player_count": "一局只能有 2 到 5 名玩家",
    "no_such_seat": "没有这个座位，座位号是 0 到 {last}",
    "bad_seed": "种子应是非负整数，或由 0-9、a-z 和 - 组成的 1 到 64 个字符",
    # Moves
    "not_a_move": "看不懂“{typed}”，每一步应以打出、补牌、抽牌、飞回家或跳过开头",
    "long_move": "这不是一步牌：它超过了 {most} 个字符",
    "move_form": "这一步应写成{example}",
    "no_such_row": "没有第 {row} 排，只有第 1 到 4 排",
    "no_such_species": "没有“{typed}”这种鸟，请写鸟名或字母 F O T D P M W R",
    "game_over": "这局已经结束，不能再走“{move}”",
    "wrong_phase": "现在不能走“{move}”，{asked}",
    "not_in_hand": "不能走“{move}”：手牌里没有{bird}",
    "too_few": "不能走“{move}”：至少要 {needed} 张{bird}才能飞回家，手牌里只有 {held} 张",
    # The shape of a position
    "not_json": "局面不是有效的 JSON",
    "not_an_object": "局面应是带字段名的 JSON 对象",
    "missing_field": "局面缺少“{field}”字段",
    "not_a_phase": "“phase”应是 lay、refill、draw、flock 或 over",
    "not_a_list": "“{field}”应是有 {span} 项的列表",
    "not_a_number": "“{field}”应是 {span} 的整数",
    "not_cards": "“{field}”只能由字母 FOTDPMWR 组成，最多 110 个",
    # A position that no game can reach
    "wrong_copies": "牌数对不上：{bird}有 {count} 张，应为 {copies} 张",
    "known_not_held": "座位 {seat} 的已知手牌不全在其手牌里",
    "known_not_discarded": "“discard_known”里的牌不全在弃牌堆里",
    "empty_row": "第 {row} 排是空的",
    "split_row": "第 {row} 排的{bird}被隔开了，同种鸟总是连在一起",
    "refill_row": "“refill_row”在补牌阶段必须填写，其他阶段必须留空",
    "needless_refill": "第 {row} 排已有两种鸟，不需要补牌",
    "early_winners": "这局还没结束，不能有获胜者",
    "no_piles": "抽牌堆和弃牌堆都空了，不会有补牌或抽牌阶段",
    "already_won": "座位 {seat} 的鸟群区已经获胜，“phase”应是 over",
    "empty_hand": "座位 {seat} 此时不可能没有手牌",
    "two_winners": "有两个鸟群区都已获胜，可第一个获胜时这局就结束了",
    "not_over": "“phase”是 over，可是没有人把鸟集齐，牌也还够发",
    "wrong_winners": "按各家的鸟群区，“winners”应是 {winners}",
}

_EXAMPLES = {
    "lay": "“打出 鹦鹉 1 左”这样：种类、排、左或右",
    "refill": "“补牌 左”或“补牌 右”",
    "draw": "“抽牌”",
    "flock": "“飞回家 鹦鹉”这样",
    "pass": "“跳过”",
}
_ASKED = {"lay": "应该打出一种鸟", "refill": "应该选一端补牌", "draw": "应该抽牌或跳过", "flock": "应该飞回家或跳过"}
_PLACEHOLDERS = {
    "NUMBER": "数字",
    "SEED": "种子",
    "SEAT": "座位号",
    "NAME": "名字",
    "KEY": "名称",
    "VALUE": "内容",
    "REASON": "原因",
}
_LONGEST_QUOTE = 30


def in_chinese(error: CuBirdsError) -> str:
    """The cause alone, without its line."""
    facts = dict(error.facts)
    if "species" in facts:
        facts["bird"] = SPECIES[facts["species"]].chinese
    if "kind" in facts:
        facts["example"] = _EXAMPLES[facts["kind"]]
    if "phase" in facts:
        facts["asked"] = _ASKED[facts["phase"]]
    if "least" in facts:
        facts["span"] = " 到 ".join(map(str, sorted({facts["least"], facts["most"]})))
    if "form" in facts:
        for placeholder, word in _PLACEHOLDERS.items():
            facts["form"] = facts["form"].replace(placeholder, word)
    if "typed" in facts:
        typed = "".join(filter(str.isprintable, facts["typed"]))
        facts["typed"] = typed[:_LONGEST_QUOTE] + "…" * (len(typed) > _LONGEST_QUOTE)
    return CHINESE[error.fault].format(**facts) if error.fault in CHINESE else str(error)
