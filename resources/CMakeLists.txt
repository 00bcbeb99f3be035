file(GLOB resource_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    codebooks/*.json demo/*.json icons/*.svg samples/*.txt)

add_library(tiebreak_resources STATIC)
target_link_libraries(tiebreak_resources PRIVATE Qt6::Core)
qt_add_resources(tiebreak_resources resources PREFIX / FILES ${resource_files})
