# Every build compiles the fuzzers. Only the fuzz preset, which has libFuzzer, links them.

add_library(fuzz_harness OBJECT harness.c mutator.c)
target_link_libraries(fuzz_harness PUBLIC test_support)

foreach(name save replay settings)
  if(BOARDWALK_FUZZ)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT fuzz_${name}.c)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
endforeach()
