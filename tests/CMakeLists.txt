find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(tiebreak_test_options INTERFACE)
target_link_libraries(tiebreak_test_options INTERFACE tiebreak_ui Qt6::Network Qt6::Test ZLIB::ZLIB ${ZSTD_LIBRARY})
target_compile_definitions(tiebreak_test_options INTERFACE
    TIEBREAK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TIEBREAK_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
    TIEBREAK_TESTS_DIR="${CMAKE_CURRENT_BINARY_DIR}")

add_library(tiebreak_test_support OBJECT ${support_sources})
target_link_libraries(tiebreak_test_support PUBLIC tiebreak_test_options)
target_precompile_headers(tiebreak_test_support PRIVATE <QtWidgets> <QTest> <nlohmann/json.hpp>)
# Tests are short-lived, and build three times faster without optimization.
target_compile_options(tiebreak_test_support PUBLIC -O0 -fPIC)
add_dependencies(tiebreak_test_support tiebreak tiebreak-cli)

# The programs start DuckDB and each other, which the thread sanitizer bears only with the tests' clone().
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    target_sources(tiebreak PRIVATE support/plain_fork.cpp)
    target_sources(tiebreak-cli PRIVATE support/plain_fork.cpp)
endif()

function(add_test_program name source)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE tiebreak_test_support)
    target_precompile_headers(${name} REUSE_FROM tiebreak_test_support)
endfunction()

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source IN LISTS tests)
    string(REGEX REPLACE "(.*)/(.*)\\.cpp" "\\1_\\2" name ${source})
    add_test_program(${name} ${source})
    add_test(NAME ${name} COMMAND ${name})
endforeach()

# The benchmarks get an optimized copy of the support code. The linker keeps one copy of each template, and with the
# tests' copy they would time slower code than the product has.
add_library(tiebreak_bench_support OBJECT ${support_sources})
target_link_libraries(tiebreak_bench_support PUBLIC tiebreak_test_options)
tiebreak_unite(tiebreak_bench_support)
foreach(name IN ITEMS bench team_bench)
    add_executable(${name} bench/${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE tiebreak_bench_support)
endforeach()
add_executable(lifelike bench/lifelike.cpp)
set_target_properties(lifelike PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(lifelike PRIVATE tiebreak_app)
add_test_program(robot faults/robot.cpp)
add_library(interposer MODULE faults/interposer.cpp)
target_link_libraries(interposer PRIVATE tiebreak_options ${CMAKE_DL_LIBS})
target_compile_options(interposer PRIVATE -fno-sanitize=all)
add_dependencies(faults_crash_test robot interposer)
add_dependencies(faults_mishap_test robot interposer)
foreach(name IN ITEMS copies migration share team)
    add_dependencies(faults_${name}_test interposer)
endforeach()

# Without TIEBREAK_FUZZ it is only compiled, which keeps it in step with the code.
add_library(fuzz_entry OBJECT fuzz/fuzz.cpp)
target_link_libraries(fuzz_entry PUBLIC tiebreak_app)
target_compile_definitions(fuzz_entry PRIVATE TIEBREAK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(TIEBREAK_FUZZ)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_entry)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
