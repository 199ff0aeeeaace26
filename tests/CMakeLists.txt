find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Bullet REQUIRED)

pitbench_layer(test_support tests/support LIGHT PUBLIC pitbench_exchange Qt6::Test)
pitbench_layer(gui_support tests/gui/support LIGHT PUBLIC pitbench_test_support pitbench_window)

# Commands are tested under a locale with decimal commas, which few machines have installed.
set(german ${PROJECT_BINARY_DIR}/locales/de_DE.UTF-8)
add_custom_command(OUTPUT ${german}/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${german}
    COMMAND localedef -i de_DE -f UTF-8 ${german})
add_custom_target(pitbench-tests ALL DEPENDS ${german}/LC_NUMERIC)
add_dependencies(pitbench-tests pitbench pitbench-window)

add_library(pitbench_test_main OBJECT main.cpp)
target_link_libraries(pitbench_test_main PUBLIC pitbench_test_support)

# The FOLDER/*_test.cpp files are one program, FOLDER-tests.
function(pitbench_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "" "LINK")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    set(target ${folder}-tests)
    add_executable(${target} ${sources})
    add_dependencies(pitbench-tests ${target})
    pitbench_unity(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE pitbench_test_main ${arg_LINK})
    target_compile_definitions(${target} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${target} PRIVATE -O0) # tests compile for longer than they run
    set(launcher $<$<BOOL:${arg_DISPLAY}>:${PROJECT_SOURCE_DIR}/scripts/with-display>)
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.cmake)
    file(GENERATE OUTPUT ${script} CONTENT "include(\"${PROJECT_SOURCE_DIR}/cmake/discover_tests.cmake\")
pitbench_discover_tests(${folder} \"$<TARGET_FILE:${target}>\" \"${launcher}\")\n")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()

foreach(folder units schema physics validation cli exchange)
    pitbench_tests(${folder})
endforeach()
pitbench_tests(sim LINK rapidcheck)
pitbench_tests(analysis LINK rapidcheck)
pitbench_tests(formats LINK rapidcheck pitbench_fuzzed)
pitbench_tests(api LINK Pitbench::c)
pitbench_tests(document LINK pitbench_document)
pitbench_tests(live LINK pitbench_live)
pitbench_tests(render LINK pitbench_render)
pitbench_tests(devices LINK pitbench_devices SDL2::SDL2)
pitbench_tests(gui DISPLAY LINK pitbench_gui_support SDL2::SDL2)

# A test builds these against the installed package; here they get the warnings and the linter.
add_subdirectory(consumer)

add_executable(pitbench-bench bench/step_bench.cpp bench/bullet_car.cpp)
target_include_directories(pitbench-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(pitbench-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(pitbench-bench PRIVATE pitbench_formats Pitbench::c benchmark::benchmark ${BULLET_LIBRARIES})

add_executable(pitbench-study-bench bench/study_bench.cpp)
target_link_libraries(pitbench-study-bench PRIVATE pitbench_formats)

set(window_benches ${CMAKE_CURRENT_SOURCE_DIR}/bench/window_bench.cpp ${CMAKE_CURRENT_SOURCE_DIR}/bench/view_bench.cpp)
add_executable(pitbench-window-bench ${window_benches})
pitbench_unity(pitbench-window-bench ${window_benches})
set_target_properties(pitbench-window-bench PROPERTIES AUTOMOC ON)
target_compile_options(pitbench-window-bench PRIVATE -O0) # what they time is in the libraries
target_link_libraries(pitbench-window-bench PRIVATE pitbench_test_main pitbench_gui_support)
