#pragma once

#include "model/exchange/import.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace pitbench {

class Card;
class Library;

/// The choices that one format of file leaves to the user.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    ImportForm(Library& library, const std::filesystem::path& path, Foreign format,
               QWidget* parent = nullptr);

    /// Throws BadInput for a box that holds something it cannot.
    ImportOptions options() const;

signals:
    void changed();

private:
    Card* addCard(const QString& title);
    QComboBox* choice(const QString& name, const QStringList& entries) const;
    QLineEdit* entry(const QString& name, const QString& placeholder) const;

    void addChoices(Card& card, const std::filesystem::path& path, Foreign format);
    void addCompounds(Card& card, const std::filesystem::path& path);
    void addFuelling(Card& card);
    void addColumns(Card& card, const std::filesystem::path& path);
    void addConvention(Card& card);
    void addBounds();

    QVBoxLayout* column_;
    std::vector<std::function<void(ImportOptions&)>> readers_;
};

} // namespace pitbench
