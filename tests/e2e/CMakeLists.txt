# These tests play the real program, on an X server and a window manager of their own.

if(TARGET SDL2-static)
  message(STATUS "SDL is linked statically, where the puppet cannot reach it: no end-to-end tests")
  return()
endif()

add_compile_definitions(_GNU_SOURCE)
find_package(Threads REQUIRED)

add_library(puppet MODULE puppet.c)
target_link_libraries(puppet
  PRIVATE boardwalk_options third_party::sdl2 Threads::Threads ${CMAKE_DL_LIBS})
