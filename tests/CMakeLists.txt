# tests/ mirrors src/: each test_NAME.c is one cmocka program. The end-to-end tests are apart.

# A test that cannot be built here is still listed, so that nobody takes it to have passed.
function(add_skipped_test name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION Skipped)
endfunction()

function(add_unit_test name source)
  string(MAKE_C_IDENTIFIER test_${name} target)
  add_executable(${target} ${source})
  target_link_libraries(${target} PRIVATE test_support)
  target_compile_definitions(${target} PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  add_test(NAME ${name} COMMAND ${target})
  set_tests_properties(${name} PROPERTIES FIXTURES_REQUIRED scratch ENVIRONMENT TEST_NAME=${target})
endfunction()

file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC support ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(test_support PUBLIC
  IS_SANITIZED=$<OR:$<BOOL:${BOARDWALK_SANITIZE}>,$<BOOL:${BOARDWALK_SANITIZE_THREADS}>>)
target_link_libraries(test_support
  PUBLIC third_party::stb boardwalk_cli third_party::cmocka third_party::cjson third_party::zlib
    third_party::lcms2 third_party::zstd)

file(GLOB_RECURSE programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(source IN LISTS programs)
  string(REGEX REPLACE "test_(.*)\\.c$" "\\1" name ${source})
  if(name MATCHES "^e2e/|/linux_" AND NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_skipped_test(${name} "it needs Linux")
  elseif(NOT name MATCHES "^e2e/")
    add_unit_test(${name} ${source})
  endif()
endforeach()

# This test has its own thread_start(), which refuses or calls the real one under another name.
add_library(renamed_threads OBJECT ${PROJECT_SOURCE_DIR}/src/platform/jobs/thread.c)
target_compile_definitions(renamed_threads PRIVATE thread_start=real_thread_start)
target_link_libraries(renamed_threads PRIVATE boardwalk_platform third_party::sdl2)
target_link_libraries(test_platform_job PRIVATE renamed_threads)

# The tests of the whole shell have stand-ins for the platform, which the linker must see first.
file(GLOB stand_ins CONFIGURE_DEPENDS shell/headless/*.c)
add_library(headless OBJECT ${stand_ins})
target_include_directories(headless PUBLIC shell)
target_link_libraries(headless PUBLIC test_support)
list(FILTER programs INCLUDE REGEX "^shell/")
list(FILTER programs EXCLUDE REGEX "input_guard|notices")
foreach(source IN LISTS programs)
  string(REGEX REPLACE "test_(.*)\\.c$" "\\1" name ${source})
  string(MAKE_C_IDENTIFIER test_${name} target)
  target_link_libraries(${target} PRIVATE headless renamed_threads)
endforeach()

# The sample maps are other people's, and not every checkout has them beside it.
set_tests_properties(maps/samples PROPERTIES SKIP_RETURN_CODE 77)

# So are Korf's boards.
set_tests_properties(games/slide/korf PROPERTIES SKIP_RETURN_CODE 77)

# Built so that they stay in step with the code, but too slow to be tests.
foreach(name history ranks replays seeking solver)
  add_executable(benchmark_${name} benchmarks/${name}.c)
  target_link_libraries(benchmark_${name} PRIVATE test_support)
endforeach()

add_test(NAME clear_scratch COMMAND ${CMAKE_COMMAND} -E rm -rf scratch)
set_tests_properties(clear_scratch PROPERTIES FIXTURES_CLEANUP scratch)

# Records a data folder in the build folder. A release adds its own to fixtures/, for good.
add_executable(record_fixtures fixtures/record.c)
target_link_libraries(record_fixtures PRIVATE test_support)
add_custom_target(fixtures COMMAND record_fixtures ${CMAKE_CURRENT_BINARY_DIR}/recorded)

# For scripts/take-pictures.sh.
add_executable(pose fixtures/pose.c)
target_link_libraries(pose PRIVATE test_support)

# For those who write stages: see docs/stages.md.
foreach(name balance film)
  add_executable(${name} tools/${name}.c)
  target_link_libraries(${name} PRIVATE test_support)
endforeach()

add_subdirectory(fuzz)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Few systems have a locale with a decimal comma compiled, so the test brings its own.
  add_test(NAME compile_locale COMMAND localedef -i de_DE -f ISO-8859-1 ./de_DE)
  set_tests_properties(compile_locale PROPERTIES FIXTURES_SETUP locale)
  set_property(TEST save/linux_faults APPEND PROPERTY FIXTURES_REQUIRED locale)
  target_compile_definitions(test_save_linux_faults
    PRIVATE _DEFAULT_SOURCE LOCALES="${CMAKE_CURRENT_BINARY_DIR}")

  # These tests stand between the game and the C library, to fail each call in turn.
  target_compile_definitions(test_save_linux_write_faults PRIVATE _DEFAULT_SOURCE)
  target_link_options(test_save_linux_write_faults
    PRIVATE LINKER:--wrap=fopen,--wrap=fwrite,--wrap=fflush,--wrap=fsync,--wrap=rename)
  target_compile_definitions(test_platform_linux_files PRIVATE _DEFAULT_SOURCE)
  target_link_options(test_platform_linux_files
    PRIVATE LINKER:--wrap=fsync,--wrap=fclose,--wrap=mkdir)

  target_compile_definitions(test_platform_linux_fonts PRIVATE _DEFAULT_SOURCE)
  target_compile_definitions(test_platform_linux_locales PRIVATE _DEFAULT_SOURCE)

  # The test starts with this loaded, so that is what it gets when it asks for the library by name.
  add_library(speechd SHARED platform/speechd_stand_in.c)
  set_target_properties(speechd PROPERTIES SOVERSION 2 LIBRARY_OUTPUT_DIRECTORY stand_ins)
  target_compile_definitions(speechd PUBLIC _DEFAULT_SOURCE)
  target_link_libraries(speechd PRIVATE boardwalk_options)
  target_link_libraries(test_platform_linux_speech PRIVATE speechd)
  target_link_options(test_platform_linux_speech PRIVATE LINKER:--no-as-needed)

  add_executable(benchmark_floor benchmarks/floor.c)
  target_link_libraries(benchmark_floor
    PRIVATE boardwalk_options third_party::sdl2 third_party::glad)

  get_property(has_downloads GLOBAL PROPERTY HAS_DOWNLOADS)
  if(has_downloads)
    add_skipped_test(scripts/building "it would download the libraries again")
  else()
    add_test(NAME scripts/building COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/test_building.sh)
  endif()

  add_subdirectory(e2e)
endif()
