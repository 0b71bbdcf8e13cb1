"""Changing what a seat cannot see."""

from zhaniao.tiles import count


def reshuffle_hidden(table, viewer, random):
    """Deal the wall and the other seats' concealed tiles anew, in place. The hand cannot be played on after it."""
    others = table.others(viewer)
    tiles = table.wall + [tile for seat in others for tile in table.hands[seat]]
    random.shuffle(tiles)
    for seat in others:
        hand = [tiles.pop() for _ in table.hands[seat]]
        if seat == table.turn and table.drawn is not None:
            table.drawn = hand[0]
            table.last_taken = (seat, hand[0])
        table.hands[seat], table.counts[seat] = sorted(hand), count(hand)
        table.marks[seat] = table.known_marks[seat] = {"passed": random.randrange(3)}
    table.wall = tiles
