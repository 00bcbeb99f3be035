#pragma once

#include <QTableView>

namespace tiebreak {

/// A table of whole rows that stays quick at millions of them, however many are selected.
class BigTable : public QTableView {
    Q_OBJECT

public:
    /// Beside the standard roles: a bar's length from 0 to 1, its series and its interval as a QPointF, and a cell's
    /// theme::Tone.
    enum Role : std::uint16_t { BarRole = Qt::UserRole, SeriesRole, IntervalRole, ToneRole, MarksRole };
    /// The value of MarksRole: for each line of a cell's text, the series whose marks stand before it.
    using LineMarks = std::vector<std::vector<std::size_t>>;

    struct RowRange {
        int first = 0;
        int last = 0;
    };

    explicit BigTable(QWidget* parent = nullptr);

    /// Returns the selected rows as sorted ranges that do not overlap.
    std::vector<RowRange> selectedRanges() const;
    /// Sets the text that is shown while there are no rows.
    void setPlaceholder(const QString& text);

    void keyboardSearch(const QString& /*search*/) override {}

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    QString placeholder_;
};

} // namespace tiebreak
