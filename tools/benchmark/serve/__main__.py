"""Print the figures of docs/serve.md."""

import argparse
import asyncio
import inspect
import resource
import shutil
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.serve.bad_network import bad_network
from tools.benchmark.serve.experts import experts
from tools.benchmark.serve.load import flood, kills, latency
from tools.benchmark.serve.soak import memory
from tools.benchmark.serve.two_servers import two_servers

PARTS: list[Callable[..., AsyncIterator[str]]] = [latency, flood, memory, kills, bad_network, experts, two_servers]
NEEDS = {"bad-network": ["ip", "nft", "vde_switch", "wirefilter"], "two-servers": ["caddy"]}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.serve", description=__doc__)
    parser.add_argument("--disk", type=Path, default=Path.home(), help="a folder on the disk to be used: not in memory")
    parts = parser.add_subparsers(dest="name", required=True)
    for part in PARTS:
        flags = parts.add_parser(part.__name__.replace("_", "-"), description=part.__doc__)
        flags.set_defaults(part=part)
        for size in inspect.signature(part).parameters.values():
            if size.annotation is int:
                flags.add_argument(f"--{size.name}", type=int, default=size.default, help="by default %(default)s")
            elif size.annotation is bool:
                flags.add_argument(f"--{size.name}", action="store_true")
    sizes = vars(parser.parse_args())
    missing = [tool for tool in NEEDS.get(sizes.pop("name"), []) if not shutil.which(tool)]
    if missing:
        parser.error(f"please install {', '.join(missing)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with TemporaryDirectory(prefix="whist-benchmark-", dir=sizes.pop("disk")) as folder:
        asyncio.run(_print(sizes.pop("part")(Path(folder), **sizes)))


async def _print(lines: AsyncIterator[str]) -> None:
    async for line in lines:
        print(line, flush=True)


if __name__ == "__main__":
    main()
