#pragma once

#include "app/session/views/record_sheet.h"

#include <QTextBrowser>

namespace tiebreak {

/// Sets a RecordSheet as a document. Text is inserted as text, so nothing in a record is ever read as markup.
class SheetView : public QTextBrowser {
    Q_OBJECT

public:
    explicit SheetView(QWidget* parent = nullptr);

    void setSheet(const RecordSheet& sheet, bool keepScroll);
    /// For the sheets that follow.
    void setSoughtWords(const QStringList& words) { words_ = words; }

protected:
    void changeEvent(QEvent* event) override;

private:
    void highlight();

    RecordSheet sheet_;
    QStringList words_;
};

} // namespace tiebreak
