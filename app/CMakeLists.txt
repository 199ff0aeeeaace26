pitbench_layer(cli app/cli PUBLIC pitbench_formats PRIVATE CLI11::CLI11)
target_compile_definitions(pitbench_cli PRIVATE PITBENCH_VERSION="${PROJECT_VERSION}")

# Loading Qt takes longer than most commands do, so the window is a program of its own.
add_executable(pitbench main.cpp)
target_link_libraries(pitbench PRIVATE pitbench_cli)

install(TARGETS pitbench)
