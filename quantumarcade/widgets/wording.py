"""Words for dates and durations, which Home and the Class tab share."""

from datetime import date

from quantumarcade.text import tr, tr_plural


def when_due(due: date | None) -> str:
    if due is None:
        return tr("No due date")
    days = (due - date.today()).days
    if days < 0:
        return tr_plural("{count} day late", "{count} days late", -days)
    if days < 2:
        return tr("Due tomorrow") if days else tr("Due today")
    return tr_plural("Due in {count} day", "Due in {count} days", days)


def minutes_and_seconds(seconds: float) -> str:
    return f"{round(seconds) // 60}:{round(seconds) % 60:02}"
