import asyncio
from threading import Event

import pytest

from hasteworte.hosting.lanes import Lanes


def test_each_caller_gets_its_own_outcome():
    async def run():
        lanes = Lanes(1)
        calls = (lanes.call(lambda n=n: 6 // n) for n in (1, 0, 3))
        return await asyncio.gather(*calls, return_exceptions=True)

    first, second, third = asyncio.run(run())
    assert (first, type(second), third) == (6, ZeroDivisionError, 2)


@pytest.mark.parametrize("stuck", [1, 3])
def test_a_job_that_is_stuck_is_overtaken(stuck):
    async def run():
        lanes, free = Lanes(4), Event()
        waiting = [lanes.call(lambda: free.wait(30)) for _ in range(stuck)]
        return await asyncio.gather(*waiting, lanes.call(free.set))

    assert asyncio.run(run()) == [True] * stuck + [None]
