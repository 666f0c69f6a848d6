import asyncio

from hasteworte.server.hosting.batches import Batches


def test_callers_share_a_batch_and_each_gets_its_own_result():
    seen = []

    def double(items):
        seen.append(len(items))
        return [2 * item for item in items]

    async def run():
        batches = Batches(double)
        return await asyncio.gather(*map(batches.call, range(130)))

    assert asyncio.run(run()) == list(range(0, 260, 2))
    assert seen == [100, 30]


def test_a_failure_ends_its_own_batch_alone():
    async def run():
        batches = Batches(lambda items: [6 // item for item in items])
        failed = await asyncio.gather(batches.call(0), batches.call(1), return_exceptions=True)
        return [type(error) for error in failed], await batches.call(3)

    assert asyncio.run(run()) == ([ZeroDivisionError] * 2, 2)


def test_nothing_is_done_for_a_caller_who_has_left():
    seen = []

    async def run():
        batches = Batches(lambda items: seen.extend(items) or items)
        gone, staying = (asyncio.create_task(batches.call(name)) for name in ("gone", "staying"))
        await asyncio.sleep(0)
        gone.cancel()
        return await staying

    assert [asyncio.run(run())] == seen == ["staying"]
