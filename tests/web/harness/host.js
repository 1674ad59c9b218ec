// A plain file host: no compression, no special headers, and the game under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";

const SUB_PATH = "/some/folder/";
const TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
};

// A test may change `folder`, or set `gate` to hold a file back until it resolves. If that
// rejects, the file is missing.
export async function startHost(folder) {
    const host = { folder, sent: [], gate: async () => {} };
    const server = createServer(async (request, response) => {
        const path = normalize(new URL(request.url, host.address).pathname);
        const name = path.slice(SUB_PATH.length) || "index.html";
        try {
            await host.gate(name);
            const bytes = await readFile(join(host.folder, name));
            host.sent.push({ name, size: bytes.length });
            response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
            response.end(bytes);
        } catch {
            response.writeHead(404).end();
        }
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    host.stop = () => {
        server.close();
        server.closeAllConnections();
    };
    return host;
}
