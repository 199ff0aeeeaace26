# A game's build, in small. Each program prints a tyre's forces and then drives for a few seconds.
cmake_minimum_required(VERSION 3.20)
project(Consumer LANGUAGES C CXX)

if(NOT TARGET Pitbench::c)
    find_package(Pitbench 0.1 REQUIRED COMPONENTS c model)
endif()

add_executable(from_c from_c.c)
set_target_properties(from_c PROPERTIES C_STANDARD 99)
target_link_libraries(from_c PRIVATE Pitbench::c)

add_executable(from_cpp from_cpp.cpp)
target_link_libraries(from_cpp PRIVATE Pitbench::model)
