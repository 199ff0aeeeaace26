pitbench_layer(cli app/cli LIGHT PUBLIC pitbench_exchange PRIVATE CLI11::CLI11)
pitbench_layer(window app/window QT LIGHT PUBLIC pitbench_devices pitbench_panels pitbench_render)
foreach(layer cli window)
    target_compile_definitions(pitbench_${layer} PRIVATE PITBENCH_VERSION="${PROJECT_VERSION}")
endforeach()

# Loading Qt takes longer than most commands do, so the window is a program of its own.
add_executable(pitbench main.cpp)
target_link_libraries(pitbench PRIVATE pitbench_cli)
add_executable(pitbench-window window_main.cpp)
target_link_libraries(pitbench-window PRIVATE pitbench_cli pitbench_window)

install(TARGETS pitbench pitbench-window COMPONENT app)
