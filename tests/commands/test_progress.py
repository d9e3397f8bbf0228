"""What long work says of its progress when stderr is a log."""

from astrokm.cli import progress


def test_a_log_gets_the_time_left_now_and_then(monkeypatch, capsys):
    clock_s = iter([0, 10, 20, 310, 320, 910])
    monkeypatch.setattr(progress, "monotonic", lambda: next(clock_s))
    report = progress.ProgressReport()
    for done in (20, 21, 30, 31, 50):
        report(done, 100)
    assert capsys.readouterr().err.splitlines() == [
        "30% done, about 0:35:00 left",
        "50% done, about 0:25:00 left",
    ]
