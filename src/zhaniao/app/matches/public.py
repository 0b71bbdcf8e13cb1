"""A stored match as it is sent."""

from zhaniao.app.matches.house_rules import HouseRules
from zhaniao.app.matches.model import MatchHeading, Participant, PlayedHand, StoredMatch
from zhaniao.app.protocol.match import MatchState, MatchSummary
from zhaniao.app.protocol.room import HandResult, MemberId, MemberState, RulesChoice


def rules_choice(rules: HouseRules) -> RulesChoice:
    return RulesChoice(*rules.from_preset())


def hand_result(match: StoredMatch, hand: PlayedHand) -> HandResult:
    return HandResult(
        id=hand.id,
        number=hand.number,
        players=hand.players,
        members=hand.members,
        points=hand.points,
        winners=tuple(win.member for win in hand.wins),
        giver=hand.wins[0].giver if hand.wins else None,
        patterns=tuple(win.patterns for win in hand.wins),
        family=match.rules[hand.rules].family,
        match=match.number,
        ended=hand.ended,
    )


def hand_results(match: StoredMatch) -> tuple[HandResult, ...]:
    return tuple(hand_result(match, hand) for hand in match.hands)


def ranking(match: MatchHeading) -> tuple[MemberState, ...]:
    return tuple(map(member_state, match.people))


def member_state(person: Participant) -> MemberState:
    return MemberState(
        id=person.id,
        name=person.name,
        bot=person.bot.level if person.bot else None,
        bot_number=person.bot.name_number if person.bot else None,
        total=person.total,
        turtles=person.turtles,
        avatar=person.avatar,
    )


def match_state(match: StoredMatch) -> MatchState:
    return MatchState(
        id=match.id,
        number=match.number,
        solo=match.solo,
        started=match.started,
        finished=match.finished,
        rules=tuple(map(rules_choice, match.rules)),
        members=ranking(match),
        results=hand_results(match),
        circle=match.circle,
    )


def match_summary(match: MatchHeading, you: MemberId) -> MatchSummary:
    return MatchSummary(
        id=match.id,
        solo=match.solo,
        started=match.started,
        finished=match.finished,
        played=match.played,
        rules=rules_choice(match.rules[-1]),
        members=ranking(match),
        you=you,
    )
