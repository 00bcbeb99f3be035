#include "ui/screening/record_pair_view.h"

#include "widgets/theme.h"

#include <QTextTable>

namespace tiebreak {

RecordPairView::RecordPairView(QWidget* parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    setAccessibleName(tr("The two records"));
}

void RecordPairView::setSheet(PairSheet sheet)
{
    sheet_ = std::move(sheet);
    fill();
}

void RecordPairView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
}

void RecordPairView::fill()
{
    clear();
    if (sheet_.lines.empty())
        return;
    QTextTableFormat shape;
    shape.setBorder(0);
    shape.setCellPadding(3);
    const QTextLength record(QTextLength::PercentageLength, 45);
    shape.setColumnWidthConstraints({QTextLength(QTextLength::PercentageLength, 10), record, record});
    QTextCharFormat heading;
    heading.setForeground(theme::ink(theme::Tone::Muted, palette()));
    QTextCharFormat difference;
    difference.setBackground(
        theme::blend(palette().color(QPalette::Base), theme::ink(theme::Tone::Warning, palette()), 0.3));
    difference.setFontWeight(QFont::DemiBold);

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    const QTextTable* table = cursor.insertTable(static_cast<int>(sheet_.lines.size()), 3, shape);
    for (int row = 0; row < table->rows(); ++row) {
        const PairSheet::Line& line = sheet_.lines[row];
        table->cellAt(row, 0).firstCursorPosition().insertText(line.label, heading);
        int column = 0;
        for (const PairSheet::Side& side : line.sides) {
            QTextCursor text = table->cellAt(row, ++column).firstCursorPosition();
            qsizetype end = 0;
            for (const auto& [start, length] : side.differences) {
                text.insertText(side.text.sliced(end, start - end), {});
                text.insertText(side.text.sliced(start, length), difference);
                end = start + length;
            }
            text.insertText(side.text.sliced(end), {});
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace tiebreak
