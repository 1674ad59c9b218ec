// A link's query is the command line: ?game=slide&daily is "boardwalk slide --daily".

import { tr } from "./language.js";

const OPTIONS = [
    "stage",
    "drill",
    "routine",
    "mode",
    "seed",
    "difficulty",
    "game-id",
    "daily",
    "players",
    "player",
    "quality",
    "verbose",
];

// A link in a message often takes the sentence's punctuation with it, or has been escaped twice.
const query = new Map(
    [
        ...new URLSearchParams(location.search.replaceAll("&amp;", "&").replace(/[.,;:!)]+$/, "")),
    ].map(([name, value]) => [name.toLowerCase(), value.trim()]),
);

// Returns the command line's `words`, or a `fault`. Whatever else a link has gathered is ignored.
export function readLink() {
    const game = query.get("game")?.toLowerCase();
    const options = OPTIONS.filter((name) => query.has(name)).map((name) =>
        query.get(name) === "" ? `--${name}` : `--${name}=${query.get(name)}`,
    );
    if (game !== undefined && !document.body.dataset.games.split(";").includes(game)) {
        return { fault: tr("Boardwalk has no game called “{name}”.", { name: game }) };
    }
    return { words: game === undefined ? options : [game, ...options] };
}

// Only the first sentence of the command line's complaint means anything for a link.
function causeIn(complaint) {
    const cause = complaint.split(/\. |\.$/)[0].replaceAll("--", "");
    return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}

// `fault` is readLink()'s, if it found one.
export function describeLinkFault(fault, complaint) {
    return query.size > 0
        ? [tr("This link cannot be opened."), fault ?? causeIn(complaint)].join("\n")
        : complaint;
}

// So that a reload goes on from wherever the player then is.
export function forgetLink() {
    history.replaceState(null, "", query.has("verbose") ? "?verbose" : location.pathname);
}

export function linkTo(challenge) {
    return new URL(`?${challenge}`, location.href).href;
}
