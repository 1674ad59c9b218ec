# The program for a browser, and the target `site`, which fills the folder BOARDWALK_SITE.

set(BOARDWALK_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "The folder of static files to make")
set(web ${PROJECT_SOURCE_DIR}/src/platform/web)

set(exports main malloc assets_supply web_run_frame web_post web_type web_compose web_press_key
  web_press_mouse_button web_drop web_sense)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

target_link_options(boardwalk PRIVATE
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sINVOKE_RUN=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sSTACK_SIZE=2MB -sINITIAL_HEAP=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=256MB
  -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=callMain,ccall,FS,HEAPU8,UTF8ToString,stringToUTF8
  --js-library=${web}/imports.js)
set_target_properties(boardwalk PROPERTIES LINK_DEPENDS ${web}/imports.js)

add_custom_target(site
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
          -DSITE=${BOARDWALK_SITE} -P ${CMAKE_CURRENT_LIST_DIR}/WebSite.cmake
  DEPENDS boardwalk
  VERBATIM)

# For tests/web, which reads each frame's widgets out of the program's memory.
add_executable(widget_layout EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/web/widget_layout.c)
target_link_libraries(widget_layout PRIVATE boardwalk_options third_party::cglm)
set_target_properties(widget_layout PROPERTIES SUFFIX .cjs)
