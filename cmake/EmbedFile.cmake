# Writes INPUT to OUTPUT as C source that defines the Asset named SYMBOL, whose path is ASSET.

file(READ ${INPUT} digits HEX)
string(REPEAT ".." 32 line)
string(REGEX REPLACE "(${line})" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${OUTPUT} "#include \"boardwalk/base/assets.h\"
static const uint8_t ${SYMBOL}_bytes[] = {
${bytes}0};
const Asset ${SYMBOL} = {\"${ASSET}\", ${SYMBOL}_bytes, sizeof ${SYMBOL}_bytes - 1};
")
