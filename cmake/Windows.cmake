# Makes the program a Windows application, and defines the target windows_zip.

enable_language(RC)

set(templates ${CMAKE_CURRENT_LIST_DIR}/packaging)
set(resources ${PROJECT_BINARY_DIR}/resources)
configure_file(${templates}/boardwalk.rc.in ${resources}/boardwalk.rc @ONLY)
configure_file(${templates}/boardwalk.manifest.in ${resources}/boardwalk.manifest @ONLY)
set_source_files_properties(${resources}/boardwalk.rc TARGET_DIRECTORY boardwalk
  PROPERTIES OBJECT_DEPENDS "${resources}/boardwalk.manifest;${templates}/boardwalk.ico")
target_sources(boardwalk PRIVATE ${resources}/boardwalk.rc)

# Windows opens no console for it. Its commands print in the one that they were typed in.
set_target_properties(boardwalk PROPERTIES WIN32_EXECUTABLE ON)

set(BOARDWALK_RUNTIME_LICENCE "" CACHE FILEPATH "The notices of the C runtime, for the zip")
set(package boardwalk-${PROJECT_VERSION}-windows-x86_64)
file(GLOB licences CONFIGURE_DEPENDS third_party/licences/*.txt third_party/fonts/*.txt)
add_custom_target(windows_zip
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${package}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${package}/licences
  COMMAND ${CMAKE_STRIP} -o ${package}/boardwalk.exe $<TARGET_FILE:boardwalk>
  COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/LICENSE ${package}/LICENSE.txt
  COMMAND ${CMAKE_COMMAND} -E copy ${licences} ${BOARDWALK_RUNTIME_LICENCE} ${package}/licences
  COMMAND ${CMAKE_COMMAND} -E tar cf ${package}.zip --format=zip ${package}
  DEPENDS boardwalk
  COMMENT "Packing ${PROJECT_BINARY_DIR}/${package}.zip"
  VERBATIM)
