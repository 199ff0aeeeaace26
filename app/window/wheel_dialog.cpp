#include "app/window/wheel_dialog.h"

#include "views/theme/parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace pitbench {

std::optional<WheelLayout> askForWheelLayout(QWidget* parent, const Controller& controller) {
    QStringList requests{
        QDialog::tr("Turn the wheel left as far as you want full lock to be, and back to the middle."),
        QDialog::tr("Press the throttle right down, and let it go."),
        QDialog::tr("Press the brake right down, and let it go."),
        QDialog::tr("Press the clutch right down, and let it go."),
        QDialog::tr("Press the button that shifts up."),
        QDialog::tr("Press the button that shifts down."),
        QDialog::tr("Press the button for the handbrake."),
        QDialog::tr("Press the button that puts the car back on the road.")};
    for (int gear = 1; requests.size() + 1 < controlCount; ++gear) {
        requests << QDialog::tr("Put the gear lever in gear %1, and back in neutral.").arg(gear);
    }
    requests << QDialog::tr("Put the gear lever in reverse, and back in neutral.");
    QDialog dialog(parent);
    dialog.setWindowTitle(QDialog::tr("Set up wheel"));
    QLabel* step = plainLabel({}, "muted");
    QLabel* request = plainLabel({}, "heading");
    request->setWordWrap(true);
    request->setMinimumSize(380, 56);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{step, request, buttons}) {
        layout->addWidget(part);
    }

    LayoutLearner learner(controller.raw());
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QPushButton* none = buttons->addButton(QDialog::tr("It has none"), QDialogButtonBox::ActionRole);
    QObject::connect(none, &QPushButton::clicked, &dialog, [&] { learner.skip(); });
    QTimer timer;
    timer.callOnTimeout(&dialog, [&] {
        learner.watch(controller.raw());
        if (learner.isDone() || !controller.isConnected()) {
            dialog.close();
            return;
        }
        const int index = static_cast<int>(learner.asking());
        const int lever = static_cast<int>(Control::FirstGear) + 1; // its gates count as one step
        step->setText(QDialog::tr("Step %1 of %2 · pedals and lever may be separate devices")
                          .arg(std::min(index + 1, lever))
                          .arg(lever));
        none->setEnabled(learner.asking() != Control::SteerLeft);
        request->setText(requests[index]);
    });
    timer.start(10);
    dialog.exec();
    return learner.isDone() ? std::optional(learner.layout()) : std::nullopt;
}

} // namespace pitbench
