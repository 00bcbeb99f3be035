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
    void setHighlights(const std::vector<HighlightList>& lists);
    void scrollToSection(std::size_t section);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void highlight();
    void limitLineLength();

    RecordSheet sheet_;
    QStringList words_;
    std::vector<HighlightList> highlights_;
    /// Where each section begins in the document.
    std::vector<int> sectionStarts_;
};

} // namespace tiebreak
