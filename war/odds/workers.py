"""Tasks shared among processes, with the answers kept in order.

`multiprocessing.Pool` waits for ever when a worker is killed, and its workers can outlive a
killed parent. Here each worker has one pipe, and either side stops when the other end closes.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

Task = TypeVar("Task")
Reply = TypeVar("Reply")

# A connection's class differs from system to system.
_Pipe = Any

# Windows cannot wait on many more pipes than this.
_MOST_WORKERS = 60 if sys.platform == "win32" else sys.maxsize
# How many tasks a worker may get ahead of a slow one, whose answer the others' must wait for.
_LEAD = 4


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    job: Callable[[Task], Reply], tasks: Iterable[Task], workers: int
) -> Generator[Reply, None, None]:
    """`map(job, tasks)` on that many processes; one means this one. Closing it ends them."""
    if workers == 1:
        yield from map(job, tasks)
        return
    with ExitStack() as running:
        with _interrupts_held():
            pipes = [
                running.enter_context(_worker(job)) for _ in range(min(workers, _MOST_WORKERS))
            ]
        try:
            yield from _share_out(iter(tasks), pipes)
        except (EOFError, ConnectionError):
            raise ChildProcessError("a worker process stopped before it had finished") from None


def _share_out(tasks: Iterator[Task], idle: list[_Pipe]) -> Iterator[Any]:
    most_ahead = _LEAD * len(idle)
    busy: dict[_Pipe, int] = {}
    answers: dict[int, Any] = {}
    sent = given = 0
    while True:
        while idle and sent - given < most_ahead and (task := next(tasks, None)) is not None:
            pipe = idle.pop()
            pipe.send(task)
            busy[pipe] = sent
            sent += 1
        if given in answers:
            yield answers.pop(given)
            given += 1
        elif not busy:
            return
        else:
            ready: list[_Pipe] = wait(busy)
            for pipe in ready:
                answers[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)


@contextmanager
def _worker(job: Callable[[Task], Reply]) -> Iterator[_Pipe]:
    # Spawning works alike on every system, and a spawned worker holds no other worker's pipe open.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(job, theirs), daemon=True)
    with ours:
        with theirs:
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _serve(job: Callable[[Task], Reply], pipe: _Pipe) -> None:
    # Ctrl-C reaches every process in the terminal. The parent alone acts on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(job(pipe.recv()))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C. Workers inherit this, so none prints a traceback while it is starting."""
    if sys.platform == "win32":
        yield
    else:
        # The first worker would start this helper, and starting it lets Ctrl-C through again.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
