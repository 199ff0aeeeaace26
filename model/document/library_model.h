#pragma once

#include "model/document/project.h"

#include <QAbstractItemModel>

namespace pitbench {

/// The library as a tree of kinds.
class LibraryModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role { OriginRole = Qt::UserRole, ModifiedRole, ProblemRole };

    explicit LibraryModel(const Project& project, QObject* parent = nullptr);

    Document* documentAt(const QModelIndex& index) const;

    /// Of a heading, or of a preset under it.
    const std::string& kindAt(const QModelIndex& index) const;
    QModelIndex indexOf(const Document* document) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// Marks may have changed on any row. Saying which would cost more than painting those in view.
    void marksChanged();

private:
    void relist();
    void announceLabels();
    QString toolTipOf(const Document& document) const;

    const Project* project_;
    const Library* library_;
    std::vector<std::vector<Document*>> rows_;
};

/// "roadster, gt and 3 more"
QString listLabels(const Library& library, const std::vector<Document*>& documents);

} // namespace pitbench
