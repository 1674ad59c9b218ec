# Compiles the translations in assets/po with gettext's msgfmt, which also checks their placeholders.

find_program(MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)

# Sets RESULT to their paths in the present build folder.
function(boardwalk_catalogues result)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/po/*.po)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/po)
  foreach(source IN LISTS sources)
    get_filename_component(language ${source} NAME_WE)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/po/${language}.mo)
    add_custom_command(
      OUTPUT ${compiled}
      COMMAND ${MSGFMT} --check --no-hash --endianness=little --output-file=${compiled} ${source}
      DEPENDS ${source}
      VERBATIM)
    list(APPEND paths po/${language}.mo)
  endforeach()
  set(${result} ${paths} PARENT_SCOPE)
endfunction()
