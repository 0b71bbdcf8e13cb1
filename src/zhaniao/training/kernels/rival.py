"""The bots that sit in a hand of practice: `greedy`, or the network at its best."""

from zhaniao.bots.expert.kernels.appraisal import appraise, best_move
from zhaniao.bots.expert.kernels.layout import Packed
from zhaniao.compiled_play.greedy import greedy_choice
from zhaniao.kernels import kernel


@kernel
def choice(
    packed_rules: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    network: Packed,
    by_network: bool,
    game: Packed,
    workspace: Packed,
) -> int:
    if not by_network or workspace.move_count == 1:
        return greedy_choice(packed_rules, distance_tables, greedy_tables, game, workspace)
    appraise(packed_rules, distance_tables, network, game.table, game.asked, workspace)
    return best_move(workspace)
