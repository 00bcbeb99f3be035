cmake_minimum_required(VERSION 3.25)

# Clang builds this in far less time than GCC does. Set CXX to choose another compiler.
find_program(TIEBREAK_CLANG clang++-19)
if(TIEBREAK_CLANG AND NOT DEFINED ENV{CXX} AND NOT DEFINED CMAKE_CXX_COMPILER)
    set(CMAKE_CXX_COMPILER ${TIEBREAK_CLANG})
endif()

project(Tiebreak VERSION 0.1.0 DESCRIPTION "Review machine predictions and label records" LANGUAGES CXX)

option(TIEBREAK_TESTS "Build the tests" ON)
option(TIEBREAK_FUZZ "Link the fuzzer; see tests/fuzz/run" OFF)
option(TIEBREAK_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets Charts Svg)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(simdjson 3.0 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(SQLite3 3.35 REQUIRED)
find_package(PostgreSQL REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_library(LINEAR_LIBRARY linear REQUIRED)
find_library(MINIZIP_LIBRARY minizip REQUIRED)
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

add_library(tiebreak_options INTERFACE)
target_include_directories(tiebreak_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(tiebreak_options INTERFACE
    QT_NO_KEYWORDS QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING
    QT_DISABLE_DEPRECATED_BEFORE=0x060400)
target_compile_options(tiebreak_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
    # GCC 12 reports overlaps and overflows that cannot happen inside std::string, as in GCC bug 105329.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow>
    # Clang 19 warns of a deprecated call inside libstdc++ 12's own stable_sort.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
    # At -O2, GCC otherwise vectorizes only loops whose length it knows, and the scans over columns need it.
    $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>
    $<$<BOOL:${TIEBREAK_WERROR}>:-Werror>)

# This is for code such as the window's, which spends its time inside Qt. Optimizing that for speed would only make
# the build longer.
set(TIEBREAK_FOR_SIZE $<$<CONFIG:Release>:-Oz>)

# AUTOMOC would have moc read Qt's own headers anew for each of ours, and would compile its output as a unit apart.
function(tiebreak_run_moc target)
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    qt_wrap_cpp(generated ${headers} OPTIONS --no-notes -DQT_NO_KEYWORDS)
    target_sources(${target} PRIVATE ${generated})
    # As a target of its own, moc does not wait for the libraries that this target links to.
    add_custom_target(${target}_moc DEPENDS ${generated})
    add_dependencies(${target} ${target}_moc)
endfunction()

# Compiles the files under each of the given folders as one unit, and the target's other files as one more. Most of
# a build's time goes into the headers and templates that the files share, and a unit handles those once.
function(tiebreak_unite target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        set(group rest)
        foreach(folder IN LISTS ARGN)
            string(FIND ${source} ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/ position)
            if(position EQUAL 0)
                set(group ${folder})
            endif()
        endforeach()
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold TIEBREAK_HAS_MOLD)
if(TIEBREAK_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

add_subdirectory(resources)
add_subdirectory(app)
add_subdirectory(widgets)
add_subdirectory(ui)
add_subdirectory(packaging)
if(TIEBREAK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
