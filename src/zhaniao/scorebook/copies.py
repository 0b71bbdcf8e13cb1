"""Compares two copies of one book, so that neither takes the other's place unless nothing is lost."""

from msgspec import Struct

from zhaniao.scorebook.entries import Book, Id


class Loss(Struct, frozen=True):
    """What a book has that another copy of it does not."""

    missing: tuple[Id, ...]
    changed: tuple[Id, ...]
    """Rows that the other has in another form or order. Nothing in a book says which form is the later."""
    cover: bool
    """The other has another title, date or name."""

    def __bool__(self) -> bool:
        return bool(self.missing or self.changed or self.cover)


def loss(kept: Book, incoming: Book) -> Loss:
    """Find what would be lost if `incoming` took the place of `kept`."""
    theirs, ours = ({entry.id: entry for entry in book.entries} for book in (incoming, kept))
    shared = [entry for entry in kept.entries if entry.id in theirs]
    in_their_order = [entry for entry in incoming.entries if entry.id in ours]
    old, new = kept.cover, incoming.cover
    return Loss(
        missing=tuple(row for row in ours if row not in theirs),
        changed=tuple(one.id for one, other in zip(shared, in_their_order, strict=True) if one != other),
        cover=(old.title, old.date, old.people) != (new.title, new.date, new.people[: len(old.people)]),
    )
