#pragma once

#include "app/base/report_table.h"
#include "widgets/big_table.h"

namespace tiebreak {

/// Shows a ReportTable. A click or Enter on a count asks for its records.
class ReportView : public BigTable {
    Q_OBJECT

public:
    explicit ReportView(QWidget* parent = nullptr);

    /// `elasticColumn` takes the spare width.
    void setTable(ReportTable table, int elasticColumn = 0);
    const ReportTable& table() const;

Q_SIGNALS:
    void queryChosen(const QString& query);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    class Model;

    QString queryAt(const QModelIndex& index) const;
    void choose(const QModelIndex& index);
    void fitColumns();

    Model* model_;
    int elasticColumn_ = 0;
};

} // namespace tiebreak
