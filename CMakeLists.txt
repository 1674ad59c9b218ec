cmake_minimum_required(VERSION 3.21)

# The first macOS for Apple silicon. Without this, the game would need one as new as the builder's.
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "The oldest macOS that the game runs on")
project(Boardwalk VERSION 0.1.0 LANGUAGES C)

option(BOARDWALK_TESTS "Build the tests" OFF)
option(BOARDWALK_WERROR "Treat warnings as errors" OFF)
option(BOARDWALK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(BOARDWALK_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(BOARDWALK_FUZZ "Build the fuzzers, which need Clang's libFuzzer" OFF)
option(BOARDWALK_PRECOMPILE "Precompile the header of cglm" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Modules.cmake)
include(cmake/Catalogues.cmake)
include(cmake/Embed.cmake)
if(EMSCRIPTEN)
  include(cmake/WebOptions.cmake)
endif()

add_subdirectory(third_party)
add_subdirectory(src)

if(EMSCRIPTEN)
  include(cmake/Web.cmake)
elseif(UNIX)
  include(cmake/Packaging.cmake)
elseif(WIN32)
  include(cmake/Windows.cmake)
endif()

if(BOARDWALK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
