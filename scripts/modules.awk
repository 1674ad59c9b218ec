# Reads our C files, and reports each line that crosses a module's boundary.
# `games` holds the names of the folders in src/games.

BEGIN {
    # Beside these, a module may use itself, core, the C library, and cglm, whose types core shares.
    may_use["core"] = "cJSON inih utf8proc"
    may_use["platform"] = "SDL OS"
    may_use["lifecycle"] = ""
    may_use["input"] = "zlib"
    may_use["scene"] = "stb_image"
    may_use["render"] = "scene glad"
    may_use["hud"] = "scene stb_truetype"
    may_use["audio"] = ""
    may_use["aiming"] = "scene"
    may_use["save"] = "platform cJSON zlib"
    may_use["maps"] = "cJSON expat stb_image zlib zstd"
    may_use["games"] = "scene hud audio" # include/boardwalk/games, which every view implements.
    may_use["rules"] = "maps"
    may_use["view"] = "rules games maps scene hud audio aiming"
    may_use["app"] = "platform lifecycle input scene render hud audio save maps games cJSON"

    library["^SDL"] = "SDL"
    library["^(glad|GL|KHR|OpenGL)/"] = "glad"
    library["^cglm/"] = "cglm"
    library["^(cjson/)?cJSON"] = "cJSON"
    library["^(stb/)?stb_image"] = "stb_image"
    library["^(stb/)?stb_truetype"] = "stb_truetype"
    library["^zlib\\.h$"] = "zlib"
    library["^zstd(_errors)?\\.h$"] = "zstd"
    library["^expat\\.h$"] = "expat"
    library["^ini\\.h$"] = "inih"
    library["^utf8proc\\.h$"] = "utf8proc"
    library["^(assert|ctype|errno|float|inttypes|limits|locale|math|string|time|wchar)\\.h$"] = "C"
    library["^std(align|arg|atomic|bool|def|int|io|lib|noreturn)\\.h$"] = "C"

    REGISTRY = "src/app/registry.c"
    # cglm's angles and rotations call the C library's.
    TRIGONOMETRY = "[^A-Za-z0-9_](a?(sin|cos|tan)h?[fl]?|atan2[fl]?|sincos[fl]?" \
                   "|glms?_[a-z0-9_]*(angle|rotate)[a-z_]*) *\\("
    split(games, game_names, " ")
}

function complain(message) {
    print FILENAME ":" FNR ": " message
    failed = 1
}

function module_of(path,    part) {
    split(path, part, "/")
    if (path == "src/main.c") {
        return "app"
    }
    if (part[1] == "include") {
        return part[3]
    }
    return part[2] == "games" ? part[4] : part[2]
}

function game_of(path,    part) {
    split(path, part, "/")
    return part[1] == "src" && part[2] == "games" ? part[3] : ""
}

# The project's own file that an #include names, or "" if it names a library's.
function resolve(header,    path, first_line, found) {
    if (header ~ /^boardwalk\//) {
        return "include/" header
    }
    path = FILENAME
    sub(/[^\/]*$/, "", path)
    path = path header
    while (path ~ /[^\/]+\/\.\.\//) {
        sub(/[^\/]+\/\.\.\//, "", path)
    }
    found = (getline first_line < path) >= 0
    close(path)
    return found ? path : ""
}

function library_of(header,    pattern) {
    for (pattern in library) {
        if (header ~ pattern) {
            return library[pattern]
        }
    }
    return "OS"
}

function check_include(header,    path, used) {
    path = resolve(header)
    used = path == "" ? library_of(header) : module_of(path)
    if (FILENAME == REGISTRY && used == "view") {
        return
    }
    if (index(" " module " core C cglm " may_use[module] " ", " " used " ") == 0) {
        complain(module " may not use " used " (" header ")")
    } else if (game_of(path) != "" && game_of(path) != game_of(FILENAME)) {
        complain("one game may not use another (" header ")")
    } else if (path ~ /^src\// && game_of(path) == "" && used != module) {
        complain(header " is private to " used)
    }
}

function check_names_no_game(code,    i) {
    for (i in game_names) {
        if (tolower(code) ~ ("[^a-z]" game_names[i] "[^a-z]")) {
            complain("in app, only " REGISTRY " may name a game (" game_names[i] ")")
        }
    }
}

FNR == 1 {
    module = module_of(FILENAME)
    known = module in may_use
    if (!known) {
        complain("this file is in no module of the table")
    }
}

known && /^ *# *include *["<]/ {
    split($0, field, /["<>]/)
    check_include(field[2])
}

{
    code = " " $0 " "
    sub(/\/\/.*/, " ", code)
}

module == "rules" && code ~ TRIGONOMETRY {
    complain("rules take their trigonometry from core/angle.h, which is the same everywhere")
}

code ~ /[^A-Za-z0-9_]assert *\(/ {
    complain("a release has no assert: handle the case, or call fatal")
}

module == "app" && FILENAME != REGISTRY {
    check_names_no_game(code)
}

END {
    exit failed
}
