#pragma once

#include "app/base/report_table.h"
#include "ui/common/file_task.h"
#include "widgets/figure.h"

#include <QToolButton>

namespace tiebreak {

/// The menu on a chart or table for copying it or saving it to a file.
class ShareButton : public QToolButton {
    Q_OBJECT

public:
    /// `figure` is null if there is only a table. Saving refuses to overwrite `source`.
    ShareButton(QWidget* figure, std::function<ReportTable()> table, QString source);

    /// Sets what a saved or copied figure says of its data. The source's name is added to it.
    void setCaption(FigureCaption caption);
    /// The extension chooses between CSV, PNG, SVG and PDF.
    void saveAs(const QString& path);

private:
    void browse(const QString& extension);

    QWidget* figure_;
    std::function<ReportTable()> table_;
    QString source_;
    FigureCaption caption_;
    FileTask saving_{this};
};

} // namespace tiebreak
