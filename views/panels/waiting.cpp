#include "views/panels/waiting.h"

#include "model/document/off_thread.h"

#include <QProgressBar>
#include <QProgressDialog>

#include <atomic>

namespace pitbench {

bool waitFor(QWidget* parent, const QString& text, const std::function<void(const Progress&)>& work) {
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
    const Progress progress = [&](double share) {
        percent = static_cast<int>(99.0 * share);
        if (cancelled) {
            throw Cancelled();
        }
    };
    QProgressDialog dialog(text, QObject::tr("Cancel"), 0, 0, parent);
    dialog.setWindowTitle("Pitbench");
    dialog.setWindowModality(Qt::WindowModal);
    dialog.setMinimumDuration(300);
    dialog.setValue(0);
    auto* bar = dialog.findChild<QProgressBar*>(); // the dialog's own setValue lets any input through
    bar->setTextVisible(false);
    try {
        offThread([&] { work(progress); },
                  [&] {
                      cancelled = dialog.wasCanceled();
                      bar->setMaximum(percent > 0 ? 100 : 0);
                      bar->setValue(percent);
                      return dialog.isVisible();
                  });
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace pitbench
