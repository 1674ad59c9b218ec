// Fonts, the page's own messages, input methods and speech. No test relies on a translation.

import assert from "node:assert/strict";
import { cp, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { awaitFrames } from "./harness/in-page.js";
import { until } from "./harness/tab.js";
import { browserTest, DESK, SITE } from "./harness/world.js";

const JAPANESE_DESK = { ...DESK, locale: "ja-JP" };

function fontsSent({ host }) {
    return host.sent.flatMap(({ name }) => name.match(/[^/]*\.otf$/) ?? []);
}

function pageLanguage(tab) {
    return tab.page.locator("html").getAttribute("lang");
}

function keptFonts(tab) {
    return tab.page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys()).at(-1))).keys();
        return requests.map(({ url }) => url).filter((url) => url.endsWith(".otf"));
    });
}

// Notes each character that the browser is asked to draw.
function watchPainting() {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = "";
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        window.painted += text;
        fillText.call(this, text, ...place);
    };
}

function compose(tab, text) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    return tab.devtools.send("Input.imeSetComposition", { text, ...caret });
}

function spoken(tab) {
    return tab.page.locator("[aria-live]").textContent();
}

async function focusLanguage(tab) {
    await tab.click("Settings");
    while (!(await tab.labels()).includes("Language")) {
        await tab.page.keyboard.press("PageDown");
    }
    while (!(await tab.widget("Language")).focused) {
        await tab.page.keyboard.press("Tab");
    }
}

browserTest("a language's font is fetched when it is chosen, and no other", DESK, async (world) => {
    await world.context.addInitScript(watchPainting);
    const tab = await world.open("");
    await focusLanguage(tab);
    assert.equal(await pageLanguage(tab), "en");
    for (let presses = 0; (await pageLanguage(tab)) !== "ru"; presses++) {
        assert.ok(presses < 12);
        await tab.page.keyboard.press("ArrowRight");
    }
    await tab.page.evaluate(awaitFrames);
    assert.deepEqual(fontsSent(world), []);

    let release;
    const held = new Promise((resolve) => (release = resolve));
    world.host.gate = (name) => name.endsWith(".otf") && held;
    await tab.page.keyboard.press("ArrowRight");
    assert.equal(await pageLanguage(tab), "ja");
    await until(async () => (await tab.workIn(500)).draws === 0);
    // The list's own names are in the program.
    assert.doesNotMatch(await tab.page.evaluate(() => window.painted), /[日本語]/);
    release();
    await until(() => tab.page.evaluate(() => window.work.draws > 0));
    assert.deepEqual(fontsSent(world), ["NotoSans-ja.otf"]);

    // The page knows it even where the program cannot run.
    await world.context.addInitScript(() => delete window.DecompressionStream);
    await tab.reload();
    await tab.panel().waitFor();
    assert.equal(await pageLanguage(tab), "ja");
});

browserTest("the browser's language gets its font, which is kept", JAPANESE_DESK, async (world) => {
    const tab = await world.open("");
    assert.equal(await pageLanguage(tab), "ja");
    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await until(async () => (await keptFonts(tab)).length === 1);
    assert.deepEqual(fontsSent(world), ["NotoSans-ja.otf"]);
    await world.context.close();
    world.host.stop();

    await world.launch();
    await world.context.setOffline(true);
    const offline = await world.newTab();
    const [response] = await Promise.all([
        offline.page.waitForResponse(/NotoSans-ja\.otf/),
        offline.go(),
    ]);
    assert.ok(response.ok());
    await offline.reach("menu");
});

browserTest("without its font the game goes on, and asks again", JAPANESE_DESK, async (world) => {
    let requests = 0;
    world.host.gate = (name) => assert.ok(!name.endsWith(".otf") || ++requests > 1);
    const tab = await world.open("");
    await tab.hear("is not a font");
    await tab.page.keyboard.press("Tab");
    assert.ok((await tab.workIn(500)).draws > 0);
    assert.equal(requests, 1);
    assert.match(world.problems.pop(), /404/);

    await tab.page.evaluate(() => dispatchEvent(new Event("online")));
    await until(() => fontsSent(world).length === 1);
});

browserTest(
    "the page's messages are in the browser's language, as text",
    { ...DESK, locale: "pt-PT" },
    async (world) => {
        const site = join(world.scratch, "site");
        await cp(SITE, site, { recursive: true });
        const version = (await readdir(site)).find((name) => name.startsWith("v-"));
        const messages = {
            "Boardwalk has no game called “{name}”.": "<b>{name}</b>?",
            "Go to the pier": "Píer",
        };
        await writeFile(
            join(site, version, "messages.js"),
            `export default ${JSON.stringify({ de: {}, pt_BR: messages })};`,
        );
        world.host.folder = site;
        const tab = await world.newTab();
        await tab.go("game=chess");
        await tab.page.getByRole("button", { name: "Píer" }).waitFor();
        assert.match(await tab.panel().textContent(), /<b>chess<\/b>\?$/);
        assert.equal(await pageLanguage(tab), "pt-BR");
    },
);

browserTest("a Japanese name is composed, drawn and spoken", DESK, async (world) => {
    await world.context.addInitScript(watchPainting);
    const tab = await world.open("");
    await until(async () => (await spoken(tab)).includes("Shooting Gallery"));
    assert.equal(await tab.page.evaluate(() => document.activeElement.role), "application");
    await tab.click("Players");
    await tab.click("New player");
    assert.equal(await tab.page.evaluate(() => window.painted), "");

    // It is longer than any name may be, until it is converted.
    await tab.page.keyboard.type("<i>");
    await compose(tab, "わたなべ".repeat(9));
    await compose(tab, "渡邉");
    await until(async () => (await tab.page.evaluate(() => window.painted)).includes("邉"));
    assert.ok((await tab.page.locator("#typing").boundingBox()).x > DESK.viewport.width / 4);
    for (const key of ["Backspace", "Escape", "Enter"]) {
        const event = { type: "rawKeyDown", key, code: key, windowsVirtualKeyCode: 229 };
        await tab.devtools.send("Input.dispatchKeyEvent", event);
    }
    await tab.page.keyboard.insertText("渡邉");
    await tab.page.keyboard.press("F1");
    await until(async () => (await spoken(tab)).includes("<i>渡邉"));

    // A click on OK takes what is still being composed.
    await compose(tab, "한");
    await tab.click("OK");
    await until(async () => (await tab.status()).player === "<i>渡邉한");
    assert.deepEqual(fontsSent(world), []);
});
