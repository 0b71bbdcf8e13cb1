"""The one kernel that Python calls in training. Two would each compile all of play and of the expert."""

from zhaniao.bots.expert.kernels.layout import Packed
from zhaniao.kernels import kernel
from zhaniao.training.kernels.reader_samples import watch_hand
from zhaniao.training.kernels.rollout import play_hand


@kernel
def practise_hand(
    packed_rules: Packed,
    distance_tables: Packed,
    greedy_tables: Packed,
    network: Packed,
    game: Packed,
    seat: int,
    practice: Packed,
    samples: Packed,
    looks: Packed,
    reader_samples: Packed,
) -> tuple[float, int]:
    """Play a hand, and return its points and how many samples it wrote: the reader's if there are any `looks`."""
    if len(looks):
        return 0.0, watch_hand(
            packed_rules,
            distance_tables,
            greedy_tables,
            network,
            game,
            seat,
            practice.rivals,
            looks,
            reader_samples,
        )
    points = play_hand(packed_rules, distance_tables, greedy_tables, network, game, seat, practice, samples)
    return points, practice.played.count
