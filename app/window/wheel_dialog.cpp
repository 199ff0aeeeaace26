#include "app/window/wheel_dialog.h"

#include "model/document/qt_text.h"
#include "views/theme/parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>
#include <QVBoxLayout>

namespace pitbench {

std::optional<WheelLayout> askForWheelLayout(QWidget* parent, const Controller& controller) {
    const QStringList requests{
        QDialog::tr("Turn the wheel left as far as you want full lock to be, and back to the middle."),
        QDialog::tr("Press the throttle right down, and let it go."),
        QDialog::tr("Press the brake right down, and let it go."),
        QDialog::tr("Press the clutch right down, and let it go."),
        QDialog::tr("Press the button that shifts up."),
        QDialog::tr("Press the button that shifts down."),
        QDialog::tr("Press the button for the handbrake.")};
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
    const std::string model = controller.model();
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(QDialog::tr("It has none"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &dialog, [&] { learner.skip(); });
    QTimer timer;
    timer.callOnTimeout(&dialog, [&] {
        learner.watch(controller.raw());
        if (learner.isDone() || controller.model() != model) {
            dialog.close();
            return;
        }
        const int index = static_cast<int>(learner.asking());
        step->setText(
            QDialog::tr("%1 · step %2 of %3")
                .arg(toQt(controller.name()), QString::number(index + 1), QString::number(controlCount)));
        request->setText(requests[index]);
    });
    timer.start(10);
    dialog.exec();
    return learner.isDone() ? std::optional(learner.layout()) : std::nullopt;
}

} // namespace pitbench
