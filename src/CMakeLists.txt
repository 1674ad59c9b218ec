boardwalk_module(base base LIBRARIES third_party::inih third_party::utf8proc)
target_link_libraries(boardwalk_base PUBLIC third_party::cglm $<$<NOT:$<BOOL:${WIN32}>>:m>)
boardwalk_catalogues(catalogues)
boardwalk_embed(boardwalk_base
  PATTERNS assets/*.ini assets/*.json assets/*.png assets/*.tmx assets/*.tsx assets/*.tmj assets/*.fmp
    assets/*.replay shaders/* third_party/fonts/* third_party/licences/*
  FILES LICENSE docs/stage-example.json
  BUILT ${catalogues})

if(EMSCRIPTEN)
  boardwalk_module(platform platform WITHOUT desktop USES base LIBRARIES third_party::sdl2)
else()
  find_package(Threads REQUIRED)
  boardwalk_module(platform platform WITHOUT web USES base
    LIBRARIES third_party::sdl2 Threads::Threads "$<$<BOOL:${WIN32}>:ole32;ws2_32>")
  target_link_libraries(boardwalk_platform PUBLIC third_party::glad)
endif()
if(APPLE)
  target_link_libraries(boardwalk_platform PRIVATE objc "-framework AppKit" "-framework CoreGraphics")
endif()
# Strict C11 hides the POSIX and BSD calls.
target_compile_definitions(boardwalk_platform PRIVATE _DEFAULT_SOURCE)

boardwalk_module(sim sim USES base LIBRARIES third_party::cjson)

boardwalk_module(prizes prizes USES sim)
boardwalk_module(lifecycle lifecycle USES base)
boardwalk_module(settings settings USES platform sim)
boardwalk_module(input input USES settings LIBRARIES third_party::zlib)
boardwalk_module(scene scene USES sim
  LIBRARIES third_party::lcms2 third_party::stb third_party::webp third_party::zlib)
boardwalk_module(render render USES scene settings)
boardwalk_module(canvas canvas USES scene LIBRARIES third_party::stb)
boardwalk_module(art art USES canvas input prizes)
boardwalk_module(ui ui USES art)
boardwalk_module(audio audio USES sim)
boardwalk_module(aiming aiming USES scene input)
boardwalk_module(physics physics USES sim)
boardwalk_module(stats stats USES platform sim)
boardwalk_module(save save USES stats prizes scene LIBRARIES third_party::cjson third_party::zlib)
boardwalk_module(maps maps USES sim
  LIBRARIES third_party::cjson third_party::expat third_party::stb third_party::zlib third_party::zstd)

# Every folder in games/ is a game: its rules, and the view that shows them.
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/games games/*)
list(REMOVE_ITEM games registry.c)
foreach(game IN LISTS games)
  boardwalk_module(${game}_rules games/${game}/rules USES sim maps physics)
  boardwalk_module(${game} games/${game}/view USES ${game}_rules ui audio aiming stats
    LIBRARIES third_party::cjson)
endforeach()
boardwalk_module(games games/registry.c USES ${games})

boardwalk_module(session session USES games save)
boardwalk_module(screens screens USES session)
boardwalk_module(shell shell USES screens lifecycle render)
boardwalk_module(cli cli USES shell LIBRARIES third_party::cjson)
target_compile_definitions(boardwalk_options INTERFACE BOARDWALK_VERSION="${PROJECT_VERSION}")

add_executable(boardwalk main.c)
target_link_libraries(boardwalk PRIVATE boardwalk_cli)
set_target_properties(boardwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
