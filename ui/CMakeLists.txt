file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/ui/main\\.cpp$")

add_library(tiebreak_ui STATIC ${sources})
target_link_libraries(tiebreak_ui PUBLIC tiebreak_app tiebreak_widgets)
target_compile_options(tiebreak_ui PRIVATE ${TIEBREAK_FOR_SIZE})
target_precompile_headers(tiebreak_ui PRIVATE <QtWidgets> ../app/session/session.h)
tiebreak_run_moc(tiebreak_ui)
tiebreak_unite(tiebreak_ui review)

add_executable(tiebreak main.cpp)
target_link_libraries(tiebreak PRIVATE tiebreak_ui)
target_compile_options(tiebreak PRIVATE ${TIEBREAK_FOR_SIZE})
target_precompile_headers(tiebreak REUSE_FROM tiebreak_ui)
