"""From what a player asks for to the terms that would follow."""

from zhaniao.app.matches.house_rules import HouseRules, differences
from zhaniao.app.protocol.room import ChangeRules, RulesChoice
from zhaniao.app.rooms.state import Room, Terms
from zhaniao.errors import InputError
from zhaniao.queries.naming import named_rules, named_setting
from zhaniao.rules import get_rules, resolved


def chosen_terms(rules: RulesChoice, hands: int | None) -> Terms:
    return Terms(HouseRules.of(rules.preset, rules.options), hands)


def proposed_terms(room: Room, motion: ChangeRules) -> Terms:
    """Return what is already agreed, with only that changed which the proposer changed."""
    start = chosen_terms(motion.since.rules, motion.since.hands) if motion.since else room.terms
    wanted = chosen_terms(_with_players(motion.rules, len(room.chairs)), motion.hands)
    if wanted.rules.built().players != len(room.chairs):
        raise InputError("server.players_fixed")
    return merged(room.coming_terms, start, wanted)


def merged(agreed: Terms, start: Terms, wanted: Terms) -> Terms:
    """Make in `agreed` the changes that lead from `start` to `wanted`."""
    hands = agreed.hands if wanted.hands == start.hands else wanted.hands
    old, new = start.rules, wanted.rules
    if (old.preset, old.built()) == (new.preset, new.built()):
        return Terms(agreed.rules, hands)
    if not agreed.rules.family == old.family == new.family:
        return Terms(new, hands)
    preset = agreed.rules.preset if new.preset == old.preset else new.preset
    options = resolved(agreed.rules.built()) | differences(old.built(), new.built())
    return Terms(HouseRules.of(preset, options), hands)


def _with_players(choice: RulesChoice, players: int) -> RulesChoice:
    """Set a preset that is chosen at a table to as many players as sit there, unless the choice says how many."""
    preset = named_rules(choice.preset).preset
    given = {named_setting(preset, *setting)[0] for setting in choice.options.items()}
    if "players" in given or "players" not in resolved(get_rules(preset)):
        return choice
    return RulesChoice(preset, {"players": players} | choice.options)
