# Compiles files into the program, where boardwalk/base/assets.h finds them by their path.

# boardwalk_embed(TARGET PATTERNS PATTERN... FILES FILE... BUILT FILE...), relative to the project's
# root, or for those that the build makes, to the present build folder.
# A pattern matches in subfolders too. Two regular expressions may be set, of paths: OMITTED_ASSETS
# are left out, and DEFERRED_ASSETS are joined into the file DEFERRED_PACK instead.
function(boardwalk_embed target)
  cmake_parse_arguments(ARG "" "" "PATTERNS;FILES;BUILT" ${ARGN})
  list(TRANSFORM ARG_PATTERNS PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  if(OMITTED_ASSETS)
    list(FILTER paths EXCLUDE REGEX ${OMITTED_ASSETS})
  endif()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedFile.cmake)

  foreach(path IN LISTS paths ARG_FILES ARG_BUILT)
    string(MAKE_C_IDENTIFIER "embedded_${path}" symbol)
    set(file ${PROJECT_SOURCE_DIR}/${path})
    if(path IN_LIST ARG_BUILT)
      set(file ${CMAKE_CURRENT_BINARY_DIR}/${path})
    endif()
    string(APPEND entries "    &${symbol},\n")
    if(DEFERRED_ASSETS AND path MATCHES "${DEFERRED_ASSETS}")
      file(SIZE ${file} size)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
      string(APPEND declarations "static Asset ${symbol} = {\"${path}\", NULL, ${size}};\n")
      string(APPEND deferred_entries "    &${symbol},\n")
      list(APPEND deferred_files ${file})
      continue()
    endif()
    add_custom_command(
      OUTPUT ${folder}/${symbol}.c
      COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DASSET=${path} -DSYMBOL=${symbol}
              -DOUTPUT=${folder}/${symbol}.c -P ${script}
      DEPENDS ${file} ${script}
      COMMENT "Embedding ${path}"
      VERBATIM)
    list(APPEND sources ${folder}/${symbol}.c)
    string(APPEND declarations "extern const Asset ${symbol};\n")
  endforeach()

  if(deferred_files)
    add_custom_command(
      OUTPUT ${DEFERRED_PACK}
      COMMAND ${CMAKE_COMMAND} -E cat ${deferred_files} > ${DEFERRED_PACK}
      DEPENDS ${deferred_files}
      VERBATIM)
    target_sources(${target} PRIVATE ${DEFERRED_PACK})
  endif()

  file(CONFIGURE OUTPUT ${folder}/index.c CONTENT [[
#include "boardwalk/base/assets.h"
${declarations}
const Asset *const EMBEDDED_ASSETS[] = {
${entries}    NULL,
};
Asset *const DEFERRED_ASSETS[] = {
${deferred_entries}    NULL,
};
]])
  # Starting the compiler costs more than most of these files do.
  add_library(${target}_assets OBJECT ${sources})
  set_target_properties(${target}_assets PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
  target_link_libraries(${target}_assets PRIVATE boardwalk_options)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_assets> ${folder}/index.c)
endfunction()
