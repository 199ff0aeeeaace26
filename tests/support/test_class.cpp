#include "tests/support/test_class.h"

namespace pitbench {

std::map<std::string, TestClass>& testClasses() {
    static std::map<std::string, TestClass> classes;
    return classes;
}

} // namespace pitbench
