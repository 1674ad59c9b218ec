# The compiler options for our own code, and the function that declares a module.

add_library(boardwalk_options INTERFACE)
target_include_directories(boardwalk_options INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(boardwalk_options INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wstrict-prototypes -Wmissing-prototypes
  $<$<BOOL:${BOARDWALK_WERROR}>:-Werror>
  # A fused multiply-add rounds differently, and a run must repeat exactly on every machine.
  -ffp-contract=off)

if(BOARDWALK_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
elseif(BOARDWALK_SANITIZE_THREADS)
  set(sanitizers -fsanitize=thread)
endif()
if(sanitizers)
  target_compile_options(boardwalk_options INTERFACE ${sanitizers} -fno-omit-frame-pointer)
  target_link_options(boardwalk_options INTERFACE ${sanitizers})
endif()

if(BOARDWALK_FUZZ)
  target_compile_options(boardwalk_options INTERFACE -fsanitize=fuzzer-no-link)
  # An input can fill a log this small, and the sanitizer hands one out far sooner.
  target_compile_definitions(boardwalk_options INTERFACE LOG_LIMIT=65536)
endif()

# boardwalk_module(NAME PATH [USES MODULE...] [LIBRARIES TARGET...] [WITHOUT SUBFOLDER])
# Builds the source at PATH, or those under it, as boardwalk_NAME. LIBRARIES stay private to it.
function(boardwalk_module name path)
  cmake_parse_arguments(ARG "" WITHOUT "USES;LIBRARIES" ${ARGN})
  set(sources ${path})
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${path})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${path}/*.c)
  endif()
  if(ARG_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${path}/${ARG_WITHOUT}/[^/]*$")
  endif()
  list(TRANSFORM ARG_USES PREPEND boardwalk_)
  add_library(boardwalk_${name} STATIC ${sources})
  target_link_libraries(boardwalk_${name}
    PUBLIC boardwalk_options ${ARG_USES}
    PRIVATE ${ARG_LIBRARIES})
  # With AVX, this header takes longer than most of our files. It would hide a missing include.
  if(BOARDWALK_PRECOMPILE)
    target_precompile_headers(boardwalk_${name} PRIVATE <cglm/struct/vec3.h>)
  endif()
endfunction()
