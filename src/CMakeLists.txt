find_package(Threads REQUIRED)

boardwalk_module(core core LIBRARIES third_party::cjson third_party::inih)
target_link_libraries(boardwalk_core PUBLIC third_party::cglm $<$<NOT:$<BOOL:${WIN32}>>:m>)
boardwalk_embed(boardwalk_core
  PATTERNS assets/*.ini assets/*.json assets/*.png assets/*.tmx assets/*.tsx assets/*.tmj assets/*.fmp
    assets/*.replay shaders/* third_party/fonts/* third_party/licences/*
  FILES LICENSE)

boardwalk_module(platform platform USES core LIBRARIES third_party::sdl2 Threads::Threads
  $<$<BOOL:${WIN32}>:ws2_32>)
if(APPLE)
  target_link_libraries(boardwalk_platform PRIVATE objc "-framework CoreGraphics")
endif()
# Strict C11 hides the POSIX and BSD calls.
target_compile_definitions(boardwalk_platform PRIVATE _DEFAULT_SOURCE)

boardwalk_module(lifecycle lifecycle USES core)
boardwalk_module(input input USES core LIBRARIES third_party::zlib)
boardwalk_module(scene scene USES core LIBRARIES third_party::stb)
boardwalk_module(render render USES scene LIBRARIES third_party::glad)
boardwalk_module(hud hud USES scene LIBRARIES third_party::stb)
boardwalk_module(audio audio USES core)
boardwalk_module(aiming aiming USES scene)
boardwalk_module(save save USES platform LIBRARIES third_party::cjson third_party::zlib)
boardwalk_module(maps maps USES core
  LIBRARIES third_party::cjson third_party::expat third_party::stb third_party::zlib third_party::zstd)

# Every folder in games/ is a game: its rules, and the view that shows them.
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
foreach(game IN LISTS games)
  boardwalk_module(${game}_rules games/${game}/rules USES core maps)
  boardwalk_module(${game} games/${game}/view USES ${game}_rules scene hud audio aiming)
endforeach()

boardwalk_module(app app USES platform lifecycle input render hud audio save maps ${games}
  LIBRARIES third_party::cjson)
target_compile_definitions(boardwalk_app PRIVATE BOARDWALK_VERSION="${PROJECT_VERSION}")

add_executable(boardwalk main.c)
target_link_libraries(boardwalk PRIVATE boardwalk_app)
set_target_properties(boardwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
