set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)

include(FetchContent)
set(INSTALL_GTEST OFF)
FetchContent_Declare(GTest
  GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.15.2 GIT_SHALLOW ON
  FIND_PACKAGE_ARGS)
# A fetched copy is built without our warnings, which it fails under a recent Clang, and with our
# sanitizers, which libc++ needs on both sides of a shared container.
get_directory_property(warnings COMPILE_OPTIONS)
set_property(DIRECTORY PROPERTY COMPILE_OPTIONS ${sanitizers})
FetchContent_MakeAvailable(GTest)
set_property(DIRECTORY PROPERTY COMPILE_OPTIONS ${warnings})

target_compile_options(guohezu PUBLIC -O1 -g1 ${sanitizers})
target_compile_definitions(guohezu PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(guohezu PUBLIC ${sanitizers})

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
file(GLOB_RECURSE explaining CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/wasm/trace/*.cpp ${PROJECT_SOURCE_DIR}/wasm/repair/*.cpp)
add_executable(guohezu_tests ${tests} ${explaining})
target_include_directories(guohezu_tests PRIVATE .)
target_precompile_headers(guohezu_tests PRIVATE <gtest/gtest.h>)
target_link_libraries(guohezu_tests PRIVATE guohezu GTest::gtest_main)

include(GoogleTest)
gtest_discover_tests(guohezu_tests DISCOVERY_TIMEOUT 60)
