// Links that open a challenge.

import assert from "node:assert/strict";
import { until } from "./harness/tab.js";
import { browserTest, DESK } from "./harness/world.js";

browserTest(
    "a link opens its challenge, and a reload does not open it again",
    DESK,
    async (world) => {
        const tab = await world.open("utm_source=a&game=gallery&amp;Stage=tin-alley&seed=42).");
        const { stage, seed } = await tab.game("gallery");
        assert.deepEqual([stage, seed], ["tin-alley", "42"]);

        await tab.go("game=slide&daily");
        await tab.reach("waiting");
        assert.equal((await tab.game("slide")).daily, new Date().toISOString().slice(0, 10));
        await tab.click("Back to the pier");
        await tab.reach("menu");
        await tab.reload();
        await tab.reach("menu");
    },
);

browserTest(
    "a result offers its link",
    { ...DESK, permissions: ["clipboard-read", "clipboard-write"] },
    async (world) => {
        const tab = await world.open("game=slide&game-id=11-5");
        await tab.click("Start");
        await until(async () => {
            await tab.page.keyboard.press("ArrowRight");
            return (await tab.game("slide")).stage === "sliding";
        });
        await tab.click("Show me");
        await tab.click("Link");
        const link = await until(() => tab.page.evaluate(() => navigator.clipboard.readText()));
        assert.equal(link, `${world.host.address}?game=slide&game-id=11-5`);
    },
);

browserTest("a link that is wrong says why, and leads to the pier", DESK, async (world) => {
    const tab = await world.newTab();
    for (const [query, reason] of [
        ["game=benchmark", /“benchmark”/],
        ["game=gallery&stage=nowhere", /no stage called "nowhere"\.$/],
        ["game=snail&quality=ultra", /Quality needs low, medium or high/],
    ]) {
        await tab.go(query);
        await tab.page.getByText(reason).waitFor();
    }
    await tab.page.getByRole("button", { name: "Go to the pier" }).click();
    await tab.reach("menu");
});

browserTest("a link outlasts a download that fails", DESK, async (world) => {
    world.host.gate = (name) => assert.ok(!name.endsWith("pictures.bin"));
    const tab = await world.open("game=gallery&stage=tin-alley", "loading");
    await tab.page.getByText("could not be downloaded").waitFor();
    assert.match(world.problems.pop(), /404/);

    world.host.gate = () => {};
    await tab.page.getByRole("button", { name: "Reload" }).click();
    await tab.reach("waiting");
    assert.equal((await tab.game("gallery")).stage, "tin-alley");
});
