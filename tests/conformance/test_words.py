"""Whatever a family's options, hands and payments name has words in every language."""

from tests.support.random_play import played
from zhaniao.engine.events import CalledFalsely, Paid, Refused
from zhaniao.locales import LANGUAGES, text
from zhaniao.rules import FAMILIES, book_rules, get_rules, option_table


def keys_of_options(family):
    yield from (f"terms.family.{family}", f"terms.unit.{family}.value", f"house.about.{family}")
    for preset in FAMILIES[family].presets:
        yield from (f"terms.preset.{preset}", f"terms.preset_help.{preset}")
        if FAMILIES[family].book:
            form = book_rules(get_rules(preset)).form
            yield from (f"terms.pattern.{family}.{chip.id}" for chip in form.chips)
            yield from (f"book.group.{chip.group}" for chip in form.chips)
    for key in option_table(get_rules(family)):
        yield from (f"options.{family}.{key}.name", f"options.{family}.{key}.help")


def keys_of_play(family):
    for event in (event for seed in range(60) for event in played(family, seed).table.log):
        if isinstance(event, Refused | CalledFalsely):
            yield f"terms.refusal.{event.refusal.reason}"
        elif isinstance(event, Paid):
            paid = event.settlement
            yield f"terms.settlement.{paid.kind}"
            yield from (
                f"terms.pattern.{family}.{line.id}" for score in paid.scores for line in score.patterns
            )
            yield from (f"terms.term.{term.id}" for transfer in paid.transfers for term in transfer.terms)


def test_every_word_exists(family):
    for key in {*keys_of_options(family), *keys_of_play(family)}:
        for language in LANGUAGES:
            assert text(language, key, count=1, have=1, need=2), key
