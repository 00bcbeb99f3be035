#pragma once

#include "app/session/exposure.h"
#include "app/session/navigator.h"

#include <QAbstractTableModel>

namespace tiebreak {

/// Presents the navigator's rows with the chosen columns. Each cell is computed when it is asked for.
class RecordModel : public QAbstractTableModel {
    Q_OBJECT

public:
    RecordModel(Navigator& navigator, Exposure& exposure, QObject* parent = nullptr);

    /// Ignores any name that is not a field of this source.
    void setColumns(const QStringList& names);
    const std::vector<Field>& fields() const { return fields_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Field> findFields() const;
    void reset();
    void followLabels();

    Navigator& navigator_;
    Exposure& exposure_;
    QStringList names_;
    SnapshotPtr snapshot_;
    ViewPtr view_;
    std::vector<Field> fields_;
};

} // namespace tiebreak
