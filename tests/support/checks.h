#pragma once

#include "model/schema/diagnostic.h"
#include "tests/support/test_class.h"

#include <cmath>
#include <functional>

/// Passes when `actual` is within `tolerance` of `expected`.
#define CHECK_NEAR(actual, expected, tolerance)                                                              \
    do {                                                                                                     \
        const double got = (actual);                                                                         \
        const double wanted = (expected);                                                                    \
        QVERIFY2(std::abs(got - wanted) <= (tolerance),                                                      \
                 qPrintable(QString(#actual " is %1, not %2").arg(got, 0, 'g', 9).arg(wanted, 0, 'g', 9)));  \
    } while (false)

#define CHECK_WITHIN_PERCENT(actual, expected, percent)                                                      \
    CHECK_NEAR(actual, expected, std::abs(wanted) * (percent) / 100.0)

#define CHECK_BELOW(actual, limit)                                                                           \
    do {                                                                                                     \
        const double low = (actual);                                                                         \
        const double high = (limit);                                                                         \
        QVERIFY2(low < high,                                                                                 \
                 qPrintable(QString(#actual " = %1 is not below " #limit " = %2").arg(low).arg(high)));      \
    } while (false)

#define CHECK_CONTAINS(text, part)                                                                           \
    do {                                                                                                     \
        const QString& whole = (text);                                                                       \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                   \
    } while (false)

/// Skips the test unless PITBENCH_SAMPLES names the folder of other people's files.
#define REQUIRE_SAMPLES()                                                                                    \
    if (qEnvironmentVariableIsEmpty("PITBENCH_SAMPLES")) {                                                   \
        QSKIP("PITBENCH_SAMPLES is not set");                                                                \
    }

namespace pitbench {

inline std::string sample(const std::string& path) {
    return qgetenv("PITBENCH_SAMPLES").toStdString() + '/' + path;
}

#ifdef SOURCE_DIR
inline std::string fixture(const std::string& path) {
    return SOURCE_DIR "/tests/fixtures/" + path;
}
#endif

/// The message that `work` is refused with, or "accepted".
inline QString refusal(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace pitbench
