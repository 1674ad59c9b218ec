# What differs in the browser's build, before any target is declared.

# The pier shows none of these pictures.
set(DEFERRED_ASSETS "^assets/(gallery/(looks/|venues/|map/|effects)|slide/pictures/).*\\.png$")
set(DEFERRED_PACK ${PROJECT_BINARY_DIR}/pictures.bin)
# The page downloads a language's font when that language is used.
set(OMITTED_ASSETS "^assets/benchmark/|^third_party/fonts/NotoSans-.*\\.otf$")

# Three copies of a log must fit in the heap.
target_compile_definitions(boardwalk_options INTERFACE "LOG_LIMIT=(32<<20)")

# The compiler is slow to start, and slower still to link.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
