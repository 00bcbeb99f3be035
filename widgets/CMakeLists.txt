file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)

add_library(tiebreak_widgets STATIC ${sources})
target_link_libraries(tiebreak_widgets PUBLIC tiebreak_options Qt6::Widgets PRIVATE Qt6::Charts Qt6::Svg)
target_compile_options(tiebreak_widgets PRIVATE ${TIEBREAK_FOR_SIZE})
tiebreak_run_moc(tiebreak_widgets)
tiebreak_unite(tiebreak_widgets)
