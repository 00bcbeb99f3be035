file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/app/cli/[^/]*$")

# These folders leave the heavy work to the others, so they are optimized for size, which compiles sooner.
set(unhurried "/app/(codebook|output/prisma|output/report|remote|review/adding|screening|session|source/guess)/")
set(unhurried_sources ${sources})
list(FILTER unhurried_sources INCLUDE REGEX ${unhurried})
list(FILTER sources EXCLUDE REGEX ${unhurried})
add_library(tiebreak_app_unhurried OBJECT ${unhurried_sources})
target_compile_options(tiebreak_app_unhurried PRIVATE ${TIEBREAK_FOR_SIZE})
add_library(tiebreak_app STATIC ${sources} $<TARGET_OBJECTS:tiebreak_app_unhurried>)

set(libraries
    Qt6::Network Qt6::Sql PostgreSQL::PostgreSQL SQLite::SQLite3 Boost::headers simdjson::simdjson Threads::Threads
    ZLIB::ZLIB ICU::i18n ICU::uc ${LINEAR_LIBRARY} ${MINIZIP_LIBRARY} ${XLSXWRITER_LIBRARY} ${ZSTD_LIBRARY})
foreach(target IN ITEMS tiebreak_app tiebreak_app_unhurried)
    target_link_libraries(${target}
        PUBLIC tiebreak_options Qt6::Core nlohmann_json::nlohmann_json
        PRIVATE tiebreak_resources ${libraries})
    target_include_directories(${target} SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QDir> <QFutureWatcher> <QLocale> <QRegularExpression> <QThreadPool> <QTimer>
        <nlohmann/json.hpp> <set> labels/snapshot.h)
    tiebreak_run_moc(${target})
endforeach()
set_source_files_properties(base/application.cpp PROPERTIES COMPILE_DEFINITIONS TIEBREAK_VERSION="${PROJECT_VERSION}")
tiebreak_unite(tiebreak_app analysis review source)
tiebreak_unite(tiebreak_app_unhurried session)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(tiebreak-cli ${cli_sources})
# GCC shares a precompiled header only if these libraries' macros are defined for both targets.
target_link_libraries(tiebreak-cli PRIVATE tiebreak_app ${libraries})
target_compile_options(tiebreak-cli PRIVATE ${TIEBREAK_FOR_SIZE})
target_precompile_headers(tiebreak-cli REUSE_FROM tiebreak_app_unhurried)
tiebreak_unite(tiebreak-cli)
