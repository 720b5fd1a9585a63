"""Two servers behind one real Caddy, of which one is killed."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack
from pathlib import Path

from tools.benchmark.serve.load import PACE, percentiles
from tools.benchmark.serve.people import Party, Totals, faults, playing, until, until_here
from tools.benchmark.serve.process import on_one_core, require_no_complaint
from tools.benchmark.serve.tables import lay_tables
from tools.served import behind_caddy, free_port


async def two_servers(folder: Path, tables: int = 20, seconds: int = 15) -> AsyncIterator[str]:
    """Each has so many tables, which play for so long before the kill and after it."""
    port = free_port()
    urls = {name: f"https://localhost:{port}/{name}/" for name in ("one", "two")}
    totals = {name: Totals() for name in urls}
    parties = {
        name: [Party(url, key, tokens, totals[name], PACE) for key, tokens in lay_tables(folder / name, tables)]
        for name, url in urls.items()
    }
    flags = "--connections-per-address", str(8 * tables)  # to Caddy, everybody here has one address
    with ExitStack() as running:
        one, two = (
            running.enter_context(on_one_core(folder / name, *flags, "--public-url", url)) for name, url in urls.items()
        )
        trust = running.enter_context(behind_caddy(folder, port, {"/one*": one, "/two*": two}))
        async with playing([*parties["one"], *parties["two"]], trust):
            await asyncio.sleep(seconds)
            two.process.kill()
            two.process.wait()
            await until(lambda: not any(party.is_here for party in parties["two"]))
            restarted = on_one_core(folder / "two", *flags, "--public-url", urls["two"], listen=two.listen)
            await asyncio.to_thread(running.enter_context, restarted)  # while the first server's people play on
            await until_here(parties["two"])
            await asyncio.sleep(seconds)
    log = (folder / "caddy.log").read_text(encoding="utf-8")
    for name, played in totals.items():
        require_no_complaint(folder / name)
        again = played.connections - 4 * tables
        yield f"Server {name}: {played.cards} cards, {faults(parties[name])}; connections made again: {again}"
        yield f"From a move to the others seeing it: {percentiles(played.waits)}"
    everybody = [party for name in urls for party in parties[name]]
    secrets = [party.key for party in everybody] + [person.token for party in everybody for person in party.people]
    yield f"Links and tokens in {len(log.splitlines())} lines of Caddy's log: {sum(each in log for each in secrets)}"
