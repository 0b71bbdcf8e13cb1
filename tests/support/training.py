"""Training that is cheap enough for a test."""

from zhaniao.training import evaluation, run


def shorten_batches(monkeypatch):
    """A round then plays a tenth of the hands that it reports."""
    for module in (run, evaluation):
        monkeypatch.setattr(module, "BATCH_HANDS", 24)
