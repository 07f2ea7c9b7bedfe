"""Work shared among processes, with its results in order."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from multiprocessing.pool import AsyncResult, Pool
from typing import TypeVar

from ..errors import PyramidError

Task = TypeVar("Task")
Answer = TypeVar("Answer")

AHEAD = 8
"""Batches handed out for each process, so that a slow one idles no other."""
LARGEST_BATCH = 50


def in_order(work: Callable[[Task], Answer], tasks: Iterable[Task], jobs: int) -> Iterator[Answer]:
    """Bad input is for `tasks` to refuse, and not `work`.

    `Pool.imap` would read all the tasks at once, and there may be two billion.
    """
    waiting: deque[AsyncResult[list[Answer]]] = deque()
    batch: list[Task] = []
    refusal = None
    # Ctrl-C is left to this process, which ends the others as it leaves the block.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            for count, task in enumerate(tasks):
                batch.append(task)
                # A few tasks may each be long. Many are quicker to do than to send one by one.
                if len(batch) > min(count // (AHEAD * jobs), LARGEST_BATCH):
                    waiting.append(pool.map_async(work, batch, len(batch)))
                    batch = []
                while waiting and (waiting[0].ready() or len(waiting) > AHEAD * jobs):
                    yield from waiting.popleft().get()
        except PyramidError as error:
            refusal = error  # It follows the answers before it, as it does with one process.
        waiting.append(pool.map_async(work, batch))
        for answers in waiting:
            yield from answers.get()
    if refusal:
        raise refusal
