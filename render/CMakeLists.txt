pitbench_layer(render render QT
    PUBLIC pitbench_exchange Qt6::Widgets
    PRIVATE Qt6::3DCore Qt6::3DRender glm::glm TBB::tbb TinyGLTF::TinyGLTF)

# The bake compiles the wear shader as C++.
target_include_directories(pitbench_render PRIVATE ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(pitbench_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
