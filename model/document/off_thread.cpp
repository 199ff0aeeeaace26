#include "model/document/off_thread.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScopedValueRollback>

#include <future>

namespace pitbench {
namespace {

bool& waiting() {
    static bool flag = false;
    return flag;
}

} // namespace

void offThread(const std::function<void()>& work, const std::function<bool()>& meanwhile) {
    using namespace std::chrono_literals;
    std::future<void> result = std::async(std::launch::async, work);
    if (QCoreApplication::instance() != nullptr && result.wait_for(20ms) != std::future_status::ready) {
        const QScopedValueRollback inWait(waiting(), true);
        const bool hasPointer = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
        if (hasPointer) {
            QGuiApplication::setOverrideCursor(Qt::BusyCursor);
        }
        do {
            QCoreApplication::processEvents(meanwhile && meanwhile() ? QEventLoop::AllEvents
                                                                     : QEventLoop::ExcludeUserInputEvents);
        } while (result.wait_for(5ms) != std::future_status::ready);
        if (hasPointer) {
            QGuiApplication::restoreOverrideCursor();
        }
    }
    result.get();
}

bool isWaitingOffThread() {
    return waiting();
}

} // namespace pitbench
