"""`whist serve`: host many tables, with no window, until the process is told to stop."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import closing, suppress

from whist.commands.terminal import complain, show
from whist.net.network import CannotListen, in_url, listen
from whist.net.serve.app import SPARE_CONNECTIONS, TableServer
from whist.net.serve.options import ServeOptions
from whist.net.serve.storage import TableStorage
from whist.net.serve.tables import TableDirectory
from whist.net.serve.workers import PolledPool
from whist.store.folder import usual_data_folder
from whist.store.limits import cause_of
from whist.store.served_tables import ServedTables
from whist.store.trace import Trace
from whist.words.serve import CannotServe, ServerLog

SECONDS_BETWEEN_COLLECTIONS = 60  # of garbage, at the least
# Objects made since the last, less those freed.
WORTH_COLLECTING = 50_000  # about 5 MiB
CANNOT_WAIT = 1_000_000


class CannotStartServer(Exception):
    """The server cannot start. The message says why, in one line."""


def serve(options: ServeOptions) -> int:
    """Raises CannotStartServer."""
    danger = options.danger()
    if danger:
        raise CannotStartServer(danger)
    try:
        listener = listen(*options.listen)
    except CannotListen as trouble:
        raise CannotStartServer(str(trouble)) from trouble
    folder = options.data_dir or usual_data_folder()
    with listener:
        try:
            trace = Trace(options.trace)
        except OSError as error:
            raise CannotStartServer(CannotServe.FILE(file=options.trace, cause=cause_of(error))) from error
        try:
            file = ServedTables(folder)
        except OSError as error:
            raise CannotStartServer(CannotServe.FILE(file=folder, cause=cause_of(error))) from error
        _allow_open_files(options.max_connections + 2 * SPARE_CONNECTIONS)
        with closing(trace):
            asyncio.run(_run(options, listener, file, trace))
    return 0


async def _run(options: ServeOptions, listener: socket.socket, file: ServedTables, trace: Trace) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, where Ctrl-C stops it
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    with closing(TableStorage(file)) as storage, closing(PolledPool(options.workers, complain)) as pool:
        tables = TableDirectory(storage, pool, options.speed, trace if options.trace else None, _log)
        async with TableServer(options, tables, storage).serving(listener):
            local_url = f"http://{in_url(options.listen[0])}:{listener.getsockname()[1]}/"
            show(ServerLog.LISTENING(url=local_url))
            if options.public_url:
                show(ServerLog.PUBLIC(url=options.public_url))
            if options.public_url and not options.proxy:
                complain(ServerLog.NO_PROXY())
            sys.stdout.flush()
            collecting = asyncio.create_task(_collect_garbage_seldom())
            await stop.wait()
            collecting.cancel()


async def _collect_garbage_seldom() -> None:
    """A collection stops every table. By default, with 200 tables, one of 10 to 60 ms comes twice a second.

    This goes by the clock, or one client's unread messages could bring them on.
    """
    gc.freeze()
    gc.set_threshold(CANNOT_WAIT, 1, 1)
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_COLLECTIONS)
        if gc.get_count()[0] > WORTH_COLLECTING:
            gc.collect()


def _log(report: str) -> None:
    for line in report.splitlines():
        complain(line)


def _allow_open_files(count: int) -> None:
    """Many systems start a process with room for fewer files than it may have connections."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if most < 0 else min(count, most), most))
