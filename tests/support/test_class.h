#pragma once

#include <QCoreApplication>
#include <QTest>

#include <filesystem>
#include <map>

namespace pitbench {

/// One file's tests. A folder's files make one program.
struct TestClass {
    const QMetaObject* metaObject;
    int (*run)(int argc, char** argv);
};

/// By the file's name, without "_test.cpp".
std::map<std::string, TestClass>& testClasses();

template <class Test, class Application = QCoreApplication>
bool registerTest(const char* file) {
    const auto run = [](int argc, char** argv) {
        if constexpr (requires { Test::initMain(); }) {
            Test::initMain();
        }
        const Application application(argc, argv);
        Application::setAttribute(Qt::AA_Use96Dpi, true);
        Test test;
        return QTest::qExec(&test, argc, argv);
    };
    const std::string name = std::filesystem::path(file).filename().string();
    return testClasses()
        .emplace(name.substr(0, name.rfind('_')), TestClass{&Test::staticMetaObject, run})
        .second;
}

} // namespace pitbench

/// Ends a test file. A class that needs more than QCoreApplication names its application too.
#define TEST_CLASS(Test, ...)                                                                                \
    const bool registered##Test = pitbench::registerTest<Test __VA_OPT__(, ) __VA_ARGS__>(__FILE__);
