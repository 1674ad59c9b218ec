# shellcheck shell=bash
# print_template, which gathers every message of the source and the assets, as assets/po has them.

# Prints the values of one key, in JSON or INI files, as C that marks them.
print_content() {
    awk -v key="$2" -v context="$3" '
        function mark(text) {
            if (text != "\"\"") print "#line 1 \"" FILENAME "\"\nTR_NOOP_IN(\"" context "\", " text ");"
        }
        FILENAME ~ /ini$/ && sub("^" key " *= *", "") { gsub(/"/, "\\\""); mark("\"" $0 "\"") }
        FILENAME !~ /ini$/ {
            while (match($0, "\"" key "\": *\"([^\"\\\\]|\\\\.)*\"")) {
                pair = substr($0, RSTART, RLENGTH)
                $0 = substr($0, RSTART + RLENGTH)
                sub(/^"[^"]*": */, "", pair)
                mark(pair)
            }
        }' "$1"
}

print_all_content() {
    local files key context file
    while read -r files key context; do
        [[ -n $files && $files != '#'* ]] || continue
        for file in $files; do
            print_content "$file" "$key" "$context"
        done
    done <assets/po/content.txt
}

# The same for the web page's scripts, since xgettext loses its way in modern JavaScript.
print_page() {
    find src -path '*/web/page/*.js' | LC_ALL=C sort | xargs -r cat | awk '
        { text = text $0 "\n" }
        END {
            print "#line 1 \"src/platform/web/page\""
            while (match(text, /\/\/ Translators:[^\n]*|[^A-Za-z_.]tr\([ \n]*"([^"\\]|\\.)*"/)) {
                found = substr(text, RSTART, RLENGTH)
                text = substr(text, RSTART + RLENGTH)
                print (sub(/^.tr\([ \n]*/, "", found) ? "TR_NOOP_IN(\"web page\", " found ");" : found)
            }
        }'
}

# Our placeholders are those of Python's brace format, which msgfmt knows how to check.
flag_placeholders() {
    awk -v RS= -v ORS='\n\n' '
        { sub(/\n#, [a-z-]*format/, ""); sub(/"POT-Creation-Date[^\n]*\n/, ""); sub(/^(#[^\n]*\n)*msgid ""\nmsgstr/, "msgid \"\"\nmsgstr") }
        /\{[a-z_]+\}/ { sub(/\nmsg/, "\n#, python-brace-format\nmsg") }
        { print }'
}

print_template() {
    local LC_ALL=C.UTF-8 sources
    local keywords=(-k -ktr -ktr_phrase -ktr_format '-ktr_plural:1,2' '-ktr_in:1c,2' -kTR_NOOP '-kTR_NOOP_IN:1c,2'
        -kerror_tr:2 -kerror_tr_format:2 -kwarn_tr:2 -kwarn_tr_format:2)
    sources=$(find src include -name '*.[ch]'  | LC_ALL=C sort)
    print_all_content >build/content.c
    print_page >>build/content.c
    # shellcheck disable=SC2086 # No path of ours has a space.
    xgettext --from-code=UTF-8 "${keywords[@]}" --add-comments=Translators: --add-location=file \
        --no-wrap --package-name=Boardwalk --output=- $sources build/content.c | flag_placeholders
}
