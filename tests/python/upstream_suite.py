"""A pytest plugin that makes runs of dpctl's and dpnp's own suites comparable."""

import faulthandler
import os
import random
import zlib
from pathlib import Path

import dpctl
import numpy
import pytest

# Generous, since a test may have to compile a large module first.
SECONDS_FOR_A_TEST = 300

outcomes = {}


def pytest_addoption(parser):
    parser.addoption("--one-in", type=int, default=1, help="run a fixed sample")
    parser.addoption("--without", help="leave out tests with this in their name")
    parser.addoption("--outcomes", type=Path, help="write each test's outcome here")


def pytest_configure(config):
    # Taken before pytest captures it, so that the stack of a hung test is seen.
    config.terminal_stderr = os.dup(2)


def pytest_sessionstart():
    """Stops unless the suite will run on the adapter and driver that were asked for."""
    try:
        devices = [dpctl.select_default_device(), *dpctl.get_devices()]
    except dpctl.SyclDeviceCreationError:
        raise pytest.UsageError("the adapter offers no device") from None
    if any(device.backend != dpctl.backend_type.level_zero for device in devices):
        raise pytest.UsageError(f"not only Level Zero devices: {devices}")
    mapped = Path("/proc/self/maps").read_text()
    for variable in ["UR_ADAPTERS_FORCE_LOAD", "ZE_ENABLE_ALT_DRIVERS"]:
        if os.path.realpath(os.environ[variable]) not in mapped:
            raise pytest.UsageError(f"{os.environ[variable]} is not loaded")


def stable_name(nodeid):
    """The test's name without the folder that the package is installed in."""
    return nodeid.rpartition("site-packages/")[2]


def checksum(item):
    return zlib.crc32(stable_name(item.nodeid).encode())


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if word := config.getoption("--without"):
        items[:] = [i for i in items if word not in stable_name(i.nodeid).lower()]
    # By name, not by position, which would keep meeting the same parameter of each test.
    one_in = config.getoption("--one-in")
    items[:] = [item for item in items if checksum(item) % one_in == 0]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    random.seed(checksum(item))
    numpy.random.seed(checksum(item))
    stderr = item.config.terminal_stderr
    faulthandler.dump_traceback_later(SECONDS_FOR_A_TEST, exit=True, file=stderr)
    try:
        return (yield)
    finally:
        faulthandler.cancel_dump_traceback_later()


def pytest_runtest_logreport(report):
    # Set-up, call and tear-down report separately. The first that does not pass decides.
    name = stable_name(report.nodeid)
    if outcomes.get(name, "passed") == "passed":
        expected_failure = report.skipped and hasattr(report, "wasxfail")
        outcomes[name] = "xfailed" if expected_failure else report.outcome


def pytest_sessionfinish(session):
    if path := session.config.getoption("--outcomes"):
        rows = (f"{outcome}\t{name}\n" for name, outcome in outcomes.items())
        path.write_text("".join(rows))
