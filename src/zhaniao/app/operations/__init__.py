"""Every request that the application answers, a module for each part.

This one table gives a server its routes, the phone edition its dispatch, and the client its types.
"""

from typing import Final

from zhaniao.app.operations import (
    books,
    challenges,
    circles,
    coach,
    learning,
    manual,
    matches,
    queries,
    replays,
    results,
    reviews,
    rules,
    study,
    tables,
)

OPERATIONS: Final = tuple(
    operation
    for part in (
        queries,
        study,
        tables,
        matches,
        rules,
        manual,
        books,
        circles,
        results,
        coach,
        replays,
        reviews,
        learning,
        challenges,
    )
    for operation in part.operations
)
