from tests.benchmarks.bots.duels import LADDER, report, report_thinking


def run():
    for pair in (
        ("hard", "random"),
        ("hard", "easy"),
        *LADDER,
        ("easy", "easy"),
        ("medium", "medium"),
        ("hard", "hard"),
    ):
        report("monopoly", *pair, 200)
    report_thinking("monopoly")
    report_thinking("monopoly", seats=4, cards="plus", turns=16, rounds=2)
