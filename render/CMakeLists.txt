pitbench_layer(render render QT PUBLIC pitbench_analysis Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender Qt6::3DExtras)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(pitbench_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
