"""Change notices for code that has no Qt."""

from collections.abc import Callable


class Listeners:
    """Called at once, in the order that they were connected, on the thread that emits."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def connect(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def disconnect(self, listener: Callable[[], object]) -> None:
        self._listeners = [each for each in self._listeners if each != listener]

    def emit(self) -> None:
        for listener in tuple(self._listeners):
            listener()
