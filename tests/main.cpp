#include "tests/support/test_class.h"

#include <QMetaMethod>

#include <iostream>

/// PROGRAM FILE [Qt Test's arguments] runs one file's tests. Otherwise it lists them all as FILE/FUNCTION.
int main(int argc, char** argv) {
    const auto& classes = pitbench::testClasses();
    if (argc > 1 && classes.contains(argv[1])) {
        const pitbench::TestClass& chosen = classes.at(argv[1]);
        argv[1] = argv[0];
        return chosen.run(argc - 1, argv + 1);
    }
    for (const auto& [name, test] : classes) {
        for (int i = test.metaObject->methodOffset(); i < test.metaObject->methodCount(); ++i) {
            if (const QByteArray function = test.metaObject->method(i).name(); !function.endsWith("_data")) {
                std::cout << name << '/' << function.toStdString() << '\n';
            }
        }
    }
    return argc > 1 ? 2 : 0;
}
