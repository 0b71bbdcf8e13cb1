"""The one error for input that a person can correct."""

from collections.abc import Mapping

from zhaniao.locales import Language, text


class InputError(ValueError):
    """Bad input. It holds a locale key and its arguments, so that it can be told in any language."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments

    def message(self, language: Language = "en") -> str:
        return sentence(language, self.key, self.arguments)

    def __str__(self) -> str:
        return self.message()


def sentence(language: Language, key: str, arguments: Mapping[str, str | int]) -> str:
    """Word an error. An argument called `nearest` is a suggestion, which follows the fault."""
    fault = text(language, key, **arguments)
    return text(language, "rules.nearest", fault=fault, **arguments) if "nearest" in arguments else fault
