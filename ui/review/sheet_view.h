#pragma once

#include "app/session/views/record_sheet.h"

#include <QTextBrowser>

namespace tiebreak {

/// Displays a RecordSheet. It inserts plain text only, so nothing in a record is ever read as markup.
class SheetView : public QTextBrowser {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    void setSheet(const RecordSheet& sheet, bool keepScroll);
    /// Sets the words to highlight, starting with the next sheet that is shown.
    void setSoughtWords(const QStringList& words) { words_ = words; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void highlight();

    RecordSheet sheet_;
    QStringList words_;
};

} // namespace tiebreak
