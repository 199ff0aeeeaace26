#include "app/cli/command_line.h"

int main(int argc, char** argv) {
    return pitbench::cli::runCommandLine(argc, argv);
}
