#pragma once

#include "model/analysis/map_edits.h"
#include "model/document/garage.h"

#include <QAbstractTableModel>

namespace pitbench {

/// For colouring a cell: 1 where it is very rich, and −1 where it is very lean.
inline double richnessOf(double lambda) {
    return std::clamp((1.0 - lambda) / 0.22, -1.0, 1.0);
}

/// The driven engine's air-fuel map as a table, with the highest load at the top. Every operation is one
/// undo step, and returns why it was refused or nothing.
class AfrModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class View { Afr, Lambda, Difference, Time, Bsfc };
    enum Role {
        HeatRole = Qt::UserRole, ///< −1 (cool) to 1 (warm).
        UsersCellRole,
        KnockRole, ///< Whether the engine knocks in this cell.
    };

    explicit AfrModel(const Garage& garage, QObject* parent = nullptr);

    const PresetRef<Ecu>& map() const { return map_; }

    /// The driven engine with the map as it is now, and as it was saved.
    const Engine& engine() const { return engine_; }
    const Engine& savedEngine() const { return saved_; }

    void setView(View view);
    View view() const { return view_; }
    void setCellSeconds(Rows seconds);

    Cell cellAt(const QModelIndex& index) const {
        return {static_cast<std::size_t>(rows_ - 1 - index.row()), static_cast<std::size_t>(index.column())};
    }

    // Numbers typed, copied and pasted are lambda in that view, and air-fuel ratios in every other.
    QString set(const QModelIndexList& cells, const QString& text);
    QString scale(const QModelIndexList& cells, const QString& factor);
    QString step(const QModelIndexList& cells, int steps);
    QString interpolate(const QModelIndexList& cells, Qt::Orientations directions);
    QString smooth(const QModelIndexList& cells);
    QString copy(const QModelIndexList& cells) const;
    QString paste(const QModelIndexList& cells, const QString& text);

    QString setBin(Qt::Orientation axis, int section, const QString& text);
    QString insertBin(Qt::Orientation axis, int section);
    QString removeBin(Qt::Orientation axis, int section);

    QString autoTune();
    QString release(const QModelIndexList& cells);
    QString startAfresh();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation axis, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// Just before the map's document changes.
    void editing(pitbench::Document* document);

private:
    void follow();
    void announce();
    QString edit(const QString& description, const std::function<void(Ecu&)>& change);
    Cells cellsOf(const QModelIndexList& indexes) const;
    std::size_t binAt(Qt::Orientation axis, int section) const;
    double afrPerShown() const;
    std::pair<QString, double> shown(const Cell& cell) const;

    const Garage* garage_;
    PresetRef<Ecu> map_;
    Engine engine_;
    Engine saved_;
    bool valid_ = true; ///< A map can stop fitting together when its base changes.
    View view_ = View::Afr;
    Rows seconds_;
    double longest_ = 0.0;
    int rows_ = 0;
    int columns_ = 0;
};

} // namespace pitbench
