// A test's own host, browser profile and scratch folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { startHost } from "./host.js";
import { Tab } from "./tab.js";

export const ROOT = new URL("../../../", import.meta.url).pathname;
export const SITE = join(ROOT, "build/web");

export const DESK = { viewport: { width: 800, height: 500 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const BROWSER = {
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
    args: [
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
    ],
};

// What the desktop's program prints.
export function desktop(...words) {
    return execFileSync(join(ROOT, "build/test/boardwalk"), words).toString();
}

export async function createWorld(device) {
    const scratch = await mkdtemp(join(tmpdir(), "boardwalk-web-"));
    const world = { scratch, host: await startHost(SITE), problems: [] };
    world.launch = async () => {
        world.context = await chromium.launchPersistentContext(join(scratch, "profile"), {
            ...BROWSER,
            locale: "en-US",
            ...device,
            args: [...BROWSER.args, ...(device.args ?? [])],
        });
    };
    world.newTab = () => Tab.create(world.context, world.host.address, world.problems);
    world.open = async (query, phase = query ? "waiting" : "menu") => {
        const tab = await world.newTab();
        await tab.go(query);
        await tab.reach(phase);
        return tab;
    };
    // With no chance to finish anything, so the command is never answered.
    world.crash = async () => {
        const devtools = await world.context.browser().newBrowserCDPSession();
        await Promise.race([
            world.context.waitForEvent("close"),
            devtools.send("Browser.crash").catch(() => {}),
        ]);
    };
    world.close = async () => {
        await world.context.close();
        world.host.stop();
        await rm(scratch, { recursive: true, maxRetries: 5 });
    };
    await world.launch();
    return world;
}

// It also fails on any error in the console.
export function browserTest(name, device, body) {
    test(name, async () => {
        const world = await createWorld(device);
        try {
            await body(world);
            assert.deepEqual(world.problems, []);
        } finally {
            await world.close();
        }
    });
}
