"""Installs conda-forge packages: conda_install.py PREFIX DOWNLOADS SPEC..."""

import asyncio
import os
import sys
from pathlib import Path

import rattler


async def install(prefix: Path, downloads: Path, specs: list[str]) -> None:
    records = await rattler.solve(
        ["conda-forge"],
        specs,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) // 10**6
    print(f"Fetching {len(records)} packages, {megabytes} MB", flush=True)
    await rattler.install(records, prefix, cache_dir=downloads / "packages")


if __name__ == "__main__":
    asyncio.run(install(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:]))
    # rattler's threads may still call into Python, which crashes an interpreter that shuts down.
    os._exit(0)
