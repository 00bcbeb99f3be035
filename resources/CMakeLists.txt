file(GLOB resource_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    codebooks/*.json formats/*.json demo/*.json icons/*.svg samples/*.txt)

add_library(tiebreak_resources STATIC ${resource_files})
set_target_properties(tiebreak_resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(tiebreak_resources PRIVATE Qt6::Core)
qt_add_resources(tiebreak_resources resources PREFIX / FILES ${resource_files})

# Found by hand, as Qt's own CMake functions would need all of its tools installed.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
set(french ${CMAKE_CURRENT_BINARY_DIR}/tiebreak_fr.qm)
add_custom_command(OUTPUT ${french}
    COMMAND ${LRELEASE} -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/tiebreak_fr.ts -qm ${french}
    DEPENDS translations/tiebreak_fr.ts VERBATIM)
qt_add_resources(tiebreak_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${french})
