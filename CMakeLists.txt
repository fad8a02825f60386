cmake_minimum_required(VERSION 3.24)
project(guohezu LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Werror)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS wasm/*/*.cpp)
list(FILTER sources EXCLUDE REGEX "/wasm/(bindings|trace|repair)/")
add_library(guohezu OBJECT)
target_include_directories(guohezu PUBLIC wasm)
target_precompile_headers(guohezu PUBLIC
  <algorithm> <array> <expected> <functional> <map> <optional> <set> <span> <string> <vector>)

if(EMSCRIPTEN)
  set(flags -flto -fno-exceptions -fno-rtti)
  target_compile_options(guohezu PUBLIC ${flags} -Oz)
  target_compile_definitions(guohezu PUBLIC NDEBUG EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

  # The arithmetic is built for speed, and twice: a processor without SSE4.1 cannot run SIMD.
  file(GLOB tight wasm/count/sweep.cpp wasm/cells/shades.cpp)
  file(GLOB fast wasm/numbers/natural.cpp wasm/numbers/multiply.cpp wasm/numbers/fft.cpp
    wasm/numbers/primes.cpp wasm/count/formula.cpp wasm/count/table.cpp
    wasm/problems/engine/recurrence.cpp wasm/problems/engine/reading.cpp)
  list(REMOVE_ITEM sources ${tight} ${fast})
  set_source_files_properties(${tight} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
  set_source_files_properties(${fast} PROPERTIES COMPILE_OPTIONS -Os)
  foreach(arithmetic simd scalar)
    add_library(${arithmetic} OBJECT ${tight} ${fast})
    target_link_libraries(${arithmetic} PRIVATE guohezu)
  endforeach()
  target_compile_options(simd PRIVATE -msimd128)

  add_subdirectory(wasm/bindings)
else()
  enable_testing()
  add_subdirectory(tests/wasm)
endif()

target_sources(guohezu PRIVATE ${sources})
