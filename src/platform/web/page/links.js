// A link's query is the command line: ?game=slide&daily is "boardwalk slide --daily".

const CHALLENGE = ["stage", "drill", "mode", "seed", "difficulty", "game-id", "daily", "players"];
const OTHER_OPTIONS = ["quality", "player", "verbose"];

// Returns the command line's `words`, or a `fault`.
// The challenge leaves the address, so that a reload goes on from wherever the player then is.
// Whatever else a link has gathered on its way is ignored.
export function takeLink() {
    const address = new URL(location.href);
    const query = address.searchParams;
    const game = query.get("game")?.trim().toLowerCase();
    const options = [...CHALLENGE, ...OTHER_OPTIONS]
        .filter((name) => query.has(name))
        .map((name) => (query.get(name) === "" ? `--${name}` : `--${name}=${query.get(name)}`));
    for (const name of ["game", "player", ...CHALLENGE]) {
        query.delete(name);
    }
    history.replaceState(null, "", address);
    if (game !== undefined && !document.body.dataset.games.split(";").includes(game)) {
        return { fault: `This link names a game, “${game}”, that Boardwalk does not have.` };
    }
    return { words: game === undefined ? options : [game, ...options] };
}

export function linkTo(query) {
    return new URL(`?${query}`, location.href).href;
}
