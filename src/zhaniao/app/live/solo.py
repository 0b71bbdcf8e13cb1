"""What the one player is shown of a hand against bots that no host keeps."""

from zhaniao.app.live.aids import aids_at
from zhaniao.app.live.auto_answers import passes_unclaimed
from zhaniao.app.protocol.play import Prompt
from zhaniao.app.protocol.solo import SoloHand
from zhaniao.app.rooms.public import rule_facts
from zhaniao.app.timing import Timing
from zhaniao.engine.deal import Deal
from zhaniao.engine.events import feed
from zhaniao.engine.scoring import Seat


def solo_hand(deal: Deal, seat: Seat) -> SoloHand:
    """Show `seat` a deal as `play_solo` leaves it."""
    rules, view, prompt, aids = deal.rules, deal.view(seat), None, None
    if offers := deal.offers.get(seat):
        passes = passes_unclaimed(rules.assist, seat, offers, view.live)
        # The id counts only this seat's moves, since a gap would betray a bot's private choice.
        made = sum(move.seat == seat for move in deal.moves)
        prompt = Prompt(str(made), offers, False, Timing.unclaimed if passes else None)
        aids = aids_at(rules, view, prompt) if rules.assist else None
    return SoloHand(rule_facts(rules), seat, tuple(feed(deal.table.log, seat)), prompt, aids)
