#pragma once

#include "app/labels/sample.h"

#include <QTableWidget>

namespace tiebreak {

/// Edits the strata of a new sample. The last row holds all other records, and cannot be removed.
class StrataEditor : public QTableWidget {
    Q_OBJECT

public:
    explicit StrataEditor(QWidget* parent = nullptr);

    /// Shows these strata, followed by the row for all other records.
    void setStrata(const std::vector<Stratum>& strata);
    std::vector<Stratum> strata() const;
    /// An empty `counted` clears the counts. With `isManual`, the curator types how many records to draw.
    void showCounts(const std::vector<Stratum>& counted, bool isManual);

    void addStratum();
    void removeCurrent();
    void moveCurrentUp();

Q_SIGNALS:
    void edited();

private:
    enum Column : std::uint8_t { Name, Query, Size, Drawn, Weight };

    void insert(int row, const Stratum& stratum);
    void setEditable(int row, Column column, bool isEditable);

    bool isFilling_ = false;
};

} // namespace tiebreak
