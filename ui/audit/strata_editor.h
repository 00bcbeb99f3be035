#pragma once

#include "app/labels/sample.h"

#include <QTableWidget>

namespace tiebreak {

/// The strata of a sample that is being designed. Its last row, the rest, is always there.
class StrataEditor : public QTableWidget {
    Q_OBJECT

public:
    explicit StrataEditor(QWidget* parent = nullptr);

    /// Adds the rest to them.
    void setStrata(const std::vector<Stratum>& strata);
    std::vector<Stratum> strata() const;
    /// Empty strata clear the counts. With `isManual`, the numbers to draw are the curator's to type.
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
