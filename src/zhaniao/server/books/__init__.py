"""Score books on the server. A book's id, which is in its link, reads it; its keeper code writes to it."""

from zhaniao.scorebook import Book
from zhaniao.scorebook.preview import BookPreview
from zhaniao.server.books.library import BookSave, BookState
from zhaniao.server.books.routes import router

WIRE = (Book, BookState, BookSave, BookPreview)

__all__ = ["WIRE", "router"]
