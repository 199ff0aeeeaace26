#include "views/panels/exchange/import_dialog.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "views/panels/exchange/import_form.h"
#include "views/panels/exchange/report_view.h"
#include "views/panels/job_bar.h"
#include "views/theme/card.h"
#include "views/theme/parts.h"

#include <QLineEdit>
#include <QScreen>

namespace pitbench {

ImportDialog::ImportDialog(Library& library, std::filesystem::path path, Foreign format, QWidget* parent)
    : QDialog(parent), path_(std::move(path)), format_(format), form_(new ImportForm(library, path_, format)),
      view_(new ReportView), heading_(plainLabel(pathToQt(path_.filename()), "heading")),
      name_(new QLineEdit), add_(namedButton(tr("Add to library"))), job_(new JobBar) {
    setWindowTitle(format == Foreign::ForceData ? tr("Fit a tyre to measured forces") : tr("Import"));
    heading_->setMinimumWidth(1);
    form_->setFixedWidth(296);
    name_->setObjectName("Name");
    name_->setAccessibleName(tr("Name"));
    name_->setFixedWidth(250);
    QPushButton* cancel = namedButton(tr("Cancel"));
    add_->setDefault(true);
    add_->setEnabled(false);

    auto* middle = new QHBoxLayout;
    middle->addWidget(form_);
    middle->addWidget(view_, 1);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(plainLabel(tr("Name"), "muted"));
    bottom->addWidget(name_);
    bottom->addWidget(job_, 2);
    bottom->addStretch(1);
    bottom->addWidget(cancel);
    bottom->addWidget(add_);
    auto* whole = new QVBoxLayout(this);
    whole->addWidget(heading_);
    whole->addLayout(middle, 1);
    whole->addLayout(bottom);
    resize(QSize(1400, 760).boundedTo(screen()->availableSize() - QSize(30, 60)));

    settled_.setSingleShot(true);
    settled_.callOnTimeout(this, &ImportDialog::convert);
    connect(form_, &ImportForm::changed, this, [this] {
        add_->setEnabled(false);
        settled_.start(150);
    });
    connect(job_, &JobBar::failed, this, &ImportDialog::fail);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(add_, &QPushButton::clicked, this, &QDialog::accept);
    convert();
}

void ImportDialog::convert() {
    if (job_->jobs().isBusy()) {
        settled_.start(50); // cancelling would wait for it
        return;
    }
    try {
        auto result = std::make_shared<Imported>();
        job_->start(
            [result, path = path_, format = format_,
             options = form_->options()](const Progress& /*progress*/) {
                *result = importText(format, readFile(path), path, options);
            },
            [this, result] { display(*result); });
    } catch (const BadInput& error) {
        fail(toQt(error.what()));
    }
}

void ImportDialog::display(const Imported& imported) {
    preset_ = imported.definition;
    heading_->setText(toQt(imported.report.source));
    view_->display(imported.report, preset_.get());
    if (!name_->isModified()) {
        name_->setText(toQt(preset_->name));
    }
    add_->setEnabled(!settled_.isActive());
}

void ImportDialog::fail(const QString& reason) {
    add_->setEnabled(false);
    view_->showProblem(reason);
}

void ImportDialog::accept() {
    if (const QString name = name_->text().simplified(); !name.isEmpty()) {
        preset_->name = name.toStdString();
    }
    QDialog::accept();
}

} // namespace pitbench
