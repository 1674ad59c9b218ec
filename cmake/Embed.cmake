# Compiles files into the program, where boardwalk/base/assets.h finds them by their path.

# boardwalk_embed(TARGET PATTERNS PATTERN... FILES FILE...), relative to the project's root.
# A pattern matches in subfolders too.
function(boardwalk_embed target)
  cmake_parse_arguments(ARG "" "" "PATTERNS;FILES" ${ARGN})
  list(TRANSFORM ARG_PATTERNS PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedFile.cmake)

  foreach(path IN LISTS paths ARG_FILES)
    string(MAKE_C_IDENTIFIER "embedded_${path}" symbol)
    add_custom_command(
      OUTPUT ${folder}/${symbol}.c
      COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DASSET=${path} -DSYMBOL=${symbol}
              -DOUTPUT=${folder}/${symbol}.c -P ${script}
      DEPENDS ${PROJECT_SOURCE_DIR}/${path} ${script}
      COMMENT "Embedding ${path}"
      VERBATIM)
    target_sources(${target} PRIVATE ${folder}/${symbol}.c)
    string(APPEND declarations "extern const Asset ${symbol};\n")
    string(APPEND entries "    &${symbol},\n")
  endforeach()

  file(CONFIGURE OUTPUT ${folder}/index.c CONTENT [[
#include "boardwalk/base/assets.h"
${declarations}
const Asset *const EMBEDDED_ASSETS[] = {
${entries}    NULL,
};
]])
  target_sources(${target} PRIVATE ${folder}/index.c)
endfunction()
