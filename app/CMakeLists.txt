file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/app/cli/[^/]*$")

add_library(tiebreak_app STATIC ${sources})
target_link_libraries(tiebreak_app
    PUBLIC tiebreak_options Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE tiebreak_resources Qt6::Network Qt6::Sql PostgreSQL::PostgreSQL SQLite::SQLite3 Boost::headers
            simdjson::simdjson Threads::Threads ZLIB::ZLIB ICU::i18n ICU::uc
            ${LINEAR_LIBRARY} ${MINIZIP_LIBRARY} ${XLSXWRITER_LIBRARY} ${ZSTD_LIBRARY})
target_include_directories(tiebreak_app SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_precompile_headers(tiebreak_app PRIVATE
    <QCoreApplication> <QDir> <QFutureWatcher> <QLocale> <QRegularExpression> <QThreadPool> <QTimer>
    <nlohmann/json.hpp> <set> labels/snapshot.h)
set_source_files_properties(base/application.cpp PROPERTIES COMPILE_DEFINITIONS TIEBREAK_VERSION="${PROJECT_VERSION}")

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(tiebreak-cli ${cli_sources})
target_link_libraries(tiebreak-cli PRIVATE tiebreak_app)
set_target_properties(tiebreak-cli PROPERTIES AUTOMOC OFF)
target_precompile_headers(tiebreak-cli REUSE_FROM tiebreak_app)
tiebreak_unite_folders(tiebreak_app)
tiebreak_unite_folders(tiebreak-cli)
