# Reports the string literals of C files that read like text for a player, yet are not marked for
# translation; and numbers that are written with a decimal point, whatever the language.

BEGIN {
    MARKS = "^(tr|tr_[a-z]+|TR_NOOP|TR_NOOP_IN|(error|warn)_tr|(error|warn)_tr_format)$"
    # What these are given goes to a log or a file, or is only compared.
    NOT_FOR_THE_SCREEN = "^(error_set|warn|fatal|fprintf|_Static_assert|archive_[a-z_0-9]+|str[a-z]+)$"
    # Names, licences, and what is printed on keys and buttons.
    SAME_IN_ALL = "^(Boardwalk|BOARDWALK|Zstandard|Expat|Emscripten|Lato|Lobster Two|Noto Sans CJK|" \
                  "cJSON|third_party/|Little CMS|SDL|MIT|LICENSE|BSD|CC0|SIL|ABCDEF|123AB)"
}

function complain(problem, text) {
    print FILENAME ":" FNR ": " problem ": \"" text "\""
    failed = 1
}

function judge(text,    level, words) {
    for (level = 1; level <= depth; level++) {
        if (calls[level] ~ NOT_FOR_THE_SCREEN) return
    }
    if (calls[depth] ~ MARKS || text ~ SAME_IN_ALL) return
    if (text ~ /%[-+0-9.*]*[fg]/ && text !~ /%[+]?\.0f/) complain("a number that is not localised", text)
        if (text ~ /[df]%%/) complain("a percentage that is not localised", text)
    words = text

    gsub(/%[-+0-9.*]*[a-z]+|\\n/, " ", words)
    if (words ~ /[A-Z][a-z]|[A-Z][A-Z][A-Z]|[a-z][a-z] | [a-z][a-z]/) complain("text that is not marked", text)
}

FNR == 1 { depth = 0 }

/^#include/ { next }

# It only reads scenery.json, and its words are that file's keys and diagnostics.
FILENAME ~ /gallery\/view\/venue\// { next }

{
    rest = $0
    while (match(rest, /\/\/.*|'([^'\\]|\\.)'|"([^"\\]|\\.)*"|[A-Za-z_0-9]*\(|\)/)) {
        token = substr(rest, RSTART, RLENGTH)
        rest = substr(rest, RSTART + RLENGTH)
        if (token ~ /^"/) {
            judge(substr(token, 2, length(token) - 2))
        } else if (token == ")") {
            depth--
        } else if (token ~ /^[A-Za-z_0-9]*\($/) {
            calls[++depth] = substr(token, 1, length(token) - 1)
        }
    }
}

END { exit failed }
