set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(GLOB_RECURSE tracing_sources CONFIGURE_DEPENDS ../trace/*.cpp ../repair/*.cpp)
# It runs at every step of a learner's program.
set_source_files_properties(../trace/recorder.cpp
  PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)

add_library(runtime OBJECT runtime.cpp)
add_library(showing OBJECT counting.cpp cells.cpp cases.cpp)
add_library(panels OBJECT reading.cpp exams.cpp diagnosis.cpp teaching.cpp worksheet.cpp)
add_library(tracing OBJECT tracing.cpp repairing.cpp ${tracing_sources})
foreach(part runtime showing panels tracing)
  target_link_libraries(${part} PRIVATE guohezu)
endforeach()

# A module for JavaScript, from object libraries.
function(add_module name)
  add_executable(${name} $<TARGET_OBJECTS:runtime>)
  target_link_libraries(${name} PRIVATE ${ARGN} guohezu embind)
  set_target_properties(${name} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  target_link_options(${name} PRIVATE ${flags} -Oz -Wno-version-check
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sINCOMING_MODULE_JS_API=instantiateWasm
    # No eval, so that a strict Content Security Policy can allow the module.
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB -sMALLOC=emmalloc)
endfunction()

add_module(solver showing panels simd)
add_module(solver-scalar showing panels scalar)
# A figure in an article has no input box and no panels, so guohezu.js carries this one.
add_module(figure showing simd)
add_module(figure-scalar showing scalar)
add_module(trace tracing scalar)

foreach(name solver trace)
  target_link_options(${name} PRIVATE --emit-tsd=${name}.d.ts)
endforeach()

add_executable(declarations declarations.cpp)
target_link_libraries(declarations PRIVATE guohezu scalar)
target_link_options(declarations PRIVATE ${flags} -O1 -Wno-version-check -sENVIRONMENT=node)
# The checkout's package.json would make Node take a .js file for a module.
set_target_properties(declarations PROPERTIES SUFFIX .cjs)
add_custom_command(TARGET declarations POST_BUILD
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:declarations> > ${PROJECT_BINARY_DIR}/ids.ts)
