pitbench_layer(devices devices PUBLIC pitbench_live PRIVATE SDL2::SDL2)
