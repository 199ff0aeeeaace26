pitbench_layer(fuzzed tests/fuzz LIGHT PUBLIC pitbench_exchange)

if(PITBENCH_SANITIZE MATCHES fuzzer)
    add_executable(pitbench-fuzz entry.cpp)
    target_link_libraries(pitbench-fuzz PRIVATE pitbench_fuzzed)
    target_link_options(pitbench-fuzz PRIVATE -fsanitize=fuzzer)
endif()
