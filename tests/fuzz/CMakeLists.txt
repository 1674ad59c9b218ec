# Every build compiles the fuzzers. Only the fuzz preset, which has libFuzzer, links them.

function(add_fuzzer name harness)
  if(BOARDWALK_FUZZ)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT fuzz_${name}.c)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE ${harness})
endfunction()

add_library(fuzz_harness OBJECT harness.c mutator.c)
target_link_libraries(fuzz_harness PUBLIC test_support)
foreach(name save replay settings stage backup)
  add_fuzzer(${name} fuzz_harness)
endforeach()

add_library(fuzz_map_harness OBJECT map_harness.c)
target_link_libraries(fuzz_map_harness PUBLIC test_support)
foreach(name fmp tmx tmj)
  add_fuzzer(${name} fuzz_map_harness)
endforeach()

foreach(name dsu crosshair kovaaks)
  add_fuzzer(${name} test_support)
endforeach()

add_library(fuzz_drill_harness INTERFACE)
target_include_directories(fuzz_drill_harness INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_drill_harness INTERFACE boardwalk_range_rules third_party::cjson)
add_fuzzer(drill fuzz_drill_harness)

add_executable(seed_fmp seed_fmp.c)
target_link_libraries(seed_fmp PRIVATE test_support)
