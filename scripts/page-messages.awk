# Reads a catalogue, and prints the web page's messages as the properties of a JavaScript object.
# The two write a string alike.

function finish() {
    if (entry["msgctxt"] == "web page") {
        print "\"" entry["msgid"] "\": \"" entry["msgstr"] "\","
    }
    split("", entry)
}

/^msg/ { key = $1 }
/^(msg|")/ { entry[key] = entry[key] substr($0, index($0, "\"") + 1, length($0) - index($0, "\"") - 1) }
/^$/ { finish() }
END { finish() }
